// Who has which order: offers, the pool, overrides and interventions, and the planner's own commands.

#include "protocol/alerts.h"
#include "protocol/cooking.h"
#include "protocol/integration.h"
#include "protocol/interventions.h"
#include "protocol/roster.h"
#include "tests/system/repertoire.h"

namespace tiffin::test {
namespace {

const Order& orderAtCounter(Scene& s)
{
    return s.any<Order>([](const Order& order) { return order.isDelivery() && awaitsPickup(order.status); });
}

OrderVersion asSeen(const Order& order)
{
    return {order.id, order.version};
}

const Route& routeWithLoad(Scene& s)
{
    return s.any<Route>([](const Route& route) { return !carriedOrders(route.stops).empty(); });
}

/// In any sequence that keeps each pickup ahead of its drop-off.
std::vector<Stop> shuffled(Scene& s, std::vector<Stop> stops)
{
    s.random().shuffle(stops);
    for (auto stop = stops.begin(); stop != stops.end(); ++stop) {
        const auto later = std::ranges::find(stop + 1, stops.end(), stop->orderId, &Stop::orderId);
        if (later != stops.end() && later->kind == StopKind::Pickup)
            std::iter_swap(stop, later);
    }
    return stops;
}

AssignTrip anyTrip(Scene& s, bool planned)
{
    const auto& route = s.any<Route>();
    AssignTrip trip{route.id, route.version};
    auto stops = route.stops;
    for (int left = s.number(planned ? 1 : 0, 3); left > 0; --left) {
        const auto& order = planned ? s.any<Order>(&Order::needsCourier) : orderAtCounter(s);
        if (std::ranges::count(trip.orders, order.id, &OrderVersion::id) > 0)
            continue;
        trip.orders.push_back(asSeen(order));
        std::erase_if(stops, [&](const Stop& stop) { return stop.orderId == order.id; });
        stops.push_back({StopKind::Pickup, order.id});
        stops.push_back({StopKind::Dropoff, order.id});
    }
    s.need(!stops.empty());
    if (trip.orders.empty() || s.chance(0.5))
        trip.stops = shuffled(s, stops);
    if (!planned)
        trip.grounds = s.grounds();
    return trip;
}

Deed<AssignTrip> previewedTrip(Scene& s)
{
    PreviewOverride wish{
        s.oneOf<OverrideKind>({OverrideKind::Assign, OverrideKind::Batch, OverrideKind::Split}),
        {orderAtCounter(s).id},
        s.maybeAny<Courier>(0.6)};
    if (wish.kind == OverrideKind::Batch)
        wish.orderIds.push_back(orderAtCounter(s).id);
    const auto preview = s.ask(s.dispatcher(), wish);
    s.need(preview.assign.has_value());
    return {s.dispatcher(), preview.assign.value_or(AssignTrip())};
}

void addOverrides(Repertoire& deeds)
{
    deeds.add(10, [](Scene& s) { return Deed{s.dispatcher(), anyTrip(s, false)}; });
    deeds.add(5, previewedTrip);
    deeds.add(4, [](Scene& s) { return Deed{s.dispatcher(), s.undo()}; });
    deeds.add(4, [](Scene& s) {
        const auto& order = orderAtCounter(s);
        return Deed{s.integration(), AssignOrder{order.id, s.any<Courier>().id, order.version}};
    });
    deeds.add(4, [](Scene& s) {
        return Deed{s.dispatcher(), UnassignOrders{{asSeen(orderAtCounter(s))}, s.grounds()}};
    });
    deeds.add(12, [](Scene& s) {
        return Deed{s.dispatcher(), ReleaseOrders{{asSeen(s.any<Order>(&Order::pinned))}, s.grounds()}};
    });
    deeds.add(25, [](Scene& s) {
        return Deed{s.dispatcher(), ApproveTrip{s.oneOf(s.ask(s.dispatcher(), ListProposedTrips{}))}};
    });
    deeds.add(1.5, [](Scene& s) {
        const auto mode = s.chance(0.5) ? DispatchMode::Automatic : s.anyOf<DispatchMode>();
        return Deed{s.dispatcher(), SetDispatchMode{s.maybeAny<Zone>(0.3), mode}};
    });
}

void addOffers(Repertoire& deeds)
{
    deeds.add(60, [](Scene& s) {
        const auto& offer = s.any<Offer>();
        return Deed{s.courier(offer.courierId), AnswerOffer{offer.id, s.chance(0.7)}};
    });
    deeds.add(15, [](Scene& s) {
        return Deed{s.courier(s.any<Courier>().id), GrabOrder{s.any<Order>(&Order::pooled).id}};
    });
    deeds.add(
        4, [](Scene& s) { return Deed{s.dispatcher(), PoolOrders{{orderAtCounter(s).id}, s.chance(0.8)}}; });
    deeds.add(4,
              [](Scene& s) { return Deed{s.dispatcher(), SetBonus{{orderAtCounter(s).id}, s.money(300)}}; });
}

void addRescues(Repertoire& deeds)
{
    deeds.add(2, [](Scene& s) {
        const auto& route = s.any<Route>();
        return Deed{s.dispatcher(), RelieveCourier{route.id, route.version, s.grounds()}};
    });
    deeds.add(3, [](Scene& s) {
        const auto& giver = routeWithLoad(s);
        const auto& taker = s.any<Route>();
        return Deed{s.dispatcher(),
                    HandOverLoad{giver.id, giver.version, taker.id, taker.version, {}, s.grounds()}};
    });
    deeds.add(2, [](Scene& s) {
        return Deed{s.dispatcher(), s.ask(s.dispatcher(), PreviewHandOver{routeWithLoad(s).id}).command};
    });
    deeds.add(8, [](Scene& s) {
        const auto& trip = s.any<SideTrip>();
        return Deed{s.courier(trip.courierId), FinishSideTrip{trip.id}};
    });
    deeds.add(2, [](Scene& s) {
        return Deed{s.dispatcher(),
                    MessageCouriers{{s.any<Courier>().id}, {s.any<Order>().id}, s.personal("Call")}};
    });
    deeds.add(8, [](Scene& s) {
        const auto& message = s.any<CourierMessage>();
        return Deed{s.courier(message.courierId), AcknowledgeMessage{message.id}};
    });
    deeds.add(1.5, [](Scene& s) {
        const auto alert = s.oneOf(s.ask(s.dispatcher(), ListAlerts{}).items);
        return Deed{s.dispatcher(), ClaimAlert{alert.key, s.chance(0.8)}};
    });
    deeds.add(1.5, [](Scene& s) {
        const auto alert = s.oneOf(s.ask(s.dispatcher(), ListAlerts{}).items);
        return Deed{s.dispatcher(), SnoozeAlert{alert.key, s.minutes(0, 5)}};
    });
}

/// The real planner and timers run too. These stand for those of another server, which may be late or early.
void addOtherServers(Repertoire& deeds)
{
    deeds.add(8, [](Scene& s) { return Deed{Actor::planner(), anyTrip(s, true)}; });
    deeds.add(2,
              [](Scene& s) { return Deed{Actor::planner(), UnassignOrders{{asSeen(orderAtCounter(s))}}}; });
    deeds.add(1, [](Scene& s) {
        return Deed{Actor::planner(), EscalateOrder{orderAtCounter(s).id, s.anyOf<Escalation>()}};
    });
    deeds.add(3, [](Scene& s) {
        return Deed{Actor::planner(), PaceOrder{orderAtCounter(s).id, s.maybe(0.8, s.inMinutes(0, 5))}};
    });
    deeds.add(1, [](Scene& s) {
        const auto& route = s.any<Route>();
        return Deed{Actor::planner(), SuggestWaiting{route.id, route.version, s.any<Restaurant>().id}};
    });
    deeds.add(2, [](Scene& s) {
        const TimerId timer{s.any<Timer>().id.value + s.number(0, 1)};
        return Deed{Actor::system(), FireTimer{timer}};
    });
}

} // namespace

void addDispatchDeeds(Repertoire& deeds)
{
    addOverrides(deeds);
    addOffers(deeds);
    addRescues(deeds);
    addOtherServers(deeds);
}

} // namespace tiffin::test
