#include "formats/osm.h"
#include "simulation/city/generated_city.h"
#include "simulation/rush/setting.h"
#include "tests/simulation/watched_day.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class SettingTest : public QObject {
    Q_OBJECT

    /// One street, and far to its north a shorter one that nothing joins.
    static geo::StreetMap village()
    {
        geo::StreetMap map;
        map.name = "Village";
        map.bounds = {{-100, -100}, {2100, 1100}};
        map.nodes = {{0, 0}, {1000, 0}, {2000, 0}, {0, 1000}, {500, 1000}};
        map.streets = {{.name = "High Street", .nodes = {0, 1, 2}}, {.name = "Lost Lane", .nodes = {3, 4}}};
        return map;
    }

    /// Some restaurants with a customer's home each.
    static std::vector<std::pair<geo::Point, geo::Point>> ridesIn(const simulation::Setting& setting)
    {
        Random random(1);
        std::vector<std::pair<geo::Point, geo::Point>> rides(300);
        for (auto& ride : rides) {
            const auto& venue = setting.venues[setting.drawVenue(random)];
            ride = {venue.point, setting.drawHome(venue, random).point};
        }
        return rides;
    }

private slots:
    void addsEateriesWhereAMapLacksThemAndSaysSo()
    {
        auto map = village();
        map.eateries = {{.name = "Mario's", .cuisine = "pizza;kebab", .point = {400, 20}},
                        {.name = "Far Diner", .point = {200, 990}}};
        const auto world = granted(simulation::makeRushOn(map, {.ordersPerHour = 60}));
        const auto notes = world->notes().join(u' ');
        QVERIFY2(notes.contains("the simulator added 29 along its streets"), qPrintable(notes));
        QVERIFY(notes.contains("No road reaches 1 of the map's eateries"));
        QVERIFY(notes.contains("added homes"));

        const WatchedDay watched(*world);
        QCOMPARE(watched.view().restaurants().size(), 30U);
        QCOMPARE(watched.view().restaurants().begin()->name, "Mario's");
        QCOMPARE(watched.view().restaurants().begin()->cuisine, "Pizza");
    }

    void putsNothingInTheLakeOrWhereNoRoadLeads()
    {
        auto map = village();
        map.areas = {{geo::AreaKind::Water, "Mere", {{{-100, -5}, {2100, -5}, {2100, -90}, {-100, -90}}}}};
        const auto setting = granted(simulation::Setting::make(map, {}));
        for (const auto& [restaurant, home] : ridesIn(*setting)) {
            QVERIFY(restaurant.y > 0 && restaurant.y < 50);
            QVERIFY(home.y > 0 && home.y < 50);
        }
    }

    void refusesAMapOfFootpathsOrOfNothing()
    {
        auto map = village();
        for (auto& street : map.streets)
            street.motors = false;
        for (const auto& bad : {map, geo::StreetMap()}) {
            const auto world = simulation::makeRushOn(bad, {});
            QVERIFY(!world);
            QCOMPARE(world.error().message, "The map has no street that both bicycles and cars can use.");
        }
    }

    void refusesNumbersThatMakeNoSense()
    {
        QCOMPARE(simulation::makeGeneratedRush({.ordersPerHour = 0}).error().code, ErrorCode::Invalid);
        QCOMPARE(simulation::makeGeneratedRush({.couriers = -1}).error().code, ErrorCode::Invalid);
        QCOMPARE(simulation::makeRushOn(village(), {.minutes = 0}).error().code, ErrorCode::Invalid);
    }

    void aGeneratedCitysRidesAverageSevenMinutesEvenWithNoTraffic()
    {
        const auto setting = granted(simulation::Setting::make(simulation::generateCity(150, 1), {}));
        geo::Router router(*setting->graph);
        const auto rides = ridesIn(*setting);
        Seconds total{};
        for (const auto& [restaurant, home] : rides)
            total += router.route(restaurant, home, Vehicle::Bicycle).duration() * 3 / 10 +
                     router.route(restaurant, home, Vehicle::Scooter).duration() * 7 / 10;
        QVERIFY2(total >= 7min * std::ssize(rides),
                 qPrintable(QString::number(total.count() / std::ssize(rides))));
    }

    void onRealMapsRoadsReachEveryDoor()
    {
        TIFFIN_NEEDS_DATA();
        for (const QString name : {"baltimore", "helsinki", "porto-alegre"}) {
            auto map = granted(formats::readOsm(dataPath("osm/" + name + ".osm.pbf")));
            const auto setting = granted(simulation::Setting::make(std::move(map), {}));
            QCOMPARE(setting->eateriesAdded > 0, name == "porto-alegre");
            for (const auto& [restaurant, home] : ridesIn(*setting))
                QVERIFY(setting->graph->reaches(restaurant) && setting->graph->reaches(home));
        }
    }
};

TIFFIN_TEST(SettingTest)

} // namespace tiffin::test

#include "setting_test.moc"
