#pragma once

#include "dispatch/planner.h"
#include "protocol/feed.h"
#include "service/kitchen_watch.h"
#include "service/lessons.h"

#include <deque>

namespace tiffin::service {

/// Keeps each live order's estimate.
class Estimator {
public:
    Estimator(const LiveCity& city, const KitchenWatch& kitchens, Lessons& lessons,
              IdMap<OrderId, Estimate>& estimates)
        : m_city(city), m_kitchens(kitchens), m_lessons(lessons), m_estimates(estimates)
    {
    }

    void reset(Time now);
    /// Call it once the city and its kitchens have taken the event.
    void note(const Event& event, Time now);
    /// What the plan holds for the orders that have no courier yet.
    void expect(std::span<const dispatch::Outlook> outlooks);
    /// Times the routes that have changed on their exact streets, as many as fit between two commands.
    void retime();
    void refresh(Time now);
    /// Puts in a preview the arrivals that are shown now, and those that will be once it is confirmed.
    void foresee(OverridePreview& preview, std::span<const OrderId> named, Time now) const;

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
        /// These three are from the last timing of a route that held the order.
        Time courierAt;
        Time pickupAt;
        std::optional<Time> arrivalAt;
        std::optional<CourierId> courier;
        bool courierSilent = false;
        std::optional<Time> outlook;
    };

    /// It may have moved.
    void noteRestaurant(const Restaurant& restaurant);
    void noteOrder(const Order& order, const Event& event, Time now);
    Forecast& begin(const Order& order);
    Seconds aloneTime(const Forecast& forecast) const;
    void timeRoute(const Route& route, Time now);
    void retime(const Route& route, Time now);
    /// With no `elapsed`, the estimate jumps to its fresh value.
    void publish(const Order& order, const Forecast& forecast, Time now, std::optional<Millis> elapsed);
    Attention attentionFor(const Order& order, const Forecast& forecast, Time arrivalAt, Time now) const;

    const LiveCity& m_city;
    const KitchenWatch& m_kitchens;
    Lessons& m_lessons;
    IdMap<OrderId, Estimate>& m_estimates;
    IdMap<OrderId, Forecast> m_forecasts;
    std::deque<CourierId> m_toRetime;
    Time m_refreshedAt;
};

} // namespace tiffin::service
