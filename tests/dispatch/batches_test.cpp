#include "tests/dispatch/made_up_city.h"
#include "tests/support/suite.h"

namespace tiffin::test {

/// One courier stands at a restaurant, so two orders either share a trip or one of them waits long.
class BatchesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sketch> m_city;
    RestaurantId m_restaurant;
    CourierId m_courier;
    OrderId m_first;

    std::size_t ordersSent()
    {
        const auto& trips = m_city->plan().trips;
        return trips.empty() ? 0 : trips.front().orders.size();
    }
    const BatchVerdict& verdict() const { return m_city->last.trips.at(0).reasons.batches.at(0); }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("genetic");
        QTest::newRow("matching") << false;
        QTest::newRow("genetic") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, genetic);
        m_city = std::make_unique<Sketch>(genetic ? Policy::Genetic : Policy::Matching);
        m_restaurant = m_city->addRestaurant({0, 0});
        m_courier = m_city->addCourier({0, 0});
        m_first = m_city->addOrder(m_restaurant, {0, 1500});
    }

    void neighboursShareATripWithTheNearerDoorFirst()
    {
        const auto farther = m_city->addOrder(m_restaurant, {0, 1800});
        QCOMPARE(ordersSent(), 2U);
        const auto& stops = m_city->last.trips.at(0).stops;
        QCOMPARE(stops.at(2).orderId, m_first);
        QCOMPARE(stops.at(3).orderId, farther);
        QCOMPARE(verdict().outcome, BatchOutcome::Made);
        QCOMPARE(verdict().delay, 2min);
        // The ride back, a second pickup and the first five minutes of the way out.
        QCOMPARE(verdict().saved, 12min);
    }

    void withCouriersToSpareEachOrderGoesAlone()
    {
        m_city->addOrder(m_restaurant, {900, 1500});
        for (int count = 0; count < 6; ++count)
            m_city->addCourier({0, 0});
        QCOMPARE(ordersSent(), 1U);
        QCOMPARE(m_city->last.trips.size(), 2U);
        QCOMPARE(verdict().outcome, BatchOutcome::Costlier);
    }

    void aMealMayBeDelayedEightMinutesAndNoMore()
    {
        // Three minutes out, two at the door and twelve across, against nine minutes straight.
        const auto second = m_city->addOrder(m_restaurant, {0, -2700});
        m_city->settings.detourCap.reset();
        (*m_city)[m_first].dropoff.point = {0, 900};
        QCOMPARE(ordersSent(), 2U);
        QCOMPARE(verdict().delay, 8min);

        (*m_city)[m_first].dropoff.point = {0, 905};
        QCOMPARE(ordersSent(), 1U);
        QCOMPARE(verdict().orderId, second);
        QCOMPARE(verdict().outcome, BatchOutcome::TooMuchDelay);
    }

    void anEscalatedMealMayBeDelayedTwelve()
    {
        m_city->settings.detourCap.reset();
        const auto second = m_city->addOrder(m_restaurant, {0, -2700});
        (*m_city)[second].escalation = Escalation::WiderRadius;
        QCOMPARE(ordersSent(), 1U);
        (*m_city)[second].escalation = Escalation::LongerBatches;
        QCOMPARE(ordersSent(), 2U);
        QCOMPARE(verdict().delay, 12min);
    }

    void aParcelDoesNotCool()
    {
        (*m_city)[m_city->addOrder(m_restaurant, {0, -2700})].meal = false;
        QCOMPARE(ordersSent(), 2U);
    }

    void waitingForTheOtherMealCountsAsDelay()
    {
        m_city->addOrder(m_restaurant, {0, 1500}, 9min + 1s);
        QCOMPARE(ordersSent(), 1U);
        QCOMPARE(verdict().outcome, BatchOutcome::TooMuchDelay);
    }

    void theDetourCapHolds()
    {
        m_city->addOrder(m_restaurant, {900, 1500});
        QCOMPARE(ordersSent(), 2U);
        m_city->settings.detourCap = 2min;
        QCOMPARE(ordersSent(), 1U);
        QCOMPARE(verdict().outcome, BatchOutcome::TooMuchDetour);
    }

    void theBagHoldsOnlySoMuch()
    {
        m_city->addOrder(m_restaurant, {0, 1550});
        m_city->addOrder(m_restaurant, {0, 1600});
        QCOMPARE(ordersSent(), 3U);
        (*m_city)[m_courier].capacity = 1;
        QCOMPARE(ordersSent(), 1U);
        QCOMPARE(verdict().outcome, BatchOutcome::OverCapacity);
    }

    void onlyNearbyRestaurantsShareATrip()
    {
        m_city->addOrder(m_city->addRestaurant({0, 500}), {0, 1600});
        QCOMPARE(ordersSent(), 2U);
        m_city->settings.batchReach = 400_m;
        QCOMPARE(ordersSent(), 1U);
    }

    void batchingCanBeSwitchedOff()
    {
        m_city->addOrder(m_restaurant, {0, 1500});
        m_city->settings.batching = false;
        QCOMPARE(ordersSent(), 1U);
    }

    void anOrderJoinsATripThatIsNotPickedUpYet()
    {
        m_city->give(m_courier, {m_first});
        const auto second = m_city->addOrder(m_restaurant, {0, 1800});
        QVERIFY2(ordersSent() == 0, "Until the pickup is close, a better courier may turn up.");
        m_city->snapshot.now += 50s;
        QCOMPARE(ordersSent(), 1U);
        const auto& trip = m_city->last.trips.at(0);
        QCOMPARE(trip.orders.at(0).id, second);
        QCOMPARE(trip.stops.at(1).kind, StopKind::Pickup);
        QCOMPARE(trip.reasons.arrivals.size(), 2U);
    }

    void aPartlyLoadedCourierCollectsOnTheWay()
    {
        m_city->give(m_courier, {m_first});
        m_city->pickUp(m_first);
        const auto second = m_city->addOrder(m_city->addRestaurant({0, 300}), {0, 1800});
        QCOMPARE(ordersSent(), 1U);
        QCOMPARE(m_city->last.trips.at(0).stops.at(0).orderId, second);

        m_city->settings.divertCouriers = false;
        QCOMPARE(ordersSent(), 0U);
    }

    void aDispatchersTripIsNotJoined()
    {
        m_city->give(m_courier, {m_first});
        (*m_city)[m_first].pinned = true;
        const auto second = m_city->addOrder(m_restaurant, {0, 1800});
        QCOMPARE(ordersSent(), 0U);
        QCOMPARE(m_city->plannedFor(second), m_courier);
    }
};

TIFFIN_TEST(BatchesTest)

} // namespace tiffin::test

#include "batches_test.moc"
