#include "tests/geo/osm_sketch.h"
#include "tests/geo/yardsticks.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class RealMapsTest : public QObject {
    Q_OBJECT

    static geo::StreetMap load(const QString& city)
    {
        return formats::readOsm(dataPath("osm/" + city + ".osm.pbf")).value();
    }

    static bool isAtSea(const geo::StreetMap& map, GeoPoint place)
    {
        return isCovered(map, geo::AreaKind::Water, map.projection.toPlane(place));
    }

    static void addCities()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("baltimore") << "Baltimore";
        QTest::newRow("helsinki") << "Helsinki";
        QTest::newRow("porto-alegre") << "Porto Alegre";
    }

private slots:
    void initTestCase() { TIFFIN_NEEDS_DATA(); }

    void mostPlacesAreDryAndInReach_data() { addCities(); }
    void mostPlacesAreDryAndInReach()
    {
        const auto map = load(QTest::currentDataTag());
        QTEST(map.name, "name");
        const geo::RoadGraph graph(map);
        const auto isUsable = [&](geo::Point point) {
            return graph.reaches(point) && !isCovered(map, geo::AreaKind::Water, point);
        };
        QVERIFY(std::ranges::count_if(map.eateries, isUsable, &geo::Eatery::point) * 5 >
                std::ssize(map.eateries) * 4);
        QVERIFY(std::ranges::count_if(map.addresses, isUsable, &geo::Address::point) * 5 >
                std::ssize(map.addresses) * 4);
    }

    void matrixIsCloseForThreeInFourRides_data() { addCities(); }
    void matrixIsCloseForThreeInFourRides()
    {
        const auto graph = std::make_shared<const geo::RoadGraph>(load(QTest::currentDataTag()));
        const geo::RoadTravel travel(graph);
        Random random(1);
        const auto doors = doorsOn(*graph, 1000, random);
        for (const auto vehicle : everyVehicle) {
            const double share = accuracyOf(travel, travel, doors, vehicle, 1000).shareClose;
            QVERIFY2(share >= 0.75, qPrintable(QString::number(share)));
        }
    }

    void baltimoreIsUnsortedWithStraysAndHasItsHarbour()
    {
        const auto map = load("baltimore");
        QVERIFY(map.bounds.width() < 8000 && map.bounds.height() < 8000);
        QVERIFY(map.eateries.size() > 120 && map.addresses.size() > 1200);
        QVERIFY(isAtSea(map, {39.2720, -76.5800}));
        QVERIFY(isCovered(map, geo::AreaKind::Park, map.projection.toPlane({39.2905, -76.5800})));
    }

    void helsinkiIsClippedAndHasItsBay()
    {
        const auto map = load("helsinki");
        QVERIFY(map.eateries.size() > 340);
        QVERIFY(std::ranges::any_of(map.eateries, [](const auto& it) { return !it.openingHours.isEmpty(); }));
        QVERIFY(isAtSea(map, {60.1775, 24.9445}));
        QVERIFY(!isAtSea(map, {60.1695, 24.9522}));
    }

    void portoAlegreHasManyOneWayStreets()
    {
        const auto map = load("porto-alegre");
        QVERIFY(std::ranges::count_if(map.streets, &geo::Street::oneWay) > 4000);
        QCOMPARE(map.eateries.size(), 1U);
    }
};

TIFFIN_TEST(RealMapsTest)

} // namespace tiffin::test

#include "real_maps_test.moc"
