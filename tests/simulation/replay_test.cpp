#include "core/random.h"
#include "protocol/dispatch.h"
#include "simulation/replay.h"
#include "tests/simulation/watched_day.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class ReplayTest : public QObject {
    Q_OBJECT

    using Minutes = formats::Minutes;
    using Move = formats::Solution::Move;

    static formats::RecordedDay inventedDay(std::uint64_t seed)
    {
        Random random(seed);
        const auto within = [&](double reach) {
            return geo::Point{std::round(random.between(-reach, reach)),
                              std::round(random.between(-reach, reach))};
        };
        formats::RecordedDay day{"invented", 320, 4min, 4min, 40min};
        for (int index = 0; index < 8; ++index)
            day.restaurants.push_back({"r" + QString::number(index), within(1500)});
        for (int index = 0; index < 70; ++index) {
            const Minutes placed(random.below(120));
            day.orders.push_back({"o" + QString::number(index), within(2500), placed, random.below(8),
                                  placed + Minutes(random.below(25))});
        }
        for (int index = 0; index < 20; ++index) {
            const Minutes on(index < 8 ? 0 : random.below(100));
            day.couriers.push_back({"c" + QString::number(index), within(2000), on, on + 110min});
        }
        return day;
    }

    static formats::Solution solve(const formats::RecordedDay& day, Policy policy)
    {
        simulation::Replay replay(day);
        WatchedDay(replay, {.policy = policy}).finish();
        return replay.solution();
    }

    /// Whether the courier stands at the place from half a service time before the moment to half of one
    /// after.
    static bool serves(const formats::Solution& solution, const QString& courier, const QString& place,
                       Minutes moment, Minutes service)
    {
        const Move* arriving = nullptr;
        for (const auto& move : solution.moves) {
            if (move.courier == courier && move.leftAt < moment + service / 2)
                arriving = &move;
        }
        return arriving && arriving->destination == place &&
               arriving->leftAt + arriving->ride + service / 2 <= moment;
    }

    static void verifyCouldBeDriven(const formats::RecordedDay& day, const formats::Solution& solution)
    {
        for (std::size_t index = 1; index < solution.moves.size(); ++index) {
            const auto& before = solution.moves[index - 1];
            if (const auto& move = solution.moves[index]; move.courier == before.courier)
                QVERIFY(move.origin == before.destination && move.leftAt >= before.leftAt + before.ride);
        }
        for (const auto& trip : solution.trips) {
            QVERIFY(trip.pickedUpAt <=
                    std::ranges::find(day.couriers, trip.courier, &formats::RecordedCourier::name)->offAt);
            for (const auto& delivery : trip.deliveries) {
                const auto& order =
                    *std::ranges::find(day.orders, delivery.order, &formats::RecordedOrder::name);
                QVERIFY(order.placedAt <= trip.assignedAt && trip.assignedAt <= trip.pickedUpAt);
                QVERIFY(order.readyAt <= trip.pickedUpAt);
                QVERIFY(serves(solution, trip.courier, day.restaurants[order.restaurant].name,
                               trip.pickedUpAt, day.pickupService));
                QVERIFY(serves(solution, trip.courier, order.name, delivery.droppedAt, day.dropoffService));
            }
        }
    }

    static QStringList movesUpTo(Minutes last, const formats::Solution& solution)
    {
        QStringList moves;
        for (const auto& move : solution.moves) {
            if (move.leftAt <= last)
                moves << move.courier + u' ' + QString::number(move.leftAt.count()) + u' ' + move.destination;
        }
        return moves;
    }

    static void verifyBlindAfter(Minutes last, formats::RecordedDay day, Policy policy)
    {
        const auto movesOf = [&](const formats::RecordedDay& lived) {
            simulation::Replay replay(lived);
            WatchedDay watched(replay, {.policy = policy});
            watched.advance(last + 1min);
            return movesUpTo(last, replay.solution());
        };
        const auto moves = movesOf(day);
        QVERIFY(moves.size() > 20);
        QVERIFY(std::erase_if(day.orders, [last](const auto& order) { return order.placedAt > last; }) > 0);
        QCOMPARE(movesOf(day), moves);
    }

private slots:
    void aLoneOrderReachesItsDoorAsSoonAsTheRulesAllow()
    {
        const formats::RecordedDay day{"lone",
                                       320,
                                       4min,
                                       4min,
                                       40min,
                                       {{"r1", {0, 0}}},
                                       {{"o1", {0, 1000}, 10min, 0, 30min}},
                                       {{"c1", {900, 0}, 0min, 90min}}};
        for (const auto policy : {Policy::Nearest, Policy::Matching, Policy::Genetic}) {
            const auto solution = solve(day, policy);
            QCOMPARE(solution.trips.size(), 1U);
            QCOMPARE(solution.trips[0].pickedUpAt, 30min);
            QCOMPARE(solution.trips[0].deliveries.at(0).droppedAt, 38min);
        }
    }

    void everyPolicysDayCouldBeDriven()
    {
        for (const auto policy : {Policy::Nearest, Policy::Matching, Policy::Genetic}) {
            const auto day = inventedDay(1 + static_cast<std::uint64_t>(policy));
            const auto solution = solve(day, policy);
            QCOMPARE(formats::figuresOf(day, solution).undelivered, 0);
            verifyCouldBeDriven(day, solution);
        }
    }

    void thePlannerCannotSeeTheFuture()
    {
        for (const auto policy : {Policy::Nearest, Policy::Matching, Policy::Genetic})
            verifyBlindAfter(60min, inventedDay(4), policy);
    }

    void norCanItOnARealDay()
    {
        TIFFIN_NEEDS_DATA();
        verifyBlindAfter(330min, granted(formats::readRecordedDay(dataPath("mdrp/0o100t100s1p100"))),
                         Policy::Genetic);
    }

    void anOrderAfterTheLastShiftLeavesTheDayOpenButOver()
    {
        auto day = inventedDay(1);
        day.orders.push_back({"late", {}, 400min, 0, 410min});
        simulation::Replay replay(day);
        QCOMPARE(WatchedDay(replay).finish().open, 1);
        QCOMPARE(formats::figuresOf(day, replay.solution()).undelivered, 1);
    }

    void aLimitCountsFromTheFirstOrder()
    {
        auto day = inventedDay(1);
        day.orders = {{"a", {}, 50min, 0, 60min}, {"b", {}, 79min, 0, 90min}, {"c", {}, 80min, 0, 90min}};
        simulation::Replay replay(day, 30);
        QCOMPARE(WatchedDay(replay).finish().delivered, 2);
    }

    void aRestaurantThatIsTakenOverWaitsForItsUser()
    {
        simulation::Replay replay(inventedDay(1));
        WatchedDay watched(replay);
        const auto order =
            watched.awaitOrder([](const Order& row) { return row.status == Status::Accepted; });
        replay.setTakenOver(order.restaurantId, true);
        watched.advance(30min);
        QCOMPARE(watched.orders.at(order.id).status, Status::Accepted);
        replay.setTakenOver(order.restaurantId, false);
        QCOMPARE(watched.finish().open, 0);
    }

    void couriersFollowADispatchersOverrides()
    {
        simulation::Replay replay(inventedDay(2));
        WatchedDay watched(replay);
        for (int round = 0; round < 8; ++round) {
            watched.advance(5min);
            const auto order = watched.awaitOrder(
                [](const Order& row) { return row.courierId && !row.pinned && awaitsPickup(row.status); });
            const auto route = watched.view().routes().at({order.courierId->value % 8 + 1});
            granted(watched.send(Actor::dispatcher(),
                                 AssignTrip{route.id, route.version, {{order.id, order.version}}}));
        }
        QCOMPARE(watched.finish().delivered, 70);
    }
};

TIFFIN_TEST(ReplayTest)

} // namespace tiffin::test

#include "replay_test.moc"
