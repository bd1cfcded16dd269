#include "tests/dispatch/made_up_city.h"
#include "tests/support/suite.h"

Q_DECLARE_METATYPE(tiffin::Policy)

namespace tiffin::test {

/// Who gets an order, and when. Every policy keeps these rules.
class ChoiceTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sketch> m_city;
    RestaurantId m_restaurant;

    OrderId addOrder(Seconds readyIn = 0s) { return m_city->addOrder(m_restaurant, {0, 1500}, readyIn); }
    CourierId sentFor(OrderId order)
    {
        m_city->plan();
        return m_city->sentFor(order);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Policy>("policy");
        for (const auto policy : {Policy::Nearest, Policy::Matching, Policy::Genetic})
            QTest::newRow(nameOf(policy).c_str()) << policy;
    }

    void init()
    {
        QFETCH_GLOBAL(Policy, policy);
        m_city = std::make_unique<Sketch>(policy);
        m_restaurant = m_city->addRestaurant({0, 0});
    }

    void anEmptyCityHasAnEmptyPlan()
    {
        m_city->snapshot.restaurants.clear();
        QVERIFY(m_city->plan().trips.empty());
        m_city->addCourier({0, 0});
        QVERIFY(m_city->plan().suggestions.empty());
    }

    void readyFoodGoesToTheNearerCourier()
    {
        m_city->addCourier({900, 0});
        const auto near = m_city->addCourier({300, 0});
        const auto order = addOrder();
        QCOMPARE(sentFor(order), near);

        // A minute's ride and half of a two-minute stop; then the other half, five minutes and half a stop.
        const auto& arrival = m_city->last.trips.at(0).reasons.arrivals.at(0);
        QCOMPARE(arrival.pickupAt, m_city->snapshot.now + 2min);
        QCOMPARE(arrival.arrivalAt, m_city->snapshot.now + 9min);
    }

    void aCourierIsSentOnlyInTimeToMeetTheFood()
    {
        const auto courier = m_city->addCourier({900, 0});
        const auto order = addOrder(10min);
        while (!sentFor(order)) {
            QCOMPARE(m_city->plannedFor(order), courier);
            m_city->snapshot.now += 15s;
            (*m_city)[courier].leavesAt = m_city->snapshot.now;
        }
        QCOMPARE((*m_city)[order].readyAt - m_city->snapshot.now, Millis(4min));
    }

    void theTimeToAnswerAnOfferIsAllowedFor()
    {
        const auto courier = m_city->addCourier({900, 0});
        const auto order = addOrder(4min + 20s);
        QVERIFY(!sentFor(order));
        m_city->snapshot.answerTime = 10s;
        QCOMPARE(sentFor(order), courier);
    }

    void anOrderWaitsUntilSomebodySignsOn()
    {
        const auto order = addOrder(-5min);
        QVERIFY(!sentFor(order));
        const auto courier = m_city->addCourier({600, 0});
        QCOMPARE(sentFor(order), courier);
    }

    void aCourierAboutToFinishBeatsAnIdleOneFarOff()
    {
        m_city->addCourier({2700, 0});
        const auto finishing = m_city->addCourier({200, 0});
        const auto inTheBag = m_city->addOrder(m_city->addRestaurant({2000, 0}), {100, 0}, -8min);
        m_city->give(finishing, {inTheBag});
        m_city->pickUp(inTheBag);
        const auto order = addOrder();
        m_city->plan();
        QCOMPARE(m_city->plannedFor(order), finishing);
    }

    void aScooterFartherOffBeatsABicycle()
    {
        m_city->addCourier({900, 0});
        const auto scooter = m_city->addCourier({1200, 0});
        (*m_city)[scooter].vehicle = Vehicle::Scooter;
        QCOMPARE(sentFor(addOrder()), scooter);
    }

    void whatIsKnownOfCouriersCounts()
    {
        const auto slow = m_city->addCourier({600, 0});
        const auto choosy = m_city->addCourier({600, 0});
        const auto stranger = m_city->addCourier({600, 0});
        const auto stale = m_city->addCourier({600, 0});
        const auto plain = m_city->addCourier({640, 0});
        (*m_city)[slow].profile.pace = 1.4F;
        (*m_city)[choosy].profile.acceptance = 0.5F;
        (*m_city)[stranger].profile.usualCentre = {5000, 0};
        (*m_city)[stale].silence = 90s;
        QCOMPARE(sentFor(addOrder()), plain);
    }

    void twoMinutesOfSilenceRuleACourierOut()
    {
        const auto courier = m_city->addCourier({300, 0});
        const auto order = addOrder();
        (*m_city)[courier].silence = 119s;
        m_city->plan();
        QCOMPARE(m_city->plannedFor(order), courier);
        (*m_city)[courier].silence = 120s;
        m_city->plan();
        QVERIFY(!m_city->plannedFor(order));
    }

    void nearEqualCostsGoToTheLongestIdle()
    {
        m_city->addCourier({600, 0});
        const auto patient = m_city->addCourier({-600, 0});
        m_city->addCourier({0, -600});
        (*m_city)[patient].idleSince = m_city->snapshot.now - 20min;
        QCOMPARE(sentFor(addOrder()), patient);
    }

    void longIdlenessDoesNotOutweighALaterMeal()
    {
        const auto near = m_city->addCourier({600, 0});
        (*m_city)[m_city->addCourier({900, 0})].idleSince = m_city->snapshot.now - 3h;
        QCOMPARE(sentFor(addOrder()), near);
    }

    void nobodyPicksUpAfterTheirShift()
    {
        const auto leaving = m_city->addCourier({300, 0});
        const auto staying = m_city->addCourier({1500, 0});
        const auto order = addOrder();
        (*m_city)[leaving].shiftEndsAt = m_city->snapshot.now + 2min;
        QCOMPARE(sentFor(order), leaving);
        (*m_city)[leaving].shiftEndsAt = m_city->snapshot.now + 119s;
        QCOMPARE(sentFor(order), staying);
    }

    void aCourierWithAnOpenOfferGetsNoSecond()
    {
        (*m_city)[m_city->addCourier({300, 0})].hasOpenOffer = true;
        QVERIFY(!sentFor(addOrder()));
    }

    void aDeclinedOrderGoesToSomeoneElse()
    {
        const auto declined = m_city->addCourier({300, 0});
        const auto other = m_city->addCourier({2400, 0});
        const auto order = addOrder();
        (*m_city)[order].refusedBy = {declined};
        QCOMPARE(sentFor(order), other);
    }

    void anOrderThatAllDeclinedIsOfferedAgainInTheEnd()
    {
        const auto courier = m_city->addCourier({300, 0});
        const auto order = addOrder(-3min);
        (*m_city)[order].refusedBy = {courier};
        QVERIFY(!sentFor(order));
        (*m_city)[order].escalation = Escalation::SupplyMeasures;
        QCOMPARE(sentFor(order), courier);
    }

    void withNobodyInTheRadiusTheSearchGoesFarther()
    {
        const auto far = m_city->addCourier({9000, 0});
        QCOMPARE(sentFor(addOrder()), far);
    }

    void escalationWidensTheRadius()
    {
        for (int count = 0; count < 3; ++count)
            m_city->addCourier({2900, 0});
        const auto beyond = m_city->addCourier({3300, 0});
        (*m_city)[beyond].vehicle = Vehicle::Scooter;
        const auto order = addOrder(-3min);
        QVERIFY(sentFor(order) != beyond);
        (*m_city)[order].escalation = Escalation::WiderRadius;
        QCOMPARE(sentFor(order), beyond);
    }

    void theOlderOrderGoesFirst()
    {
        m_city->settings.batching = false;
        const auto courier = m_city->addCourier({300, 0});
        const auto fresh = m_city->addOrder(m_restaurant, {0, 1400});
        const auto old = addOrder(-30min);
        QCOMPARE(sentFor(old), courier);
        QVERIFY(!m_city->sentFor(fresh));
        QCOMPARE(m_city->plannedFor(fresh), courier);
    }

    void dedicatedCouriersTakeOnlyTheirMerchantsOrders()
    {
        const auto dedicated = m_city->addCourier({0, 0});
        (*m_city)[dedicated].dedicatedTo = m_city->addRestaurant({200, 0});
        const auto order = addOrder();
        m_city->plan();
        QVERIFY(!m_city->plannedFor(order));
    }

    void theGeneralFleetTakesOnlyTheOverflow()
    {
        m_city->settings.batching = false;
        const auto general = m_city->addCourier({300, 0});
        const auto dedicated = m_city->addCourier({900, 0});
        (*m_city)[dedicated].dedicatedTo = m_restaurant;
        QCOMPARE(sentFor(addOrder()), dedicated);
        m_city->commit(m_city->last.trips.at(0));
        QCOMPARE(sentFor(addOrder()), general);
    }

    void anOrderOnHoldIsLeftAlone()
    {
        const auto courier = m_city->addCourier({300, 0});
        const auto order = addOrder();
        QCOMPARE(sentFor(order), courier);
        (*m_city)[order].pinned = true;
        QVERIFY(m_city->plan().outlooks.empty());
        QVERIFY(m_city->last.trips.empty());
    }
};

TIFFIN_TEST(ChoiceTest)

} // namespace tiffin::test

#include "choice_test.moc"
