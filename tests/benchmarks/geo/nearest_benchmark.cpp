#include "geo/point_index.h"
#include "tests/benchmarks/geo/crowd.h"
#include "tests/geo/yardsticks.h"

#include <benchmark/benchmark.h>

namespace tiffin::test {

namespace {

void nearestByIndex(benchmark::State& state)
{
    Crowd crowd;
    const geo::PointIndex index(crowd.couriers);
    for (const auto centre : std::span(crowd.centres).first(200)) {
        if (index.nearest(centre, Crowd::wanted) !=
            nearestByBruteForce(crowd.couriers, centre, Crowd::wanted)) {
            state.SkipWithError("The index and brute force disagree.");
            return;
        }
    }
    while (state.KeepRunning())
        benchmark::DoNotOptimize(index.nearest(crowd.nextCentre(), Crowd::wanted));
    state.SetItemsProcessed(state.iterations());
}

void nearestByLookingAtAll(benchmark::State& state)
{
    Crowd crowd;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(nearestByBruteForce(crowd.couriers, crowd.nextCentre(), Crowd::wanted));
    state.SetItemsProcessed(state.iterations());
}

void buildPointIndex(benchmark::State& state)
{
    const Crowd crowd;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(geo::PointIndex(crowd.couriers));
}

BENCHMARK(nearestByIndex)->Name("nearest40/tiffin")->UseRealTime()->Unit(benchmark::kMicrosecond);
BENCHMARK(nearestByLookingAtAll)->Name("nearest40/brute_force")->UseRealTime()->Unit(benchmark::kMicrosecond);
BENCHMARK(buildPointIndex)->Name("nearest40/build_index")->Unit(benchmark::kMillisecond);

} // namespace

} // namespace tiffin::test

BENCHMARK_MAIN();
