#include "fleet/side_trips.h"

#include "fleet/routes.h"
#include "fleet/trip_pay.h"
#include "fleet/voice.h"

#include <QCoreApplication>

namespace tiffin::fleet {
namespace {

struct SideTripText {
    Q_DECLARE_TR_FUNCTIONS(SideTrips)
};

void completeSideTrip(store::Transaction& tx, SideTrip& trip)
{
    dropSideTrip(tx, trip);
    if (trip.kind != SideTripKind::Return)
        return;
    for (const auto order : trip.orderIds)
        bookReturn(tx, trip.courierId, order);
}

bool isSettledBy(store::Transaction& tx, const SideTrip& trip, const Stop& made)
{
    const auto order = tx.get<Order>(made.orderId);
    if (trip.kind == SideTripKind::Return)
        return made.kind == StopKind::Pickup && trip.toRestaurant == order.restaurantId;
    if (std::ranges::count(trip.orderIds, order.id) == 0)
        return false;
    // Only a dispatcher can fail an order that its courier does not have in hand.
    return order.status == Status::Delivered || order.movedBy == Role::Courier ||
           std::ranges::none_of(trip.orderIds, [&](OrderId id) { return tx.get<Order>(id).isLive(); });
}

} // namespace

std::vector<SideTrip> sideTripsOf(store::Transaction& tx, CourierId courier)
{
    return tx.select<SideTrip>("courier_id = ? AND done_at IS NULL ORDER BY id", courier);
}

void addSideTrip(store::Transaction& tx, Route& route, SideTrip trip)
{
    tx.change(route, [&](Route& edited) {
        edited.waitAt.reset();
        if (stopsBefore(trip.kind, edited.stops) == 0)
            edited.arrival.reset();
    });
    // A trip that was planned without it is stale now.
    setStops(tx, route, route.stops);

    for (auto& known : sideTripsOf(tx, route.id)) {
        if (!trip.toRestaurant || known.toRestaurant != trip.toRestaurant)
            continue;
        return tx.change(known, [&](SideTrip& joined) {
            std::ranges::copy(trip.orderIds, std::back_inserter(joined.orderIds));
            std::ranges::copy(trip.orderNumbers, std::back_inserter(joined.orderNumbers));
        });
    }
    trip.courierId = route.id;
    trip.madeAt = tx.now();
    tx.add(std::move(trip));
}

void dropSideTrip(store::Transaction& tx, SideTrip& trip)
{
    tx.change(trip, [&](SideTrip& ended) { ended.doneAt = tx.now(); });
}

Result<Done> finishSideTrip(store::Transaction& tx, const FinishSideTrip& command)
{
    const auto seen = tx.find<SideTrip>(command.sideTripId);
    if (!seen || tx.actsForAnother(Role::Courier, seen->courierId))
        return Error{ErrorCode::NotFound, SideTripText::tr("There is no such side trip.")};
    auto route = lockRoute(tx, seen->courierId);
    TIFFIN_TRY(route);
    auto trip = tx.get<SideTrip>(seen->id);
    if (!trip.isLive())
        return Done{};
    completeSideTrip(tx, trip);
    if (tx.get<Courier>(route->id).byVoice)
        return placeCourier(tx, {route->id, trip.place});
    setStops(tx, *route, route->stops);
    return Done{};
}

void followSideTrips(store::Transaction& tx, CourierId courier, const Stop& made)
{
    for (auto& trip : sideTripsOf(tx, courier)) {
        if (isSettledBy(tx, trip, made))
            completeSideTrip(tx, trip);
    }
}

} // namespace tiffin::fleet
