#include "protocol/directory.h"
#include "tests/interventions/scenes.h"

namespace tiffin::test {

class OrderEditsTest : public QObject {
    Q_OBJECT

    static EditOrder editOf(Town& town, OrderId order) { return {order, town.order(order).version}; }

private slots:
    void everyOverrideEntersTheHistoryWithWhoAndWhy()
    {
        Town town;
        const auto ravi = town.addCourier(100_m, "Ravi"), meera = town.addCourier(300_m, "Meera");
        const auto order = town.addAcceptedOrder(), mate = town.addAcceptedOrder({100, 1000});
        const auto confirm = [&](const PreviewOverride& wanted) {
            return town.must(priya(), *town.must(priya(), wanted).assign);
        };
        town.must(omar(), UnassignOrders{{seen(town, order)}, {Motive::CustomerRequest, " Not home yet "}});
        town.must(priya(), ReleaseOrders{{seen(town, order)}});
        confirm({OverrideKind::Assign, {order}, ravi});
        confirm({OverrideKind::Batch, {order, mate}, meera});
        auto stops = town.stopsOf(meera);
        std::swap(stops[2], stops[3]);
        confirm({OverrideKind::Reorder, {order, mate}, meera, stops});
        town.must(priya(), confirm({OverrideKind::Split, {order}, ravi}));
        town.must(priya(), UnassignOrders{{seen(town, order)}});

        QCOMPARE(deedsOf(town, order), "hold release assign batch reorder split undo unassign");
        QCOMPARE(deedsOf(town, mate), "batch reorder");
        const auto first = historyOf(town, order).front();
        QCOMPARE(first.actor.name, "Omar");
        QCOMPARE(first.motive, Motive::CustomerRequest);
        QCOMPARE(first.note, "Not home yet");
    }

    void thePlannersTripsAreNoInterventions()
    {
        Town town(withoutOffers());
        const auto ravi = town.addCourier(100_m);
        const auto order = town.addReadyOrder();
        town.advance(15s);
        QCOMPARE(town.order(order).courierId, ravi);
        QCOMPARE(deedsOf(town, order), "");
    }

    void aNewAddressMovesTheEstimatesAndTheZoneAndTellsTheCourier()
    {
        Town town;
        const auto hill = addZone(town, "Hill", {0, 3000});
        const auto ravi = town.addCourier(0_m);
        const auto bag = loadUp(town, ravi, {{0, 800}, {300, 900}});
        town.advance(5s);
        const auto preview = town.must(priya(), PreviewEdit{bag[0], town.locationOf({0, 3000})});
        QCOMPARE(preview.arrivals.size(), 2U);
        QVERIFY(*preview.arrivals[1].after > *preview.arrivals[1].before + 10min);

        auto edit = editOf(town, bag[0]);
        edit.dropoff = doorAt(town, {0, 3000}, "7 Hill Road");
        QCOMPARE(town.must(priya(), edit).zoneId, hill);
        for (const auto& change : preview.arrivals)
            QVERIFY(agree(arrivalOf(town, change.orderId), *change.after));
        QCOMPARE(town.view().details().at(bag[0]).address, "7 Hill Road");
        QCOMPARE(messagesTo(town, ravi), "The address of order 1 has changed.");
        QCOMPARE(problemsIn(town), "");
    }

    void anEditAndAnAssignmentGuardEachOther()
    {
        Town town;
        const auto ravi = town.addCourier(100_m, "Ravi");
        const auto order = town.addAcceptedOrder();
        const auto trip = town.draftTrip({order}, ravi);
        auto edit = editOf(town, order);
        edit.notes = "No onions";
        town.must(priya(), edit);
        QCOMPARE(refusalOf(town.send(omar(), trip)),
                 "Priya was first, and has changed the notes of order 1.");

        edit = editOf(town, order);
        edit.notes = "Ring twice";
        town.must(omar(), town.draftTrip({order}, ravi));
        QCOMPARE(refusalOf(town.send(priya(), edit)), "Omar was first, and has given order 1 to Ravi.");
        QCOMPARE(town.record(order).details.notes, "No onions");
        QVERIFY(town.ticketsOf(order).front().change.has_value());
    }

    void anOfferIsWithdrawnWhenItsAddressChanges()
    {
        Town town;
        const auto ravi = town.addCourier(100_m);
        const auto order = town.addReadyOrder();
        town.advance(15s);
        const auto offer = town.view().offers().begin()->id;
        auto edit = editOf(town, order);
        edit.dropoff = doorAt(town, {0, 1500}, "Farther");
        town.must(priya(), edit);
        QCOMPARE(outcomeOf(town.send(Actor::courier(ravi), AnswerOffer{offer, true})), "offer_gone");
        town.advance(15s);
        QCOMPARE(town.offeredTo(order), ravi);
    }

    void anOrderThatIsPutOffLeavesItsCourierAndWaitsInTheKitchen()
    {
        Town town(withoutOffers());
        const auto ravi = town.addCourier(100_m);
        const auto order = town.addAcceptedOrder();
        town.assign({order}, ravi);
        const Time due = town.now() + 2h;
        const auto preview = town.must(priya(), PreviewEdit{.orderId = order, .due = due});
        QVERIFY(preview.unassign);

        auto edit = editOf(town, order);
        edit.due = due;
        QCOMPARE(town.must(priya(), edit).targetAt, due);
        QVERIFY(town.stopsOf(ravi).empty());
        QVERIFY(town.ticketsOf(order).front().isHeld(town.now()));
        QVERIFY(std::chrono::abs(arrivalOf(town, order) - *preview.arrivals[0].after) < 2min);
        town.advance(20min);
        QVERIFY(!town.order(order).courierId);
        QCOMPARE(town.order(order).escalation, Escalation::None);

        edit = editOf(town, order);
        edit.asSoonAsPossible = true;
        QVERIFY(!town.must(priya(), edit).dueAt);
        QVERIFY(!town.ticketsOf(order).front().isHeld(town.now()));
        town.advance(16min);
        QCOMPARE(town.order(order).courierId, ravi);
        QCOMPARE(problemsIn(town), "");
    }

    void cookedFoodThatIsPutOffIsSentForOnlyNearItsTime()
    {
        Town town(withoutOffers());
        const auto order = town.addReadyOrder();
        auto edit = editOf(town, order);
        edit.due = town.now() + 50min;
        const auto preview = town.must(priya(), PreviewEdit{.orderId = order, .due = edit.due});
        QCOMPARE(preview.warnings.at(0).kind, WarningKind::AlreadyCooking);
        town.must(priya(), edit);
        const auto ravi = town.addCourier(100_m);
        town.advance(20min);
        QVERIFY(!town.order(order).courierId);
        QCOMPARE(town.order(order).escalation, Escalation::None);
        town.advance(10min);
        QCOMPARE(town.order(order).courierId, ravi);
    }

    void anUnacceptedOrderThatIsPutOffIsNotCancelledMeanwhile()
    {
        Town town;
        const auto order = town.placeOrder();
        auto edit = editOf(town, order);
        edit.due = town.now() + 1h;
        town.must(priya(), edit);
        town.skip(20min);
        QCOMPARE(town.order(order).status, Status::Placed);
        town.skip(11min);
        QCOMPARE(town.order(order).status, Status::Cancelled);
    }

    void aBadEditChangesNothing()
    {
        Town town;
        const auto order = town.addAcceptedOrder();
        const auto refusal = [&](auto change) {
            auto edit = editOf(town, order);
            edit.notes = "Half written";
            change(edit);
            return refusalOf(town.send(priya(), edit));
        };
        QVERIFY(refusal([](EditOrder& edit) { edit.notes.reset(); }).contains("would change nothing"));
        QVERIFY(refusal([](EditOrder& edit) { edit.dropoff = {95, 0}; }).contains("latitude"));
        QVERIFY(refusal([](EditOrder& edit) { edit.dropoff = {73.85, 18.52}; }).contains("300 km"));
        QVERIFY(refusal([&](EditOrder& edit) { edit.due = town.now() - 1min; }).contains("next 90 days"));
        QVERIFY(refusal([&](EditOrder& edit) { edit.due = town.now() + 48h; }).contains("another day"));
        QCOMPARE(town.record(order).details.notes, "");
        QCOMPARE(deedsOf(town, order), "");
        QVERIFY(town.move(priya(), order, Status::Cancelled));
        QCOMPARE(refusal([](EditOrder&) {}), "Priya has already cancelled this order.");
    }

    void aMessageWaitsUntilItsCourierAcknowledgesIt()
    {
        Town town;
        const auto ravi = town.addCourier(0_m), meera = town.addCourier(0_m);
        const auto bag = loadUp(town, ravi, {{0, 800}});
        QCOMPARE(outcomeOf(town.send(priya(), MessageCouriers{{ravi}, {}, "  "})), "invalid");
        QCOMPARE(outcomeOf(town.send(priya(), MessageCouriers{{ravi, CourierId{99}}, {}, "Hello"})),
                 "not_found");
        QCOMPARE(messagesTo(town, ravi), "");

        town.must(priya(), MessageCouriers{{ravi}, {}, "Use the side gate"});
        town.restart();
        const auto message = town.view().rows<CourierMessage>().begin()->id;
        QCOMPARE(outcomeOf(town.send(Actor::courier(meera), AcknowledgeMessage{message})), "not_found");
        town.must(Actor::courier(ravi), AcknowledgeMessage{message});
        QCOMPARE(messagesTo(town, ravi), "");
        QCOMPARE(town.must(priya(), ListCourierMessages{ravi}).at(0).readAt, town.now());
        QCOMPARE(historyOf(town, bag[0]).back().note, "Use the side gate");
    }

    void erasingACustomerErasesWhatWasTypedAboutTheirOrders()
    {
        Town town;
        const auto ravi = town.addCourier(0_m);
        const auto order = loadUp(town, ravi, {{0, 800}}).front();
        auto edit = editOf(town, order);
        edit.dropoff = doorAt(town, {0, 900}, "9 Secret Lane");
        edit.grounds.note = "Secret moved";
        town.must(priya(), edit);
        town.must(priya(), MessageCouriers{{ravi}, {}, "Secret is at the back"});
        town.must(priya(), ReturnOrders{{seen(town, order)}, EndReason::CustomerAbsent, "Secret was out"});
        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});

        for (const auto* place : {"interventions WHERE note", "courier_messages WHERE text",
                                  "order_details WHERE address || end_note"})
            QCOMPARE(countRows(town, std::string(place) + " LIKE '%Secret%'"), 0);
        QVERIFY(!messagesTo(town, ravi).contains("Secret"));
        QCOMPARE(deedsOf(town, order), "assign change_address message return");
        QVERIFY(refusalOf(town.send(priya(), ResendOrder{order})).contains("erased"));
        QCOMPARE(problemsIn(town), "");
    }

    void erasureReachesAMessageSentJustAfterTheDelivery()
    {
        Town town;
        const auto ravi = town.addCourier(0_m), meera = town.addCourier(900_m);
        const auto order = loadUp(town, ravi, {{0, 800}}).front();
        QVERIFY(town.move(Actor::courier(ravi), order, Status::Delivered));
        town.skip(10min);
        town.must(priya(), MessageCouriers{{ravi}, {}, "Mrs Secret has no drink"});
        town.must(priya(), MessageCouriers{{meera}, {}, "Mind the ice"});
        town.skip(2h);
        town.must(priya(), MessageCouriers{{ravi}, {}, "Good night"});
        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});

        for (const auto* place : {"interventions WHERE note", "courier_messages WHERE text"})
            QCOMPARE(countRows(town, std::string(place) + " LIKE '%Secret%'"), 0);
        QCOMPARE(messagesTo(town, ravi), "Good night");
        QCOMPARE(messagesTo(town, meera), "Mind the ice");
    }

    void noArrivalIsToldWhileNobodyWillBeSent()
    {
        Town town;
        const auto order = town.addAcceptedOrder();
        const auto told = [&] { return town.feed().estimates.at(order).expectedArrival().has_value(); };
        QVERIFY(!told());
        const auto ravi = town.addCourier(100_m);
        QVERIFY(told());
        town.must(priya(), UnassignOrders{{seen(town, order)}});
        QVERIFY(!told());
        town.must(priya(), ReleaseOrders{{seen(town, order)}});
        QVERIFY(told());
        town.must(priya(), EndShift{ravi});
        QVERIFY(!told());
    }
};

TIFFIN_TEST(OrderEditsTest)

} // namespace tiffin::test

#include "order_edits_test.moc"
