#include "protocol/directory.h"
#include "tests/engine/expect.h"
#include "tests/net/api_checks.h"

namespace tiffin::test {

class OrderApiTest : public QObject {
    Q_OBJECT

    static HttpReply move(ServedTown& town, OrderId order, const QJsonObject& body,
                          const std::optional<QByteArray>& key = {})
    {
        return town.post(pathOf("/v1/orders/", order, "/transitions"), body, key);
    }

    /// Every request is on its way before any reply is read.
    static std::vector<HttpReply> placeAtOnce(ServedTown& town, int count,
                                              const std::function<QByteArray(int)>& keyOf)
    {
        std::vector<std::unique_ptr<HttpConnection>> connections(count);
        std::ranges::generate(connections, [&] { return town.connect(); });
        for (int index = 0; index < count; ++index)
            connections[index]->send({"POST",
                                      "/v1/orders",
                                      town.adminKey(),
                                      bytesOf(town.orderBody()),
                                      {{"Idempotency-Key", keyOf(index)}}});
        std::vector<HttpReply> replies;
        std::ranges::transform(connections, std::back_inserter(replies),
                               [](const auto& connection) { return connection->reply(); });
        return replies;
    }

private slots:
    void aPlacedOrderHasItsPublicForm()
    {
        ServedTown town;
        const auto placed = town.post("/v1/orders", town.orderBody());
        QCOMPARE(verdictOf(placed), "201");
        QCOMPARE(placed.header("tiffin-sequence").toLongLong(), town.view().sequence());

        const auto order = town.get(placed.header("location"));
        QCOMPARE(order["status"], "placed");
        QCOMPARE(order["version"], 1);
        QCOMPARE(order["total"].toString(), town.order({order["id"].toInteger()}).total.toDecimal());
        QVERIFY(order["courier_id"].isNull() && order["customer_id"].toInt() > 0);
        QCOMPARE(eachOf(order["lines"].toArray(), "unit_price"), "260.00");
        QCOMPARE(eachOf(order["events"].toArray(), "status"), "placed");
        QCOMPARE(order["actions"].toArray(), QJsonArray({"accepted", "rejected", "cancelled"}));
        QVERIFY(order["eta"].isNull());
        town.addCourier(100_m);
        QVERIFY(parseRfc3339(town.get(placed.header("location"))["eta"].toString()) > town.now());
        QCOMPARE(order["tracking_url"], placed["tracking_url"]);
        QCOMPARE(town.get(order["tracking_url"].toString().mid(town.url().size()).toUtf8(), "").status, 200);
        QVERIFY(!order.body.contains("Asha"));
    }

    void fiftyAtOnceForTwentyPortionsGiveTwenty()
    {
        ServedTown town;
        town.must(town.staff(), EditDish{.dishId = town.dish("Paneer tikka"), .stock = 20});
        QMap<QString, int> verdicts;
        for (const auto& reply : placeAtOnce(town, 50, [](int index) { return QByteArray::number(index); }))
            ++verdicts[verdictOf(reply)];
        QCOMPARE(verdicts, (QMap<QString, int>{{"201", 20}, {"409 sold_out", 30}}));
        QCOMPARE(countRows(town, "orders"), 20);
        const auto dish =
            town.get(pathOf("/v1/restaurants/", town.restaurant(), "/menu")).items().first().toObject();
        QCOMPARE(dish["stock"], 0);
        QCOMPARE(dish["available"], false);
        QCOMPARE(problemsIn(town), "");
    }

    void repeatsOfOneKeyAtOnceGiveOneOrder()
    {
        ServedTown town;
        const auto replies =
            placeAtOnce(town, 30, [](int index) { return QByteArray(index % 2 ? "k-1" : "\"k-1\""); });
        for (const auto& reply : replies) {
            QCOMPARE(reply.status, 201);
            QCOMPARE(reply.body, replies.front().body);
        }
        QCOMPARE(countRows(town, "orders"), 1);
    }

    void aLateRepeatGetsTheFirstReply()
    {
        ServedTown town;
        const net::http::Fields key{{"Idempotency-Key", "first"}};
        const auto first = town.post("/v1/orders", town.orderBody(), {}, key);
        QVERIFY(town.move(town.staff(), {first["id"].toInteger()}, Status::Accepted));
        town.advance(30s);
        QCOMPARE(town.post("/v1/orders", town.orderBody(), {}, key).body, first.body);
        town.restart();
        const auto repeat = town.post("/v1/orders", town.orderBody(), {}, key);
        QCOMPARE(with(repeat.json(), "eta", 0), with(first.json(), "eta", 0));
        QCOMPARE(verdictOf(town.post("/v1/orders", with(town.orderBody(), "notes", "Ring"), {}, key)),
                 "422 key_reused");
        QCOMPARE(countRows(town, "orders"), 1);

        // Keys are each caller's own.
        QCOMPARE(town.post("/v1/orders", town.orderBody(), town.keyFor(AccountKind::Integration), key).status,
                 201);
        QCOMPARE(countRows(town, "orders"), 2);
    }

    void placingNeedsAKeyOfSomeLength()
    {
        ServedTown town;
        const auto bare = town.call({"POST", "/v1/orders", town.adminKey(), bytesOf(town.orderBody())});
        QCOMPARE(verdictOf(bare), "400 invalid");
        QVERIFY(bare.detail().contains("Idempotency-Key"));
        for (const auto& key : {QByteArray("\"\""), QByteArray(256, 'k')})
            QCOMPARE(town.post("/v1/orders", town.orderBody(), {}, {{"Idempotency-Key", key}}).status, 400);
        QCOMPARE(countRows(town, "orders"), 0);
    }

    void aBadOrderNamesItsField()
    {
        ServedTown town;
        const auto line = town.orderBody()["lines"].toArray().first().toObject();
        const std::vector<std::tuple<const char*, QJsonValue, const char*>> faults{
            {"restaurant_id", QJsonValue::Undefined, "restaurant_id"},
            {"restaurant_id", "1", "restaurant_id"},
            {"customer", QJsonValue::Undefined, "customer"},
            {"customer", QJsonObject{{"name", "Asha"}}, "customer.phone"},
            {"customer", QJsonObject{{"name", "Asha"}, {"phone", "call me"}}, "phone"},
            {"dropoff", QJsonValue::Undefined, "dropoff"},
            {"dropoff", QJsonObject{{"lat", 18.5}}, "dropoff.lon"},
            {"dropoff", QJsonObject{{"lat", 91}, {"lon", 73}}, "dropoff"},
            {"lines", QJsonValue::Undefined, "line"},
            {"lines", QJsonArray(), "line"},
            {"lines", "two", "lines"},
            {"lines", QJsonArray{with(line, "quantity", 1.5)}, "lines.0.quantity"},
            {"lines", QJsonArray{with(line, "quantity", 0)}, "quantity"},
            {"lines", QJsonArray{with(line, "item_id", QJsonValue::Undefined)}, "lines.0.item_id"},
            {"due", "tonight", "due"},
            {"tip", 2.5, "tip"},
            {"kind", "picnic", "kind"}};
        QString wrong;
        for (const auto& [field, value, named] : faults) {
            const auto reply = town.post("/v1/orders", with(town.orderBody(), field, value));
            if (reply.status != 400 || !reply.detail().contains(named))
                wrong += QString(named) + ": " + reply.body + u'\n';
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong));
        for (const auto* body : {"{\"restaurant_id\": ", "[]", "7", "{\"notes\": \"\xff\"}"})
            QCOMPARE(verdictOf(town.call(
                         {"POST", "/v1/orders", town.adminKey(), body, {{"Idempotency-Key", "k"}}})),
                     "400 invalid");
        QCOMPARE(countRows(town, "orders"), 0);
    }

    void aClosedRestaurantIsAConflict()
    {
        ServedTown town;
        town.must(town.staff(),
                  EditRestaurant{.restaurantId = town.restaurant(), .openingHours = "Mo 08:00-09:00"});
        QCOMPARE(verdictOf(town.post("/v1/orders", town.orderBody())), "409 closed");
    }

    void theLoserOfAMoveIsToldThePresentStatus()
    {
        ServedTown town;
        const auto order = town.placeOrder();
        const auto accepted =
            move(town, order, {{"from", "placed"}, {"to", "accepted"}, {"actor", "restaurant"}});
        QCOMPARE(accepted["status"], "accepted");
        QCOMPARE(accepted["events"][1]["actor"]["role"], "restaurant");

        const auto late = move(
            town, order,
            {{"from", "placed"}, {"to", "cancelled"}, {"actor", "customer"}, {"reason", "customer_request"}});
        QCOMPARE(verdictOf(late), "409 conflict");
        QCOMPARE(late["current_status"], "accepted");
        QCOMPARE(verdictOf(move(town, order, {{"from", "accepted"}, {"to", "placed"}})), "409 illegal_move");
        QVERIFY(move(town, order, {{"to", "ready"}}).detail().contains("from"));
        QCOMPARE(verdictOf(move(town, OrderId{999},
                                {{"from", "placed"}, {"to", "accepted"}, {"actor", "restaurant"}})),
                 "404 not_found");
    }

    void onlySomeKeysChooseTheActor()
    {
        ServedTown town;
        const auto order = town.placeOrder();
        const QJsonObject rejection{
            {"from", "placed"}, {"to", "rejected"}, {"reason", "too_busy"}, {"actor", "restaurant"}};
        QCOMPARE(move(town, order, rejection, town.keyFor(AccountKind::Dispatcher)).status, 403);
        QCOMPARE(move(town, order, with(rejection, "actor", "system")).status, 403);
        QCOMPARE(move(town, order, with(rejection, "actor", "chef")).status, 400);
        QCOMPARE(move(town, order, rejection, town.keyFor(AccountKind::Integration)).status, 200);
    }

    void withoutAnActorAnAdministratorRejectsAsTheRestaurant()
    {
        ServedTown town;
        const auto order = town.placeOrder();
        const QJsonObject rejection{{"from", "placed"}, {"to", "rejected"}, {"reason", "too_busy"}};
        QCOMPARE(move(town, order, with(rejection, "actor", "dispatcher")).status, 403);
        const auto path = pathOf("/v1/orders/", order, "/transitions");
        const auto reply = town.post(path, rejection, {}, {{"Idempotency-Key", "once"}});
        QCOMPARE(reply["moved_by"], "restaurant");
        QCOMPARE(town.post(path, rejection, {}, {{"Idempotency-Key", "once"}}).body, reply.body);
        QCOMPARE(move(town, order, rejection).status, 409);
    }

    void nullIsAFieldLeftOut()
    {
        ServedTown town;
        auto body = town.orderBody();
        for (const auto* field : {"notes", "kind", "payment", "due"})
            body[field] = QJsonValue::Null;
        const auto line = body["lines"].toArray().first().toObject();
        body["lines"] = QJsonArray{with(with(line, "options", QJsonValue::Null), "note", QJsonValue::Null)};
        QCOMPARE(verdictOf(town.post("/v1/orders", body)), "201");
        QCOMPARE(town.post("/v1/orders", with(body, "customer", QJsonValue::Null)).detail(),
                 "The field customer is required.");
    }

    void aReasonInFreeTextIsKeptAsTheNote()
    {
        ServedTown town;
        const auto order = town.placeOrder();
        const QJsonObject cancel{{"from", "placed"}, {"to", "cancelled"}};
        QCOMPARE(move(town, order, cancel).status, 400);
        const auto reply = move(town, order, with(cancel, "reason", "Ordered twice by mistake"));
        QCOMPARE(reply["events"][1]["reason"], "other");
        QVERIFY(reply["eta"].isNull() && reply["actions"].toArray().isEmpty());
        QCOMPARE(town.record(order).details.endNote, "Ordered twice by mistake");
    }

    void anAssignmentIsGuardedByItsVersion()
    {
        ServedTown town;
        const auto first = town.addCourier(200_m), second = town.addCourier(400_m);
        const auto order = town.addReadyOrder();
        const auto path = pathOf("/v1/orders/", order, "/assignment");
        const QJsonObject body{{"courier_id", qint64(first.value)}, {"version", 1}};
        const auto assigned = town.post(path, body, {}, {{"Idempotency-Key", "a"}});
        QCOMPARE(assigned["courier_id"].toInteger(), first.value);
        QCOMPARE(town.post(path, body, {}, {{"Idempotency-Key", "a"}}).body, assigned.body);

        const auto stale = town.post(path, with(body, "courier_id", qint64(second.value)));
        QCOMPARE(stale.status, 409);
        QCOMPARE(stale["current_version"], assigned["version"]);
        QCOMPARE(town.post(path, {{"courier_id", 99}, {"version", assigned["version"]}}).status, 404);

        QCOMPARE(move(town, order, {{"from", "ready"}, {"to", "picked_up"}, {"actor", "courier"}}).status,
                 200);
        for (int repeat = 0; repeat < 2; ++repeat) {
            const auto delivered =
                town.post(pathOf("/v1/orders/", order, "/transitions"),
                          {{"from", "picked_up"}, {"to", "delivered"}, {"actor", "courier"}}, {},
                          {{"Idempotency-Key", "d"}});
            QCOMPARE(delivered["status"], "delivered");
        }
    }

    void restaurantsAndCouriersSeeOnlyTheirOwn()
    {
        ServedTown town;
        const auto other = town.addRestaurant("Dosa Hut", {500, 0});
        const auto rider = town.addCourier(200_m);
        const auto own = town.addAcceptedOrder(), foreign = town.placeOrder(town.draftOrder({0, 900}, other));
        town.assign({own}, rider);
        for (const auto& key : {town.keyFor(AccountKind::Manager), town.keyFor(rider)}) {
            QCOMPARE(town.get(pathOf("/v1/orders/", own), key).status, 200);
            QCOMPARE(town.get(pathOf("/v1/orders/", foreign), key).status, 404);
            QCOMPARE(eachOf(town.get("/v1/orders", key).items(), "id"), QString::number(own.value));
            QVERIFY(!move(town, foreign, {{"from", "ready"}, {"to", "picked_up"}}, key)
                         .body.contains("current_status"));
        }
        QVERIFY(town.get(pathOf("/v1/orders/", own), town.keyFor(rider))["tracking_url"].isNull());
        QCOMPARE(
            town.get(pathOf("/v1/orders?restaurant_id=", other), town.keyFor(AccountKind::Manager)).status,
            403);
    }

    void ordersAreListedInPages()
    {
        ServedTown town;
        for (int count = 0; count < 5; ++count)
            town.placeOrder();
        QVERIFY(town.move(town.staff(), OrderId{2}, Status::Rejected));
        QCOMPARE(eachOf(allPagesOf(town, "/v1/orders?limit=2"), "id"), "5 4 3 2 1");
        QCOMPARE(eachOf(allPagesOf(town, "/v1/orders?limit=2&live=true"), "id"), "5 4 3 1");
        QCOMPARE(eachOf(allPagesOf(town, "/v1/orders?status=rejected&restaurant_id=1"), "id"), "2");
        for (const auto* query : {"limit=0", "limit=many", "cursor=x", "status=lost"})
            QCOMPARE(verdictOf(town.get(QByteArray("/v1/orders?") + query)), "400 invalid");
    }
};

TIFFIN_TEST(OrderApiTest)

} // namespace tiffin::test

#include "order_api_test.moc"
