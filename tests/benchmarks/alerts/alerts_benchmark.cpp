// What the list of alerts costs in a large rush that has every drill at once, beside the cost of asking the
// planner about the whole city once for each entry.
//
// Usage: alerts_benchmarks [ORDERS_PER_HOUR [COURIERS]]

#include "protocol/alerts.h"
#include "scenarios/simulated_day.h"
#include "service/engine.h"
#include "simulation/rush.h"
#include "tests/benchmarks/timings.h"

#include <QCoreApplication>

#include <cstdio>

namespace tiffin {
namespace {

template <Message M>
Result<typename M::Reply> timeQuery(service::Engine& engine, M query, Timings& timings)
{
    AnyReply reply;
    engine.submit(Request::of(Actor::dispatcher(), std::move(query)),
                  [&](AnyReply given) { reply = std::move(given); });
    const auto began = Stopwatch::now();
    engine.drain();
    timings.add(Stopwatch::now() - began);
    return replyTo<M>(std::move(reply));
}

Result<> measureAlerts(int ordersPerHour, int couriers)
{
    auto world = simulation::makeGeneratedRush({.couriers = couriers, .ordersPerHour = ordersPerHour});
    TIFFIN_TRY(world);
    auto started = scenarios::SimulatedDay::start(**world, {.policy = Policy::Matching});
    TIFFIN_TRY(started);
    auto& day = **started;
    TIFFIN_TRY(day.runUntil(day.now() + 22min));
    for (std::size_t drill = 0; drill < namesOf<Drill>().size(); ++drill)
        TIFFIN_TRY((*world)->startDrill(static_cast<Drill>(drill)));

    Timings refreshes;
    Timings lists;
    Timings rankings;
    const QObject watching;
    QObject::connect(&day.engine(), &service::Engine::estimatesRefreshed, &watching,
                     [&](std::chrono::nanoseconds took) { refreshes.add(took); });
    int open = 0;
    for (int look = 0; look < 60; ++look) {
        TIFFIN_TRY(day.runUntil(day.now() + 5s));
        const auto list = timeQuery(day.engine(), ListAlerts{}, lists);
        TIFFIN_TRY(list);
        open = list->open;
        const auto& orders = day.engine().view().orders();
        if (const auto order = std::ranges::find_if(orders, &Order::needsCourier);
            look % 10 == 0 && order != orders.end())
            TIFFIN_TRY(timeQuery(day.engine(), RankCouriers{{order->id}}, rankings));
    }
    std::printf("%d couriers, %zu live orders, %d alerts\n", couriers, day.engine().view().orders().size(),
                open);
    refreshes.print("Refreshing estimates and rides");
    lists.print("Gathering the alerts, and 30 with their remedies");
    rankings.print("Ranking the whole city's couriers for one order");
    return {};
}

} // namespace
} // namespace tiffin

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const auto arguments = QCoreApplication::arguments();
    const auto done =
        tiffin::measureAlerts(arguments.value(1, "50400").toInt(), arguments.value(2, "14000").toInt());
    if (!done)
        std::fprintf(stderr, "%s\n", qPrintable(done.error().message));
    return done ? 0 : 1;
}
