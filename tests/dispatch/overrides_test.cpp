#include "dispatch/overrides.h"
#include "tests/dispatch/made_up_city.h"
#include "tests/support/suite.h"

namespace tiffin::test {

/// Asha stands at the restaurant with a batch of two to collect, and Ben is three minutes off.
class OverridesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sketch> m_city;
    RestaurantId m_restaurant;
    CourierId m_asha;
    CourierId m_ben;
    OrderId m_near;
    OrderId m_far;

    Result<OverridePreview> preview(OverrideKind kind, std::vector<OrderId> orders,
                                    std::optional<CourierId> courier = {})
    {
        return dispatch::preview(m_city->snapshot, m_city->settings, {kind, std::move(orders), courier});
    }
    Result<OverridePreview> reorder(std::vector<Stop> stops)
    {
        return dispatch::preview(m_city->snapshot, m_city->settings,
                                 {OverrideKind::Reorder, {m_near, m_far}, m_asha, std::move(stops)});
    }
    std::optional<Time> in(Seconds span) const { return m_city->snapshot.now + span; }
    static std::vector<WarningKind> kindsIn(const Result<OverridePreview>& result)
    {
        std::vector<WarningKind> kinds(result.value().warnings.size());
        std::ranges::transform(result->warnings, kinds.begin(), &Warning::kind);
        return kinds;
    }

private slots:
    void init()
    {
        m_city = std::make_unique<Sketch>();
        m_restaurant = m_city->addRestaurant({0, 0});
        m_asha = m_city->addCourier({0, 0});
        m_ben = m_city->addCourier({900, 0});
        m_near = m_city->addOrder(m_restaurant, {0, 1500});
        m_far = m_city->addOrder(m_restaurant, {0, 1800});
        m_city->give(m_asha, {m_near, m_far});
    }

    void reassigningShowsEveryArrivalThatChanges()
    {
        (*m_city)[m_near].version = 4;
        (*m_city)[m_ben].routeVersion = 7;
        const auto result = preview(OverrideKind::Assign, {m_near}, m_ben).value();
        QCOMPARE(result.arrivals.size(), 2U);
        QCOMPARE(result.arrivals[0].orderId, m_near);
        QCOMPARE(result.arrivals[0].before, in(8min));
        QCOMPARE(result.arrivals[0].after, in(11min));
        QCOMPARE(result.arrivals[1].before, in(11min));
        QCOMPARE(result.arrivals[1].after, in(9min));
        QCOMPARE(result.assign->routeVersion, 7);
        QCOMPARE(result.assign->orders.at(0).version, 4);
        QVERIFY(!result.assign->reasons.policy);
        QVERIFY(result.warnings.empty());
    }

    void anOrderForAFullCourierGoesAfterTheirTrip()
    {
        (*m_city)[m_asha].capacity = 2;
        const auto third = m_city->addOrder(m_restaurant, {0, 1900});
        const auto result = preview(OverrideKind::Assign, {third}, m_asha).value();
        QCOMPARE(result.assign->stops.at(4).orderId, third);
        QVERIFY(!result.arrivals[0].before);
        QCOMPARE(result.arrivals[1].after, result.arrivals[1].before);
    }

    void softRulesAreBrokenAfterAWarning()
    {
        auto& ben = (*m_city)[m_ben];
        ben.silence = 5min;
        ben.shiftEndsAt = in(1min);
        ben.dedicatedTo = m_city->addRestaurant({4000, 0});
        ben.place.point = {4000, 0};
        (*m_city)[m_near].refusedBy = {m_ben};
        using enum WarningKind;
        QCOMPARE(kindsIn(preview(OverrideKind::Assign, {m_near}, m_ben)),
                 (std::vector{CourierSilent, AfterShiftEnd, DedicatedElsewhere, DeclinedBefore, FarAway}));
        ben.onShift = false;
        QCOMPARE(kindsIn(preview(OverrideKind::Assign, {m_near}, m_ben)).at(1), OffShift);
    }

    void aBatchOverTheDelayIsMadeAfterAWarning()
    {
        const auto opposite = m_city->addOrder(m_restaurant, {0, -2700});
        const auto result = preview(OverrideKind::Batch, {opposite, m_near}, m_ben);
        QCOMPARE(kindsIn(result), std::vector{WarningKind::BatchDelay});
        QVERIFY(result->warnings[0].message.startsWith("Order 3 would come 12 minute"));
        QCOMPARE(result->assign->stops.at(1).kind, StopKind::Pickup);
    }

    void capacityIsAHardRule()
    {
        (*m_city)[m_ben].capacity = 1;
        QCOMPARE(preview(OverrideKind::Batch, {m_near, m_far}, m_ben).error().code, ErrorCode::OverCapacity);
        QCOMPARE(preview(OverrideKind::Batch, {m_near, m_far}).value().assign->courierId, m_asha);
    }

    void aSplitFindsAnotherCourier()
    {
        QCOMPARE(preview(OverrideKind::Split, {m_far}).value().assign->courierId, m_ben);
        QCOMPARE(preview(OverrideKind::Split, {m_far}, m_asha).value().assign->stops.at(2).kind,
                 StopKind::Pickup);
        m_city->snapshot.couriers.pop_back();
        QCOMPARE(preview(OverrideKind::Split, {m_far}).error().code, ErrorCode::Conflict);
    }

    void unassigningLeavesNoArrival()
    {
        const auto waiting = m_city->addOrder(m_restaurant, {0, 900});
        const auto result = preview(OverrideKind::Unassign, {m_near, waiting}).value();
        QCOMPARE(result.unassign->orders.size(), 2U);
        QVERIFY(!result.assign && !result.arrivals.at(0).after && !result.arrivals.at(1).before);
        QCOMPARE(result.arrivals.at(2).after, in(9min));
    }

    void foodInTheBagCanOnlyBeCancelled()
    {
        m_city->pickUp(m_near);
        m_city->pickUp(m_far);
        QCOMPARE(preview(OverrideKind::Assign, {m_near}, m_ben).error().message,
                 "Order 1 has already been picked up.");
        const auto result = preview(OverrideKind::Cancel, {m_near}).value();
        QVERIFY(!result.assign && !result.unassign);
        QCOMPARE(*result.arrivals.at(1).before - *result.arrivals.at(1).after, Millis(2min));
    }

    void stopsCanBeRiddenInAnotherSequence()
    {
        using enum StopKind;
        const auto result =
            reorder({{Pickup, m_near}, {Pickup, m_far}, {Dropoff, m_far}, {Dropoff, m_near}}).value();
        QCOMPARE(result.arrivals.at(0).after, in(9min));
        QCOMPARE(result.arrivals.at(1).after, in(12min));
        QCOMPARE(result.assign->orders.size(), 2U);

        QCOMPARE(
            reorder({{Pickup, m_near}, {Dropoff, m_far}, {Pickup, m_far}, {Dropoff, m_near}}).error().code,
            ErrorCode::Invalid);
        QCOMPARE(reorder({{Pickup, m_near}, {Dropoff, m_near}}).error().code, ErrorCode::Stale);
        (*m_city)[m_asha].capacity = 1;
        QCOMPARE(reorder(result.assign->stops).error().code, ErrorCode::OverCapacity);
    }

    void aSenselessRequestIsRefused()
    {
        QCOMPARE(preview(OverrideKind::Assign, {}, m_ben).error().code, ErrorCode::Invalid);
        QCOMPARE(preview(OverrideKind::Assign, {m_near}).error().code, ErrorCode::Invalid);
        QCOMPARE(preview(OverrideKind::Batch, {m_near, m_near}).error().code, ErrorCode::Invalid);
        QCOMPARE(preview(OverrideKind::Split, {m_city->addOrder(m_restaurant, {})}).error().code,
                 ErrorCode::Invalid);
        QCOMPARE(preview(OverrideKind::Assign, {OrderId{99}}, m_ben).error().code, ErrorCode::NotFound);
        QCOMPARE(preview(OverrideKind::Assign, {m_near}, CourierId{99}).error().code, ErrorCode::NotFound);
    }

    void couriersAreRankedWithoutTheOneWhoHasTheOrder()
    {
        const auto nearer = m_city->addCourier({300, 0});
        const auto choices = dispatch::rankCouriers(m_city->snapshot, m_city->settings, {m_near});
        QCOMPARE(choices.size(), 2U);
        QCOMPARE(choices[0].courierId, nearer);
        QCOMPARE(choices[0].pickupAt, in(2min));
        QCOMPARE(choices[1].distance, 900_m);

        const auto third = m_city->addOrder(m_restaurant, {0, 1900});
        for (const auto& choice : dispatch::rankCouriers(m_city->snapshot, m_city->settings, {third}))
            QCOMPARE(choice.joinsTrip, choice.courierId == m_asha);
    }
};

TIFFIN_TEST(OverridesTest)

} // namespace tiffin::test

#include "overrides_test.moc"
