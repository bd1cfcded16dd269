#include "tests/engine/expect.h"

namespace tiffin::test {

class OrdersTest : public QObject {
    Q_OBJECT

private slots:
    void anOrderGoesFromClickToDoor()
    {
        Town town;
        const auto ravi = town.addCourier(200_m);
        const auto order = town.addReadyOrder();
        town.advance(15s);
        QVERIFY(town.answer(ravi, true));
        QVERIFY(town.move(Actor::courier(ravi), order, Status::PickedUp));
        QVERIFY(town.move(Actor::courier(ravi), order, Status::Delivered));

        QCOMPARE(town.record(order).moves.size(), 6U);
        QVERIFY(town.view().orders().empty() && town.view().tickets().empty() && town.stopsOf(ravi).empty());
        QCOMPARE(problemsIn(town), "");
    }

    void theLoserIsToldWhatHappened()
    {
        Town town;
        const auto order = town.addAcceptedOrder();
        const auto late =
            town.send(Actor::customer(town.order(order).customerId),
                      MoveOrder{order, Status::Placed, Status::Cancelled, EndReason::CustomerRequest});
        QCOMPARE(refusalOf(late), "Spice Route has already accepted this order.");
    }

    void onlyTheTablesMovesAreAllowed()
    {
        Town town;
        const auto order = town.placeOrder();
        QCOMPARE(outcomeOf(town.move(Actor::dispatcher(), order, Status::Delivered)), "illegal_move");
        QCOMPARE(outcomeOf(town.move(Actor::dispatcher(), order, Status::Rejected)), "forbidden");
        QCOMPARE(outcomeOf(town.send(town.staff(), MoveOrder{order, Status::Placed, Status::Rejected})),
                 "invalid");
        const auto rival = Actor::restaurant(town.addRestaurant("Dosa Hut", {500, 0}));
        QCOMPARE(outcomeOf(town.move(rival, order, Status::Accepted)), "forbidden");
        QCOMPARE(town.order(order).status, Status::Placed);
    }

    void theDatabaseItselfRefusesIllegalWrites()
    {
        Town town;
        town.placeOrder();
        const auto outsider = connectTo(town);
        for (const auto* sql :
             {"UPDATE orders SET status = 'delivered', moved_by = 'dispatcher'",
              "UPDATE orders SET status = 'rejected', moved_by = 'courier'", "UPDATE receipts SET total = 1",
              "UPDATE order_lines SET unit_price = 1", "DELETE FROM order_moves", "DELETE FROM events"})
            QVERIFY_THROWS_EXCEPTION(store::StoreError, outsider->script(sql));
        QCOMPARE(problemsIn(town), "");
    }

    void aRepeatGetsTheFirstAnswerEvenAfterARestart()
    {
        Town town;
        const auto first = town.send(Actor::customer(), town.draftOrder(), "key");
        QVERIFY(town.move(town.staff(), first->id, Status::Accepted));
        town.restart();
        const auto again = town.send(Actor::customer(), town.draftOrder(), "key");
        QCOMPARE(again->id, first->id);
        QCOMPARE(again->status, Status::Placed);
        QCOMPARE(countRows(town, "orders"), 1);
        QCOMPARE(outcomeOf(town.send(Actor::customer(), town.draftOrder({5, 5}), "key")), "key_reused");
        QCOMPARE(town.send(Actor::dispatcher(), town.draftOrder(), "key")->number, 2);
    }

    void aRefusalIsRepeatedToo()
    {
        Town town;
        town.must(town.staff(), EditDish{.dishId = town.dish("Paneer tikka"), .soldOut = true});
        QCOMPARE(outcomeOf(town.send(Actor::customer(), town.draftOrder(), "key")), "sold_out");
        town.must(town.staff(), EditDish{.dishId = town.dish("Paneer tikka"), .soldOut = false});
        QCOMPARE(outcomeOf(town.send(Actor::customer(), town.draftOrder(), "key")), "sold_out");
        QCOMPARE(countRows(town, "customers"), 0);
        QCOMPARE(town.must(Actor::customer(), town.draftOrder()).number, 1);
    }

    void aMenuEditLeavesTheReceiptAlone()
    {
        Town town;
        const auto order = town.placeOrder();
        town.must(town.staff(), EditDish{town.dish("Paneer tikka"), "Paneer deluxe", town.money("999.00")});
        const auto record = town.record(order);
        QCOMPARE(record.lines.at(0).name, "Paneer tikka");
        QCOMPARE(record.receipt.total.toDecimal(), "273.00");
    }

    void stockIsTakenOnceAndReturnedIfNotStarted()
    {
        Town town(withoutOffers());
        const auto shop =
            town.must(
                    Actor::administrator(),
                    AddRestaurant{.name = "Bakery",
                                  .location = town.locationOf({}),
                                  .menu = {{.name = "Paneer tikka", .price = town.money("5"), .stock = 10}}})
                .id;
        const auto stock = [&] { return *town.view().dishes().at(town.dish("Paneer tikka", shop)).stock; };
        const auto cooked = town.addReadyOrder(town.draftOrder({0, 500}, shop));
        const auto waiting = town.addAcceptedOrder(town.draftOrder({0, 500}, shop));
        QCOMPARE(stock(), 8);
        QVERIFY(town.move(Actor::dispatcher(), waiting, Status::Cancelled));
        QVERIFY(town.move(Actor::dispatcher(), cooked, Status::Cancelled));
        QCOMPARE(stock(), 9);
    }

    void pickingUpWritesTheStepsThatTheKitchenSkipped()
    {
        Town town;
        const auto ravi = town.addCourier(0_m);
        const auto order = town.addAcceptedOrder();
        town.assign({order}, ravi);
        QVERIFY(town.move(Actor::courier(ravi), order, Status::PickedUp));
        const auto moves = town.record(order).moves;
        QCOMPARE(std::ranges::count(moves, true, &OrderMove::inferred), 2);
        QVERIFY(town.ticketsOf(order).empty());
        QCOMPARE(problemsIn(town), "");
    }

    void aCollectionIsHandedOverByItsRestaurant()
    {
        Town town;
        town.addCourier(0_m);
        auto draft = town.draftOrder();
        draft.kind = OrderKind::Collection;
        const auto order = town.addReadyOrder(draft);
        town.advance(30s);
        QVERIFY(!town.offeredTo(order));
        QVERIFY(town.move(town.staff(), order, Status::Delivered));
    }

    void onePhoneInThreeSpellingsIsOneCustomer()
    {
        Town town;
        for (const auto* phone : {"+91 98765 43210", "09876543210", "9876543210"}) {
            auto draft = town.draftOrder();
            draft.customer.phone = phone;
            QCOMPARE(town.record(town.placeOrder(draft)).details.phone, "+919876543210");
        }
        QCOMPARE(countRows(town, "customers"), 1);
    }

    void numbersStartAgainEachLocalDay()
    {
        Town town;
        QCOMPARE(town.order(town.placeOrder()).number, 1);
        town.restart(4h + 59min);
        QCOMPARE(town.order(town.placeOrder()).number, 2);
        town.restart(2min);
        QCOMPARE(town.order(town.placeOrder()).number, 1);
    }

    void usersTextStaysText()
    {
        Town town;
        auto draft = town.draftOrder();
        draft.customer.name = "O'Brien\"); DROP TABLE orders; -- %1 ? :city <b>आशा</b>";
        const auto order = town.placeOrder(draft);
        town.restart();
        QCOMPARE(town.view().details().at(order).customerName, draft.customer.name);
    }

    void badOrdersAreRefusedWhole()
    {
        Town town;
        const std::vector<std::function<void(PlaceOrder&)>> faults{
            [](PlaceOrder& order) { order.lines.clear(); },
            [](PlaceOrder& order) { order.lines.front().quantity = 0; },
            [](PlaceOrder& order) { order.lines.push_back({DishId{999}}); },
            [](PlaceOrder& order) { order.lines.front().options = {"Extra gold"}; },
            [](PlaceOrder& order) { order.dropoff.reset(); },
            [](PlaceOrder& order) { order.dropoff->lat = 91; },
            [](PlaceOrder& order) { order.dropoff->lon = std::nan(""); },
            [](PlaceOrder& order) { order.customer.phone = "12"; },
            [](PlaceOrder& order) { order.notes = QString(5000, u'x'); },
            [](PlaceOrder& order) { order.notes = QString(1, QChar(0)); },
            [](PlaceOrder& order) { order.tip = {100, *Currency::fromCode(u"EUR")}; },
            [](PlaceOrder& order) { order.discount = 10_percent; },
            [](PlaceOrder& order) { order.restaurantId = {77}; }};
        const auto events = town.view().sequence();
        for (const auto& spoil : faults) {
            auto draft = town.draftOrder();
            spoil(draft);
            const auto reply = town.send(Actor::customer(), draft);
            QVERIFY(!reply && reply.error().code != ErrorCode::StoreFailed);
        }
        QCOMPARE(town.view().sequence(), events);
        QCOMPARE(countRows(town, "orders") + countRows(town, "customers"), 0);
    }

    void swappedCoordinatesAreRefused()
    {
        Town town;
        auto order = town.draftOrder();
        std::swap(order.dropoff->lat, order.dropoff->lon);
        QVERIFY(town.send(Actor::customer(), order).error().message.contains("300 km"));
        QVERIFY(town.view().orders().empty());
    }

    void theDoorChecksTheRole()
    {
        Town town;
        QCOMPARE(outcomeOf(town.send(town.staff(), ChangeSettings{})), "forbidden");
        QCOMPARE(outcomeOf(town.send(Actor::customer(), ListDecisions{})), "forbidden");
    }
};

TIFFIN_TEST(OrdersTest)

} // namespace tiffin::test

#include "orders_test.moc"
