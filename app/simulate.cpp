#include "app/output.h"
#include "app/world_choice.h"
#include "protocol/json.h"
#include "service/engine.h"

#include <QCoreApplication>
#include <QElapsedTimer>

namespace tiffin::app {
namespace {

struct SimulateText {
    Q_DECLARE_TR_FUNCTIONS(Simulate)
};

void declareSimulate(Arguments& arguments)
{
    WorldChoice::declare(arguments,
                         SimulateText::tr("How long orders arrive (default 60, or a whole recorded day)"));
    arguments.addOption("db", "DB",
                        SimulateText::tr("Keep the day in this new SQLite file or postgresql:// database"));
    arguments.addFlag("json", SimulateText::tr("Print the figures as one JSON object"));
}

Result<> runWithProgress(scenarios::SimulatedDay& day)
{
    constexpr qint64 tellEveryMs = 3000;
    const auto began = day.now();
    QElapsedTimer sinceTold;
    sinceTold.start();
    while (!day.isOver()) {
        TIFFIN_TRY(day.step());
        if (!sinceTold.hasExpired(tellEveryMs))
            continue;
        sinceTold.start();
        tell(SimulateText::tr("Minute %1, live orders: %2")
                 .arg(decimal(toMinutes(day.now() - began), 0),
                      QString::number(day.engine().view().orders().size())));
    }
    return {};
}

Figures figuresOf(const scenarios::DaySummary& day)
{
    const auto minutes = [](std::optional<double> value) {
        return decimal(value, 1, SimulateText::tr(" min"));
    };
    const auto withoutPool =
        day.acceptedWithoutPool ? std::optional(*day.acceptedWithoutPool * 100) : std::nullopt;
    return {{SimulateText::tr("City"), day.city},
            {SimulateText::tr("Policy"), QString::fromStdString(nameOf(day.policy))},
            {SimulateText::tr("Restaurants"), QString::number(day.restaurants)},
            {SimulateText::tr("Couriers"), QString::number(day.couriers)},
            {SimulateText::tr("Orders placed"), QString::number(day.placed)},
            {SimulateText::tr("Delivered"), QString::number(day.delivered)},
            {SimulateText::tr("Cancelled, rejected or failed"), QString::number(day.cancelled)},
            {SimulateText::tr("Still open"), QString::number(day.open)},
            {SimulateText::tr("Click to door, mean"), minutes(day.clickToDoorMean)},
            {SimulateText::tr("Click to door, 90th percentile"), minutes(day.clickToDoorP90)},
            {SimulateText::tr("Orders a trip"), decimal(day.ordersPerTrip, 2)},
            {SimulateText::tr("Accepted without the open pool"), decimal(withoutPool, 1, "%")},
            {SimulateText::tr("Estimate's median error"), minutes(day.etaErrorMedian)},
            {SimulateText::tr("Tick, 99th percentile"), decimal(day.tickMsP99, 1, SimulateText::tr(" ms"))},
            {SimulateText::tr("Log digest"), day.logDigest}};
}

int runSimulate(const Arguments& arguments)
{
    auto choice = WorldChoice::read(arguments);
    choice.day.database = arguments.text("db");
    if (choice.replay.isEmpty())
        choice.rush.minutes = choice.rush.minutes.value_or(60);

    const auto world = choice.make();
    if (!world)
        return fail(world.error());
    const auto day = scenarios::SimulatedDay::start(**world, choice.day);
    if (!day)
        return fail(day.error());
    for (const auto& note : (*world)->notes())
        tell(note);
    if (const auto ran = runWithProgress(**day); !ran)
        return fail(ran.error());
    const auto summary = (*day)->summary();
    if (!summary)
        return fail(summary.error());

    if (arguments.has("json"))
        printJson(json::encode(*summary));
    else
        print(figuresOf(*summary));
    return exitDone;
}

} // namespace

Command simulateCommand()
{
    return {"simulate",
            SimulateText::tr("Runs a simulated city without a window, until its orders are finished"),
            "[OPTIONS]",
            "--minutes 60 --seed 7 --json",
            declareSimulate,
            runSimulate};
}

} // namespace tiffin::app
