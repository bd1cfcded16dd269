#pragma once

#include "dispatch/planner.h"
#include "protocol/feed.h"
#include "service/kitchen_watch.h"
#include "service/lessons.h"

#include <deque>
#include <map>
#include <set>

namespace tiffin::service {

class RideWatch;

/// A change that has not been made, for a preview.
struct Supposition {
    /// A route as it would be, and the side trips that its courier would have besides their present ones.
    std::optional<Route> route;
    std::vector<Detour> detours;
    /// An order with the times that it would have, its door and when it would be ready.
    std::optional<Order> order;
    std::optional<geo::Place> door;
    std::optional<Time> readyAt;
    /// Whether rides are timed on their exact streets, which takes a search for each.
    bool exact = true;
};

/// Keeps each live order's estimate.
class Estimator {
public:
    Estimator(const LiveCity& city, const KitchenWatch& kitchens, Lessons& lessons,
              IdMap<OrderId, Estimate>& estimates)
        : m_city(city), m_kitchens(kitchens), m_lessons(lessons), m_estimates(estimates)
    {
    }

    /// With it, an order needs attention also when its courier stands still or strays.
    void heed(const RideWatch& rides) { m_rides = &rides; }
    void reset(Time now);
    /// Call it once the city and its kitchens have taken the event.
    void note(const Event& event, Time now);
    /// Call it once a road has closed or opened, or travel has been said to slow.
    void noteStreets();
    /// What the plan holds for the orders that have no courier yet.
    void expect(std::span<const dispatch::Outlook> outlooks);
    /// Times the routes that have changed on their exact streets, as many as fit between two commands.
    void retime();
    void refresh(Time now);
    /// Puts in a preview the arrivals that are shown now, and those that will be once it is confirmed.
    void foresee(OverridePreview& preview, std::span<const OrderId> named, Time now) const;
    /// When the orders of the route, and the supposed order, would arrive.
    std::map<OrderId, Time> foresee(const Supposition& supposed, Time now) const;
    /// What a person is told of a live order.
    std::optional<Time> arrivalOf(OrderId order) const { return m_estimates.at(order).expectedArrival(); }

private:
    /// A ride's time on its exact route over the matrix's.
    using Correction = float;

    struct Forecast {
        RestaurantId restaurant;
        geo::Place pickup;
        geo::Place door;
        Seconds halfPickup{};
        /// From the pickup to the hand-over at the door, going alone.
        Seconds alone{};
        Correction toPickup = 1;
        Correction toDoor = 1;
        Time readyAt;
        /// When a courier can have it.
        Time dueOutAt;
        /// These three are from the last timing of a route that held the order.
        Time courierAt;
        Time pickupAt;
        std::optional<Time> arrivalAt;
        std::optional<CourierId> courier;
        bool courierSilent = false;
        std::optional<Time> outlook;
    };

    /// Each may have moved.
    void noteRestaurant(const Restaurant& restaurant);
    void noteDoor(OrderId id);
    void noteCourier(CourierId id, bool onShift);
    void noteOrder(const Order& order, const Event& event, Time now);
    Forecast& begin(const Order& order);
    Seconds aloneTime(const Forecast& forecast) const;
    void setReadyAt(const Order& order, Forecast& forecast, Time readyAt, Time now) const;
    Time arrivalWithoutCourier(const Forecast& forecast, Time now) const;
    bool isStalled(const Order& order) const;
    void timeRoute(const Route& route, Time now, std::span<const Detour> supposed = {});
    void retime(const Route& route, Time now);
    /// With no `elapsed`, the estimate jumps to its fresh value.
    void publish(const Order& order, const Forecast& forecast, Time now, std::optional<Millis> elapsed);
    Attention troubleOfCourier(const Forecast& forecast) const;

    const LiveCity& m_city;
    const KitchenWatch& m_kitchens;
    Lessons& m_lessons;
    IdMap<OrderId, Estimate>& m_estimates;
    const RideWatch* m_rides = nullptr;
    IdMap<OrderId, Forecast> m_forecasts;
    IdMap<RestaurantId, geo::Point> m_sites;
    std::set<CourierId> m_onShift;
    std::deque<CourierId> m_toRetime;
    Time m_refreshedAt;
};

} // namespace tiffin::service
