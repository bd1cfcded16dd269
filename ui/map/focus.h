#pragma once

#include "ui/map/scene.h"

namespace tiffin::ui {
class Selection;
}

namespace tiffin::ui::map {

/// One call on a route. Pickups in a row at one restaurant are one.
struct Waypoint {
    StopKind kind = StopKind::Pickup;
    geo::Point point;
    /// The restaurant of a pickup, or of a place to wait at, which has no orders.
    RestaurantId restaurant;
    std::vector<OrderId> orders;
    /// Whether the way here is only offered, suggested or proposed.
    bool tentative = false;
    /// The courier whose load is taken over here. Like food taken back, it has no orders.
    std::optional<CourierId> stranded;

    bool operator==(const Waypoint&) const = default;
};

/// The calls of one courier, or the two of an order that has none.
struct Itinerary {
    std::optional<CourierId> courier;
    std::vector<Waypoint> waypoints;
    bool proposed = false;

    bool operator==(const Itinerary&) const = default;
};

struct Proposal {
    CourierId courier;
    std::vector<Stop> stops;
};

/// What the selection picks out on the map. The rest is dimmed.
struct Focus {
    /// More routes than this could not be told apart.
    static constexpr std::size_t mostItineraries = 8;

    std::vector<Itinerary> itineraries;
    /// Each sorted.
    std::vector<CourierId> couriers;
    std::vector<OrderId> orders;
    std::optional<RestaurantId> restaurant;

    bool isEmpty() const { return couriers.empty() && orders.empty() && !restaurant; }
    bool callsAt(RestaurantId id) const;
    bool deliversTo(OrderId id) const;
    /// Where all of it lies now.
    std::vector<geo::Point> points(const Scene& scene, Time now) const;
};

Focus focusOn(const Selection& selection, const LiveView& view, const Scene& scene);
Focus focusOn(const Proposal& proposal, const LiveView& view, const Scene& scene);

} // namespace tiffin::ui::map
