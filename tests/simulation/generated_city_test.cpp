#include "geo/road_graph.h"
#include "simulation/city/generated_city.h"
#include "tests/support/suite.h"

#include <QSet>

namespace tiffin::test {

class GeneratedCityTest : public QObject {
    Q_OBJECT

    static bool encloses(const std::vector<geo::Point>& ring, geo::Point point)
    {
        bool inside = false;
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const auto a = ring[index];
            const auto b = ring[(index + 1) % ring.size()];
            inside ^= (a.y > point.y) != (b.y > point.y) &&
                      point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
        }
        return inside;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 8; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void hasWhatATownHas()
    {
        QFETCH_GLOBAL(int, seed);
        const auto map = simulation::generateCity(26, seed);
        QVERIFY(map.districts.size() >= 5);
        QVERIFY(std::ranges::count(map.areas, geo::AreaKind::Park, &geo::Area::kind) >= 5);
        QVERIFY(std::ranges::count(map.streets, true, &geo::Street::bridge) >= 2);
        QVERIFY(std::ranges::any_of(map.streets, &geo::Street::oneWay));
        QSet<QString> names;
        for (const auto& street : map.streets) {
            QVERIFY(street.rank == geo::RoadRank::Path || !street.name.isEmpty());
            names << street.name;
        }
        QVERIFY(names.size() > 150);
    }

    void onlyBridgesCrossTheWater()
    {
        QFETCH_GLOBAL(int, seed);
        const auto map = simulation::generateCity(26, seed);
        for (const auto& area : map.areas) {
            if (area.kind != geo::AreaKind::Water)
                continue;
            for (const auto& street : map.streets) {
                const auto isWet = [&](std::uint32_t node) {
                    return encloses(area.rings.front(), map.nodes[node]);
                };
                QVERIFY2(street.bridge || std::ranges::none_of(street.nodes, isWet), qPrintable(street.name));
            }
        }
    }

    void nearlyEveryRoadCanBeReachedAndLeft()
    {
        QFETCH_GLOBAL(int, seed);
        const geo::RoadGraph graph(simulation::generateCity(26, seed));
        const auto cutOff = std::ranges::count_if(graph.roads(), [](const geo::RoadGraph::Road& road) {
            return !road.isOpenTo(road.rank == geo::RoadRank::Path ? Vehicle::Bicycle : Vehicle::Car);
        });
        QVERIFY(cutOff * 100 < std::ssize(graph.roads()));
    }

    void followsItsSeedAndItsSize()
    {
        QFETCH_GLOBAL(int, seed);
        const auto nodes = simulation::generateCity(26, seed).nodes;
        QVERIFY(nodes == simulation::generateCity(26, seed).nodes);
        QVERIFY(nodes != simulation::generateCity(26, seed + 1).nodes);
        QVERIFY(simulation::generateCity(78, seed).nodes.size() > 2 * nodes.size());
    }
};

TIFFIN_TEST(GeneratedCityTest)

} // namespace tiffin::test

#include "generated_city_test.moc"
