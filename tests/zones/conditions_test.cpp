#include "geo/road_travel.h"
#include "geo/street_stretches.h"
#include "service/engine.h"
#include "tests/engine/expect.h"
#include "tests/support/suite.h"
#include "tests/zones/plots.h"

namespace tiffin::test {

class ConditionsTest : public QObject {
    Q_OBJECT

    static ConditionId declare(Town& town, SetCondition condition, Seconds span = 1h)
    {
        condition.until = town.now() + span;
        return town.must(Actor::dispatcher("Ana"), std::move(condition)).id;
    }
    static Seconds quoted(Town& town, geo::Point dropoff = {0, 1000})
    {
        return std::chrono::round<Seconds>(quoteFor(town, dropoff).arrivals.value().likely - town.now());
    }
    static Result<Order> place(Town& town, geo::Point dropoff = {0, 1000})
    {
        return town.send(Actor::customer(), town.draftOrder(dropoff));
    }

private slots:
    void longerQuotesHoldInTheirZoneAndTheStrongestWins()
    {
        Town town;
        town.addCourier(100_m);
        const auto north = addZone(town, northZone(town));
        const auto usual = quoted(town);
        declare(town, {.zoneId = north, .extra = 20min});
        QCOMPARE(quoted(town), usual + 20min);
        QCOMPARE(quoted(town, {0, -1000}), usual);
        QCOMPARE(quoteFor(town).caveats.back(), Caveat::Lengthened);

        declare(town, {.extra = 5min});
        QCOMPARE(quoted(town), usual + 20min);
        QCOMPARE(quoted(town, {0, -1000}), usual + 5min);
        declare(town, {.zoneId = north, .extra = 10min});
        QCOMPARE(town.view().rows<Condition>().size(), 2);
        QCOMPARE(place(town)->targetAt, town.now() + 55min);
    }

    void stoppedIntakeRefusesDeliveriesToAndFromItsZone()
    {
        Town town;
        const auto north = addZone(town, northZone(town));
        const auto inside = town.addRestaurant("Dosa Corner", {0, 2000});
        declare(town, {.kind = ConditionKind::NoIntake, .zoneId = north, .label = "Flooding"});

        const auto refused = place(town);
        QCOMPARE(outcomeOf(refused), "closed");
        QVERIFY(refused.error().message.startsWith("No deliveries to or from North are being taken until "));
        QVERIFY(refused.error().message.endsWith("Cause: Flooding."));
        QVERIFY(!quoteFor(town).arrivals);
        QVERIFY(place(town, {0, -1000}));
        auto order = town.draftOrder({0, -1000}, inside);
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), order)), "closed");
        order.kind = OrderKind::Collection;
        QVERIFY(town.send(Actor::dispatcher(), order));
    }

    void theRadiusShrinksAndComesBack()
    {
        Town town({.deliveryRadius = 5000_m});
        QCOMPARE(place(town, {0, 6000}).error().message,
                 "The drop-off is 6.0 km from Spice Route, which delivers within 5.0 km.");
        const auto shorter = declare(town, {.kind = ConditionKind::ShorterRadius, .radius = 2000_m});
        QCOMPARE(outcomeOf(place(town, {0, 2500})), "out_of_area");
        QCOMPARE(quoteFor(town, {0, 2500}).objections.at(0).error.code, ErrorCode::OutOfArea);
        QVERIFY(place(town, {0, 1900}));
        town.must(Actor::dispatcher(), LiftCondition{shorter});
        QVERIFY(place(town, {0, 2500}));
        QCOMPARE(town.send(Actor::dispatcher("Ben"), LiftCondition{shorter}).error().message,
                 "That condition has already ended.");
    }

    void aConditionSurvivesARestartAndEndsAtItsExtendedTime()
    {
        Town town;
        town.addCourier(100_m);
        const auto usual = quoted(town, {0, 3000});
        const auto rain = declare(town, {.kind = ConditionKind::SlowTravel, .slowdown = 50_percent}, 10min);
        const auto slowed = quoted(town, {0, 3000});
        // 3 km at a cyclist's 3.2 m/s, and half as much again.
        QVERIFY(std::chrono::abs(slowed - usual - 469s) <= 2s);

        town.must(Actor::dispatcher(), ExtendCondition{rain, town.now() + 30min});
        town.restart(15min);
        QCOMPARE(quoted(town, {0, 3000}), slowed);
        town.restart(16min);
        QVERIFY(town.view().rows<Condition>().empty());
        QCOMPARE(quoted(town, {0, 3000}), usual);
    }

    void slowTravelInAZoneMovesOnlyTheEstimatesThatCrossIt()
    {
        Town town;
        const auto north = addZone(town, northZone(town));
        const auto through = town.addReadyOrder({0, 2900});
        const auto clear = town.addReadyOrder({0, -2900});
        town.assign({through}, town.addCourier(10_m));
        town.assign({clear}, town.addCourier(10_m));
        const auto aheadOf = [&](OrderId order) {
            return town.feed().estimates.at(order).arrivalAt - town.now();
        };
        declare(town, {.kind = ConditionKind::SlowTravel, .zoneId = north, .slowdown = 100_percent});
        town.advance(3min);
        QVERIFY(aheadOf(through) > aheadOf(clear) + 8min);
    }

    void aClosedBridgeSendsPathsPlansAndQuotesRoundUntilItEnds()
    {
        const auto map = std::make_shared<geo::StreetMap>(riverTown());
        Town town({}, map);
        QVERIFY(town.engine().changeTravelTimes(
            std::make_unique<geo::RoadTravel>(std::make_shared<geo::RoadGraph>(*map))));
        const auto across = town.addCourier(600_m);
        const auto sameBank = town.addCourier({0, 1200}, {"Ravi"});
        const auto northmost = [&] {
            const auto legs =
                town.must(Actor::dispatcher(), TracePath{{town.locationOf({}), town.locationOf({1400, 0})}});
            return qRound(map->projection.toPlane(std::ranges::max(legs.at(0), {}, &GeoPoint::lat)).y);
        };
        const auto order = town.addReadyOrder({-400, 400});
        const auto usual = quoted(town, {1400, 0});
        const auto best = [&] {
            return town.must(Actor::dispatcher(), RankCouriers{{order}}).at(0).courierId;
        };
        QCOMPARE(best(), across);

        declare(town,
                {.kind = ConditionKind::RoadClosed,
                 .roads = {map->projection.lineToGlobe(
                     geo::streetsNamed(*map, "Near Bridge").at(0).lines.at(0))}},
                5min);
        QCOMPARE(northmost(), 2000);
        QCOMPARE(best(), sameBank);
        QVERIFY(quoted(town, {1400, 0}) > usual + 10min);
        town.advance(15s);
        QCOMPARE(town.offeredTo(order), sameBank);
        town.skip(5min);
        QCOMPARE(northmost(), 0);
    }

    void theLastStepOfEscalationLengthensQuotesInThatZoneForAWhile()
    {
        Town town;
        const auto home = addZone(town, {"Home", {ringAround(town, {-2000, -2000}, {2000, 2000})}});
        const auto order = town.addReadyOrder();
        town.skip(8min);
        QVERIFY(town.view().rows<Condition>().empty());
        town.skip(2min);
        QCOMPARE(town.order(order).escalation, Escalation::SupplyMeasures);
        const auto shortage = *town.view().rows<Condition>().begin();
        QCOMPARE(shortage.zoneId, home);
        QCOMPARE(shortage.setBy.role, Role::Planner);

        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        town.addCourier(100_m);
        const auto lengthened = quoted(town);
        town.skip(15min);
        QVERIFY(town.view().rows<Condition>().empty());
        QVERIFY(lengthened > quoted(town) + 5min);
    }

    void nonsenseIsRefusedWithItsCause()
    {
        Town town;
        const auto refusalOf = [&](const SetCondition& condition) {
            return town.send(Actor::dispatcher(), condition).error().message;
        };
        const Time soon = town.now() + 1h;
        QVERIFY(refusalOf({.extra = 5min, .until = town.now()}).contains("next 30 days"));
        QVERIFY(refusalOf({.extra = -5min, .until = soon}).contains("1 to 180 minutes"));
        QVERIFY(refusalOf({.kind = ConditionKind::SlowTravel, .until = soon}).contains("1 to 100 percent"));
        QVERIFY(refusalOf({.kind = ConditionKind::ShorterRadius, .until = soon}).contains("100 metres"));
        QVERIFY(refusalOf({.kind = ConditionKind::RoadClosed, .until = soon}).contains("which road"));
        QVERIFY(refusalOf({.kind = ConditionKind::RoadClosed, .roads = {{{1, 1}, {50, 50}}}, .until = soon})
                    .contains("100 km"));
        QVERIFY(refusalOf({.zoneId = ZoneId{9}, .extra = 5min, .until = soon}).contains("no such zone"));
        QVERIFY(town.view().rows<Condition>().empty());
    }
};

TIFFIN_TEST(ConditionsTest)

} // namespace tiffin::test

#include "conditions_test.moc"
