#include "tests/geo/osm_sketch.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class OsmStreetsTest : public QObject {
    Q_OBJECT

    static geo::StreetMap mapWith(const OsmSketch::Line& line, const QString& tags)
    {
        OsmSketch sketch;
        sketch.frame({{0, 0}, {500, 500}});
        sketch.way(line, tags);
        return sketch.read();
    }

    static geo::Street streetTagged(const QString& tags)
    {
        return mapWith({{0, 0}, {200, 100}}, tags).streets.at(1);
    }

    static OsmSketch::Line lineOf(const geo::StreetMap& map, std::size_t street)
    {
        OsmSketch::Line line;
        for (const auto node : map.streets.at(street).nodes)
            line.push_back(map.nodes[node]);
        return line;
    }

private slots:
    void whoMayRideWhichWay_data()
    {
        QTest::addColumn<QString>("motors");
        QTest::addColumn<QString>("bicycles");
        QTest::newRow("highway=residential") << "both" << "both";
        QTest::newRow("highway=residential|oneway=yes") << "along" << "along";
        QTest::newRow("highway=residential|oneway=1") << "along" << "along";
        QTest::newRow("highway=residential|oneway=-1") << "against" << "against";
        QTest::newRow("highway=residential|oneway=reversible") << "none" << "none";
        QTest::newRow("highway=residential|oneway=yes|oneway:bicycle=no") << "along" << "both";
        QTest::newRow("highway=residential|oneway=yes|cycleway=opposite_lane") << "along" << "both";
        QTest::newRow("highway=primary|junction=roundabout") << "along" << "along";
        QTest::newRow("highway=motorway") << "along" << "none";
        QTest::newRow("highway=motorway|oneway=no") << "both" << "none";
        QTest::newRow("highway=trunk|motorroad=yes") << "both" << "none";
        QTest::newRow("highway=primary|bicycle=no") << "both" << "none";
        QTest::newRow("highway=residential|motor_vehicle=no") << "none" << "both";
        QTest::newRow("highway=residential|access=destination") << "both" << "both";
        QTest::newRow("highway=service|access=private") << "none" << "none";
        QTest::newRow("highway=service|access=no|bicycle=yes") << "none" << "both";
        QTest::newRow("highway=cycleway") << "none" << "both";
        QTest::newRow("highway=footway") << "none" << "none";
        QTest::newRow("highway=footway|bicycle=designated") << "none" << "both";
    }

    void whoMayRideWhichWay()
    {
        const auto map = mapWith({{0, 0}, {200, 100}}, QTest::currentDataTag());
        const auto& street = map.streets.at(1);
        const auto ways = [&](bool isAllowed, bool isOneWay) -> QString {
            if (!isAllowed)
                return "none";
            if (!isOneWay)
                return "both";
            return lineOf(map, 1).front() == geo::Point{0, 0} ? "along" : "against";
        };
        QTEST(ways(street.motors, street.oneWay), "motors");
        QTEST(ways(street.bicycles, street.oneWay && !street.bicyclesBothWays), "bicycles");
    }

    void streetKeepsItsNameRankAndLimit()
    {
        const auto street =
            streetTagged("highway=secondary_link|name= Mill  Lane|bridge=viaduct|maxspeed=40");
        QCOMPARE(street.name, "Mill Lane");
        QCOMPARE(street.rank, geo::RoadRank::Secondary);
        QVERIFY(street.bridge);
        QCOMPARE(street.speedLimit, 40);
        QCOMPARE(streetTagged("highway=primary|ref=A 23").name, "A 23");
        QCOMPARE(streetTagged("highway=primary|maxspeed=25 mph").speedLimit, 40);
        QCOMPARE(streetTagged("highway=primary|maxspeed=signals").speedLimit, 0);
    }

    void whatIsNoStreetIsLeftOut()
    {
        for (const auto* tags : {"highway=proposed", "highway=construction", "highway=steps", "railway=rail",
                                 "highway=pedestrian|area=yes", "highway=footway|footway=sidewalk"})
            QCOMPARE(mapWith({{0, 0}, {200, 100}}, tags).streets.size(), 1U);
    }

    void streetsMeetAtTheNodesThatTheyShare()
    {
        const auto map = mapWith({{500, 500}, {200, 100}}, "highway=service");
        QCOMPARE(map.streets.at(1).nodes.front(), map.streets.at(0).nodes.at(2));
    }

    void clippedStreetIsNotJoinedAcrossItsGap()
    {
        const auto map = mapWith({{0, 0}, {100, 50}, OsmSketch::missing, {300, 50}, {400, 50}},
                                 "highway=primary|oneway=-1");
        QCOMPARE(map.streets.size(), 3U);
        QCOMPARE(lineOf(map, 1), (OsmSketch::Line{{100, 50}, {0, 0}}));
        QCOMPARE(lineOf(map, 2), (OsmSketch::Line{{400, 50}, {300, 50}}));
    }

    void strayStreetDoesNotStretchTheMap()
    {
        OsmSketch sketch;
        for (int row = 0; row <= 100; ++row)
            sketch.way({{0, 10.0 * row}, {500, 10.0 * row}, {1000, 10.0 * row}}, "highway=residential");
        sketch.way({{1000, 0}, {20'000, 0}, {900'000, 0}}, "highway=trunk");
        const auto map = sketch.read();
        QVERIFY(map.bounds.contains({0, 0}) && map.bounds.contains({1000, 1000}));
        QVERIFY(map.bounds.width() < 1100);
        QCOMPARE(lineOf(map, 101), (OsmSketch::Line{{1000, 0}, {20'000, 0}}));
    }
};

TIFFIN_TEST(OsmStreetsTest)

} // namespace tiffin::test

#include "osm_streets_test.moc"
