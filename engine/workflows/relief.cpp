#include "fleet/couriers.h"
#include "fleet/history.h"
#include "fleet/messages.h"
#include "fleet/routes.h"
#include "fleet/side_trips.h"
#include "fleet/trip_pay.h"
#include "orders/assignment.h"
#include "orders/interventions.h"
#include "workflows/couriers.h"
#include "workflows/interventions.h"
#include "workflows/rearrangement.h"

#include <QCoreApplication>

#include <set>

namespace tiffin::workflows {
namespace {

struct ReliefText {
    Q_DECLARE_TR_FUNCTIONS(Relief)
};

/// Orders are locked before routes. A route that has changed since it was read fails its version later.
Result<> lockOrdersOf(store::Transaction& tx, CourierId courier)
{
    TIFFIN_TRY(fleet::findCourier(tx, courier));
    const auto orders = ordersOn(tx.get<Route>(courier).stops);
    for (const auto id : std::set(orders.begin(), orders.end()))
        tx.lock<Order>(id);
    return {};
}

/// The log keeps it for good, and the courier may stand at a customer's door. This is a block or so.
GeoPoint coarsened(GeoPoint place)
{
    constexpr double perDegree = 1000;
    return {std::round(place.lat * perDegree) / perDegree, std::round(place.lon * perDegree) / perDegree};
}

Result<> moveLoad(store::Transaction& tx, Route& giver, Route& taker, std::span<const OrderId> load,
                  const std::vector<Stop>& wanted)
{
    std::vector<Stop> stops;
    for (const auto id : load)
        stops.push_back({StopKind::Dropoff, id});
    std::ranges::copy(taker.stops, std::back_inserter(stops));
    if (!wanted.empty())
        TIFFIN_TRY(resequence(stops, wanted));
    TIFFIN_TRY(checkRoom(tx.get<Courier>(taker.id), stops));

    const auto formerTrip = *tx.get<Order>(load.front()).tripId;
    const auto trip = fleet::tripAtPickup(tx, taker);
    auto left = giver.stops;
    for (const auto id : load) {
        auto order = tx.get<Order>(id);
        fleet::endSpell(tx, id, AssignmentEnd::HandedOver);
        orders::setAssignment(tx, order, Assignment::Assigned, taker.id, true);
        tx.change(order, [&](Order& edited) { edited.tripId = trip; });
        fleet::startSpell(tx, order, std::nullopt);
        std::erase(left, Stop{StopKind::Dropoff, id});
    }
    fleet::bookHandOver(tx, giver.id, formerTrip);
    fleet::setStops(tx, giver, std::move(left));
    fleet::setStops(tx, taker, std::move(stops));
    return {};
}

void sendForLoad(store::Transaction& tx, Route& taker, SideTrip trip)
{
    std::erase_if(trip.orderIds, [&](OrderId id) { return !tx.get<Order>(id).isLive(); });
    if (trip.orderIds.empty() || trip.fromCourier == taker.id)
        return;
    trip.orderNumbers.clear();
    for (const auto id : trip.orderIds)
        trip.orderNumbers.push_back(tx.get<Order>(id).number);
    const auto courier = tx.get<Courier>(taker.id);
    fleet::sendNews(tx, *trip.fromCourier, {{NewsKind::AwaitRelief, trip.orderNumbers, courier.name}});
    if (courier.byVoice) {
        const auto giver = tx.get<Courier>(*trip.fromCourier);
        fleet::sendNews(tx, taker.id, {{NewsKind::FetchLoad, trip.orderNumbers, giver.name}});
    }
    fleet::addSideTrip(tx, taker, std::move(trip));
}

/// Part of the load may still be with an earlier courier, whom the stranded one never reached.
void sendForLoads(store::Transaction& tx, Route& taker, CourierId giver, std::vector<OrderId> inHand,
                  GeoPoint place)
{
    for (auto& unmade : fleet::sideTripsOf(tx, giver)) {
        const auto copy = unmade;
        fleet::dropSideTrip(tx, unmade);
        if (copy.kind != SideTripKind::TakeOver)
            continue;
        std::erase_if(inHand, [&](OrderId id) { return std::ranges::count(copy.orderIds, id) > 0; });
        sendForLoad(tx, taker, copy);
    }
    sendForLoad(tx, taker, {.orderIds = std::move(inHand), .fromCourier = giver, .place = coarsened(place)});
}

} // namespace

Result<std::vector<OrderId>> loadOf(store::Transaction& tx, const Route& route)
{
    auto load = carriedOrders(route.stops);
    if (load.empty())
        return Error{ErrorCode::Conflict, ReliefText::tr("%1 carries nothing that could be handed over.")
                                              .arg(tx.get<Courier>(route.id).name)};
    return load;
}

Result<Done> relieveCourier(store::Transaction& tx, const RelieveCourier& command)
{
    TIFFIN_TRY(lockOrdersOf(tx, command.courierId));
    const auto route = fleet::lockRoute(tx, command.courierId, command.routeVersion);
    TIFFIN_TRY(route);
    const auto courier = tx.get<Courier>(route->id);
    if (!courier.onShift)
        return Error{ErrorCode::Conflict, ReliefText::tr("%1 is already off shift.").arg(courier.name)};
    TIFFIN_TRY(endShift(tx, {route->id}));
    orders::recordIntervention(tx, {.kind = InterventionKind::Relieve, .courierId = route->id},
                               command.grounds, ordersOn(route->stops));
    return Done{};
}

Result<Done> handOverLoad(store::Transaction& tx, const HandOverLoad& command, const CourierLocator& placeOf)
{
    if (command.takerId == command.courierId)
        return Error{ErrorCode::Invalid, ReliefText::tr("A load goes to another courier.")};
    TIFFIN_TRY(lockOrdersOf(tx, command.courierId));
    tx.lock<Route>(std::min(command.courierId, command.takerId));
    auto giver = fleet::lockRoute(tx, command.courierId, command.routeVersion);
    TIFFIN_TRY(giver);
    auto taker = fleet::lockRoute(tx, command.takerId, command.takerRouteVersion);
    TIFFIN_TRY(taker);
    const auto load = loadOf(tx, *giver);
    TIFFIN_TRY(load);
    const auto place =
        placeOf(giver->id).value_or(tx.get<Restaurant>(tx.get<Order>(load->front()).restaurantId).location);

    TIFFIN_TRY(moveLoad(tx, *giver, *taker, *load, command.stops));
    sendForLoads(tx, *taker, giver->id, *load, place);
    TIFFIN_TRY(endShift(tx, {giver->id}));
    orders::recordIntervention(
        tx, {.kind = InterventionKind::HandOver, .courierId = taker->id, .fromCourier = giver->id},
        command.grounds, *load);
    if (!giver->stops.empty()) {
        orders::recordIntervention(tx, {.kind = InterventionKind::Relieve, .courierId = giver->id},
                                   command.grounds, ordersOn(giver->stops));
    }
    return Done{};
}

} // namespace tiffin::workflows
