#include "simulation/replay.h"

#include "app/output.h"
#include "app/world_choice.h"
#include "protocol/json.h"

#include <QCoreApplication>

namespace tiffin::app {
namespace {

struct ReplayCommandText {
    Q_DECLARE_TR_FUNCTIONS(ReplayCommand)
};

/// What the engine adds to the benchmark's own measures.
struct ReplayRun {
    QString day;
    Policy policy = Policy::Matching;
    std::optional<double> tickMsP99;
    QString logDigest;
    QString out;
    TIFFIN_FIELDS(day, policy, tickMsP99, logDigest, out)
};

void declareReplay(Arguments& arguments)
{
    arguments.addPositional(
        "DIR", ReplayCommandText::tr("A day in the format of the Meal Delivery Routing Problem library"));
    declareDayOptions(arguments);
    arguments.addOption("out", "DIR",
                        ReplayCommandText::tr("Where to write the three solution files (default: solution)"));
    arguments.addFlag("json", ReplayCommandText::tr("Print the figures as one JSON object"));
}

void report(const ReplayRun& run, const formats::DayFigures& figures, bool asJson)
{
    if (asJson)
        return printJson(json::encode(figures).chopped(1) + ',' + json::encode(run).sliced(1));
    const auto minutes = [](double value) { return decimal(value, 2, ReplayCommandText::tr(" min")); };
    print(Figures{{ReplayCommandText::tr("Day"), run.day},
                  {ReplayCommandText::tr("Policy"), QString::fromStdString(nameOf(run.policy))},
                  {ReplayCommandText::tr("Orders"), QString::number(figures.orders)},
                  {ReplayCommandText::tr("Undelivered"), QString::number(figures.undelivered)},
                  {ReplayCommandText::tr("Score"), minutes(figures.score)},
                  {ReplayCommandText::tr("Floor"), minutes(figures.floor)},
                  {ReplayCommandText::tr("Riding an order"), minutes(figures.rideMinutesPerOrder)},
                  {ReplayCommandText::tr("Orders a trip"), decimal(figures.ordersPerTrip, 2)},
                  {ReplayCommandText::tr("Solution files"), run.out}});
}

Result<> replayDay(const Arguments& arguments)
{
    const auto options = readDayOptions(arguments);
    const auto out = arguments.has("out") ? arguments.text("out") : "solution";
    auto recorded = formats::readRecordedDay(arguments.positional(0));
    TIFFIN_TRY(recorded);
    simulation::Replay replay(std::move(*recorded));
    const auto day = scenarios::SimulatedDay::start(replay, options);
    TIFFIN_TRY(day);
    TIFFIN_TRY((*day)->runToEnd());
    const auto summary = (*day)->summary();
    TIFFIN_TRY(summary);

    const auto solution = replay.solution();
    TIFFIN_TRY(formats::writeSolution(out, solution));
    report({replay.day().name, summary->policy, summary->tickMsP99, summary->logDigest, out},
           formats::figuresOf(replay.day(), solution), arguments.has("json"));
    return {};
}

int runReplay(const Arguments& arguments)
{
    const auto done = replayDay(arguments);
    return done ? exitDone : fail(done.error());
}

} // namespace

Command replayCommand()
{
    return {"replay",
            ReplayCommandText::tr("Runs a recorded delivery day through the engine, and writes its solution"),
            "DIR [OPTIONS]",
            "days/0o100t100s1p100 --policy matching --out solution",
            declareReplay,
            runReplay};
}

} // namespace tiffin::app
