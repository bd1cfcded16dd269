#include "protocol/counter.h"
#include "protocol/interventions.h"
#include "protocol/roster.h"
#include "tests/fleet/paid_town.h"

namespace tiffin::test {

class PayTest : public QObject {
    Q_OBJECT

    static void handOver(Town& town, CourierId giver, CourierId taker)
    {
        town.must(Actor::dispatcher(), HandOverLoad{giver, town.view().routes().at(giver).version, taker,
                                                    town.view().routes().at(taker).version});
    }

    static const Offer& offerTo(const Town& town, CourierId courier)
    {
        const auto offer = std::ranges::find(town.view().offers(), courier, &Offer::courierId);
        if (offer == town.view().offers().end())
            throw std::runtime_error("the courier has no offer");
        return *offer;
    }

private slots:
    void aBatchIsOneTripThroughItsDoors()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m);
        town.deliver(ravi, {town.addOrder({0, 1000}, Payment::CashDue, "15"), town.addOrder({1500, 1000})});
        QCOMPARE(town.ledgerOf(ravi), "tip 15.00, cash 288.00, trip 20.00, orders 20.00, distance 20.00");
        const auto tally = town.balanceOf(ravi).tally;
        QCOMPARE(std::pair(tally.trips, tally.orders), std::pair(1, 2));
        QCOMPARE(tally.net().toDecimal(), "-213.00");
        QCOMPARE(problemsIn(town), "");
    }

    void aShortTripIsToppedUpWhateverItsTip()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m);
        town.deliver(ravi, {town.addOrder({0, 480}, Payment::Paid, "50")});
        QCOMPARE(town.ledgerOf(ravi), "trip 20.00, orders 10.00, distance 4.00, top_up 6.00, tip 50.00");
    }

    void aFleetOnWagesStillHasItsTipsAndCash()
    {
        PaidTown town;
        town.changeSettings([](CitySettings& settings) { settings.pay = {}; });
        const auto ravi = town.addCourier(200_m);
        town.deliver(ravi, {town.addOrder({0, 500})});
        QCOMPARE(town.ledgerOf(ravi), "");
        town.deliver(ravi, {town.addOrder({0, 500}, Payment::CashDue, "7")});
        QCOMPARE(town.ledgerOf(ravi), "tip 7.00, cash 280.00");
    }

    void waitingIsPaidOnceAndOnlyWithAnOrder()
    {
        PaidTown town;
        const auto ravi = town.addCourier(0_m);
        town.must(Actor::courier(ravi), ReportArrival{ravi, town.restaurant()});
        town.skip(30min);
        const std::vector orders{town.addOrder({0, 500}), town.addOrder({0, 600})};
        town.assign(orders, ravi);
        town.skip(12min);
        for (const auto order : orders)
            QVERIFY(town.move(Actor::courier(ravi), order, Status::PickedUp));
        QCOMPARE(town.ledgerOf(ravi), "waiting 7.00");
    }

    void aCancelledOrderEarnsNothingThoughItIsReportedDelivered()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m);
        const auto order = town.addOrder({0, 1000}, Payment::CashDue, "15");
        town.must(Actor::dispatcher(), SetBonus{{order}, town.money("30")});
        town.assign({order}, ravi);
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        QVERIFY(!town.send(Actor::courier(ravi), MoveOrder{order, Status::PickedUp, Status::Delivered}));
        QCOMPARE(town.ledgerOf(ravi), "");
    }

    void aFailedOrderEarnsItsRideAndItsReturnButNoTip()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m);
        const auto order = town.addOrder({0, 2000}, Payment::CashDue, "15");
        town.pickUp(ravi, {order});
        town.must(Actor::dispatcher(),
                  ReturnOrders{{{order, town.order(order).version}}, EndReason::CustomerAbsent});
        QCOMPARE(town.ledgerOf(ravi), "trip 20.00, orders 10.00, distance 16.00");
        town.must(Actor::courier(ravi), FinishSideTrip{town.view().rows<SideTrip>().begin()->id});
        QCOMPARE(town.ledgerOf(ravi), "trip 20.00, orders 10.00, distance 16.00, return 16.00");
        QCOMPARE(problemsIn(town), "");
    }

    void aHandedOverOrderPaysWhoeverBringsItToTheDoor()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m), zubin = town.addCourier(300_m);
        const auto first = town.addOrder({0, 2000}), second = town.addOrder({0, 3000}, Payment::CashDue, "5");
        town.must(Actor::dispatcher(), SetBonus{{second}, town.money("30")});
        town.pickUp(ravi, {first, second});
        QVERIFY(town.move(Actor::courier(ravi), first, Status::Delivered));
        handOver(town, ravi, zubin);
        QVERIFY(town.move(Actor::courier(zubin), second, Status::Delivered));
        QCOMPARE(town.ledgerOf(ravi), "trip 20.00, orders 10.00, distance 16.00");
        QCOMPARE(town.ledgerOf(zubin),
                 "trip 20.00, orders 10.00, distance 24.00, bonus 30.00, tip 5.00, cash 278.00");
        QCOMPARE(problemsIn(town), "");
    }

    void theCashIsWhatIsDueAfterAVoid()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m);
        auto draft = town.draftOrder();
        draft.payment = Payment::CashDue;
        draft.lines.push_back({town.dish("Mango lassi")});
        const auto order = town.addAcceptedOrder(draft);
        town.must(town.staff(), AdjustLine{order, 2});
        town.deliver(ravi, {order});
        QCOMPARE(town.balanceOf(ravi).tally.cash.toDecimal(), "273.00");
        QCOMPARE(problemsIn(town), "");
    }

    void aBonusOnAnOfferedOrderMakesTheOfferAfresh()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m);
        const auto order = town.addOrder({0, 2000});
        town.advance(15s);
        const auto before = offerTo(town, ravi).id;
        town.must(Actor::dispatcher(), SetBonus{{order}, town.money("25")});
        QCOMPARE(offerTo(town, ravi).bonus, town.money("25"));
        QCOMPARE(outcomeOf(town.send(Actor::courier(ravi), AnswerOffer{before, true})), "offer_gone");
        QVERIFY(town.answer(ravi, true));
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), SetBonus{{order}, {}})), "stale");
        QVERIFY(town.move(Actor::courier(ravi), order, Status::PickedUp));
        QVERIFY(town.move(Actor::courier(ravi), order, Status::Delivered));
        QCOMPARE(town.balanceOf(ravi).tally.bonuses, town.money("25"));
        QCOMPARE(problemsIn(town), "");
    }

    void theBonusThatWasPromisedIsPaidThoughTheSettingChanges()
    {
        PaidTown town;
        town.changeSettings([&](CitySettings& settings) { settings.escalationBonus = town.money("12"); });
        const auto order = town.addOrder({0, 2000});
        town.must(Actor::planner(), EscalateOrder{order, Escalation::SupplyMeasures});
        const auto ravi = town.addCourier(200_m);
        town.pickUp(ravi, {order});
        town.changeSettings([](CitySettings& settings) { settings.escalationBonus = {}; });
        QVERIFY(town.move(Actor::courier(ravi), order, Status::Delivered));
        QCOMPARE(town.balanceOf(ravi).tally.bonuses, town.money("12"));
    }

    void aDispatcherPutsAnOrderInThePoolAndTakesItOut()
    {
        PaidTown town;
        const auto near = town.addCourier(200_m), other = town.addCourier(900_m);
        const auto order = town.addOrder({0, 1000}), spare = town.addOrder({0, -9000});
        QCOMPARE(outcomeOf(town.send(Actor::courier(other), GrabOrder{order})), "conflict");
        town.must(Actor::dispatcher(), PoolOrders{{order, spare}});
        town.must(Actor::planner(), town.draftTrip({order}, near));
        QVERIFY(town.order(order).pooled);
        town.must(Actor::courier(other), GrabOrder{order});
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), PoolOrders{{spare, order}, false})), "stale");
        QVERIFY(town.order(spare).pooled);
        town.must(Actor::dispatcher(), PoolOrders{{spare}, false});
        QCOMPARE(outcomeOf(town.send(Actor::courier(near), GrabOrder{spare})), "conflict");
    }

    void anOrderTakenOutOfThePoolStaysOutThroughItsNextOffer()
    {
        PaidTown town;
        town.changeSettings([](CitySettings& settings) { settings.offersBeforePool = 1; });
        const auto ravi = town.addCourier(200_m), zubin = town.addCourier(900_m);
        const auto order = town.addOrder({0, 1000});
        town.must(Actor::planner(), town.draftTrip({order}, ravi));
        QVERIFY(town.answer(ravi, false));
        QVERIFY(town.order(order).pooled);
        town.must(Actor::dispatcher(), PoolOrders{{order}, false});
        town.must(Actor::planner(), town.draftTrip({order}, zubin));
        QVERIFY(!town.order(order).pooled);
    }

    void aCourierSeesOnlyTheirOwnMoney()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m), zubin = town.addCourier(300_m);
        town.deliver(ravi, {town.addOrder({0, 500})});
        QCOMPARE(town.must(Actor::courier(ravi), ListBalances{}).size(), 1U);
        QVERIFY(town.must(Actor::courier(zubin), ListBalances{}).empty());
        QCOMPARE(outcomeOf(town.send(Actor::courier(zubin), ListBalances{ravi})), "forbidden");
        QCOMPARE(outcomeOf(town.send(Actor::courier(zubin), ListEntries{ravi})), "forbidden");
    }

    void settingsThatMakeNoSenseAreRefusedByName()
    {
        Town town;
        const auto refusal = [&](const CitySettings& settings) {
            return refusalOf(town.send(Actor::administrator(), ChangeSettings{settings}));
        };
        QVERIFY(refusal({.pay = {.perTrip = town.money("-1")}}).contains("per_trip"));
        QVERIFY(refusal({.pay = {.freeWaiting = -1s}}).contains("free_waiting"));
        QVERIFY(refusal({.deliveryRadius = 0_m}).contains("delivery_radius"));
        QVERIFY(refusal({.alerts = {.stationaryAfter = 0s}}).contains("stationary_after"));
    }
};

TIFFIN_TEST(PayTest)

} // namespace tiffin::test

#include "pay_test.moc"
