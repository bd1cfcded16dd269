#include "tests/dispatch/made_up_city.h"
#include "tests/support/suite.h"

namespace tiffin::test {
namespace {

struct SentTrip {
    Sketch& city;
    const AssignTrip& trip;

    bool isNew(OrderId order) const
    {
        return std::ranges::find(trip.orders, order, &OrderVersion::id) != trip.orders.end();
    }
    const dispatch::SnapshotRestaurant& restaurantOf(OrderId order) const
    {
        return city.snapshot.restaurants[city[order].restaurant];
    }
    Seconds ride(const geo::Place& from, const geo::Place& to) const
    {
        const auto& courier = city[trip.courierId];
        return Seconds(static_cast<int>(
            static_cast<float>(city.snapshot.travel->between(from, to, courier.vehicle).count()) *
            courier.profile.pace));
    }
};

void checkCourierMayTake(const SentTrip& sent)
{
    auto& city = sent.city;
    const auto& courier = city[sent.trip.courierId];
    QVERIFY(courier.onShift && !courier.hasOpenOffer && courier.silence < 2min);
    for (const auto& arrival : sent.trip.reasons.arrivals) {
        const auto& order = city[arrival.orderId];
        QVERIFY2(!order.pinned, "A pinned order is neither placed nor joined.");
        if (!sent.isNew(order.id))
            continue;
        QVERIFY(!order.courierId);
        QVERIFY(arrival.pickupAt >= order.readyAt &&
                arrival.pickupAt <= courier.shiftEndsAt.value_or(Time::max()));
        QVERIFY(!courier.dedicatedTo || courier.dedicatedTo == arrival.restaurantId);
        QVERIFY(order.escalation == Escalation::SupplyMeasures ||
                std::ranges::count(order.refusedBy, courier.id) == 0);
    }
}

void checkStops(const SentTrip& sent)
{
    const auto& courier = sent.city[sent.trip.courierId];
    std::set<OrderId> bag;
    for (const auto& stop : courier.stops) {
        if (const auto& order = sent.city.snapshot.orders[stop.order]; order.pickedUpAt)
            bag.insert(order.id);
    }
    auto former = courier.stops.begin();
    for (const auto& stop : sent.trip.stops) {
        QVERIFY(stop.kind == StopKind::Pickup ? bag.insert(stop.orderId).second
                                              : bag.erase(stop.orderId) == 1);
        if (sent.isNew(stop.orderId)) {
            QVERIFY(std::ssize(bag) <= courier.capacity);
            QVERIFY(sent.city.settings.divertCouriers || courier.stops.empty() ||
                    former != courier.stops.begin());
        } else {
            QVERIFY2(former != courier.stops.end() &&
                         sent.city.snapshot.orders[former->order].id == stop.orderId,
                     "Committed stops keep their sequence.");
            ++former;
        }
    }
    QVERIFY(bag.empty() && former == courier.stops.end());
}

/// The delay is measured from the pickup. The planner also counts waiting for the other orders before it.
void checkBatch(const SentTrip& sent)
{
    const auto& arrivals = sent.trip.reasons.arrivals;
    const auto& settings = sent.city.settings;
    QVERIFY(arrivals.size() == 1 || settings.batching);
    for (const auto& arrival : arrivals) {
        if (!sent.isNew(arrival.orderId))
            continue;
        const auto& order = sent.city[arrival.orderId];
        const auto& place = sent.restaurantOf(order.id).place;
        const auto delay = arrival.arrivalAt - arrival.pickupAt - sent.ride(place, order.dropoff) - 2min;
        QVERIFY(delay >= -3s);
        QVERIFY(!order.meal || delay <= (order.escalation >= Escalation::LongerBatches ? 12min : 8min));
        for (const auto& other : arrivals)
            QVERIFY(distance(place.point, sent.restaurantOf(other.orderId).place.point) <=
                    settings.batchReach);
    }
}

void checkReasons(const SentTrip& sent)
{
    const auto& reasons = sent.trip.reasons;
    QCOMPARE(reasons.policy, sent.city.settings.policy);
    QVERIFY(reasons.candidates > std::ssize(reasons.runnersUp));
    for (const auto& other : reasons.runnersUp) {
        QVERIFY(other.courierId != sent.trip.courierId);
        const bool cheaper = other.cost < reasons.cost() - 1e-4;
        QVERIFY2(!cheaper || other.fate == RunnerUpFate::NeededElsewhere,
                 "A runner-up said to be costlier is cheaper.");
    }
}

void checkPlan(Sketch& city)
{
    std::set<CourierId> couriers;
    std::set<OrderId> orders;
    for (const auto& trip : city.last.trips) {
        QVERIFY(couriers.insert(trip.courierId).second);
        for (const auto& order : trip.orders)
            QVERIFY(orders.insert(order.id).second);
        for (const auto check : {checkCourierMayTake, checkStops, checkBatch, checkReasons})
            check({city, trip});
    }
    for (const auto& suggestion : city.last.suggestions) {
        const auto& courier = city[suggestion.courierId];
        QVERIFY(couriers.insert(courier.id).second);
        QVERIFY(courier.stops.empty() && courier.silence < 2min);
        QVERIFY(!courier.dedicatedTo || courier.dedicatedTo == suggestion.restaurantId);
    }
}

std::vector<std::int64_t> fingerprintOf(const dispatch::Plan& plan)
{
    std::vector<std::int64_t> marks;
    for (const auto& outlook : plan.outlooks)
        marks.insert(marks.end(), {outlook.orderId.value, outlook.courierId.value,
                                   outlook.arrivalAt.time_since_epoch().count()});
    for (const auto& trip : plan.trips)
        marks.insert(marks.end(), {trip.courierId.value, std::bit_cast<std::int64_t>(trip.reasons.cost())});
    for (const auto& suggestion : plan.suggestions)
        marks.insert(marks.end(), {suggestion.courierId.value, suggestion.restaurantId.value});
    return marks;
}

} // namespace

/// What holds of every plan, checked on seeded cities without the planner's own timing or rules.
class AnyCityTest : public QObject {
    Q_OBJECT

private slots:
    void plansKeepTheRulesTickAfterTick()
    {
        std::size_t trips = 0;
        std::size_t batches = 0;
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            Random random(seed);
            Sketch city(static_cast<Policy>(seed % 3));
            const auto upTo = [&](std::size_t most) { return static_cast<int>(random.below(most + 1)); };
            fillAtRandom(city, {1 + upTo(12), upTo(30), upTo(30), upTo(15), 2000, 8min}, random);
            addOddities(city, random);
            for (int tick = 0; tick < 3; ++tick) {
                city.plan({.seed = seed});
                checkPlan(city);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
                for (const auto& trip : city.last.trips) {
                    city.commit(trip);
                    ++trips;
                    batches += trip.reasons.arrivals.size() > 1 ? 1 : 0;
                }
                city.snapshot.now += 1min;
                addRandomOrder(city, 2min, random);
            }
        }
        QVERIFY(trips > 500 && batches > 100);
    }

    void noOrderIsLeftOutWhileACourierHasRoom()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            Sketch city(static_cast<Policy>(seed % 3));
            fillAtRandom(city, {20, 15, 50, 10, 15'000}, random);
            QCOMPARE(city.plan({.seed = seed}).outlooks.size(), 50U);
        }
    }

    void thePlanIsTheSameOnAnyNumberOfThreads()
    {
        for (const auto policy : {Policy::Matching, Policy::Genetic}) {
            for (const int open : {450, 1500}) {
                std::set<std::vector<std::int64_t>> plans;
                for (const int threads : {1, 2, 5}) {
                    Random random(7);
                    Sketch city(policy);
                    fillAtRandom(city, {400, 2200, open, 1800, 9000}, random);
                    addOddities(city, random);
                    city.plan({.seed = 1, .threads = threads});
                    plans.insert(fingerprintOf(city.plan({.seed = 2, .threads = threads})));
                }
                QCOMPARE(plans.size(), 1U);
            }
        }
    }

    void aSearchCutShortStillGivesAWholePlan()
    {
        for (const int looks : {0, 1, 10, 100}) {
            Random random(3);
            Sketch city;
            fillAtRandom(city, {20, 40, 60, 20, 3000, 8min}, random);
            int asked = 0;
            QCOMPARE(city.plan({.outOfTime = [&] { return asked++ >= looks; }}).outlooks.size(), 60U);
            checkPlan(city);
            QVERIFY(asked > looks && asked < looks + 20);
        }
    }
};

TIFFIN_TEST(AnyCityTest)

} // namespace tiffin::test

#include "any_city_test.moc"
