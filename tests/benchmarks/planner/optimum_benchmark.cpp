#include "tests/benchmarks/planner/small_city.h"

#include <benchmark/benchmark.h>
#include <coin/Cbc_C_Interface.h>

namespace tiffin::test {
namespace {

using namespace dispatch;

/// The cheapest legal way for a courier to deliver one order, or two in any sequence.
double cheapestTrip(Router& router, Index courier, Index first, Index second)
{
    if (first == second) {
        auto stops = tripOf(first);
        return router.price(courier, stops);
    }
    double cheapest = impossible;
    const std::array sequences{std::pair(first, second), std::pair(second, first)};
    for (const auto& pickups : sequences) {
        for (const auto& doors : sequences) {
            Stops stops{{pickups.first, StopKind::Pickup},
                        {pickups.second, StopKind::Pickup},
                        {doors.first, StopKind::Dropoff},
                        {doors.second, StopKind::Dropoff}};
            cheapest = std::min(cheapest, router.price(courier, stops));
        }
    }
    return cheapest;
}

/// Set partitioning over every courier's every single and paired trip: a row for each order, and then one for
/// each courier. None if CBC does not prove its answer.
std::optional<double> provedOptimum(const Problem& problem)
{
    const auto orders = static_cast<Index>(problem.orders.size());
    const auto couriers = static_cast<Index>(problem.couriers.size());
    std::vector<CoinBigIndex> starts{0};
    std::vector<int> rows;
    std::vector<double> costs;
    Router router(problem);
    for (Index courier = 0; courier < couriers; ++courier) {
        for (Index first = 0; first < orders; ++first) {
            for (Index second = first; second < orders; ++second) {
                const double cost = cheapestTrip(router, courier, first, second);
                if (cost == impossible)
                    continue;
                for (const auto row : std::set{first, second, orders + courier})
                    rows.push_back(static_cast<int>(row));
                starts.push_back(static_cast<CoinBigIndex>(rows.size()));
                costs.push_back(cost - router.committedRoute(courier).cost);
            }
        }
    }
    const std::vector<double> ones(rows.size(), 1);
    std::vector<double> least(orders, 1);
    least.resize(orders + couriers, 0);

    const std::unique_ptr<Cbc_Model, decltype(&Cbc_deleteModel)> model(Cbc_newModel(), Cbc_deleteModel);
    const auto columns = static_cast<int>(costs.size());
    Cbc_loadProblem(model.get(), columns, static_cast<int>(least.size()), starts.data(), rows.data(),
                    ones.data(), nullptr, ones.data(), costs.data(), least.data(), ones.data());
    for (int column = 0; column < columns; ++column)
        Cbc_setInteger(model.get(), column);
    Cbc_setLogLevel(model.get(), 0);
    Cbc_solve(model.get());
    return Cbc_isProvenOptimal(model.get()) ? std::optional(Cbc_getObjValue(model.get())) : std::nullopt;
}

/// The time is CBC's. The counters are how far the policies' plans are above its optimum, in percent.
void smallCityOptimum(benchmark::State& state)
{
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        const SmallCity city(seed);
        const auto began = std::chrono::steady_clock::now();
        const auto optimum = provedOptimum(city.problem);
        state.SetIterationTime(
            std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
        if (!optimum)
            return state.SkipWithError("CBC proved no optimum.");
        for (const auto policy : {Policy::Matching, Policy::Genetic}) {
            const double gap = 100 * (city.costUnder(policy) / *optimum - 1);
            state.counters[nameOf(policy) + "_mean_gap"] += gap / SmallCity::seeds;
            auto& worst = state.counters[nameOf(policy) + "_worst_gap"];
            worst = std::max<double>(worst, gap);
        }
    }
}

BENCHMARK(smallCityOptimum)->Iterations(SmallCity::seeds)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tiffin::test
