#include "protocol/cooking.h"
#include "protocol/counter.h"
#include "tests/phones/handed_over.h"
#include "tests/points/points_town.h"

namespace tiffin::test {

class EarningTest : public QObject {
    Q_OBJECT

    struct Shift {
        Town town{byHand()};
        CourierId ravi = town.addCourier(0_m);
    };

    static QString historyAfter(const Pickup& how)
    {
        auto [town, ravi] = Shift();
        pickUp(town, ravi, how);
        return historyOf(town);
    }

private slots:
    void anEarlyReadyEarnsNothingThoughTheCourierNeverSaysThatTheyHaveArrived()
    {
        QCOMPARE(historyAfter({.readyAt = 2min, .courierAt = std::nullopt}), "");
        QCOMPARE(historyAfter({.courierAt = std::nullopt}), "prep_time 3 seen, food_ready 2 seen");
    }

    void aGoodDeliveryEarnsFourTasksAndTheThirdProvesTheMenu()
    {
        auto [town, ravi] = Shift();
        deliver(town, ravi);
        QCOMPARE(historyOf(town),
                 "prep_time 3 seen, food_ready 2 seen, courier_handover 4 seen, order_accuracy 3 seen");
        QCOMPARE(town.view().rows<Scorecard>().at(town.restaurant()).entries, 4);
        for (int more = 0; more < 3; ++more)
            deliver(town, ravi);
        QCOMPARE(historyOf(town).count("menu_update 15 seen"), 1);
        QCOMPARE(pointsOf(town).balance, 4 * 12 + 15);
        QCOMPARE(problemsIn(town), "");
    }

    void readyThatTheCourierThenWaitsForEarnsNothing()
    {
        QCOMPARE(
            historyAfter({14min, 15min, 22min}),
            "prep_time 0 courier_waited, food_ready 0 courier_waited, courier_handover 0 courier_waited");
    }

    void anHonestlyLateKitchenEarnsOnlyForMarkingReady()
    {
        QCOMPARE(historyAfter({25min, 15min, 26min}),
                 "prep_time 0 ready_late, food_ready 2 seen, courier_handover 0 courier_waited");
        QVERIFY(historyAfter({2min, 3min, 4min}).startsWith("prep_time 0 ready_early"));
    }

    void inferredStepsEarnNothing()
    {
        QCOMPARE(historyAfter({{}, {}, 15min}),
                 "prep_time 0 not_marked_ready, food_ready 0 not_marked_ready");
    }

    void readyMarkedByADispatcherOrRecalledEarnsNothing()
    {
        auto [town, ravi] = Shift();
        const auto told = town.addAcceptedOrder(), recalled = town.addReadyOrder();
        QVERIFY(town.move(Actor::dispatcher(), told, Status::Ready));
        const auto ticket = town.ticketsOf(recalled).front().id;
        town.must(town.staff(), RecallTickets{{ticket}});
        town.skip(1min);
        town.must(town.staff(), FinishTickets{{ticket}});
        town.assign({told, recalled}, ravi);
        for (const auto order : {told, recalled})
            QVERIFY(town.move(Actor::courier(ravi), order, Status::PickedUp));
        QCOMPARE(historyOf(town), "prep_time 0 not_marked_ready, food_ready 0 not_marked_ready, "
                                  "prep_time 0 recalled, food_ready 0 recalled");
    }

    void pushingBackAnOverdueOrderDoesNotMakeItsWordTrue()
    {
        auto [town, ravi] = Shift();
        const auto inTime = town.addAcceptedOrder(), overdue = town.addAcceptedOrder();
        town.must(town.staff(), PushBackOrder{inTime, 15min});
        town.skip(30min);
        town.must(town.staff(), PushBackOrder{overdue, 1min});
        town.assign({inTime, overdue}, ravi);
        for (const auto order : {inTime, overdue}) {
            QVERIFY(town.move(town.staff(), order, Status::Ready));
            QVERIFY(town.move(Actor::courier(ravi), order, Status::PickedUp));
        }
        QCOMPARE(historyOf(town),
                 "prep_time 0 pushed_back_late, prep_time 3 seen, food_ready 2 seen, food_ready 2 seen");
    }

    void togglingADishAndRingingUpCollectionsEarnNothing()
    {
        Town town;
        for (int round = 0; round < 4; ++round) {
            town.must(town.staff(), SellOut{town.dish("Mango lassi"), round % 2 == 0});
            town.must(town.staff(), EditDish{.dishId = town.dish("Mango lassi"), .stock = 50 + round});
            addCollectedOrder(town);
        }
        endDay(town);
        QCOMPARE(historyOf(town), "");
    }

    void aCancelledOrderKeepsNoPoints()
    {
        Town town;
        const auto order = town.addReadyOrder();
        QCOMPARE(reportTask(town, town.restaurant(), PointTask::FoodReady, todayIn(town), order)->balance, 2);
        town.must(Actor::dispatcher(),
                  MoveOrder{order, Status::Ready, Status::Cancelled, EndReason::CustomerRequest});
        QCOMPARE(historyOf(town), "food_ready 2 reported, food_ready -2 order_cancelled");
        QCOMPARE(outcomeOf(reportTask(town, town.restaurant(), PointTask::PrepTime, todayIn(town), order)),
                 "conflict");
        QCOMPARE(pointsOf(town).balance, 0);
    }

    void aRefundTakesAccuracyBackOnceFromTheDayThatItWasEarned()
    {
        auto [town, ravi] = Shift();
        skipTo(town, {2026, 3, 31}, {20, 0});
        const auto order = deliver(town, ravi);
        endDay(town);
        town.must(Actor::dispatcher(), RefundOrder{order, town.money("1"), AdjustmentReason::Late});
        QCOMPARE(pointsOf(town, {}, "2026-03").balance, 12);
        for (int twice = 0; twice < 2; ++twice)
            town.must(town.staff(), RefundOrder{order, town.money("1"), AdjustmentReason::Other});
        QCOMPARE(pointsOf(town, {}, "2026-03").balance, 9);
        QCOMPARE(pointsOf(town).balance, 0);
        QCOMPARE(problemsIn(town), "");
    }

    void whateverARestaurantTurnsAwayCostsItsMenuTheDay()
    {
        auto [town, ravi] = Shift();
        for (int each = 0; each < 3; ++each)
            deliver(town, ravi);
        town.must(town.staff(),
                  MoveOrder{town.placeOrder(), Status::Placed, Status::Rejected, EndReason::TooBusy});
        QVERIFY(historyOf(town).endsWith("menu_update 15 seen, menu_update -15 turned_away"));
        deliver(town, ravi);
        QCOMPARE(pointsOf(town).today, 4 * 12);
    }

    void aVoidCostsTheOrderAndTheMenu()
    {
        Town town;
        auto draft = town.draftOrder();
        draft.lines.push_back({town.dish("Mango lassi")});
        town.must(town.staff(), AdjustLine{town.addAcceptedOrder(draft), 2});
        QCOMPARE(historyOf(town), "order_accuracy 0 adjusted, menu_update 0 adjusted");
    }

    void capsHoldForADayAndTheBestTaskCountsOnlyWhatTheyAllow()
    {
        auto [town, ravi] = Shift();
        PointSettings rules{.checkIn = {1, 1}, .courierHandover = {10, 15}};
        QCOMPARE(outcomeOf(town.send(town.staff(), SetPointRules{rules})), "forbidden");
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), SetPointRules{{.foodReady = {-1, 5}}})), "invalid");
        town.must(Actor::dispatcher(), SetPointRules{rules});
        QVERIFY(!pointsOf(town).bestTask);
        deliver(town, ravi, {25min, 15min, 26min});
        QCOMPARE(pointsOf(town).bestTask, PointTask::CourierHandover);
        for (int each = 0; each < 3; ++each)
            deliver(town, ravi);
        QVERIFY(historyOf(town).contains("courier_handover 5 capped"));
        QVERIFY(historyOf(town).contains("courier_handover 0 capped"));
        QCOMPARE(pointsOf(town).bestTask, PointTask::PrepTime);
        endDay(town);
        deliver(town, ravi);
        QCOMPARE(pointsOf(town).today, 3 + 2 + 10 + 3);
    }
};

TIFFIN_TEST(EarningTest)

} // namespace tiffin::test

#include "earning_test.moc"
