#include "tests/benchmarks/planner/small_city.h"

#include "dispatch/assignment.h"
#include "dispatch/genetic.h"
#include "dispatch/matching.h"
#include "dispatch/prices.h"

#include <benchmark/benchmark.h>

namespace tiffin::test {
namespace {

using namespace dispatch;

const Snapshot& fillSmallCity(Sketch& sketch, std::uint64_t seed)
{
    Random random(seed);
    fillAtRandom(sketch, {10, 40, 30, 0, 3000, 8min}, random);
    for (auto& courier : sketch.snapshot.couriers)
        courier.capacity = 2;
    return sketch.snapshot;
}

void smallCityPlan(benchmark::State& state)
{
    double slowest = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        SmallCity city(seed);
        const auto began = std::chrono::steady_clock::now();
        city.sketch.plan({.tuning = &city.tuning});
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
        state.SetIterationTime(took.count());
        slowest = std::max(slowest, took.count());
    }
    state.counters["slowest_ms"] = 1000 * slowest;
}

/// Every order against every courier.
void smallCityAssignment(benchmark::State& state)
{
    std::vector<std::vector<TripBids>> cities;
    for (std::uint64_t seed = 0; seed < SmallCity::seeds; ++seed) {
        const SmallCity city(seed);
        Router router(city.problem);
        auto& trips = cities.emplace_back();
        for (const auto order : city.problem.open) {
            auto& trip = trips.emplace_back(TripBids{{}, costOfLeaving(city.problem.orders[order])});
            auto stops = tripOf(order);
            for (Index courier = 0; courier < city.problem.couriers.size(); ++courier)
                trip.bids.push_back(
                    {courier, router.price(courier, stops) - router.committedRoute(courier).cost});
        }
    }
    for (std::size_t round = 0; state.KeepRunning(); ++round)
        benchmark::DoNotOptimize(solveAssignment(cities[round % cities.size()]));
}

BENCHMARK(smallCityPlan)->Iterations(SmallCity::seeds)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(smallCityAssignment)->Unit(benchmark::kMillisecond);

} // namespace

SmallCity::SmallCity(std::uint64_t seed) : problem(fillSmallCity(sketch, seed), sketch.settings, tuning)
{
    setPrices(problem, Districts(problem, withNewOrders({}, sketch.snapshot), 1));
}

double SmallCity::costUnder(Policy policy) const
{
    const Draft empty(problem);
    auto draft = empty;
    Candidates candidates(problem);
    candidates.gather(draft, problem.open, 1);
    if (policy == Policy::Genetic)
        planByEvolution(problem, candidates, draft, {});
    else
        planByMatching(problem, candidates, draft, 1);
    double cost = 0;
    for (Index courier = 0; courier < problem.couriers.size(); ++courier)
        cost += draft.route(courier).cost - empty.route(courier).cost;
    for (const auto order : draft.unplaced(problem.open))
        cost += costOfLeaving(problem.orders[order]);
    return cost;
}

} // namespace tiffin::test
