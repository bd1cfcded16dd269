#include "tests/engine/expect.h"

namespace tiffin::test {

class OverridesTest : public QObject {
    Q_OBJECT

private slots:
    void aPreviewedReassignmentHoldsAgainstThePlanner()
    {
        Town town(withoutOffers());
        const auto near = town.addCourier(100_m), far = town.addCourier(2000_m);
        const auto order = town.addReadyOrder();
        town.advance(2min);
        const auto preview =
            town.must(Actor::dispatcher(), PreviewOverride{OverrideKind::Assign, {order}, far});
        QVERIFY(*preview.arrivals.at(0).after > *preview.arrivals[0].before + 5min);
        QCOMPARE(town.order(order).courierId, near);

        town.must(Actor::dispatcher(), *preview.assign);
        QVERIFY(std::chrono::abs(town.feed().estimates.at(order).arrivalAt - *preview.arrivals[0].after) <=
                2s);
        town.advance(1min);
        QCOMPARE(town.order(order).courierId, far);
        QVERIFY(town.stopsOf(near).empty());
    }

    void aPreviewShowsTheArrivalsThatConfirmingGives()
    {
        Town town;
        const auto ravi = town.addCourier(700_m), meera = town.addCourier(1500_m);
        const auto moved = town.addAcceptedOrder({0, 900}), left = town.addReadyOrder({300, 1200}),
                   joined = town.addAcceptedOrder({-500, 0});
        town.assign({moved, left}, ravi);
        town.assign({joined}, meera);
        town.advance(20s);
        const auto preview =
            town.must(Actor::dispatcher(), PreviewOverride{OverrideKind::Assign, {moved}, meera});
        QCOMPARE(preview.arrivals.size(), 3U);
        for (const auto& change : preview.arrivals)
            QCOMPARE(change.before, town.feed().estimates.at(change.orderId).arrivalAt);
        town.must(Actor::dispatcher(), *preview.assign);
        for (const auto& change : preview.arrivals)
            QCOMPARE(change.after, town.feed().estimates.at(change.orderId).arrivalAt);
    }

    void aPickupOutOfTurnNeverLeavesARouteThatCannotBeRidden()
    {
        Town town;
        const auto ravi = town.addCourier({}, {.capacity = 1});
        const auto first = town.addReadyOrder(), second = town.addReadyOrder();
        town.assign({first}, ravi);
        town.assign({second}, ravi);
        QVERIFY(town.move(Actor::dispatcher(), second, Status::PickedUp));
        QVERIFY(town.stopsOf(ravi).front() == (Stop{StopKind::Dropoff, second}));
        QCOMPARE(problemsIn(town), "");
    }

    void aStaleOverrideSaysWhoWon()
    {
        Town town;
        const auto ravi = town.addCourier(100_m), meera = town.addCourier(900_m);
        const auto order = town.addReadyOrder();
        const auto stale = town.draftTrip({order}, meera);
        town.must(Actor::dispatcher("Nadia"), town.draftTrip({order}, ravi));
        QCOMPARE(refusalOf(town.send(Actor::dispatcher(), stale)),
                 "Nadia was first, and has given order 1 to Ravi.");
    }

    void aTripIsCommittedWholeOrNotAtAll()
    {
        Town town;
        const auto ravi = town.addCourier(100_m);
        const std::vector orders{town.addReadyOrder(), town.addReadyOrder(), town.addReadyOrder(),
                                 town.addReadyOrder()};
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), town.draftTrip(orders, ravi))), "over_capacity");
        const auto pair = town.draftTrip({orders[0], orders[1]}, ravi);
        QVERIFY(town.move(Actor::dispatcher(), orders[1], Status::Cancelled));
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), pair)), "conflict");
        QCOMPARE(countRows(town, "assignments") + countRows(town, "decisions"), 0);
    }

    void aHeldOrderWaitsUntilItIsReleased()
    {
        Town town;
        const auto ravi = town.addCourier(100_m);
        const auto order = town.addReadyOrder();
        town.advance(15s);
        town.must(Actor::dispatcher(), UnassignOrders{{{order, town.order(order).version}}});
        QVERIFY(town.view().offers().empty());
        town.advance(1min);
        QCOMPARE(town.feed().estimates.at(order).attention, Attention::OnHold);
        town.must(Actor::dispatcher(), ReleaseOrders{{{order, town.order(order).version}}});
        town.advance(15s);
        QCOMPARE(town.offeredTo(order), ravi);
    }

    void undoPutsItBackUntilTheWorldMovesOn()
    {
        Town town;
        const auto ravi = town.addCourier(100_m), meera = town.addCourier(900_m);
        const auto order = town.addReadyOrder();
        town.assign({order}, ravi);
        town.must(Actor::dispatcher(), town.assign({order}, meera));
        QCOMPARE(town.order(order).courierId, ravi);

        const auto undo = town.assign({order}, meera);
        QVERIFY(town.move(Actor::courier(meera), order, Status::PickedUp));
        QCOMPARE(refusalOf(town.send(Actor::dispatcher(), undo)),
                 "It is too late to undo that. Meera has already picked up this order.");
        QCOMPARE(problemsIn(town), "");
    }

    void stopsInTheBagCanBeReordered()
    {
        Town town;
        const auto ravi = town.addCourier(0_m);
        const auto first = town.addReadyOrder({0, 500}), second = town.addReadyOrder({0, 900});
        town.assign({first, second}, ravi);
        QVERIFY(town.move(Actor::courier(ravi), first, Status::PickedUp));
        QVERIFY(town.move(Actor::courier(ravi), second, Status::PickedUp));
        const auto before = town.stopsOf(ravi);
        const std::vector reversed(before.rbegin(), before.rend());
        const auto preview =
            town.must(Actor::dispatcher(), PreviewOverride{OverrideKind::Reorder, {}, ravi, reversed});
        const auto undo = town.must(Actor::dispatcher(), *preview.assign);
        QVERIFY(town.stopsOf(ravi) == reversed);
        town.must(Actor::dispatcher(), undo);
        QVERIFY(town.stopsOf(ravi) == before);
    }

    void cancellingOneOfABatchLeavesTheOthers()
    {
        Town town;
        const auto ravi = town.addCourier(100_m);
        const auto a = town.addReadyOrder(), b = town.addReadyOrder(), c = town.addReadyOrder();
        town.assign({a, b, c}, ravi);
        QVERIFY(town.move(Actor::dispatcher(), a, Status::Cancelled));
        QCOMPARE(town.stopsOf(ravi).size(), 4U);
        QVERIFY(!town.send(Actor::courier(ravi), MoveOrder{a, Status::PickedUp, Status::Delivered}));
        for (const auto status : {Status::PickedUp, Status::Delivered})
            QVERIFY(town.move(Actor::courier(ravi), b, status) && town.move(Actor::courier(ravi), c, status));
        QCOMPARE(town.order(b).tripId, town.order(c).tripId);
        QCOMPARE(problemsIn(town), "");
    }

    void anOfferThatChangesIsMadeAfresh()
    {
        Town town;
        const auto ravi = town.addCourier(100_m);
        const auto a = town.addReadyOrder({0, 1000}), b = town.addReadyOrder({50, 1000});
        town.advance(15s);
        const auto both = *town.view().offers().begin();
        QCOMPARE(both.orderIds.size(), 2U);
        QVERIFY(town.move(Actor::dispatcher(), a, Status::Cancelled));
        QCOMPARE(refusalOf(town.send(Actor::courier(ravi), AnswerOffer{both.id, true})),
                 "This offer was withdrawn.");
        QVERIFY(town.view().offers().begin()->orderIds == std::vector{b});
    }

    void aCourierWhoWasNeverHeardFromMayBeAssignedAfterAWarning()
    {
        Town town;
        const auto ghost = town.must(Actor::administrator(), AddCourier{"Ghost"}).id;
        const auto order = town.addReadyOrder();
        const auto preview =
            town.must(Actor::dispatcher(), PreviewOverride{OverrideKind::Assign, {order}, ghost});
        QCOMPARE(std::ranges::count(preview.warnings, WarningKind::OffShift, &Warning::kind), 1);
        town.must(Actor::dispatcher(), *preview.assign);
        town.advance(15s);
        QCOMPARE(town.feed().estimates.at(order).attention, Attention::CourierSilent);
    }
};

TIFFIN_TEST(OverridesTest)

} // namespace tiffin::test

#include "overrides_test.moc"
