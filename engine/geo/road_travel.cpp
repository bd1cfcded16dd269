#include "geo/road_travel.h"

#include "geo/cell_matrix.h"
#include "geo/plane_travel.h"
#include "geo/traffic.h"

#include <ranges>
#include <thread>

namespace tiffin::geo {

/// What a Place holds for one set of roads.
struct Doorstep {
    static constexpr std::uint32_t walkBits = 12;
    static constexpr std::uint32_t longestWalk = (1U << walkBits) - 1;

    std::uint32_t cell = 0;
    /// Seconds from the road. At the longest, the place is off the map.
    std::uint32_t walk = longestWalk;

    static Doorstep of(const Place& place, Vehicle vehicle)
    {
        const auto key = vehicle == Vehicle::Bicycle ? place.bicycleCell : place.cell;
        return {key >> walkBits, key & longestWalk};
    }
    std::uint32_t key() const { return cell << walkBits | walk; }
    bool isOffMap() const { return walk == longestWalk; }
};

constexpr Metres farthestFromRoad{(Doorstep::longestWalk - 1) * walkingMetresPerSecond};

/// The roads that motors share, or those of bicycles.
struct Roads {
    Roads(const RoadGraph& graph, Vehicle vehicle)
        : cells(graph, vehicle), slowdownOfBlock(cells.blocks().size(), 1)
    {
    }

    Doorstep doorstep(const std::optional<Snap>& spot) const
    {
        if (!spot)
            return {};
        return {cells.cellOf(*spot),
                static_cast<std::uint32_t>(std::lround(spot->distance.value / walkingMetresPerSecond))};
    }
    double slowdown(Doorstep door) const { return slowdownOfBlock[door.cell / Cells::perBlock]; }

    Cells cells;
    std::vector<double> slowdownOfBlock;
};

namespace {

void shareOut(std::size_t jobs, unsigned threads, const std::function<void(std::size_t job)>& run)
{
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (auto job = next++; job < jobs; job = next++)
            run(job);
    };
    std::vector<std::jthread> others;
    for (unsigned count = 1; count < threads; ++count)
        others.emplace_back(work);
    work();
}

/// A few boxes that hold all of some roads between them.
std::vector<Box> boxesAround(const RoadGraph& graph, std::span<const std::uint32_t> roads)
{
    const Grid districts(graph.bounds(), 3000_m, 400);
    std::map<std::size_t, Box> boxes;
    for (const auto road : roads) {
        for (const auto& bend : graph.shapeOf(graph.roads()[road])) {
            auto& box =
                boxes.try_emplace(districts.square(bend.point), Box{bend.point, bend.point}).first->second;
            box = including(box, bend.point);
        }
    }
    const auto values = boxes | std::views::values;
    return {values.begin(), values.end()};
}

/// Whether a ride of so many seconds could pass through one of the boxes, even at top speed.
bool mayPassThrough(std::span<const Box> boxes, Point from, Point to, double seconds, Vehicle vehicle)
{
    constexpr std::array<double, vehicleKinds> mostMetresPerSecond{5, 17, 22.5};
    constexpr double metresOfTwoCells = 600;
    const double reach = seconds * mostMetresPerSecond[static_cast<std::size_t>(vehicle)] + metresOfTwoCells;
    return std::ranges::any_of(boxes, [&](const Box& box) {
        const auto metresFrom = [&](Point point) {
            return distance(point, {std::clamp(point.x, box.min.x, box.max.x),
                                    std::clamp(point.y, box.min.y, box.max.y)})
                .value;
        };
        return metresFrom(from) + metresFrom(to) <= reach;
    });
}

} // namespace

/// What is worked out on one state of the streets.
struct Streets {
    Streets(std::shared_ptr<const RoadGraph> shared, const Cells& bicycleCells, const Cells& motorCells)
        : graph(std::move(shared)),
          matrices{{{*graph, bicycleCells, Vehicle::Bicycle},
                    {*graph, motorCells, Vehicle::Scooter},
                    {*graph, motorCells, Vehicle::Car}}}
    {
    }

    Router borrowRouter()
    {
        const std::scoped_lock lock(lending);
        if (idleRouters.empty())
            return Router(*graph);
        auto router = std::move(idleRouters.back());
        idleRouters.pop_back();
        return router;
    }

    void giveBack(Router router)
    {
        const std::scoped_lock lock(lending);
        idleRouters.push_back(std::move(router));
    }

    std::shared_ptr<const RoadGraph> graph;
    std::array<CellMatrix, vehicleKinds> matrices;
    std::mutex lending;
    std::vector<Router> idleRouters;
};

struct RoadTravel::Parts {
    explicit Parts(std::shared_ptr<const RoadGraph> shared) : graph(std::move(shared)) {}

    const Roads& roads(Vehicle vehicle) const
    {
        return vehicle == Vehicle::Bicycle ? bicycleRoads : motorRoads;
    }
    /// Free-flowing. Only rides near a closure use the diverted matrix, so little of it is ever built.
    double riding(const Place& from, const Place& to, Metres apart, Vehicle vehicle) const
    {
        const auto kind = static_cast<std::size_t>(vehicle);
        const auto start = Doorstep::of(from, vehicle);
        const auto end = Doorstep::of(to, vehicle);
        const double usual = open.matrices[kind].seconds(start.cell, end.cell, apart);
        if (!diverted ||
            !mayPassThrough(closures, from.point, to.point, usual + start.walk + end.walk, vehicle))
            return usual;
        return std::max(usual, diverted->matrices[kind].seconds(start.cell, end.cell, apart));
    }

    void spreadTraffic()
    {
        const auto spread = [this](Roads& roads, Vehicle vehicle) {
            std::ranges::transform(
                roads.cells.blocks(), roads.slowdownOfBlock.begin(),
                [&](const auto& block) { return traffic.slowdown(graph->junctions()[block.hub], vehicle); });
        };
        spread(bicycleRoads, Vehicle::Bicycle);
        spread(motorRoads, Vehicle::Car);
    }

    std::shared_ptr<const RoadGraph> graph;
    Roads bicycleRoads{*graph, Vehicle::Bicycle};
    Roads motorRoads{*graph, Vehicle::Car};
    /// The open streets are kept through a closure, so its end costs nothing.
    Streets open{graph, bicycleRoads.cells, motorRoads.cells};
    std::vector<std::uint32_t> closedRoads;
    std::vector<Box> closures;
    std::optional<Streets> diverted;
    Streets* streets = &open;
    Traffic traffic{*graph};
    PlaneTravel offMap{graph->projection()};
};

RoadTravel::RoadTravel(std::shared_ptr<const RoadGraph> graph)
    : m_parts(std::make_unique<Parts>(std::move(graph)))
{
}

RoadTravel::~RoadTravel() = default;

const Projection& RoadTravel::projection() const
{
    return m_parts->graph->projection();
}

Place RoadTravel::locate(Point point) const
{
    const auto& graph = *m_parts->graph;
    return {point, m_parts->motorRoads.doorstep(graph.snap(point, Vehicle::Car, farthestFromRoad)).key(),
            m_parts->bicycleRoads.doorstep(graph.snap(point, Vehicle::Bicycle, farthestFromRoad)).key()};
}

Seconds RoadTravel::between(const Place& from, const Place& to, Vehicle vehicle) const
{
    const auto start = Doorstep::of(from, vehicle);
    const auto end = Doorstep::of(to, vehicle);
    if (start.isOffMap() || end.isOffMap())
        return m_parts->offMap.between(from, to, vehicle);

    const auto apart = distance(from.point, to.point);
    const auto& roads = m_parts->roads(vehicle);
    const double riding = m_parts->riding(from, to, apart, vehicle) *
                          (roads.slowdown(start) + roads.slowdown(end)) / 2 *
                          m_parts->traffic.slowGround().between(from.point, to.point);
    const double walking = start.walk + end.walk;
    // Next door, the cell's mean says less than the distance does.
    const double onFoot = apart.value * (1 / walkingMetresPerSecond);
    const bool isNextDoor = onFoot <= walking || start.cell == end.cell;
    const double seconds = isNextDoor ? std::min(onFoot, walking + riding) : walking + riding;
    constexpr double toNearest = 0.5;
    return Seconds(static_cast<std::int64_t>(seconds + toNearest));
}

Path RoadTravel::route(Point from, Point to, Vehicle vehicle) const
{
    const auto start = m_parts->graph->snap(from, vehicle, farthestFromRoad);
    const auto end = m_parts->graph->snap(to, vehicle, farthestFromRoad);
    if (!start || !end)
        return m_parts->offMap.route(from, to, vehicle);
    auto router = m_parts->streets->borrowRouter();
    auto path = router.route(from, to, vehicle);
    m_parts->streets->giveBack(std::move(router));

    // Traffic does not slow the walk at either end.
    const std::size_t firstRidden = start->point == from ? 1 : 2;
    const std::size_t endOfRiding = path.points.size() - (end->point == to ? 0 : 1);
    double delay = 0;
    float previous = 0;
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        const double free = path.elapsed[i] - previous;
        previous = path.elapsed[i];
        if (i >= firstRidden && i < endOfRiding)
            delay += free * (slowdownAt(path.points[i], vehicle) - 1);
        path.elapsed[i] = std::max(path.elapsed[i - 1], static_cast<float>(previous + delay));
    }
    return path;
}

void RoadTravel::observe(const Fix& earlier, const Fix& later, Vehicle vehicle)
{
    m_parts->traffic.observe(earlier, later, vehicle);
}

void RoadTravel::correct(Time now)
{
    m_parts->traffic.correct(now);
    m_parts->spreadTraffic();
}

void RoadTravel::setSlowGround(std::span<const SlowGround> ground)
{
    m_parts->traffic.setSlowGround({projection(), ground});
    m_parts->offMap.setSlowGround(ground);
}

void RoadTravel::setClosedRoads(std::span<const std::vector<GeoPoint>> lines)
{
    auto& parts = *m_parts;
    std::vector<std::vector<Point>> flattened;
    for (const auto& line : lines)
        flattened.push_back(projection().lineToPlane(line));
    auto closed = parts.graph->roadsAlong(flattened);
    if (closed == parts.closedRoads)
        return;
    parts.closedRoads = std::move(closed);
    parts.closures = boxesAround(*parts.graph, parts.closedRoads);
    parts.streets = &parts.open;
    parts.diverted.reset();
    if (!parts.closedRoads.empty())
        parts.streets =
            &parts.diverted.emplace(std::make_shared<RoadGraph>(parts.graph->withClosed(parts.closedRoads)),
                                    parts.bicycleRoads.cells, parts.motorRoads.cells);
}

double RoadTravel::slowdownAt(Point point, Vehicle vehicle) const
{
    return m_parts->traffic.slowdown(point, vehicle) * m_parts->traffic.slowGround().at(point);
}

LearnedTraffic RoadTravel::learned() const
{
    return m_parts->traffic.learned();
}

void RoadTravel::restore(const LearnedTraffic& learned)
{
    m_parts->traffic.restore(learned);
    m_parts->spreadTraffic();
}

void RoadTravel::warmAll(unsigned threads) const
{
    for (const auto vehicle : {Vehicle::Bicycle, Vehicle::Scooter, Vehicle::Car}) {
        shareOut(m_parts->roads(vehicle).cells.blocks().size(), threads, [&](std::size_t block) {
            m_parts->open.matrices[static_cast<std::size_t>(vehicle)].warm(static_cast<std::uint32_t>(block));
        });
    }
}

double RoadTravel::slowdown(const Place& place, Vehicle vehicle) const
{
    const auto door = Doorstep::of(place, vehicle);
    return door.isOffMap() ? 1 : m_parts->roads(vehicle).slowdown(door);
}

std::size_t RoadTravel::matrixBytes() const
{
    std::size_t bytes = 0;
    for (const auto& matrix : m_parts->open.matrices)
        bytes += matrix.bytes();
    return bytes;
}

} // namespace tiffin::geo
