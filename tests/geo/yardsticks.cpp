#include "tests/geo/yardsticks.h"

#include <numeric>

namespace tiffin::test {

std::vector<std::uint32_t> nearestByBruteForce(std::span<const geo::Point> points, geo::Point centre,
                                               std::size_t count)
{
    std::vector<std::uint32_t> indexes(points.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    const auto end = indexes.begin() + static_cast<std::ptrdiff_t>(std::min(count, points.size()));
    std::ranges::partial_sort(indexes, end, {}, [&](std::uint32_t index) {
        return std::pair(squaredDistance(points[index], centre), index);
    });
    return {indexes.begin(), end};
}

std::vector<geo::Point> doorsOn(const geo::RoadGraph& graph, std::size_t count, Random& random)
{
    std::vector<std::pair<geo::Point, geo::Point>> pieces;
    std::vector<double> metresSoFar;
    double metres = 0;
    for (const auto& road : graph.roads()) {
        const auto shape = graph.shapeOf(road);
        for (std::size_t i = 1; i < shape.size() && road.isOpenTo(Vehicle::Car); ++i) {
            pieces.emplace_back(shape[i - 1].point, shape[i].point);
            metresSoFar.push_back(metres += distance(shape[i - 1].point, shape[i].point).value);
        }
    }
    std::vector<geo::Point> doors;
    while (doors.size() < count) {
        const auto piece = std::ranges::lower_bound(metresSoFar, random.between(0, metres));
        const auto [from, to] = pieces[static_cast<std::size_t>(piece - metresSoFar.begin())];
        const auto onTheRoad = from + (to - from) * random.unit();
        const auto door = onTheRoad + geo::Point{random.between(-20, 20), random.between(-20, 20)};
        if (graph.bounds().contains(door) && graph.reaches(door))
            doors.push_back(door);
    }
    return doors;
}

Accuracy accuracyOf(const geo::TravelTimes& estimate, const geo::TravelTimes& exact,
                    std::span<const geo::Point> doors, Vehicle vehicle, std::size_t rides)
{
    Random random(1);
    Accuracy accuracy;
    std::vector<double> errors;
    while (errors.size() < rides) {
        const auto from = random.pick(doors);
        const auto to = random.pick(doors);
        if (from == to || distance(from, to) >= 3000_m)
            continue;
        const double truth = exact.route(from, to, vehicle).elapsed.back();
        const double error =
            toSeconds(estimate.between(estimate.locate(from), estimate.locate(to), vehicle)) - truth;
        errors.push_back(std::abs(error));
        accuracy.bias += error / static_cast<double>(rides);
        if (std::abs(error) <= std::max(45.0, 0.1 * truth))
            accuracy.shareClose += 1 / static_cast<double>(rides);
    }
    std::ranges::sort(errors);
    accuracy.medianError = errors[rides / 2];
    return accuracy;
}

} // namespace tiffin::test
