#include "protocol/alerts.h"
#include "protocol/interventions.h"
#include "protocol/zones.h"
#include "service/alerts/attention.h"
#include "service/engine.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

namespace tiffin::test {
namespace {

const Actor priya = Actor::dispatcher("Priya");
const Actor sam = Actor::dispatcher("Sam");

std::vector<Alert> alertsIn(Town& town, bool snoozed = false)
{
    return town.must(priya, ListAlerts{snoozed}).items;
}

/// The one alert that there must be.
Alert theAlertIn(Town& town)
{
    auto alerts = alertsIn(town);
    if (alerts.size() != 1)
        throw std::runtime_error("There are " + std::to_string(alerts.size()) + " alerts");
    return alerts.front();
}

std::vector<RemedyKind> remediesOf(const Alert& alert)
{
    std::vector<RemedyKind> kinds(alert.remedies.size());
    std::ranges::transform(alert.remedies, kinds.begin(), &Remedy::kind);
    return kinds;
}

/// It is in the courier's bag.
OrderId addCarriedOrder(Town& town, CourierId courier, geo::Point door = {0, 3000})
{
    const auto order = town.addReadyOrder(door);
    town.assign({order}, courier);
    town.must(Actor::courier(courier), MoveOrder{order, Status::Ready, Status::PickedUp});
    return order;
}

void ride(Town& town, CourierId courier, geo::Point from, geo::Point to)
{
    const auto steps = static_cast<int>(geo::distance(from, to).value / 50);
    for (int step = 1; step <= steps; ++step) {
        town.moveCourier(courier, from + (to - from) * (static_cast<double>(step) / steps));
        town.advance(10s);
    }
}

} // namespace

class AlertsTest : public QObject {
    Q_OBJECT

private slots:
    void anOrderLeftWaitingIsAnAlertUntilItHasACourier()
    {
        Town town;
        const auto order = town.addReadyOrder();
        town.advance(2min);
        QVERIFY(alertsIn(town).empty());
        town.advance(90s);
        QCOMPARE(theAlertIn(town).kind, AlertKind::NoCourier);
        QCOMPARE(theAlertIn(town).orderIds, std::vector{order});
        QCOMPARE(theAlertIn(town).span, 210s);

        town.assign({order}, town.addCourier(200_m));
        QVERIFY(alertsIn(town).empty());
    }

    void theRemedyNamesTheBestCourierAndTheArrival()
    {
        Town town({.dispatchMode = DispatchMode::SuggestOnly});
        town.addCourier(2500_m);
        const auto near = town.addCourier(300_m);
        const auto order = town.addReadyOrder();
        town.advance(210s);
        const auto remedy = theAlertIn(town).remedies.front();
        QCOMPARE(remedy.kind, RemedyKind::Assign);
        QCOMPARE(remedy.reassignments.front().courierId, near);

        town.assign({order}, near);
        QVERIFY(std::chrono::abs(town.feed().estimates.at(order).arrivalAt - *remedy.arrivalAt) < 30s);
    }

    void aLateOrderIsMovedOnlyIfThatSavesTime()
    {
        Town town({.targetClickToDoor = 10min});
        const auto order = town.addReadyOrder();
        town.assign({order}, town.addCourier(2900_m));
        town.addCourier(2800_m);
        town.advance(5s);
        QCOMPARE(theAlertIn(town).kind, AlertKind::Late);
        QCOMPARE(remediesOf(theAlertIn(town)), std::vector{RemedyKind::Message});

        const auto near = town.addCourier(100_m);
        town.advance(25s);
        const auto before = town.feed().estimates.at(order).arrivalAt;
        const auto remedy = theAlertIn(town).remedies.front();
        QCOMPARE(remedy.reassignments.front().courierId, near);
        town.assign({order}, near);
        const auto saved = before - town.feed().estimates.at(order).arrivalAt;
        QVERIFY(saved > 5min && std::chrono::abs(saved - *remedy.saves) < 1min);
    }

    void anEstimateThatWaversAboutTheLimitDoesNotFlicker()
    {
        const Order order{
            .status = Status::PickedUp, .assignment = Assignment::Assigned, .targetAt = Time(1h)};
        auto attention = Attention::None;
        const auto isLateBy = [&](Seconds span) {
            attention = service::attentionFor(order, {order.targetAt + span, {}, attention}, {}, Time());
            return attention == Attention::Late;
        };
        QVERIFY(!isLateBy(170s));
        QVERIFY(isLateBy(190s));
        QVERIFY(isLateBy(170s));
        QVERIFY(isLateBy(10s));
        QVERIFY(!isLateBy(0s));
        QVERIFY(!isLateBy(170s));
    }

    void aKitchenPastItsWordMattersOnceSomebodyWaits()
    {
        const Order order{.status = Status::Preparing,
                          .assignment = Assignment::Assigned,
                          .targetAt = Time(45min),
                          .promisedReadyAt = Time(15min)};
        const auto isBehind = [&](Seconds now, Seconds courierAt, Seconds arrivalAt) {
            const service::Signs signs{.arrivalAt = Time(arrivalAt), .courierAt = Time(courierAt)};
            return service::attentionFor(order, signs, {}, Time(now)) == Attention::KitchenBehind;
        };
        QVERIFY(!isBehind(19min, 10min, 46min));
        QVERIFY(!isBehind(21min, 20min, 40min));
        QVERIFY(isBehind(21min, 15min, 40min));
        QVERIFY(isBehind(21min, 20min, 46min));
        QVERIFY(isBehind(26min, 25min, 40min));
    }

    void aDarkKitchensTenOrdersAreOneAlert()
    {
        Town town({.dispatchMode = DispatchMode::Off});
        std::vector<OrderId> orders;
        for (int count = 0; count < 10; ++count) {
            orders.push_back(town.addAcceptedOrder());
            town.must(priya, UnassignOrders{{{orders.back(), town.order(orders.back()).version}}});
        }
        town.skip(23min);
        town.placeOrder();
        town.advance(3min);
        const auto alert = theAlertIn(town);
        QCOMPARE(alert.kind, AlertKind::KitchenBehind);
        QCOMPARE(alert.orderCount, 11);
        QCOMPARE(alert.urgency, Urgency::Now);
        QCOMPARE(remediesOf(alert), (std::vector{RemedyKind::PauseRestaurant, RemedyKind::PushBack,
                                                 RemedyKind::Accept, RemedyKind::Cancel}));

        town.must(priya, PauseRestaurant{town.restaurant(), town.now() + 20min});
        QCOMPARE(theAlertIn(town).key, alert.key);
        QCOMPARE(theAlertIn(town).remedies.front().kind, RemedyKind::PushBack);
    }

    void ordersThatAreLateAnywayAreNoReasonToPauseAKitchen()
    {
        Town town({.targetClickToDoor = 5min});
        const auto slow = town.addAcceptedOrder();
        town.must(priya, UnassignOrders{{{slow, town.order(slow).version}}});
        town.skip(26min);
        const auto later = town.addAcceptedOrder();
        town.addAcceptedOrder();
        town.advance(5s);
        QCOMPARE(theAlertIn(town).orderCount, 3);
        QCOMPARE(theAlertIn(town).remedies.front().kind, RemedyKind::PushBack);

        // Nor is one that has left the alert still among those to cancel.
        town.must(town.staff(), MoveOrder{later, Status::Accepted, Status::Preparing});
        town.must(town.staff(), MoveOrder{later, Status::Preparing, Status::Ready});
        QCOMPARE(alertsIn(town).front().remedies.back().orders.size(), 2U);
    }

    void aSilentCouriersLateOrdersAreOneAlert()
    {
        Town town({.targetClickToDoor = 5min});
        const auto silent = town.addCourier(0_m);
        addCarriedOrder(town, silent);
        const auto waiting = town.addReadyOrder();
        town.assign({waiting}, silent);
        town.addCourier(500_m);
        town.silence(silent);
        town.advance(130s);
        const auto alert = theAlertIn(town);
        QCOMPARE(alert.kind, AlertKind::CourierSilent);
        QCOMPARE(alert.orderCount, 2);
        QCOMPARE(remediesOf(alert), (std::vector{RemedyKind::Assign, RemedyKind::Message,
                                                 RemedyKind::HandOver, RemedyKind::Relieve}));
        QCOMPARE(alert.remedies.front().orders.size(), 1U);
        QCOMPARE(alert.remedies.front().orders.front().id, waiting);
    }

    void manySilentAtOnceAreOneAlertButForOneThatIsClaimed()
    {
        Town town;
        std::vector<CourierId> fleet;
        fleet.reserve(15);
        for (int count = 0; count < 15; ++count)
            fleet.push_back(town.addCourier(0_m));
        for (const auto courier : std::span(fleet).first(4))
            addCarriedOrder(town, courier);
        town.silence(fleet[0]);
        town.advance(125s);
        const auto first = theAlertIn(town);
        town.must(priya, ClaimAlert{first.key});
        for (const auto courier : std::span(fleet).subspan(1, 4))
            town.silence(courier);
        town.advance(125s);

        const auto alerts = alertsIn(town);
        QCOMPARE(alerts.size(), 2U);
        QCOMPARE(alerts[0].kind, AlertKind::ManySilent);
        QCOMPARE(alerts[0].orderCount, 3);
        QCOMPARE(alerts[0].courierCount, 5);
        QCOMPARE(alerts[1].key, first.key);
    }

    void aCourierWhoStandsStillIsAskedAndThenRelievedOfTheLoad()
    {
        Town town;
        const auto stuck = town.addCourier(0_m);
        const auto taker = town.addCourier(400_m);
        addCarriedOrder(town, stuck);
        town.advance(290s);
        QVERIFY(alertsIn(town).empty());
        town.advance(30s);
        QCOMPARE(theAlertIn(town).kind, AlertKind::Stationary);
        QCOMPARE(theAlertIn(town).remedies.front().kind, RemedyKind::Message);

        town.must(priya, MessageCouriers{{stuck}, {}, "Is all well?"});
        const auto remedy = theAlertIn(town).remedies.front();
        QCOMPARE(remedy.kind, RemedyKind::HandOver);
        QCOMPARE(remedy.couriers, std::vector{taker});
        QVERIFY(remedy.arrivalAt > town.now());

        ride(town, stuck, {0, 0}, {0, 100});
        QVERIFY(alertsIn(town).empty());
    }

    void waitingAtTheRestaurantOrForSlowFoodIsNotStandingStill()
    {
        Town town;
        town.assign({town.addAcceptedOrder()}, town.addCourier(600_m));
        town.assign({town.addReadyOrder()}, town.addCourier(60_m));
        town.advance(7min);
        QVERIFY(alertsIn(town).empty());
    }

    void aCourierIsOffRouteUntilTheyHeadForTheirStopAgain()
    {
        Town town;
        const auto courier = town.addCourier(0_m);
        const auto order = addCarriedOrder(town, courier);
        ride(town, courier, {0, 0}, {0, 600});
        ride(town, courier, {0, 600}, {400, 400});
        QVERIFY(alertsIn(town).empty());
        ride(town, courier, {400, 400}, {800, 200});
        QCOMPARE(theAlertIn(town).kind, AlertKind::OffRoute);
        QVERIFY(theAlertIn(town).astray > 800_m);
        QCOMPARE(town.feed().estimates.at(order).attention, Attention::OffRoute);

        ride(town, courier, {800, 200}, {650, 800});
        QVERIFY(alertsIn(town).empty());
    }

    void twoCouriersWhoTurnBackAtOneSpotShowABlockedRoad()
    {
        Town town;
        for (int count = 0; count < 2; ++count) {
            const auto courier = town.addCourier(0_m);
            addCarriedOrder(town, courier);
            ride(town, courier, {0, 0}, {0, 300});
            ride(town, courier, {0, 300}, {600, 100});
        }
        const auto alert = theAlertIn(town);
        QCOMPARE(alert.kind, AlertKind::RoadBlocked);
        QCOMPARE(alert.courierCount, 2);
        QVERIFY(std::abs(alert.road.front().lat - town.locationOf({0, 300}).lat) < 0.0005);
        QCOMPARE(alert.remedies.front().kind, RemedyKind::CloseRoad);
    }

    void ordersWaitingInOneDistrictOrZoneShowAShortage()
    {
        Town town({.escalationBonus = {2000, *Currency::fromCode(u"INR")}});
        town.engine().nameDistricts({.districts = {{"Old Town", {0, 0}}, {"Harbour", {5000, 0}}}});
        const auto far = town.addRestaurant("Quayside", {4800, 0});
        town.must(priya, SaveZone{.zone = {"North",
                                           {{town.locationOf({-900, 2000}), town.locationOf({900, 2000}),
                                             town.locationOf({0, 4000})}}}});
        for (int count = 0; count < 3; ++count) {
            town.addReadyOrder();
            town.addReadyOrder({0, 2500});
        }
        town.addReadyOrder(town.draftOrder({4800, 500}, far));
        town.advance(210s);
        const auto alerts = alertsIn(town);
        QCOMPARE(alerts.size(), 3U);
        QCOMPARE(alerts[0].kind, AlertKind::ShortOfCouriers);
        QCOMPARE((QStringList{alerts[0].area, alerts[1].area}), (QStringList{"Old Town", "North"}));
        QVERIFY(!alerts[0].zoneId && alerts[1].zoneId);
        QCOMPARE(alerts[0].remedies.front().bonus, town.money("20.00"));
        QCOMPARE(alerts[2].kind, AlertKind::NoCourier);
    }

    void aSecondClaimIsToldWhoHasTheAlert()
    {
        Town town;
        const auto key = raiseAlert(town);
        town.must(priya, ClaimAlert{key});
        QCOMPARE(theAlertIn(town).claimedBy, priya);
        QCOMPARE(town.send(sam, ClaimAlert{key}).error().message, "Priya has claimed this alert.");
        QCOMPARE(town.send(sam, ClaimAlert{key, false}).error().code, ErrorCode::Conflict);
        QCOMPARE(town.send(sam, SnoozeAlert{key}).error().code, ErrorCode::Conflict);

        town.restart();
        QCOMPARE(theAlertIn(town).claimedBy, priya);
        town.must(priya, ClaimAlert{key, false});
        town.must(sam, ClaimAlert{key});
        QCOMPARE(theAlertIn(town).claimedBy, sam);
    }

    void claimsThroughTwoEnginesHaveOneWinner()
    {
        Town town;
        const auto key = raiseAlert(town);
        const auto other = town.secondEngine();
        town.must(priya, ClaimAlert{key});
        AnyReply reply;
        other->submit(Request::of(sam, ClaimAlert{key}, "sam-1"),
                      [&](AnyReply given) { reply = std::move(given); });
        other->drain();
        QCOMPARE(reply.error().message, "Priya has claimed this alert.");
    }

    void aClaimLapsesUnlessItIsRenewed()
    {
        Town town;
        const auto key = raiseAlert(town);
        town.must(priya, ClaimAlert{key});
        town.skip(8min);
        town.must(priya, ClaimAlert{key});
        town.skip(8min);
        QVERIFY(theAlertIn(town).claimedBy);
        town.skip(3min);
        QVERIFY(!theAlertIn(town).claimedBy);
        QVERIFY(town.view().rows<AlertMark>().empty());
    }

    void aClaimGoesWithItsAlert()
    {
        Town town;
        const auto key = raiseAlert(town);
        town.must(priya, ClaimAlert{key});
        town.assign(theAlertIn(town).orderIds, town.addCourier(100_m));
        town.advance(5s);
        QVERIFY(town.view().rows<AlertMark>().empty());
        QCOMPARE(town.send(sam, ClaimAlert{key}).error().message, "That alert has cleared.");
    }

    void aSnoozedAlertComesBack()
    {
        Town town;
        const auto key = raiseAlert(town);
        town.must(priya, SnoozeAlert{key, 2min});
        QVERIFY(alertsIn(town).empty());
        QCOMPARE(alertsIn(town, true).front().snoozedUntil, town.now() + 2min);
        town.advance(125s);
        QCOMPARE(theAlertIn(town).key, key);
    }

    void badRequestsAreRefused()
    {
        Town town;
        const auto key = raiseAlert(town);
        QCOMPARE(town.send(priya, SnoozeAlert{key, 2h}).error().code, ErrorCode::Invalid);
        QCOMPARE(town.send(priya, SnoozeAlert{"nonsense"}).error().code, ErrorCode::NotFound);
        QCOMPARE(town.send(priya, ListAlerts{.limit = 0}).error().code, ErrorCode::Invalid);
        QCOMPARE(town.send(town.staff(), ListAlerts{}).error().code, ErrorCode::Forbidden);
        QVERIFY(town.view().rows<AlertMark>().empty());
    }

private:
    static QString raiseAlert(Town& town)
    {
        town.addReadyOrder();
        town.skip(4min);
        town.advance(20s);
        return theAlertIn(town).key;
    }
};

TIFFIN_TEST(AlertsTest)

} // namespace tiffin::test

#include "alerts_test.moc"
