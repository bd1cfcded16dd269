#include "formats/osm.h"
#include "geo/plane_travel.h"
#include "tests/geo/yardsticks.h"

#include <QDir>
#include <QFileInfo>

#include <benchmark/benchmark.h>

namespace tiffin::test {

namespace {

void loadMap(benchmark::State& state, const QString& path)
{
    while (state.KeepRunning()) {
        const auto map = formats::readOsm(path);
        if (!map) {
            state.SkipWithError(qPrintable(map.error().message));
            return;
        }
        benchmark::DoNotOptimize(geo::RoadTravel(std::make_shared<geo::RoadGraph>(*map)));
    }
}

/// Gives the percentage of rides that the matrix times closely, beside that for the straight line.
void matrixAccuracy(benchmark::State& state, const QString& path, Vehicle vehicle)
{
    const auto map = formats::readOsm(path);
    if (!map) {
        state.SkipWithError(qPrintable(map.error().message));
        return;
    }
    const auto graph = std::make_shared<const geo::RoadGraph>(*map);
    const geo::RoadTravel travel(graph);
    Random random(2);
    const auto doors = doorsOn(*graph, 5000, random);
    constexpr std::size_t rides = 5000;
    while (state.KeepRunning()) {
        const auto accuracy = accuracyOf(travel, travel, doors, vehicle, rides);
        state.counters["close_percent"] = 100 * accuracy.shareClose;
        state.counters["median_error_s"] = accuracy.medianError;
        state.counters["bias_s"] = accuracy.bias;
    }
    state.counters["straight_line_percent"] =
        100 * accuracyOf(geo::PlaneTravel(), travel, doors, vehicle, rides).shareClose;
}

/// For each map in the folder `osm` under TIFFIN_TEST_DATA.
bool addRealMaps() noexcept
{
    const auto root = qEnvironmentVariable("TIFFIN_TEST_DATA");
    if (root.isEmpty())
        return false;
    constexpr std::array vehicleNames{"bicycle", "scooter", "car"};
    for (const auto& file : QDir(root + "/osm").entryInfoList({"*.osm*"}, QDir::Files, QDir::Name)) {
        const auto city = file.baseName().toStdString();
        benchmark::RegisterBenchmark(("load/" + city).c_str(), loadMap, file.filePath())
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
        for (std::size_t kind = 0; kind < vehicleKinds; ++kind) {
            benchmark::RegisterBenchmark(("accuracy/" + city + '/' + vehicleNames[kind]).c_str(),
                                         matrixAccuracy, file.filePath(), everyVehicle[kind])
                ->Iterations(1)
                ->Unit(benchmark::kMillisecond);
        }
    }
    return true;
}

[[maybe_unused]] const bool hasRealMaps = addRealMaps();

} // namespace

} // namespace tiffin::test
