#pragma once

#include "client/live_view.h"

namespace tiffin::simulation {

/// A restaurant, an order's door or the end of a side trip. The default one is none of them.
struct Destination {
    RestaurantId restaurant;
    OrderId door;
    SideTripId sideTrip;

    explicit operator bool() const { return restaurant || door || sideTrip; }
    bool operator==(const Destination&) const = default;

    ReportArrival arrivalOf(CourierId courier) const;
    /// None for a door whose customer has been erased.
    std::optional<GeoPoint> location(const LiveView& view) const;
};

/// The orders that change hands at one place: any number at a restaurant, or one at its door.
struct Visit {
    Destination place;
    std::vector<OrderId> orders;
};

/// What a courier's phone shows next. Stops that are only offered are passed by.
std::optional<Visit> nextVisit(const LiveView& view, const Route& route);

} // namespace tiffin::simulation
