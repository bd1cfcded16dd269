#include "service/snapshots.h"

#include "protocol/interventions.h"

namespace tiffin::service {
namespace {

class SnapshotMaker {
public:
    SnapshotMaker(const Knowledge& known, Time now)
        : m_known(known), m_view(known.city.view()), m_settings(known.city.settings())
    {
        // Most couriers answer well before the deadline.
        m_snapshot = {now, &known.city.travel(), m_settings.offers ? m_settings.offerLifetime / 3 : 0s};
    }

    dispatch::Snapshot make(std::optional<NamedCourier> named) &&
    {
        m_snapshot.restaurants.reserve(m_view.restaurants().size());
        for (const auto& restaurant : m_view.restaurants())
            add(restaurant);
        m_snapshot.orders.reserve(m_view.orders().size());
        for (const auto& order : m_view.orders()) {
            if (order.isDelivery() && order.status != Status::Placed)
                add(order);
        }
        m_snapshot.couriers.reserve(m_view.couriers().size());
        for (const auto& courier : m_view.couriers()) {
            const auto& route = m_view.routes().at(courier.id);
            const auto where = m_known.city.whereaboutsOf(route, m_snapshot.now);
            if (named && named->id == courier.id)
                add(courier, route,
                    where.value_or(Whereabouts{named->fallback, m_snapshot.now, {}, LiveCity::neverHeard}));
            else if (where && (courier.onShift || !route.stops.empty()))
                add(courier, route, *where);
        }
        return std::move(m_snapshot);
    }

private:
    void add(const Restaurant& restaurant)
    {
        const auto& stores = m_known.lessons.stores;
        m_restaurants[restaurant.id] = static_cast<std::uint32_t>(m_snapshot.restaurants.size());
        m_snapshot.restaurants.push_back({restaurant.id, m_known.city.placeOf(restaurant.id),
                                          stores.service(restaurant.id, m_settings.dispatch.pickupService),
                                          stores.demand(restaurant.id, m_snapshot.now)});
    }

    /// A courier who works by voice is somewhere unknown along the way, so the trip must not grow.
    bool isOutOfReach(const Order& order) const
    {
        return order.pickedUpAt && order.courierId && m_known.city.voicePlaces().contains(*order.courierId);
    }

    void add(const Order& order)
    {
        const auto refusals = m_known.city.refusalsOf(order.id);
        const auto buffer = order.readyAt ? 0s : m_settings.readyBuffer;
        const auto readyAt = m_known.kitchens.readyAt(order, m_snapshot.now);
        m_orders[order.id] = static_cast<std::uint32_t>(m_snapshot.orders.size());
        m_snapshot.orders.push_back({.id = order.id,
                                     .number = order.number,
                                     .version = order.version,
                                     .restaurant = m_restaurants.at(order.restaurantId),
                                     .dropoff = m_known.city.doorOf(order.id),
                                     .meal = order.kind == OrderKind::Meal,
                                     .placedAt = order.placedAt,
                                     .readyAt = dueOutAt(order, readyAt, m_settings, m_snapshot.now) + buffer,
                                     .pickedUpAt = order.pickedUpAt,
                                     .courierId = order.courierId,
                                     .pinned = order.pinned || isOutOfReach(order),
                                     .escalation = order.escalation,
                                     .refusedBy = {refusals.begin(), refusals.end()}});
    }

    void add(const Courier& courier, const Route& route, const Whereabouts& where)
    {
        dispatch::SnapshotCourier entry{.id = courier.id,
                                        .routeVersion = route.version,
                                        .vehicle = courier.vehicle,
                                        .capacity = courier.capacity,
                                        .dedicatedTo = courier.dedicatedTo,
                                        .onShift = courier.onShift,
                                        .shiftEndsAt = courier.shiftEndsAt,
                                        .onBreak = courier.breakUntil > m_snapshot.now,
                                        .hasOpenOffer = std::ranges::any_of(route.stops, &Stop::offered),
                                        .place = where.place,
                                        .leavesAt = where.leavesAt,
                                        .arrivedAt = where.arrivedAt,
                                        .silence = where.silence,
                                        .idleSince = route.idleSince,
                                        .profile = profileOf(courier.id)};
        entry.stops.reserve(route.stops.size());
        for (const auto& stop : route.stops)
            entry.stops.push_back({stop.kind, m_orders.at(stop.orderId)});
        if (route.waitAt)
            entry.waitAt = m_restaurants.at(*route.waitAt);
        followDetours(entry, route);
        m_snapshot.couriers.push_back(std::move(entry));
    }

    /// The planner knows only orders' stops, so the courier starts from where the side trips ahead end.
    void followDetours(dispatch::SnapshotCourier& entry, const Route& route) const
    {
        for (const auto& detour : m_known.city.detoursOf(route.id)) {
            if (stopsBefore(detour.kind, route.stops) > 0) {
                entry.mustReturn = true;
                continue;
            }
            const auto ride = m_snapshot.travel->between(entry.place, detour.place, entry.vehicle);
            entry.leavesAt =
                std::max<Time>(m_snapshot.now, entry.leavesAt + ride) + m_settings.dispatch.pickupService;
            entry.place = detour.place;
            entry.arrivedAt.reset();
        }
    }

    dispatch::CourierProfile profileOf(CourierId courier) const
    {
        const auto& habits = m_known.lessons.couriers;
        dispatch::CourierProfile profile{static_cast<float>(habits.pace(courier))};
        // A courier who cannot decline has no willingness to weigh, here or far from home.
        if (!m_settings.offers || m_known.city.voicePlaces().contains(courier))
            return profile;
        profile.acceptance = static_cast<float>(habits.acceptance(courier));
        if (const auto area = habits.usualArea(courier, m_snapshot.travel->projection())) {
            profile.usualCentre = area->centre;
            profile.usualRadius = area->radius;
        }
        return profile;
    }

    const Knowledge& m_known;
    const LiveView& m_view;
    const CitySettings& m_settings;
    dispatch::Snapshot m_snapshot;
    IdMap<RestaurantId, std::uint32_t> m_restaurants;
    IdMap<OrderId, std::uint32_t> m_orders;
};

} // namespace

Time dueOutAt(const Order& order, Time readyAt, const CitySettings& settings, Time now)
{
    const bool early = order.dueAt && order.status > Status::Accepted && !order.pickedUpAt &&
                       order.readyAt.value_or(now) < order.startAt;
    return early && order.isDelivery() ? std::max<Time>(readyAt, *order.dueAt - settings.scheduledLead)
                                       : readyAt;
}

dispatch::Snapshot takeSnapshot(const Knowledge& known, Time now, std::optional<NamedCourier> named)
{
    return SnapshotMaker(known, now).make(named);
}

} // namespace tiffin::service
