#include "geo/road_graph.h"

#include "geo/plane_travel.h"

#include <bit>
#include <ranges>
#include <utility>

namespace tiffin::geo {

namespace {

/// The road by which a search's first junctions count as reached.
constexpr std::uint32_t fromTheStart = std::numeric_limits<std::uint32_t>::max();

/// To ride from one share of a road's length to another.
float secondsOn(const RoadGraph::Road& road, double from, double to, Vehicle vehicle)
{
    const auto kind = static_cast<std::size_t>(vehicle);
    if (from == to)
        return 0;
    return static_cast<float>(std::abs(to - from) * (from < to ? road.forward : road.backward)[kind]);
}

void extendPath(Path& path, Point point, double seconds)
{
    if (point == path.points.back()) {
        if (path.points.size() > 1)
            path.elapsed.back() += static_cast<float>(seconds);
        return;
    }
    path.points.push_back(point);
    path.elapsed.push_back(path.elapsed.back() + static_cast<float>(seconds));
}

Path straightPath(Point from, Point to, double metresPerSecond)
{
    return {{from, to}, {0, static_cast<float>(distance(from, to).value / metresPerSecond)}};
}

Point pointOn(std::span<const RoadGraph::Bend> shape, double along)
{
    const auto next = std::ranges::upper_bound(shape, along, {}, &RoadGraph::Bend::along);
    if (next == shape.end())
        return shape.back().point;
    const auto& last = *(next - 1);
    return last.point + (next->point - last.point) * ((along - last.along) / (next->along - last.along));
}

} // namespace

Router::Router(const RoadGraph& graph) : m_graph(&graph), m_labels(graph.junctions().size()) {}

Path Router::route(Point from, Point to, Vehicle vehicle)
{
    const auto start = m_graph->snap(from, vehicle);
    const auto end = m_graph->snap(to, vehicle);
    if (!start || !end)
        return straightPath(from, to, PlaneSpeeds().metresPerSecond[static_cast<std::size_t>(vehicle)]);
    if (distance(from, to).value <= start->distance.value + end->distance.value)
        return straightPath(from, to, walkingMetresPerSecond);

    auto path = route(*start, *end, vehicle);
    if (start->point != from) {
        for (auto& seconds : path.elapsed)
            seconds += static_cast<float>(start->distance.value / walkingMetresPerSecond);
        path.points.insert(path.points.begin(), from);
        path.elapsed.insert(path.elapsed.begin(), 0);
    }
    extendPath(path, to, distance(path.points.back(), to).value / walkingMetresPerSecond);
    return path;
}

Path Router::route(const Snap& from, const Snap& to, Vehicle vehicle)
{
    const auto roads = m_graph->roads();
    const auto exits = endsOf(from, vehicle, true);
    const float direct =
        from.road == to.road ? secondsOn(roads[from.road], from.along, to.along, vehicle) : impassable;
    const auto entry = search(exits, endsOf(to, vehicle, false), vehicle, direct);

    Path path{{from.point}, {0}};
    if (!entry) {
        ride(path, from.road, from.along, to.along, vehicle);
        return path;
    }
    std::vector<std::uint32_t> passed;
    auto junction = entry->junction;
    while (m_labels[junction].road != fromTheStart) {
        passed.push_back(junction);
        const auto& road = roads[m_labels[junction].road];
        junction = road.to == junction ? road.from : road.to;
    }
    // Both ends of a loop are one junction, so the time tells which way it was left.
    const bool leftBackward = exits[0].junction == junction && exits[0].seconds == m_labels[junction].seconds;
    ride(path, from.road, from.along, leftBackward ? 0 : 1, vehicle);
    for (const auto next : passed | std::views::reverse) {
        const auto road = m_labels[next].road;
        const double end = roads[road].to == next ? 1 : 0;
        ride(path, road, 1 - end, end, vehicle);
    }
    ride(path, to.road, entry->along, to.along, vehicle);
    return path;
}

Router::RoadEnds Router::endsOf(const Snap& spot, Vehicle vehicle, bool leaving) const
{
    const auto& road = m_graph->roads()[spot.road];
    const auto seconds = [&](double end) {
        return leaving ? secondsOn(road, spot.along, end, vehicle)
                       : secondsOn(road, end, spot.along, vehicle);
    };
    return {{{road.from, seconds(0), 0}, {road.to, seconds(1), 1}}};
}

Landmarks::Bearings Router::bearingsOf(const RoadEnds& entries, Vehicle vehicle) const
{
    const auto& first = m_graph->landmarks(vehicle).of(entries[0].junction).seconds;
    const auto& second = m_graph->landmarks(vehicle).of(entries[1].junction).seconds;
    Landmarks::Bearings goal;
    for (std::size_t i = 0; i < goal.seconds.size(); ++i)
        goal.seconds[i] = std::max(first[i] - entries[0].seconds, second[i] - entries[1].seconds);
    return goal;
}

/// A*. It gives the entry that the quickest ride takes, if that ride beats the given time.
std::optional<Router::RoadEnd> Router::search(const RoadEnds& exits, const RoadEnds& entries, Vehicle vehicle,
                                              float toBeat)
{
    for (const auto junction : m_reached)
        m_labels[junction] = {};
    m_reached.clear();
    m_queue.clear();

    const auto& landmarks = m_graph->landmarks(vehicle);
    const auto goal = bearingsOf(entries, vehicle);
    const auto reach = [&](std::uint32_t junction, float seconds, std::uint32_t road) {
        if (seconds >= m_labels[junction].seconds)
            return;
        m_labels[junction] = {seconds, road};
        m_reached.push_back(junction);
        // Floats that are not negative sort as their bits do.
        const float estimate = seconds + Landmarks::fewestSeconds(landmarks.of(junction), goal);
        m_queue.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(estimate)} << 32U | junction);
        std::ranges::push_heap(m_queue, std::greater());
    };
    for (const auto& exit : exits)
        reach(exit.junction, exit.seconds, fromTheStart);

    std::optional<RoadEnd> best;
    while (!m_queue.empty() && std::bit_cast<float>(static_cast<std::uint32_t>(m_queue[0] >> 32U)) < toBeat) {
        const auto junction = static_cast<std::uint32_t>(m_queue[0]);
        std::ranges::pop_heap(m_queue, std::greater());
        m_queue.pop_back();
        const float seconds = m_labels[junction].seconds;
        for (const auto& entry : entries) {
            if (entry.junction == junction && seconds + entry.seconds < toBeat) {
                toBeat = seconds + entry.seconds;
                best = entry;
            }
        }
        for (const auto& arc : m_graph->network(vehicle).arcsFrom(junction))
            reach(arc.to, seconds + arc.seconds, arc.road);
    }
    return best;
}

void Router::ride(Path& path, std::uint32_t road, double from, double to, Vehicle vehicle) const
{
    const auto& ridden = m_graph->roads()[road];
    const auto shape = m_graph->shapeOf(ridden);
    double at = from;
    for (std::size_t i = 0; i < shape.size(); ++i) {
        const auto& bend = shape[from < to ? i : shape.size() - 1 - i];
        if (bend.along > std::min(from, to) && bend.along < std::max(from, to))
            extendPath(path, bend.point,
                       secondsOn(ridden, std::exchange(at, bend.along), bend.along, vehicle));
    }
    if (at != to)
        extendPath(path, pointOn(shape, to), secondsOn(ridden, at, to, vehicle));
}

} // namespace tiffin::geo
