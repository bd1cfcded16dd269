#include "fleet/routes.h"

#include "catalog/cities.h"
#include "catalog/restaurants.h"
#include "fleet/couriers.h"
#include "fleet/side_trips.h"
#include "fleet/voice.h"

#include <QCoreApplication>

namespace tiffin::fleet {
namespace {

struct RouteText {
    Q_DECLARE_TR_FUNCTIONS(Routes)
};

bool isAt(store::Transaction& tx, const Stop& stop, const Arrival& arrival)
{
    if (stop.kind == StopKind::Dropoff)
        return arrival.orderId == stop.orderId;
    return arrival.restaurantId &&
           arrival.restaurantId ==
               tx.value<RestaurantId>("SELECT restaurant_id FROM orders WHERE city_id = :city AND id = ?",
                                      stop.orderId);
}

const Stop* nextStop(const Route& route)
{
    const auto next = std::ranges::find(route.stops, false, &Stop::offered);
    return next == route.stops.end() ? nullptr : &*next;
}

/// Whether a courier who may not be diverted has set off for the restaurant where they were told to wait.
bool isBoundForWaiting(store::Transaction& tx, const Route& route)
{
    const auto& settings = tx.settings().dispatch;
    const bool arrived = route.arrival && route.arrival->restaurantId == route.waitAt;
    const bool atDoor = route.handoverAt && tx.now() < *route.handoverAt + settings.dropoffService / 2;
    return !settings.divertCouriers && !arrived && !atDoor;
}

/// Brings the rest of a route into line with its new stops.
void followStops(store::Transaction& tx, Route& route, bool keepWaitAt)
{
    ++route.version;
    route.changedBy = tx.actor();
    const auto* next = nextStop(route);
    if (next) {
        route.idleSince.reset();
        if (!keepWaitAt)
            route.waitAt.reset();
    } else {
        route.idleSince = route.idleSince.value_or(tx.now());
    }
    if (route.arrival && (next ? !isAt(tx, *next, *route.arrival) : route.arrival->orderId.has_value()))
        route.arrival.reset();
}

} // namespace

Result<Route> lockRoute(store::Transaction& tx, CourierId courier, std::optional<int> version)
{
    auto route = tx.lock<Route>(courier);
    if (!route)
        return findCourier(tx, courier).error();
    // A removed courier's route stays in its table, and a write would bring it back to life.
    if (route->stops.empty() && tx.get<Courier>(courier).removed)
        return findCourier(tx, courier).error();
    if (version && route->version != *version) {
        const auto name = tx.get<Courier>(courier).name;
        if (route->changedBy == Actor::courier(courier))
            return Error{ErrorCode::Stale,
                         RouteText::tr("%1 was first, and their route has changed.").arg(name)};
        return Error{ErrorCode::Stale, RouteText::tr("%1 was first, and has changed the route of %2.")
                                           .arg(catalog::nameOf(tx, route->changedBy), name)};
    }
    return std::move(*route);
}

Result<Route> lockOwnRoute(store::Transaction& tx, CourierId courier)
{
    if (tx.actsForAnother(Role::Courier, courier))
        return findCourier(tx, courier).error();
    return lockRoute(tx, courier);
}

void setStops(store::Transaction& tx, Route& route, std::vector<Stop> stops)
{
    const bool keepWaitAt = route.waitAt && isBoundForWaiting(tx, route);
    tx.change(route, [&](Route& edited) {
        edited.stops = std::move(stops);
        followStops(tx, edited, keepWaitAt);
    });
}

void completeStop(store::Transaction& tx, Route& route, StopKind kind, OrderId order)
{
    tx.change(route, [&](Route& edited) {
        std::erase(edited.stops, Stop{kind, order});
        edited.handoverAt = tx.now();
        edited.handoverKind = kind;
        followStops(tx, edited, false);
    });
    followSideTrips(tx, route.id, {kind, order});
    followHandover(tx, route, {kind, order});
}

TripId tripAtPickup(store::Transaction& tx, const Route& route)
{
    if (const auto bag = carriedOrders(route.stops); !bag.empty())
        return *tx.value<TripId>("SELECT trip_id FROM orders WHERE city_id = :city AND id = ?", bag.front());
    const TripId trip{tx.count("trips")};
    tx.post("INSERT INTO trips (city_id, id, courier_id, started_at) VALUES (:city, ?, ?, ?)", trip, route.id,
            tx.now());
    return trip;
}

Result<Done> reportArrival(store::Transaction& tx, const ReportArrival& command)
{
    if (command.restaurantId.has_value() == command.orderId.has_value())
        return Error{ErrorCode::Invalid,
                     RouteText::tr("An arrival is at one restaurant or at one order's door.")};
    auto route = lockOwnRoute(tx, command.courierId);
    TIFFIN_TRY(route);
    const auto& known = route->arrival;
    if (known && known->restaurantId == command.restaurantId && known->orderId == command.orderId)
        return Done{};

    const Arrival arrival{command.restaurantId, command.orderId, tx.now()};
    const bool atAStop = std::ranges::any_of(
        route->stops, [&](const Stop& stop) { return !stop.offered && isAt(tx, stop, arrival); });
    if (!atAStop && command.orderId)
        return Error{ErrorCode::Conflict, RouteText::tr("That door is not on this courier's route.")};
    if (!atAStop)
        TIFFIN_TRY(catalog::lockRestaurant(tx, *command.restaurantId));

    tx.change(*route, [&](Route& edited) {
        const bool idle = nextStop(edited) == nullptr;
        edited.arrival = atAStop || idle ? std::optional(arrival) : std::nullopt;
        if (!idle)
            edited.waitAt.reset();
    });
    return Done{};
}

Result<Done> suggestWaiting(store::Transaction& tx, const SuggestWaiting& command)
{
    auto route = lockRoute(tx, command.courierId, command.routeVersion);
    TIFFIN_TRY(route);
    TIFFIN_TRY(catalog::lockRestaurant(tx, command.restaurantId));
    if (const auto courier = tx.get<Courier>(command.courierId); !courier.onShift || !route->stops.empty())
        return Error{ErrorCode::Conflict, RouteText::tr("%1 is not waiting for work.").arg(courier.name)};
    tx.change(*route, [&](Route& edited) {
        edited.waitAt = command.restaurantId;
        if (edited.arrival && edited.arrival->restaurantId != command.restaurantId)
            edited.arrival.reset();
    });
    return Done{};
}

} // namespace tiffin::fleet
