#include "tests/geo/osm_sketch.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class OsmPlacesTest : public QObject {
    Q_OBJECT

    struct Quarter : OsmSketch {
        Quarter() { frame({{0, 0}, {1000, 1000}}); }
    };

private slots:
    void eateryKeepsItsDetails()
    {
        Quarter quarter;
        quarter.node({120, 30}, "amenity=restaurant|name=Spice Route|cuisine=South_Indian;curry|"
                                "addr:street=Mill Lane|addr:housenumber=7|contact:phone=+43 1 234; +43 1 235|"
                                "opening_hours=Mo-Fr 11:00-22:00; Sa 12:00-23:00");
        const auto eatery = quarter.read().eateries.at(0);
        QCOMPARE(eatery.name, "Spice Route");
        QCOMPARE(eatery.cuisine, "south indian");
        QCOMPARE(eatery.address, "7 Mill Lane");
        QCOMPARE(eatery.phone, "+43 1 234");
        QCOMPARE(eatery.openingHours, "Mo-Fr 11:00-22:00; Sa 12:00-23:00");
        QCOMPARE(eatery.point, (geo::Point{120, 30}));
    }

    void eateryDrawnAsABuildingIsAtItsMiddle()
    {
        Quarter quarter;
        quarter.outline({{100, 100}, {140, 120}}, "building=yes|amenity=fast_food|name=Chips");
        quarter.multipolygon({quarter.outline({{300, 100}, {340, 120}})}, "amenity=food_court|name=Market");
        const auto eateries = quarter.read().eateries;
        QCOMPARE(eateries.at(0).point, (geo::Point{120, 110}));
        QCOMPARE(eateries.at(1).point, (geo::Point{320, 110}));
    }

    void eateryMappedTwiceCountsOnceButABranchCounts()
    {
        Quarter quarter;
        quarter.node({115, 105}, "amenity=fast_food|name=Chips");
        quarter.outline({{100, 100}, {140, 120}}, "amenity=fast_food|name=Chips");
        quarter.node({800, 105}, "amenity=fast_food|name=Chips");
        QCOMPARE(quarter.read().eateries.size(), 2U);
    }

    void eateryNeedsANameAndAPlaceOnTheMap()
    {
        Quarter quarter;
        quarter.node({100, 100}, "amenity=restaurant");
        quarter.node({100, 200}, "amenity=bank|name=Savings");
        quarter.node({5000, 100}, "amenity=restaurant|name=Far Away");
        QVERIFY(quarter.read().eateries.empty());
    }

    void addressNeedsAStreetAndCountsOnce()
    {
        Quarter quarter;
        quarter.node({100, 10}, "addr:street=Mill Lane|addr:housenumber=7");
        quarter.node({104, 10}, "addr:street=Mill Lane|addr:housenumber=7|shop=bakery");
        quarter.node({150, 10}, "addr:housenumber=8");
        quarter.outline({{200, 10}, {220, 30}}, "building=yes|addr:street=Mill Lane|addr:housenumber=9;11");
        const auto addresses = quarter.read().addresses;
        QCOMPARE(addresses.size(), 2U);
        QCOMPARE(addresses[1].street, "Mill Lane");
        QCOMPARE(addresses[1].number, "9");
        QCOMPARE(addresses[1].point, (geo::Point{210, 20}));
    }

    void cityIsNamedByItsMarkOrElseByItsAddresses()
    {
        Quarter quarter;
        quarter.node({100, 100}, "place=suburb|name=Wieden");
        for (const auto* city : {"Wien", "Schwechat", "Wien"})
            quarter.node({200, 100}, QString("addr:city=") + city);
        QCOMPARE(quarter.read().name, "Wien");
        QCOMPARE(quarter.read().districts.at(0).name, "Wieden");
        quarter.node({500, 500}, "place=city|name=Vienna");
        QCOMPARE(quarter.read().name, "Vienna");
    }
};

TIFFIN_TEST(OsmPlacesTest)

} // namespace tiffin::test

#include "osm_places_test.moc"
