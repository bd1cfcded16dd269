#include "simulation/city/generated_city.h"
#include "tests/geo/yardsticks.h"

#include <benchmark/benchmark.h>
#include <malloc.h>

namespace tiffin::test {

namespace {

/// A generated city of 900 square kilometres, and a ride of under 3 km for each live order of a rush.
struct Metropolis {
    Metropolis()
    {
        const geo::RoadTravel travel(graph);
        Random random(1);
        const auto doors = doorsOn(*graph, 50'000, random);
        while (rides.size() < 33'000) {
            const auto from = random.pick(doors);
            const auto to = random.pick(doors);
            if (distance(from, to) < 3000_m)
                rides.emplace_back(travel.locate(from), travel.locate(to));
        }
    }

    geo::StreetMap map = simulation::generateCity(900, 1);
    std::shared_ptr<const geo::RoadGraph> graph = std::make_shared<geo::RoadGraph>(map);
    std::vector<std::pair<geo::Place, geo::Place>> rides;
};

const Metropolis& metropolis()
{
    static const Metropolis city;
    return city;
}

double megabytesInUse()
{
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

void timeEveryRide(const geo::RoadTravel& travel)
{
    for (const auto& [from, to] : metropolis().rides)
        benchmark::DoNotOptimize(travel.between(from, to, Vehicle::Scooter));
}

void buildGraph(benchmark::State& state)
{
    const auto& city = metropolis();
    while (state.KeepRunning()) {
        const double before = megabytesInUse();
        const geo::RoadTravel travel(std::make_shared<geo::RoadGraph>(city.map));
        state.counters["megabytes"] = megabytesInUse() - before;
    }
    state.counters["junctions"] = static_cast<double>(city.graph->junctions().size());
}

void buildWholeMatrix(benchmark::State& state)
{
    const geo::RoadTravel travel(metropolis().graph);
    while (state.KeepRunning())
        travel.warmAll(2);
    state.counters["megabytes"] = static_cast<double>(travel.matrixBytes()) / 1e6;
}

void ridesByMatrix(benchmark::State& state)
{
    static const geo::RoadTravel travel(metropolis().graph);
    timeEveryRide(travel);
    while (state.KeepRunning())
        timeEveryRide(travel);
    state.SetItemsProcessed(state.iterations() * std::ssize(metropolis().rides));
}

/// Closes a road in the middle of the city, and times every ride again.
void closeRoad(benchmark::State& state)
{
    const auto& graph = *metropolis().graph;
    geo::RoadTravel travel(metropolis().graph);
    timeEveryRide(travel);
    const auto& road = graph.roads()[graph.snap(graph.bounds().centre(), Vehicle::Scooter)->road];
    const std::array lines{
        graph.projection().lineToGlobe({graph.junctions()[road.from], graph.junctions()[road.to]})};
    while (state.KeepRunning()) {
        travel.setClosedRoads(lines);
        timeEveryRide(travel);
    }
}

void ridesByRouter(benchmark::State& state)
{
    const geo::RoadTravel travel(metropolis().graph);
    while (state.KeepRunning()) {
        for (const auto& [from, to] : metropolis().rides)
            benchmark::DoNotOptimize(travel.route(from.point, to.point, Vehicle::Scooter));
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(metropolis().rides));
}

void locateDoors(benchmark::State& state)
{
    const geo::RoadTravel travel(metropolis().graph);
    while (state.KeepRunning()) {
        for (const auto& [from, to] : metropolis().rides)
            benchmark::DoNotOptimize(travel.locate(to.point));
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(metropolis().rides));
}

void metropolisAccuracy(benchmark::State& state)
{
    const geo::RoadTravel travel(metropolis().graph);
    Random random(2);
    const auto doors = doorsOn(*metropolis().graph, 5000, random);
    while (state.KeepRunning()) {
        const auto accuracy = accuracyOf(travel, travel, doors, Vehicle::Scooter, 2000);
        state.counters["close_percent"] = 100 * accuracy.shareClose;
        state.counters["median_error_s"] = accuracy.medianError;
    }
}

void inMilliseconds(benchmark::internal::Benchmark* added)
{
    added->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(buildGraph)->Name("metropolis/build_graph")->Apply(inMilliseconds);
BENCHMARK(buildWholeMatrix)->Name("metropolis/build_whole_matrix")->Iterations(1)->Apply(inMilliseconds);
BENCHMARK(locateDoors)->Name("metropolis/33000_places")->Apply(inMilliseconds);
BENCHMARK(ridesByMatrix)->Name("metropolis/33000_rides/matrix")->Apply(inMilliseconds);
BENCHMARK(closeRoad)
    ->Name("metropolis/33000_rides/after_closing_a_road")
    ->Iterations(1)
    ->Apply(inMilliseconds);
BENCHMARK(ridesByRouter)->Name("metropolis/33000_rides/router")->Apply(inMilliseconds);
BENCHMARK(metropolisAccuracy)->Name("metropolis/accuracy")->Iterations(1)->Apply(inMilliseconds);

} // namespace

} // namespace tiffin::test
