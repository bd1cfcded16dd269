#include "geo/along_path.h"
#include "tests/geo/made_up_maps.h"
#include "tests/geo/yardsticks.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class RouterTest : public QObject {
    Q_OBJECT

    using Table = std::vector<std::vector<double>>;

    /// Between all junctions, by Floyd and Warshall.
    static Table quickestRides(const geo::RoadGraph& graph, std::size_t kind)
    {
        const auto size = graph.junctions().size();
        Table table(size, std::vector<double>(size, geo::impassable));
        for (const auto& road : graph.roads()) {
            table[road.from][road.to] = std::min<double>(table[road.from][road.to], road.forward[kind]);
            table[road.to][road.from] = std::min<double>(table[road.to][road.from], road.backward[kind]);
        }
        for (std::size_t via = 0; via < size; ++via) {
            table[via][via] = 0;
            for (auto& row : table) {
                for (std::size_t to = 0; to < size; ++to)
                    row[to] = std::min(row[to], row[via] + table[via][to]);
            }
        }
        return table;
    }

    static double quickestRide(const geo::RoadGraph& graph, const Table& table, const geo::Snap& from,
                               const geo::Snap& to, std::size_t kind)
    {
        const auto& first = graph.roads()[from.road];
        const auto& last = graph.roads()[to.road];
        const auto along = [kind](const geo::RoadGraph::Road& road, double a, double b) {
            return a == b ? 0 : std::abs(a - b) * (a < b ? road.forward : road.backward)[kind];
        };
        double best = from.road == to.road ? along(first, from.along, to.along) : geo::impassable;
        for (const int exit : {0, 1}) {
            for (const int entry : {0, 1}) {
                const double between =
                    table[exit == 0 ? first.from : first.to][entry == 0 ? last.from : last.to];
                best =
                    std::min(best, along(first, from.along, exit) + between + along(last, entry, to.along));
            }
        }
        return best;
    }

    /// Whether the map has a street that the vehicle may ride straight from one point to the other.
    static bool mayRide(const geo::StreetMap& map, geo::Point from, geo::Point to, Vehicle vehicle)
    {
        const auto isInOrder = [&](geo::Point a, geo::Point b) {
            return distance(a, from).value + distance(from, to).value + distance(to, b).value <
                   distance(a, b).value + 1e-3;
        };
        const bool isBicycle = vehicle == Vehicle::Bicycle;
        for (const auto& street : map.streets) {
            if (street.rank == (isBicycle ? geo::RoadRank::Motorway : geo::RoadRank::Path))
                continue;
            const bool isTwoWay = !street.oneWay || (isBicycle && street.bicyclesBothWays);
            for (std::size_t i = 1; i < street.nodes.size(); ++i) {
                const auto a = map.nodes[street.nodes[i - 1]];
                const auto b = map.nodes[street.nodes[i]];
                if (isInOrder(a, b) || (isTwoWay && isInOrder(b, a)))
                    return true;
            }
        }
        return false;
    }

    /// A block of 200 m a side, whose south side runs east only.
    static geo::StreetMap blockWithOneWaySide()
    {
        geo::StreetMap map;
        addStreet(map, {{0, 0}, {200, 0}}).oneWay = true;
        addStreet(map, {{200, 0}, {200, 200}, {0, 200}, {0, 0}});
        return map;
    }

    static geo::Path pathOn(const geo::StreetMap& map, geo::Point from, geo::Point to, Vehicle vehicle)
    {
        const geo::RoadGraph graph(map);
        return geo::Router(graph).route(from, to, vehicle);
    }

    static long metresOn(const geo::StreetMap& map, geo::Point from, geo::Point to, Vehicle vehicle)
    {
        return std::lround(lengthOf(pathOn(map, from, to, vehicle)).value);
    }

private slots:
    void routesAreTheQuickestAndKeepToTheStreets()
    {
        for (std::uint64_t seed = 0; seed < 24; ++seed) {
            Random random(seed);
            const auto map = tangledTown(8, random);
            const geo::RoadGraph graph(map);
            geo::Router router(graph);
            const auto kind = seed % vehicleKinds;
            const auto vehicle = everyVehicle[kind];
            const auto table = quickestRides(graph, kind);
            for (int ride = 0; ride < 60; ++ride) {
                const auto from = graph.snap(pointIn(map.bounds, random), vehicle).value();
                const auto to = graph.snap(pointIn(map.bounds, random), vehicle).value();
                const auto path = router.route(from, to, vehicle);
                QVERIFY(std::abs(path.elapsed.back() - quickestRide(graph, table, from, to, kind)) < 0.01);
                QVERIFY(distance(path.points.back(), to.point).value < 0.01);
                QVERIFY(std::ranges::is_sorted(path.elapsed));
                for (std::size_t i = 1; i < path.points.size(); ++i)
                    QVERIFY(mayRide(map, path.points[i - 1], path.points[i], vehicle));
            }
        }
    }

    void searchFromManyEqualsBruteForce()
    {
        Random random(1);
        const geo::RoadGraph graph(tangledTown(12, random));
        const auto& network = graph.network(Vehicle::Car);
        const auto table = quickestRides(graph, static_cast<std::size_t>(Vehicle::Car));
        const auto someJunctions = [&] {
            std::vector<std::uint32_t> junctions(1 + random.below(16));
            for (auto& junction : junctions)
                junction = graph.roads()[graph.snap(pointIn(graph.bounds(), random), Vehicle::Car)->road].to;
            return junctions;
        };
        for (int search = 0; search < 200; ++search) {
            const auto sources = someJunctions();
            const auto targets = someJunctions();
            const auto fromEach = network.secondsFromEach(sources, targets);
            const auto fromNearest = network.secondsFrom(sources);
            for (std::size_t target = 0; target < targets.size(); ++target) {
                for (std::size_t lane = 0; lane < sources.size(); ++lane)
                    QVERIFY(std::abs(fromEach[target][lane] - table[sources[lane]][targets[target]]) < 0.01);
                QCOMPARE(fromNearest[targets[target]], std::ranges::min(fromEach[target]));
            }
        }
    }

    void nobodyRidesAgainstAOneWayStreet()
    {
        for (const auto vehicle : everyVehicle) {
            QCOMPARE(metresOn(blockWithOneWaySide(), {50, 0}, {150, 0}, vehicle), 100);
            QCOMPARE(metresOn(blockWithOneWaySide(), {150, 0}, {50, 0}, vehicle), 700);
        }
    }

    void contraflowLaneIsForBicyclesOnly()
    {
        auto map = blockWithOneWaySide();
        map.streets.front().bicyclesBothWays = true;
        QCOMPARE(metresOn(map, {150, 0}, {50, 0}, Vehicle::Bicycle), 100);
        QCOMPARE(metresOn(map, {150, 0}, {50, 0}, Vehicle::Scooter), 700);
    }

    void pathIsForBicyclesAndMotorwayForMotors()
    {
        for (const auto rank : {geo::RoadRank::Path, geo::RoadRank::Motorway}) {
            geo::StreetMap map;
            addStreet(map, {{0, 0}, {0, 400}, {200, 400}, {200, 0}});
            addStreet(map, {{0, 0}, {200, 0}}, rank);
            QCOMPARE(metresOn(map, {0, 20}, {200, 20}, Vehicle::Bicycle),
                     rank == geo::RoadRank::Path ? 240 : 960);
            QCOMPARE(metresOn(map, {0, 20}, {200, 20}, Vehicle::Car),
                     rank == geo::RoadRank::Path ? 960 : 240);
        }
    }

    void loopIsLeftByItsNearerEnd()
    {
        geo::StreetMap map;
        addStreet(map, {{-100, 0}, {0, 0}});
        addStreet(map, {{0, 0}, {50, 0}, {50, 50}, {0, 50}, {0, 0}});
        QCOMPARE(metresOn(map, {30, 0}, {-100, 0}, Vehicle::Car), 130);
        QCOMPARE(metresOn(map, {0, 30}, {-100, 0}, Vehicle::Car), 130);
        QCOMPARE(metresOn(map, {-100, 0}, {0, 30}, Vehicle::Car), 130);
    }

    void rideKeepsToTheSpeedLimitAndIncludesTheWalks()
    {
        geo::StreetMap map;
        addStreet(map, {{0, 0}, {250, 0}}, geo::RoadRank::Primary).speedLimit = 18;
        const auto path = pathOn(map, {0, 30}, {250, -15}, Vehicle::Car);
        QCOMPARE(path.points, (std::vector<geo::Point>{{0, 30}, {0, 0}, {250, 0}, {250, -15}}));
        QCOMPARE(path.duration(), 20s + 50s + 10s);
    }

    void neighbourIsWalkedTo()
    {
        QCOMPARE(metresOn(blockWithOneWaySide(), {110, 20}, {100, 20}, Vehicle::Car), 10);
    }

    void mapWithNoRoadsGivesTheStraightLine()
    {
        QCOMPARE(metresOn(geo::StreetMap(), {0, 0}, {300, 400}, Vehicle::Car), 500);
    }
};

TIFFIN_TEST(RouterTest)

} // namespace tiffin::test

#include "router_test.moc"
