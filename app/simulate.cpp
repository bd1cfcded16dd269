#include "app/output.h"
#include "app/simulate_live.h"
#include "protocol/json.h"
#include "service/engine.h"
#include "store/connection.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>

#include <atomic>
#include <csignal>

namespace tiffin::app {
namespace {

struct SimulateText {
    Q_DECLARE_TR_FUNCTIONS(Simulate)
};

std::atomic<bool> interrupted = false;

void declareSimulate(Arguments& arguments)
{
    WorldChoice::declare(arguments,
                         SimulateText::tr("How long orders arrive (default 60, or a whole recorded day)"));
    arguments.addOption("db", "DB",
                        SimulateText::tr("Keep the day in this new SQLite file or postgresql:// database"));
    arguments.addOption("connect", "URLS",
                        SimulateText::tr("Run in real time through these servers, in the empty city whose "
                                         "administrator's key is in TIFFIN_KEY"));
    arguments.addFlag("json", SimulateText::tr("Print the figures as one JSON object"));
}

Result<> runWithProgress(scenarios::SimulatedDay& day)
{
    constexpr qint64 tellEveryMs = 3000;
    const auto began = day.now();
    QElapsedTimer sinceTold;
    sinceTold.start();
    while (!day.isOver()) {
        if (interrupted)
            return Error{ErrorCode::Conflict, SimulateText::tr("The simulation was interrupted.")};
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

Result<scenarios::DaySummary> simulate(const WorldChoice& choice)
{
    const auto world = choice.make();
    TIFFIN_TRY(world);
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { interrupted = true; });
    const auto day = scenarios::SimulatedDay::start(**world, choice.day);
    TIFFIN_TRY(day);
    for (const auto& note : (*world)->notes())
        tell(note);
    TIFFIN_TRY(runWithProgress(**day));
    return (*day)->summary();
}

int runThroughServers(const Arguments& arguments)
{
    for (const auto* other : {"db", "osm", "replay", "policy", "no-batching", "threads", "json"}) {
        if (arguments.has(other))
            throw WrongCall{SimulateText::tr("--%1 does not go with --connect.").arg(other)};
    }
    const auto key = qEnvironmentVariable("TIFFIN_KEY");
    if (key.isEmpty())
        throw WrongCall{
            SimulateText::tr("--connect needs an administrator's key in the variable TIFFIN_KEY.")};
    const auto done = simulateThrough(arguments.joined("connect"), key, WorldChoice::read(arguments).rush);
    return done ? exitDone : fail(done.error());
}

int runSimulate(const Arguments& arguments)
{
    if (arguments.has("connect"))
        return runThroughServers(arguments);
    auto choice = WorldChoice::read(arguments);
    choice.day.database = arguments.text("db");
    if (choice.replay.isEmpty())
        choice.rush.minutes = choice.rush.minutes.value_or(60);

    const auto& database = choice.day.database;
    const bool newFile = !database.isEmpty() && !QFile::exists(database);
    const auto summary = simulate(choice);
    if (!summary) {
        for (const auto* suffix : {"", "-wal", "-shm"}) {
            if (newFile)
                QFile::remove(database + suffix);
        }
        auto error = summary.error();
        if (error.code == ErrorCode::StoreFailed || error.code == ErrorCode::DiskFull)
            error.message = SimulateText::tr("Cannot store the day (%1). %2")
                                .arg(store::displayName(database), error.message);
        return fail(error);
    }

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
