#include "protocol/directory.h"
#include "protocol/roster.h"
#include "protocol/shifts.h"
#include "tests/fleet/paid_town.h"

namespace tiffin::test {

class ShiftsTest : public QObject {
    Q_OBJECT

    static CourierId hire(Town& town) { return town.must(Actor::administrator(), AddCourier{"Ravi"}).id; }
    static std::vector<Shift> shifts(Town& town, ShiftTense tense)
    {
        return town.must(Actor::dispatcher(), ListShifts{tense}).items;
    }
    static Result<std::vector<Shift>> plan(Town& town, CourierId courier, Millis from, Millis until,
                                           int weeks = 1)
    {
        return town.send(Actor::dispatcher(),
                         PlanShift{courier, town.now() + from, town.now() + until, weeks});
    }

private slots:
    void aShiftIsRecordedWithoutItsBreaks()
    {
        Town town;
        const auto ravi = town.addCourier(200_m);
        town.skip(1h);
        town.must(Actor::courier(ravi), StartBreak{ravi, 20min});
        town.restart(30min);
        QVERIFY(!town.view().couriers().at(ravi).breakUntil);
        town.must(Actor::courier(ravi), StartBreak{ravi, 20min});
        town.skip(5min);
        town.must(Actor::courier(ravi), EndShift{ravi});
        QVERIFY(!town.view().couriers().at(ravi).breakUntil);
        const auto shift = shifts(town, ShiftTense::Past).at(0);
        QCOMPARE(toMinutes(shift.rested(town.now() + 1h)), 25);
        QCOMPARE(toMinutes(shift.worked(town.now() + 1h)), 70);
        QCOMPARE(problemsIn(town), "");
    }

    void aBreakWithdrawsTheOfferAndWorkComesAfterIt()
    {
        Town town;
        const auto ravi = town.addCourier(200_m);
        const auto order = town.addReadyOrder();
        town.advance(15s);
        QCOMPARE(town.offeredTo(order), ravi);
        town.must(Actor::courier(ravi), StartBreak{ravi, 10min});
        town.advance(45s);
        QCOMPARE(town.offeredTo(order), CourierId());
        QCOMPARE(town.order(order).failedOffers, 0);
        town.must(Actor::courier(ravi), EndBreak{ravi});
        town.advance(15s);
        QCOMPARE(town.offeredTo(order), ravi);
    }

    void aBreakNeedsAShiftAndASensibleLength()
    {
        Town town;
        const auto off = hire(town), on = town.addCourier(200_m);
        QCOMPARE(refusalOf(town.send(Actor::dispatcher(), StartBreak{off})), "Ravi is not on shift.");
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), StartBreak{on, -5min})), "invalid");
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), StartBreak{on, 5h})), "invalid");
        QCOMPARE(outcomeOf(town.send(Actor::courier(off), StartBreak{on})), "forbidden");
    }

    void aPlannedShiftEndsOnceTheBagIsEmpty()
    {
        PaidTown town;
        const auto ravi = hire(town);
        const auto planned = plan(town, ravi, 20min, 2h).value().at(0);
        town.must(Actor::courier(ravi), StartShift{ravi});
        QCOMPARE(town.view().couriers().at(ravi).shiftEndsAt, planned.plannedUntil);
        const auto order = town.addOrder({0, 500});
        town.pickUp(ravi, {order});
        town.skip(2h + 5min);
        QVERIFY(town.view().couriers().at(ravi).onShift);
        QVERIFY(town.move(Actor::courier(ravi), order, Status::Delivered));
        town.skip(1min);
        QVERIFY(!town.view().couriers().at(ravi).onShift);
        QCOMPARE(shifts(town, ShiftTense::Past).at(0).id, planned.id);
        QCOMPARE(problemsIn(town), "");
    }

    void aPlanSignsNobodyOnAndIsMissed()
    {
        Town town;
        const auto ravi = hire(town);
        QVERIFY(plan(town, ravi, 1h, 2h));
        town.skip(90min);
        QVERIFY(!town.view().couriers().at(ravi).onShift);
        town.skip(1h);
        QCOMPARE(shifts(town, ShiftTense::Past).at(0).state, ShiftState::Missed);
    }

    void aWorkingCourierGoesOnFromShiftToShift()
    {
        Town town;
        const auto ravi = town.addCourier(200_m);
        QVERIFY(plan(town, ravi, 2h, 3h) && plan(town, ravi, 1h, 2h));
        for (int hour = 1; hour <= 3; ++hour) {
            QVERIFY(town.view().couriers().at(ravi).onShift);
            town.skip(1h);
        }
        QVERIFY(!town.view().couriers().at(ravi).onShift);
        const auto past = shifts(town, ShiftTense::Past);
        QCOMPARE(std::ranges::count(past, ShiftState::Worked, &Shift::state), 3);
        QCOMPARE(problemsIn(town), "");
    }

    void weeksArePlannedAllOrNone()
    {
        Town town;
        const auto ravi = hire(town);
        constexpr auto week = 7 * 24h;
        const auto lone = plan(town, ravi, 2 * week + 3h, 2 * week + 6h).value().at(0).id;
        QCOMPARE(refusalOf(plan(town, ravi, 1h, 4h, 4)),
                 "Ravi already has a shift at that time on 2026-03-20.");
        QCOMPARE(shifts(town, ShiftTense::Ahead).size(), 1U);
        town.must(Actor::dispatcher(), CancelShift{lone});
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), CancelShift{lone})), "conflict");
        QCOMPARE(plan(town, ravi, 1h, 4h, 4)->size(), 4U);
        for (const auto& [from, until] : {std::pair(9h, 8h), std::pair(-3h, -1h), std::pair(24h, 41h)})
            QCOMPARE(outcomeOf(plan(town, ravi, from, until)), "invalid");
        town.must(Actor::administrator(), RemoveCourier{ravi});
        QVERIFY(shifts(town, ShiftTense::Ahead).empty());
    }

    void aVehicleHasOneRider()
    {
        Town town;
        const auto ravi = hire(town), zubin = town.addCourier(200_m);
        town.must(Actor::dispatcher(), SetVehicle{ravi, Vehicle::Scooter, " MH12  AB 1 "});
        QCOMPARE(refusalOf(town.send(Actor::dispatcher(), SetVehicle{zubin, Vehicle::Car, "mh12 ab 1", 2})),
                 "Ravi has the vehicle mh12 ab 1.");
        QCOMPARE(town.view().couriers().at(zubin).vehicle, Vehicle::Bicycle);
        QVERIFY(!town.view().couriers().at(ravi).capacity);
    }

    void aProfileShowsWhatWasLearned()
    {
        Town town;
        const auto choosy = town.addCourier(200_m), keen = town.addCourier(200_m);
        for (int round = 0; round < 3; ++round) {
            const auto order = town.addReadyOrder();
            for (const auto courier : {choosy, keen}) {
                town.must(Actor::planner(), town.draftTrip({order}, courier));
                QVERIFY(town.answer(courier, courier == keen));
            }
            QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        }
        const auto profiles = town.must(Actor::dispatcher(), GetProfiles{});
        const auto of = [&](CourierId id) {
            return *std::ranges::find(profiles.couriers, id, &CourierProfile::courierId);
        };
        QCOMPARE(of(choosy).answers, 3);
        QVERIFY(of(choosy).acceptance < 0.6 && of(keen).acceptance > 0.8);
        QCOMPARE(profiles.stops.at(0).service, 2min);
    }
};

TIFFIN_TEST(ShiftsTest)

} // namespace tiffin::test

#include "shifts_test.moc"
