#include "tests/guests/guest_town.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace tiffin::test {

class StorefrontCallsTest : public QObject {
    Q_OBJECT

    static QJsonObject basketIn(const GuestTown& town)
    {
        return {{"restaurant_id", qint64(town.restaurant().value)},
                {"customer", QJsonObject{{"name", "Asha Rao"}, {"phone", "9876543210"}}},
                {"lines", town.linesOf("Paneer tikka")}};
    }

    static HttpReply place(GuestTown& town, const QJsonObject& basket, const QByteArray& key)
    {
        return town.post("/v1/storefront/orders", basket, "", {{"Idempotency-Key", key}});
    }

    static QString listed(GuestTown& town, const QJsonObject& wanted)
    {
        QStringList names;
        for (const auto& each : town.post("/v1/storefront/restaurants", wanted, "")["restaurants"].toArray())
            names += each.toObject().value("name").toString();
        return names.join(", ");
    }

private slots:
    void itIsOffUntilTheCityAndTheRestaurantWantIt()
    {
        GuestTown town;
        const auto menu = pathOf("/v1/storefront/restaurants/", town.restaurant(), "/menu");
        QCOMPARE(town.get(menu, "").status, 404);
        QCOMPARE(town.post("/v1/storefront/restaurants", {}, "").status, 404);
        QCOMPARE(place(town, basketIn(town), "a").status, 404);
        town.must(Actor::administrator(), ChangeSettings{{.storefront = true}});
        QCOMPARE(town.get(menu, "").status, 200);

        town.must(town.staff(), EditRestaurant{.restaurantId = town.restaurant(), .onStorefront = false});
        QCOMPARE(listed(town, {}), "");
        QCOMPARE(town.get(menu, "").status, 404);
        QCOMPARE(place(town, basketIn(town), "a").status, 404);
        QVERIFY(town.view().orders().empty());
    }

    void nearbyRestaurantsComeOpenAndNearestFirst()
    {
        GuestTown town({.settings = {.storefront = true}});
        town.addRestaurant("Far Away", {9000, 0});
        town.addRestaurant("Café Dosa", {900, 0});
        const auto paused = town.addRestaurant("Next Door", {1000, 0});
        town.must(Actor::dispatcher(), PauseRestaurant{paused, town.now() + 1h});
        const auto here = town.locationOf({1000, 0});
        QCOMPARE(listed(town, {{"near", QJsonObject{{"lat", here.lat}, {"lon", here.lon}}}}),
                 "Café Dosa, Spice Route, Next Door");
        QCOMPARE(listed(town, {{"search", "CAFE"}}), "Café Dosa");
        QCOMPARE(town.post("/v1/storefront/restaurants", {{"near", QJsonObject{{"lat", 95}, {"lon", 0}}}}, "")
                     .status,
                 400);
    }

    void anOrderIsAlwaysCashAtTheMenusPrice()
    {
        GuestTown town({.settings = {.storefront = true}});
        auto basket = basketIn(town);
        basket["payment"] = "paid";
        basket["discount"] = 100;
        const auto placed = place(town, basket, "a");
        QCOMPARE(placed.status, 201);
        QVERIFY(placed["tracking_path"].toString().startsWith("/t/"));
        const auto order = *town.view().orders().begin();
        QCOMPARE(order.payment, Payment::CashDue);
        QCOMPARE(order.kind, OrderKind::Collection);
        QCOMPARE(order.total, town.money("273.00"));

        town.restart();
        QCOMPARE(place(town, basket, "a").body, placed.body);
        QCOMPARE(town.view().orders().size(), 1U);
        QCOMPARE(town.call({"POST", "/v1/storefront/orders", {}, QJsonDocument(basket).toJson()}).status,
                 400);
    }

    void ordersSentAtOnceDoNotPassTheLimit()
    {
        GuestTown town({.settings = {.storefront = true}});
        std::vector<std::unique_ptr<HttpConnection>> tabs(12);
        for (auto& tab : tabs) {
            tab = town.connect();
            QCOMPARE(tab->call({.target = "/v1/health"}).status, 200);
        }
        for (int number = 0; auto& tab : tabs) {
            tab->send({"POST",
                       "/v1/storefront/orders",
                       {},
                       QJsonDocument(basketIn(town)).toJson(),
                       {{"Idempotency-Key", QByteArray::number(++number)}}});
            tab->socket().flush();
        }
        std::map<int, std::size_t> statuses;
        for (auto& tab : tabs)
            ++statuses[tab->reply().status];
        QVERIFY(statuses[201] >= 1 && statuses[201] <= 5);
        QCOMPARE(statuses[201] + statuses[429], tabs.size());
        QCOMPARE(town.view().orders().size(), statuses[201]);
    }

    void anAddressPlacesFiveOrdersAndThenOneInTenMinutes()
    {
        GuestTown town({.settings = {.storefront = true}});
        auto mistyped = basketIn(town);
        mistyped["customer"] = QJsonObject{{"name", "Asha Rao"}, {"phone", "98765"}};
        QVERIFY(place(town, mistyped, "slip").detail().contains("phone"));
        for (int order = 1; order <= 5; ++order)
            QCOMPARE(place(town, basketIn(town), QByteArray::number(order)).status, 201);
        const auto refused = place(town, basketIn(town), "6");
        QCOMPARE(refused.status, 429);
        QCOMPARE(refused.header("retry-after"), "600");
        QCOMPARE(place(town, basketIn(town), "5").status, 201);
        QCOMPARE(town.view().orders().size(), 5U);
        town.skip(10min);
        QCOMPARE(place(town, basketIn(town), "6").status, 201);
    }
};

TIFFIN_TEST(StorefrontCallsTest)

} // namespace tiffin::test

#include "storefront_calls_test.moc"
