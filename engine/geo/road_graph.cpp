#include "geo/road_graph.h"

#include <ranges>

namespace tiffin::geo {

namespace {

constexpr std::uint32_t noJunction = std::numeric_limits<std::uint32_t>::max();

/// Usual kilometres an hour between junctions, by Vehicle and RoadRank. Zero is closed.
constexpr std::array<std::array<double, 7>, vehicleKinds> cruisingSpeeds{{
    {0, 18, 18, 18, 17, 13, 13},
    {60, 42, 38, 33, 27, 16, 0},
    {80, 45, 39, 32, 25, 14, 0},
}};

float secondsAlong(const Street& street, Metres length, Vehicle vehicle)
{
    double speed = cruisingSpeeds[static_cast<std::size_t>(vehicle)][static_cast<std::size_t>(street.rank)];
    if (speed == 0 || !(vehicle == Vehicle::Bicycle ? street.bicycles : street.motors))
        return impassable;
    if (street.speedLimit > 0)
        speed = std::min(speed, std::max<double>(street.speedLimit, 6));
    // Two nodes may share a spot, and a free road would let searches go round in circles.
    constexpr double leastSeconds = 0.05;
    return static_cast<float>(std::max(leastSeconds, length.value * 3.6 / speed));
}

bool isRidden(const Street& street)
{
    return street.nodes.size() >= 2 && (secondsAlong(street, 1_m, Vehicle::Bicycle) != impassable ||
                                        secondsAlong(street, 1_m, Vehicle::Car) != impassable);
}

/// The nodes where streets end or meet, and enough others that every road has a map cell near it.
std::vector<std::uint32_t> junctionNodes(const StreetMap& map)
{
    constexpr double longestRoad = 300;
    std::vector<std::uint32_t> uses(map.nodes.size());
    for (const auto& street : map.streets | std::views::filter(isRidden)) {
        for (const auto node : street.nodes)
            ++uses[node];
        ++uses[street.nodes.front()];
        ++uses[street.nodes.back()];
    }
    for (const auto& street : map.streets | std::views::filter(isRidden)) {
        double run = 0;
        for (std::size_t i = 1; i < street.nodes.size(); ++i) {
            run += distance(map.nodes[street.nodes[i - 1]], map.nodes[street.nodes[i]]).value;
            if (run > longestRoad)
                ++uses[street.nodes[i]];
            if (uses[street.nodes[i]] > 1)
                run = 0;
        }
    }
    std::vector<std::uint32_t> nodes;
    for (std::uint32_t node = 0; node < uses.size(); ++node) {
        if (uses[node] > 1)
            nodes.push_back(node);
    }
    // Neighbours on the ground become neighbours in memory, which a search is much the quicker for.
    const Grid tiles(map.bounds, 800_m, 1e4);
    std::ranges::stable_sort(nodes, {}, [&](std::uint32_t node) { return tiles.square(map.nodes[node]); });
    return nodes;
}

/// The ends of roads that meet at a junction.
struct Crossing {
    int mainRoads = 0;
    int sideStreets = 0;

    void add(RoadRank rank)
    {
        mainRoads += rank >= RoadRank::Primary && rank <= RoadRank::Tertiary ? 1 : 0;
        sideStreets += rank == RoadRank::Residential ? 1 : 0;
    }

    /// On average: at lights, to give way to a main road, or to look both ways.
    float secondsWaited(RoadRank arrivingBy) const
    {
        if (mainRoads >= 3)
            return 9;
        if (mainRoads > 0)
            return arrivingBy > RoadRank::Tertiary ? 5 : 0;
        return sideStreets >= 3 ? 2 : 0;
    }
};

} // namespace

RoadGraph::RoadGraph(const StreetMap& map) : m_projection(map.projection), m_bounds(map.bounds)
{
    std::vector<std::uint32_t> junctionOfNode(map.nodes.size(), noJunction);
    for (const auto node : junctionNodes(map)) {
        junctionOfNode[node] = static_cast<std::uint32_t>(m_junctions.size());
        m_junctions.push_back(map.nodes[node]);
    }
    for (const auto& street : map.streets | std::views::filter(isRidden)) {
        for (std::size_t first = 0, last = 1; last < street.nodes.size(); ++last) {
            if (junctionOfNode[street.nodes[last]] == noJunction)
                continue;
            addRoad(map, street, std::span(street.nodes).subspan(first, last - first + 1), junctionOfNode);
            first = last;
        }
    }
    addJunctionWaits();
    for (const auto vehicle : {Vehicle::Bicycle, Vehicle::Scooter, Vehicle::Car}) {
        link(vehicle);
        closeAllButLargestPart(vehicle);
        link(vehicle);
        m_landmarks[static_cast<std::size_t>(vehicle)] = Landmarks(network(vehicle), m_junctions);
    }
    indexBends();
}

void RoadGraph::addRoad(const StreetMap& map, const Street& street, std::span<const std::uint32_t> nodes,
                        std::span<const std::uint32_t> junctionOfNode)
{
    Road road{.from = junctionOfNode[nodes.front()],
              .to = junctionOfNode[nodes.back()],
              .firstBend = static_cast<std::uint32_t>(m_bends.size()),
              .bendCount = static_cast<std::uint32_t>(nodes.size()),
              .rank = street.rank};
    Metres length;
    Point previous = map.nodes[nodes.front()];
    for (const auto node : nodes) {
        length.value += distance(previous, map.nodes[node]).value;
        previous = map.nodes[node];
        m_bends.push_back(
            {previous, static_cast<float>(length.value), static_cast<std::uint32_t>(m_roads.size())});
    }
    for (auto& bend : std::span(m_bends).last(nodes.size()))
        bend.along = length.value > 0 ? bend.along / static_cast<float>(length.value) : 0;
    m_bends.back().along = 1;

    for (std::size_t kind = 0; kind < vehicleKinds; ++kind) {
        const auto vehicle = static_cast<Vehicle>(kind);
        const bool bothWays = !street.oneWay || (vehicle == Vehicle::Bicycle && street.bicyclesBothWays);
        road.forward[kind] = secondsAlong(street, length, vehicle);
        road.backward[kind] = bothWays ? road.forward[kind] : impassable;
    }
    m_roads.push_back(road);
}

void RoadGraph::addJunctionWaits()
{
    std::vector<Crossing> crossings(m_junctions.size());
    for (const auto& road : m_roads) {
        crossings[road.from].add(road.rank);
        crossings[road.to].add(road.rank);
    }
    // Two wheels pass the queue.
    constexpr std::array<float, vehicleKinds> shareWaited{0.7F, 0.8F, 1};
    for (auto& road : m_roads) {
        for (std::size_t kind = 0; kind < vehicleKinds; ++kind) {
            road.forward[kind] += crossings[road.to].secondsWaited(road.rank) * shareWaited[kind];
            road.backward[kind] += crossings[road.from].secondsWaited(road.rank) * shareWaited[kind];
        }
    }
}

void RoadGraph::link(Vehicle vehicle, const std::vector<bool>& barred)
{
    const auto kind = static_cast<std::size_t>(vehicle);
    std::vector<Network::Link> links;
    links.reserve(2 * m_roads.size());
    for (std::uint32_t index = 0; index < m_roads.size(); ++index) {
        const auto& road = m_roads[index];
        if (!barred.empty() && barred[index])
            continue;
        if (road.forward[kind] != impassable)
            links.push_back({road.from, {road.to, road.forward[kind], index}});
        if (road.backward[kind] != impassable)
            links.push_back({road.to, {road.from, road.backward[kind], index}});
    }
    m_networks[kind] = Network(m_junctions.size(), links);
}

void RoadGraph::closeAllButLargestPart(Vehicle vehicle)
{
    const auto kind = static_cast<std::size_t>(vehicle);
    const auto parts = network(vehicle).strongParts();
    std::vector<double> secondsOfRoad(parts.size());
    for (const auto& road : m_roads) {
        if (road.isOpenTo(vehicle) && parts[road.from] == parts[road.to])
            secondsOfRoad[parts[road.from]] += road.forward[kind];
    }
    const auto largest = std::ranges::max_element(secondsOfRoad) - secondsOfRoad.begin();
    for (auto& road : m_roads) {
        if (parts[road.from] != largest || parts[road.to] != largest)
            road.forward[kind] = road.backward[kind] = impassable;
    }
}

} // namespace tiffin::geo
