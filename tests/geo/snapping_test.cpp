#include "tests/geo/made_up_maps.h"
#include "tests/geo/yardsticks.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class SnappingTest : public QObject {
    Q_OBJECT

    static double metresToNearestRoad(const geo::RoadGraph& graph, geo::Point point, Vehicle vehicle)
    {
        double least = geo::impassable;
        for (const auto& road : graph.roads()) {
            const auto shape = graph.shapeOf(road);
            for (std::size_t i = 1; i < shape.size() && road.isOpenTo(vehicle); ++i) {
                const auto step = shape[i].point - shape[i - 1].point;
                const auto away = point - shape[i - 1].point;
                const double share = (away.x * step.x + away.y * step.y) / squaredDistance(step, {});
                const double metres = distance(away, step * std::clamp(share, 0.0, 1.0)).value;
                if (road.rank != geo::RoadRank::Motorway || metres <= 8)
                    least = std::min(least, metres);
            }
        }
        return least;
    }

private slots:
    void snapEqualsBruteForce()
    {
        for (std::uint64_t seed = 0; seed < 9; ++seed) {
            Random random(seed);
            auto map = tangledTown(9, random);
            const auto surroundings = widened(map.bounds, 400_m);
            // Real extracts have streets outside their bounds.
            map.bounds = {{200, 200}, {700, 600}};
            const geo::RoadGraph graph(map);
            const auto vehicle = everyVehicle[seed % vehicleKinds];
            for (int query = 0; query < 200; ++query) {
                const auto point = pointIn(surroundings, random);
                const double nearest = metresToNearestRoad(graph, point, vehicle);
                QVERIFY(std::abs(graph.snap(point, vehicle).value().distance.value - nearest) < 1e-6);
                QCOMPARE(graph.snap(point, vehicle, 40_m).has_value(), nearest <= 40);
            }
        }
    }

    void streetThatIsCutOffIsNotSnappedTo()
    {
        auto map = chessboardTown(3);
        addStreet(map, {{600, 0}, {600, 300}});
        const geo::RoadGraph graph(map);
        QCOMPARE(graph.snap({600, 100}, Vehicle::Car)->point, (geo::Point{300, 100}));
        QVERIFY(!graph.reaches({600, 100}));
        QVERIFY(graph.reaches({400, 100}));
    }

    void streetWithNoWayInOrNoWayOutIsNotSnappedTo()
    {
        auto map = chessboardTown(3);
        addStreet(map, {{300, 0}, {700, 0}}).oneWay = true;
        addStreet(map, {{700, 300}, {300, 300}}).oneWay = true;
        const geo::RoadGraph graph(map);
        QVERIFY(!graph.reaches({600, 0}));
        QVERIFY(!graph.reaches({600, 300}));

        addStreet(map, {{700, 0}, {700, 300}});
        QVERIFY(geo::RoadGraph(map).reaches({600, 0}));
    }

    void placeMustBeInReachOfEveryVehicle()
    {
        for (const auto rank : {geo::RoadRank::Path, geo::RoadRank::Motorway}) {
            auto map = chessboardTown(3);
            addStreet(map, {{300, 0}, {900, 0}}, rank);
            addStreet(map, {{900, 0}, {900, 300}});
            QVERIFY(!geo::RoadGraph(map).reaches({900, 200}));
        }
    }

    void doorBesideAMotorwayUsesTheStreet()
    {
        auto map = chessboardTown(3);
        addStreet(map, {{300, 0}, {400, 0}, {400, 300}, {300, 300}}, geo::RoadRank::Motorway);
        const geo::RoadGraph graph(map);
        QCOMPARE(graph.snap({380, 150}, Vehicle::Car)->point, (geo::Point{300, 150}));
        QCOMPARE(graph.snap({398, 150}, Vehicle::Car)->point, (geo::Point{400, 150}));
    }

    void pointThatIsNoNumberSnapsNowhere()
    {
        QVERIFY(!geo::RoadGraph(chessboardTown(2)).snap({std::nan(""), 0}, Vehicle::Car));
    }
};

TIFFIN_TEST(SnappingTest)

} // namespace tiffin::test

#include "snapping_test.moc"
