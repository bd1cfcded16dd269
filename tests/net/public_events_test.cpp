#include "protocol/access.h"
#include "protocol/public_events.h"
#include "tests/net/api_checks.h"

namespace tiffin::test {

class PublicEventsTest : public QObject {
    Q_OBJECT

    static std::vector<SentEvent> upTo(HttpConnection& stream, const QByteArray& last)
    {
        std::vector<SentEvent> events;
        do
            events.push_back(stream.nextEvent());
        while (events.back().name != last);
        return events;
    }

    static QByteArray storyUpTo(HttpConnection& stream, const QByteArray& last)
    {
        QByteArrayList names;
        for (const auto& event : upTo(stream, last))
            names += event.name.mid(event.name.startsWith("order.") ? 6 : 0);
        return names.join(' ');
    }

private slots:
    void anOrdersLifeIsToldStepByStep()
    {
        ServedTown town;
        const auto rider = town.addCourier(200_m);
        const auto stream = town.follow("/v1/events");
        const auto order = town.addReadyOrder();
        town.advance(20s);
        QVERIFY(town.answer(rider, true));
        QVERIFY(town.move(Actor::courier(rider), order, Status::PickedUp));
        QVERIFY(town.move(Actor::dispatcher("Ravi"), order, Status::Delivered));
        QCOMPARE(storyUpTo(*stream, "order.picked_up"),
                 "placed accepted preparing ready offered assigned picked_up");

        const QJsonValue delivered = stream->nextEvent().data;
        QCOMPARE(delivered["type"], "order.delivered");
        QCOMPARE(delivered["order_id"].toInteger(), order.value);
        QCOMPARE(delivered["courier_id"].toInteger(), rider.value);
        QCOMPARE(delivered["actor"]["name"], "Ravi");
    }

    void eventsHoldNoCustomersDetails()
    {
        ServedTown town;
        auto draft = town.draftOrder();
        draft.notes = "Gate code 4711";
        const auto order = town.placeOrder(draft);
        town.must(Actor::dispatcher(),
                  MoveOrder{order, Status::Placed, Status::Cancelled, EndReason::Other, "Asha is ill"});
        const auto types = publicEventTypes();
        for (const auto& event :
             upTo(*town.follow("/v1/events", {}, {{"Last-Event-ID", "0"}}), "order.cancelled")) {
            QCOMPARE(std::ranges::count(types, QString(event.name)), 1);
            for (const auto* secret : {"Asha", "98765", "Tilak", "4711", "\"lat\""})
                QVERIFY(!bytesOf(event.data).contains(secret));
        }
    }

    void resumingFromAnyEventLosesAndRepeatsNothing()
    {
        ServedTown town;
        const auto live = town.follow("/v1/events");
        for (int count = 0; count < 80; ++count)
            town.addReadyOrder();
        QVERIFY(town.move(town.staff(), town.placeOrder(), Status::Rejected));
        const auto all = upTo(*live, "order.rejected");
        QCOMPARE(all.size(), 80 * 4 + 2);

        town.restart();
        // Marking an order ready gives two events, so some of these resume between them.
        for (const std::size_t seen : {0, 1, 2, 3, 150, 318, 320}) {
            const auto rest =
                upTo(*town.follow("/v1/events", {}, {{"Last-Event-ID", all[seen].id}}), "order.rejected");
            QCOMPARE(rest.size(), all.size() - seen - 1);
            for (std::size_t index = 0; index < rest.size(); ++index)
                QCOMPARE(rest[index].data, all[seen + 1 + index].data);
        }
        for (const auto* id : {"soon", "-1", "999999999999999"})
            QCOMPARE(town.call({"GET", "/v1/events", town.adminKey(), {}, {{"Last-Event-ID", id}}}).status,
                     400);
    }

    void oneWhoCatchesUpJoinsThoseWhoAreLive()
    {
        ServedTown town;
        for (int count = 0; count < 250; ++count)
            town.placeOrder();
        const auto behind = town.follow("/v1/events?after=0");
        const auto live = town.follow("/v1/events");
        town.addAcceptedOrder();
        QCOMPARE(storyUpTo(*live, "order.accepted"), "placed accepted");
        QCOMPARE(storyUpTo(*behind, "order.accepted").count("placed"), 251);
    }

    void eachCallerHearsOnlyOfTheirOwn()
    {
        ServedTown town;
        const auto other = town.addRestaurant("Dosa Hut", {500, 0});
        const auto first = town.addCourier(200_m), second = town.addCourier(300_m);
        const auto manager = town.follow("/v1/events", town.keyFor(AccountKind::Manager, other));
        const auto loser = town.follow("/v1/events", town.keyFor(first));
        const auto winner = town.follow("/v1/events", town.keyFor(second));

        const auto order = town.addAcceptedOrder();
        town.assign({order}, first);
        town.assign({order}, second);
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        town.must(Actor::dispatcher(), EndShift{first});
        town.must(Actor::dispatcher(), SellOut{town.dish("Mango lassi", other)});
        QCOMPARE(storyUpTo(*loser, "courier.updated"), "assigned unassigned courier.updated");
        QCOMPARE(storyUpTo(*winner, "order.cancelled"), "assigned cancelled");
        QCOMPARE(manager->nextEvent().data.value("dish")["available"], false);
    }

    void aLongMenuIsOneEvent()
    {
        ServedTown town;
        const auto stream = town.follow("/v1/events");
        AddRestaurant canteen{.name = "Canteen", .location = town.locationOf({100, 0})};
        for (int number = 0; number < 150; ++number)
            canteen.menu.push_back({.name = "Dish " + QString::number(number), .price = town.money("10.00")});
        town.must(Actor::administrator(), canteen);
        town.placeOrder();
        QCOMPARE(storyUpTo(*stream, "order.placed"), "restaurant.updated menu.updated placed");
    }

    void revokingAKeyEndsItsStreamAndNoOther()
    {
        ServedTown town;
        const auto key = town.keyFor(AccountKind::Integration);
        const auto revoked = town.follow("/v1/events", key), kept = town.follow("/v1/events");
        town.must(Actor::administrator(), RevokeKey{{town.get("/v1/me", key)["key_id"].toInteger()}});
        town.placeOrder();
        QCOMPARE(kept->nextEvent().name, "order.placed");
        revoked->waitForClose();
        QVERIFY(!revoked->streamed().contains("order.placed"));
    }
};

TIFFIN_TEST(PublicEventsTest)

} // namespace tiffin::test

#include "public_events_test.moc"
