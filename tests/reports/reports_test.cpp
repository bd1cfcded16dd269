#include "protocol/counter.h"
#include "protocol/directory.h"
#include "protocol/pay.h"
#include "protocol/points.h"
#include "protocol/roster.h"
#include "protocol/shifts.h"
#include "protocol/tracking.h"
#include "tests/reports/reporting_town.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class ReportsTest : public QObject {
    Q_OBJECT

    using Ids = std::vector<OrderId>;

private slots:
    void clickToDoorHasItsSpreadAndTheShareCancelled()
    {
        ReportingTown town;
        const auto ravi = town.addCourier(0_m);
        Ids delivered;
        for (const auto ride : {10min, 20min, 30min, 60min})
            delivered.push_back(town.deliver(ravi, ride));
        const auto rejected = town.reject(EndReason::TooBusy);
        town.placeOrder();

        const auto report = town.report(ReportKind::Delivery);
        QCOMPARE(report.orders, 5);
        QCOMPARE(figure(report, "click_to_door_mean"), 30.0);
        QCOMPARE(figure(report, "click_to_door_median"), 20.0);
        QCOMPARE(figure(report, "click_to_door_p90"), 60.0);
        QCOMPARE(figure(report, "cancelled_share"), 0.2);
        QCOMPARE(figure(report, "late_share"), 0.25);
        QCOMPARE(town.ordersBehind(*named(report.figures, "cancelled_share").drill), Ids{rejected});
        QCOMPARE(town.ordersBehind(*named(report.figures, "late_share").drill), Ids{delivered[3]});
        QCOMPARE(town.ordersBehind(*rowIn(named(report.tables, "spread"), "20–25").drill), Ids{delivered[1]});
        QCOMPARE(town.ordersBehind(*rowIn(named(report.tables, "reasons"), "Too busy").drill), Ids{rejected});
        QCOMPARE(named(report.tables, "click_to_door").rows.size(), 7U);
    }

    void noDeliveryTimeIsShownWithoutTheShareCancelled()
    {
        ReportingTown town;
        town.deliver(town.addCourier(0_m), 10min);
        int shown = 0;
        const auto holds = [&](const auto& all) {
            const auto has = [&](const char* start) {
                return std::ranges::any_of(all,
                                           [&](const auto& each) { return each.name.startsWith(start); });
            };
            shown += has("click_to_door");
            return !(has("click_to_door") || has("last_ride")) || has("cancelled_share");
        };
        for (std::size_t kind = 0; kind < namesOf<ReportKind>().size(); ++kind) {
            const auto report = town.report(static_cast<ReportKind>(kind));
            QVERIFY(holds(report.figures));
            for (const auto& table : report.tables)
                QVERIFY2(holds(table.columns), qPrintable(table.name));
        }
        QVERIFY(shown >= 3);
    }

    void theStagesOfABatchAddUp()
    {
        ReportingTown town;
        const auto ravi = town.addCourier(0_m);
        const auto rider = Actor::courier(ravi);
        const auto first = town.placeOrder(), second = town.placeOrder();
        const auto both = [&](Seconds wait, const Actor& actor, Status to) {
            town.after(wait, actor, first, to);
            town.after(0s, actor, second, to);
        };
        both(1min, town.staff(), Status::Accepted);
        both(10min, town.staff(), Status::Ready);
        town.assign({first, second}, ravi);
        both(3min, rider, Status::PickedUp);
        town.after(8min, rider, first, Status::Delivered);
        town.letFile();
        town.after(5s, rider, second, Status::Delivered);

        // The second waited through the first's 8 minutes, and then rode for 16:20.
        const auto report = town.report(ReportKind::Stages);
        QCOMPARE(figure(report, "accepting"), 1.0);
        QCOMPARE(figure(report, "preparing"), 10.0);
        QCOMPARE(figure(report, "awaiting_pickup"), 3.0);
        QCOMPARE(figure(report, "other_stops"), 4.0);
        QCOMPARE(figure(report, "last_ride"), (8 + 16 + 1.0 / 3) / 2);
        QCOMPARE(figure(report, "click_to_door_mean"), 18 + figure(report, "last_ride"));
        QCOMPARE(figure(town.report(ReportKind::Fleet), "orders_per_trip"), 2.0);
        QCOMPARE(town.problems(), "");
    }

    void offersCountForTheCourierWhoWasAsked()
    {
        ReportingTown town(CitySettings{});
        const auto near = town.addCourier(200_m, "Ravi"), far = town.addCourier(900_m, "Meera");
        const auto order = town.addReadyOrder();
        town.advance(15s);
        QVERIFY(town.answer(near, false));
        town.advance(15s);
        QVERIFY(town.answer(far, true));
        town.after(0s, Actor::courier(far), order, Status::PickedUp);
        town.after(5min, Actor::courier(far), order, Status::Delivered);

        QCOMPARE(figure(town.report(ReportKind::Fleet), "offers_accepted_share"), 0.5);
        const auto couriers = named(town.report(ReportKind::Couriers).tables, "couriers");
        QCOMPARE(cellIn(couriers, "Ravi", "offers_accepted_share").number, 0.0);
        QCOMPARE(cellIn(couriers, "Meera", "offers_accepted_share").number, 1.0);
        QCOMPARE(town.ordersBehind(
                     *drillOf(rowIn(couriers, "Ravi"), named(couriers.columns, "offers_accepted_share"))),
                 Ids{order});
    }

    void anOrderThatLeftThePoolStillReachedIt()
    {
        ReportingTown town;
        const auto ravi = town.addCourier(0_m);
        const auto pooled = town.addReadyOrder();
        town.must(Actor::dispatcher(), PoolOrders{{pooled}, true});
        town.must(Actor::courier(ravi), GrabOrder{pooled});
        town.after(0s, Actor::courier(ravi), pooled, Status::PickedUp);
        town.after(5min, Actor::courier(ravi), pooled, Status::Delivered);
        town.deliver(ravi, 5min);
        const auto report = town.report(ReportKind::Fleet);
        QCOMPARE(figure(report, "pooled_share"), 0.5);
        QCOMPARE(town.ordersBehind(*named(report.figures, "pooled_share").drill), Ids{pooled});
    }

    void couriersHaveTheirHoursLessBreaksAndTheLedgersPay()
    {
        auto settings = ReportingTown::byHand();
        settings.pay.perTrip = {4000, *Currency::fromCode(u"INR")};
        ReportingTown town(settings);
        const auto ravi = town.addCourier(0_m, "Ravi");
        town.deliver(ravi, 30min);
        town.deliver(ravi, 30min);
        town.must(Actor::courier(ravi), StartBreak{ravi, 30min});
        town.skip(90min);
        town.must(Actor::courier(ravi), EndShift{ravi});
        town.must(Actor::dispatcher(), CorrectLedger{ravi, false, true, town.money("10.00"), "Lost a bag"});
        town.addCourier(0_m, "Meera");
        town.skip(1h);

        const auto couriers = named(town.report(ReportKind::Couriers).tables, "couriers");
        QCOMPARE(cellIn(couriers, "Ravi", "trips").number, 2.0);
        QCOMPARE(cellIn(couriers, "Ravi", "courier_hours").number, 2.0);
        QCOMPARE(cellIn(couriers, "Ravi", "pay").amount, town.money("70.00"));
        QCOMPARE(cellIn(couriers, "Ravi", "pay_per_hour").amount, town.money("35.00"));
        QCOMPARE(cellIn(couriers, "Meera", "courier_hours").number, 1.0);
        QCOMPARE(figure(town.report(ReportKind::Fleet), "orders_per_courier_hour"), 2.0 / 3);
        QCOMPARE(figure(town.report(ReportKind::Fleet, {.fromHour = 20, .toHour = 21}), "courier_hours"),
                 0.5);

        const auto narrowed = town.report(ReportKind::Couriers, {.restaurantId = town.restaurant()});
        QVERIFY(!named(narrowed.figures, "pay").value.amount);
        QCOMPARE(narrowed.notes.size(), 1U);
    }

    void estimatesAreHeldToWhatWasShown()
    {
        ReportingTown town;
        const auto ravi = town.addCourier(0_m);
        const auto id = town.addAcceptedOrder();
        const auto atAcceptance = town.feed().estimates.at(id);
        town.restart();
        town.after(20min, town.staff(), id, Status::Ready);
        const auto readyAt = town.now();
        town.assign({id}, ravi);
        town.after(1min, Actor::courier(ravi), id, Status::PickedUp);
        const auto atPickup = town.feed().estimates.at(id);
        town.after(25min, Actor::courier(ravi), id, Status::Delivered);

        const auto report = town.report(ReportKind::Estimates);
        const auto near = [&](const char* name, Millis miss) {
            return std::abs(figure(report, name) - toMinutes(miss)) < 0.02;
        };
        QVERIFY(near("arrival_error", town.now() - atAcceptance.arrivalAt));
        QVERIFY(near("arrival_bias", town.now() - atAcceptance.arrivalAt));
        QVERIFY(near("pickup_arrival_error", town.now() - atPickup.arrivalAt));
        QVERIFY(near("ready_error", readyAt - atAcceptance.readyAt));
        QCOMPARE(figure(report, "promise_error"), 5.0);
        QCOMPARE(figure(report, "arrival_within_5_share"), 0.0);
    }

    void aRestaurantsFiguresFollowLateRefundsAndReviews()
    {
        ReportingTown town;
        const auto ravi = town.addCourier(0_m);
        auto draft = town.draftOrder();
        draft.tip = town.money("20.00");
        const auto id = town.addAcceptedOrder(draft);
        town.assign({id}, ravi);
        town.skip(8min);
        town.must(Actor::courier(ravi), ReportArrival{ravi, town.restaurant()});
        town.after(4min, town.staff(), id, Status::Ready);
        town.after(1min, Actor::courier(ravi), id, Status::PickedUp);
        town.after(9min, Actor::courier(ravi), id, Status::Delivered);
        town.letFile();
        auto report = town.report(ReportKind::Restaurants);
        QCOMPARE(named(report.figures, "sales").value.amount, town.money("273.00"));
        QCOMPARE(figure(report, "preparation"), 12.0);
        QCOMPARE(figure(report, "courier_waiting"), 5.0);
        QVERIFY(!named(report.figures, "rating").value.number);

        town.must(town.staff(), RefundOrder{id, town.money("73.00")});
        town.must(Actor::customer(town.order(id).customerId), ReviewOrder{id, 4});
        report = town.report(ReportKind::Restaurants);
        QCOMPARE(named(report.figures, "sales").value.amount, town.money("200.00"));
        QCOMPARE(figure(report, "rating"), 4.0);
        town.letFile();
        QCOMPARE(town.problems(), "");
    }

    void foodThatNobodyMarkedReadyHasNoPreparationTime()
    {
        ReportingTown town;
        const auto ravi = town.addCourier(0_m);
        const auto id = town.addAcceptedOrder();
        town.assign({id}, ravi);
        town.after(20min, Actor::courier(ravi), id, Status::PickedUp);
        town.after(5min, Actor::courier(ravi), id, Status::Delivered);
        QVERIFY(!named(town.report(ReportKind::Restaurants).figures, "preparation").value.number);
        QVERIFY(!named(town.report(ReportKind::Estimates).figures, "ready_error").value.number);
    }

    void refusedAndRejectedOrdersAreLostToStockOnce()
    {
        ReportingTown town;
        const auto rejected = town.reject(EndReason::OutOfStock);
        town.reject(EndReason::TooBusy);
        town.must(town.staff(), SellOut{town.dish("Paneer tikka"), true});
        for (const auto* key : {"first", "first", "second"})
            QCOMPARE(town.send(Actor::customer(), town.draftOrder(), key).error().code, ErrorCode::SoldOut);
        const auto report = town.report(ReportKind::Restaurants);
        QCOMPARE(figure(report, "lost_to_stock_outs"), 3.0);
        QCOMPARE(town.ordersBehind(*named(report.figures, "lost_to_stock_outs").drill), Ids{rejected});
    }

    void hoursKeptGoByTheHoursPromisedAtTheTime()
    {
        ReportingTown town;
        const auto promise = [&](const char* hours) {
            town.must(town.staff(), EditRestaurant{.restaurantId = town.restaurant(), .openingHours = hours});
        };
        promise("Mo-Su 18:00-21:00");
        town.must(town.staff(), PauseRestaurant{town.restaurant(), town.now() + 1h});
        town.skip(15min);
        town.must(town.staff(), PauseRestaurant{town.restaurant()});
        town.skip(90min);
        // Only a quarter of an hour of this pause is within the hours.
        town.must(town.staff(), PauseRestaurant{town.restaurant(), town.now() + 2h});
        town.skip(3h);
        promise("Mo-Su 09:00-10:00");
        QCOMPARE(figure(town.report(ReportKind::Restaurants), "hours_kept_share"), 0.75);
        QCOMPARE(
            figure(town.report(ReportKind::Restaurants, {.fromHour = 18, .toHour = 20}), "hours_kept_share"),
            0.75);
        town.skip(12h);
        QCOMPARE(figure(town.report(ReportKind::Restaurants), "hours_kept_share"), 2.5 / 3);
    }

    void aLateCheckInLowersTheHoursKeptAndAPauseMeanwhileCountsOnce()
    {
        ReportingTown town;
        town.must(town.staff(),
                  EditRestaurant{.restaurantId = town.restaurant(), .openingHours = "Mo-Su 20:00-23:00"});
        town.must(town.staff(), PauseRestaurant{town.restaurant(), town.now() + 70min});
        town.skip(90min);
        town.must(town.staff(), CheckIn{town.restaurant()});
        town.skip(90min);
        QCOMPARE(figure(town.report(ReportKind::Restaurants), "hours_kept_share"), 0.75);
    }

    void anOverrideIsMeasuredAgainstThePredictionBeforeIt()
    {
        ReportingTown town({.offers = false});
        const auto planned = town.addCourier(200_m, "Ravi");
        const auto id = town.addReadyOrder();
        town.advance(20s);
        QCOMPARE(town.order(id).courierId, planned);
        const auto far = town.addCourier(1900_m, "Meera");
        const auto predicted = town.feed().estimates.at(id).arrivalAt;
        town.assign({id}, far);
        const auto expected = town.feed().estimates.at(id).arrivalAt;
        QVERIFY(expected > predicted + 1min);
        town.after(10min, Actor::courier(far), id, Status::PickedUp);
        town.after(10min, Actor::courier(far), id, Status::Delivered);

        const auto report = town.report(ReportKind::Overrides);
        QCOMPARE(figure(report, "orders_touched"), 1.0);
        QVERIFY(std::abs(figure(report, "expected_gain") - toMinutes(predicted - expected)) < 0.02);
        QVERIFY(std::abs(figure(report, "gain") - toMinutes(predicted - town.now())) < 0.02);
        QCOMPARE(town.ordersBehind(*rowIn(named(report.tables, "kinds"), "Assign").drill), Ids{id});
        const auto& rows = named(report.tables, "overrides").rows;
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(rows[0].orderId, id);
        QCOMPARE(rows[0].cells.back().number, figure(report, "gain"));
    }

    void anOrderOverriddenTwiceGainsOnceAndItsRouteMatesCount()
    {
        ReportingTown town({.offers = false});
        const auto ravi = town.addCourier(200_m);
        const auto mate = town.addReadyOrder();
        town.advance(20s);
        const auto meera = town.addCourier(900_m);
        const auto moved = town.addReadyOrder();
        town.assign({moved}, meera);
        town.skip(1min);
        town.assign({moved}, ravi);
        for (const auto id : {mate, moved}) {
            town.after(3min, Actor::courier(ravi), id, Status::PickedUp);
            town.after(6min, Actor::courier(ravi), id, Status::Delivered);
        }
        const auto report = town.report(ReportKind::Overrides);
        QCOMPARE(figure(report, "orders_touched"), 2.0);
        const auto& rows = named(report.tables, "overrides").rows;
        QCOMPARE(rows.size(), 3U);
        double sum = 0;
        for (const auto& row : rows)
            sum += *row.cells.back().number;
        QCOMPARE(sum, figure(report, "total_gain"));
    }
};

TIFFIN_TEST(ReportsTest)

} // namespace tiffin::test

#include "reports_test.moc"
