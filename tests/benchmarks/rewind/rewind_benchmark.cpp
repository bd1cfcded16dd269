// How long a jump takes in a large rush, from asking until the view holds the moment, beside replaying the
// log from its start. Also what the checkpoints and the trails add to the database.
//
// Usage: rewind_benchmarks [ORDERS_PER_HOUR [COURIERS [MINUTES]]]

#include "client/rewinding_client.h"
#include "scenarios/simulated_day.h"
#include "service/engine.h"
#include "simulation/rush.h"
#include "store/event_log.h"
#include "tests/benchmarks/timings.h"

#include <QCoreApplication>

namespace tiffin {
namespace {

void printSize(store::Transaction& tx, const char* table, const char* bytes)
{
    tx.forEach(std::string("SELECT COUNT(*), SUM(") + bytes + ") FROM " + table + " WHERE city_id = :city",
               [&](const store::Cursor& row) {
                   std::printf("%-12s %8lld rows, %7.1f MB\n", table, static_cast<long long>(row.integer(0)),
                               row.real(1) / 1e6);
               });
}

void replayLog(store::Transaction& tx, Time until)
{
    LiveView view;
    for (bool more = true; more;) {
        const auto events = store::readEvents(tx, view.sequence(), 1000);
        for (const auto& event : events)
            view.apply(event);
        more = !events.empty() && events.back().at <= until;
    }
}

Result<> measureJumps(int ordersPerHour, int couriers, Seconds length)
{
    auto world = simulation::makeGeneratedRush({.couriers = couriers, .ordersPerHour = ordersPerHour});
    TIFFIN_TRY(world);
    auto started = scenarios::SimulatedDay::start(**world, {.policy = Policy::Nearest});
    TIFFIN_TRY(started);
    auto& day = **started;
    TIFFIN_TRY(day.runUntil(day.now() + length));

    RewindingClient client(day.client());
    Result<> outcome;
    QObject::connect(&client, &RewindingClient::jumpFailed, [&](const Error& error) { outcome = error; });
    const auto jump = [&](Time to, Timings& timings) {
        const auto began = Stopwatch::now();
        client.rewindTo(to);
        while (client.isJumping())
            day.settle();
        timings.add(Stopwatch::now() - began);
    };
    Timings fromLive;
    Timings about;
    Timings steps;
    constexpr int rounds = 20;
    // The city is at its fullest in the last third.
    for (int round = 0; round < rounds; ++round) {
        client.goLive();
        jump(day.now() - length * round / (3 * rounds), fromLive);
        jump(client.now() - 1min, about);
        jump(client.now() + 2s, steps);
    }
    TIFFIN_TRY(outcome);

    const auto& view = day.engine().view();
    std::printf("%d couriers, %zu live orders, %zu live rows\n", couriers, view.orders().size(),
                view.snapshot().rows.size());
    fromLive.print("A jump from live");
    about.print("A jump of a minute back from there");
    steps.print("Playing two seconds on");
    return day.engine().read([&](store::Transaction& tx) {
        Timings replay;
        const auto began = Stopwatch::now();
        replayLog(tx, day.now() - length / 6);
        replay.add(Stopwatch::now() - began);
        replay.print("Baseline: replaying the log from its start");
        printSize(tx, "events", "LENGTH(changes)");
        printSize(tx, "checkpoints", "LENGTH(content) + LENGTH(erasable_ids)");
        printSize(tx, "trail_frames", "LENGTH(content)");
    });
}

} // namespace
} // namespace tiffin

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const auto arguments = QCoreApplication::arguments();
    const auto done =
        tiffin::measureJumps(arguments.value(1, "50400").toInt(), arguments.value(2, "24000").toInt(),
                             std::chrono::minutes(arguments.value(3, "36").toInt()));
    if (!done)
        std::fprintf(stderr, "%s\n", qPrintable(done.error().message));
    return done ? 0 : 1;
}
