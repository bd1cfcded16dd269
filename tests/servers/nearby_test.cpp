#include "protocol/directory.h"
#include "protocol/nearby.h"
#include "tests/servers/server.h"

#include <QScopeGuard>

namespace tiffin::test {

class NearbyTest : public QObject {
    Q_OBJECT

    static QString textOf(store::Connection& connection, std::string_view sql)
    {
        QString text;
        connection.run(sql, {}, [&](const store::Cursor& row) { text += QString::fromUtf8(row.text(0)); });
        return text;
    }

private slots:
    void restaurantsComeNearestFirstWithinTheRadius()
    {
        Town town;
        town.addRestaurant("In the corner of the box", {4000, 4000});
        town.addRestaurant("At the edge", {0, -4990});
        town.addRestaurant("East", {1200, 0});
        town.must(Actor::administrator(), RemoveRestaurant{town.addRestaurant("Gone", {10, 0})});
        QStringList names;
        for (const auto found : town.must(Actor::system(), FindNearby{town.locationOf({}), 5000_m}))
            names += town.view().restaurants().at(found.id).name;
        QCOMPARE(names.join(", "), "Spice Route, East, At the edge");
    }

    void postgisIndexesThem()
    {
        NEED_POSTGRES();
        const Town town;
        const auto connection = connectTo(town);
        QCOMPARE(textOf(*connection, "SELECT use_postgis()"), "in use");
        connection->script(
            "INSERT INTO restaurants SELECT (jsonb_populate_record(r, jsonb_build_object("
            "'id', n, 'location_lat', n / 100.0))).* FROM restaurants r, generate_series(2, 2000) n;"
            "ANALYZE restaurants");
        QVERIFY(textOf(*connection, "EXPLAIN SELECT * FROM restaurants_near(1, 18.52, 73.85, 5000)")
                    .contains("restaurants_by_place"));
    }

    void aRoleThatMayNotInstallPostgisDoesWithout()
    {
        NEED_POSTGRES();
        const auto url = qEnvironmentVariable("TIFFIN_TEST_POSTGRES");
        const auto server = std::move(store::connect(url, store::IfMissing::Refuse).value());
        const auto name = "plain_" + QUuid::createUuid().toByteArray(QUuid::Id128);
        server->script("CREATE ROLE " + name);
        server->script("CREATE DATABASE " + name + " TEMPLATE template0 OWNER " + name);
        const auto drop = qScopeGuard([&] {
            server->script("DROP DATABASE " + name + " WITH (FORCE)");
            server->script("DROP ROLE " + name);
        });
        const auto plain = store::open(url + (url.contains(u'?') ? "&" : "?") + "dbname=" + name +
                                           "&options=-crole%3D" + name,
                                       store::IfMissing::Create);
        QCOMPARE(refusalOf(plain), "done");
        QVERIFY(textOf(**plain, "SELECT use_postgis()").startsWith("not in use: permission denied"));
        QCOMPARE(textOf(**plain, "SELECT COUNT(*) FROM restaurants_near(1, 18.52, 73.85, 5000)"), "0");
    }
};

TIFFIN_TEST(NearbyTest)

} // namespace tiffin::test

#include "nearby_test.moc"
