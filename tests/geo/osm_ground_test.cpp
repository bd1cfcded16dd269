#include "tests/geo/osm_sketch.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class OsmGroundTest : public QObject {
    Q_OBJECT

    struct Square : OsmSketch {
        Square() { frame({{0, 0}, {1000, 1000}}); }
    };

    static bool isWet(const geo::StreetMap& map, geo::Point point)
    {
        return isCovered(map, geo::AreaKind::Water, point);
    }

private slots:
    void closedWaysAreWaterParksAndBuildings()
    {
        Square square;
        square.outline({{100, 100}, {200, 200}}, "natural=water");
        square.outline({{300, 100}, {400, 200}}, "leisure=park|name=The Green");
        square.outline({{500, 100}, {600, 200}}, "building=house");
        square.outline({{700, 100}, {800, 200}}, "building=no");
        const auto map = square.read();
        QCOMPARE(map.areas.size(), 3U);
        QVERIFY(isWet(map, {150, 150}));
        QVERIFY(isCovered(map, geo::AreaKind::Park, {350, 150}));
        QCOMPARE(map.areas[1].name, "The Green");
        QVERIFY(isCovered(map, geo::AreaKind::Building, {550, 150}));
    }

    void riverIsKeptButNotItsCulvert()
    {
        Square square;
        square.way({{0, 500}, {500, 500}}, "waterway=river|name=Wien|width=25 m");
        square.way({{500, 500}, {1000, 500}}, "waterway=river|tunnel=culvert");
        const auto map = square.read();
        QCOMPARE(map.waterways.size(), 1U);
        QCOMPARE(map.waterways[0].name, "Wien");
        QCOMPARE(map.waterways[0].width, 25_m);
    }

    void lakeIsPiecedTogetherAroundItsIsland()
    {
        Square square;
        const int south = square.way({{200, 200}, {800, 200}});
        const int island = square.outline({{400, 400}, {600, 600}});
        const int east = square.way({{200, 800}, {800, 800}, {800, 200}});
        const int west = square.way({{200, 800}, {200, 200}});
        square.multipolygon({south, island, west, east}, "natural=water");
        const auto map = square.read();
        QVERIFY(isWet(map, {250, 750}) && isWet(map, {750, 250}));
        QVERIFY(!isWet(map, {500, 500}));
        QVERIFY(!isWet(map, {100, 500}));
    }

    void clippedLakeIsClosedRoundTheMapsCorner()
    {
        Square square;
        square.way({{600, 1000}, {600, 600}, {1000, 600}, OsmSketch::missing, {600, 1000}}, "natural=water");
        const auto map = square.read();
        QVERIFY(isWet(map, {950, 950}));
        QVERIFY(!isWet(map, {500, 500}));
    }

    void clippedRiverLiesBetweenItsBanks()
    {
        Square square;
        constexpr int absentWay = 999;
        square.multipolygon({square.way({{0, 400}, {500, 350}, {1000, 400}}), absentWay,
                             square.way({{0, 600}, {500, 650}, {1000, 600}})},
                            "natural=water");
        const auto map = square.read();
        QVERIFY(isWet(map, {50, 500}) && isWet(map, {950, 500}));
        QVERIFY(!isWet(map, {500, 200}) && !isWet(map, {500, 800}));
    }

    void seaIsOnTheRightOfTheCoastline()
    {
        for (const bool runsEast : {true, false}) {
            Square square;
            for (OsmSketch::Line half :
                 {OsmSketch::Line{{500, 400}, {1300, 300}}, {{-300, 300}, {500, 400}}}) {
                if (!runsEast)
                    std::ranges::reverse(half);
                square.way(half, "natural=coastline");
            }
            const auto map = square.read();
            QCOMPARE(isWet(map, {20, 20}) && isWet(map, {980, 20}), runsEast);
            QCOMPARE(isWet(map, {20, 980}) && isWet(map, {980, 980}), !runsEast);
        }
    }

    void straitHasTwoShoresAndAnIsland()
    {
        Square square;
        square.way({{-50, 700}, {1050, 700}}, "natural=coastline");
        square.way({{1050, 300}, {-50, 300}}, "natural=coastline");
        square.outline({{450, 450}, {550, 550}}, "natural=coastline");
        const auto map = square.read();
        QVERIFY(isWet(map, {200, 500}));
        QVERIFY(!isWet(map, {500, 500}) && !isWet(map, {500, 100}) && !isWet(map, {500, 900}));
    }

    void islandTownHasSeaAllRound()
    {
        Square square;
        square.outline({{200, 200}, {800, 800}}, "natural=coastline");
        const auto map = square.read();
        QVERIFY(isWet(map, {100, 100}) && isWet(map, {900, 900}));
        QVERIFY(!isWet(map, {500, 500}));
    }

    void breakInTheCoastlineDoesNotFloodTheTown()
    {
        Square square;
        square.way({{-50, 400}, {480, 400}, OsmSketch::missing, {520, 400}, {1050, 400}},
                   "natural=coastline");
        const auto map = square.read();
        QVERIFY(isWet(map, {250, 200}) && isWet(map, {750, 200}));
        QVERIFY(!isWet(map, {250, 600}) && !isWet(map, {750, 600}));
    }
};

TIFFIN_TEST(OsmGroundTest)

} // namespace tiffin::test

#include "osm_ground_test.moc"
