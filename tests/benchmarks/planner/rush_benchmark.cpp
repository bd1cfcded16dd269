#include "tests/dispatch/made_up_city.h"

#include <benchmark/benchmark.h>

namespace {

using namespace tiffin;

/// Commits the plan, and lets a tick's worth of orders come.
void nextTick(test::Sketch& city, int newOrders, Random& random)
{
    for (const auto& trip : city.last.trips)
        city.commit(trip);
    city.snapshot.now += city.settings.tick;
    for (int count = 0; count < newOrders; ++count)
        test::addRandomOrder(city, roundSeconds(random.between(5, 25) * 60), random);
}

/// Ticks of a city with so many hundredths of 33,000 live orders, 24,000 couriers and 900 square kilometres.
void rushTick(benchmark::State& state, Policy policy)
{
    const auto share = static_cast<int>(state.range(0));
    const auto threads = static_cast<int>(state.range(1));
    Random random(1);
    test::Sketch city(policy);
    test::fillAtRandom(city, {60 * share, 240 * share, 130 * share, 200 * share, 3000 * std::sqrt(share)},
                       random);
    const auto timedPlan = [&] {
        const auto began = std::chrono::steady_clock::now();
        city.plan({.seed = random.next(), .threads = threads});
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
        nextTick(city, 21 * share / 10, random);
        return took.count();
    };
    state.counters["first_ms"] = 1000 * timedPlan();
    timedPlan();
    double slowest = 0;
    double planned = 0;
    while (state.KeepRunning()) {
        const double seconds = timedPlan();
        state.SetIterationTime(seconds);
        slowest = std::max(slowest, seconds);
        planned += static_cast<double>(city.last.outlooks.size());
    }
    state.counters["slowest_ms"] = 1000 * slowest;
    state.counters["orders_planned"] = {planned, benchmark::Counter::kAvgIterations};
}

void rushSizes(benchmark::internal::Benchmark* sizes)
{
    sizes->ArgNames({"percent", "threads"})->Args({10, 2})->Args({100, 1})->Args({100, 2});
    sizes->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(rushTick, genetic, Policy::Genetic)->Apply(rushSizes);
BENCHMARK_CAPTURE(rushTick, matching, Policy::Matching)->Apply(rushSizes);
BENCHMARK_CAPTURE(rushTick, nearest, Policy::Nearest)->Apply(rushSizes);

} // namespace

BENCHMARK_MAIN();
