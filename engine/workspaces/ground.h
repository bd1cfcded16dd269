#pragma once

#include "geo/street_map.h"
#include "geo/travel_times.h"
#include "protocol/catalog.h"

namespace tiffin::store {
class Connection;
}

namespace tiffin::workspaces {

/// What a real city's engine stands on: its stored street map, or else a blank one around its restaurants.
struct Ground {
    std::shared_ptr<const geo::StreetMap> map;
    /// The city's `mapVersion` when it was read.
    int version = 0;
    /// Whether the map is blank, and centred on no more than a guess from the time zone.
    bool guessed = false;
    /// Why the stored map could not be used.
    std::optional<Error> damage;

    bool isBlank() const { return map->streets.empty(); }
    /// Whether a blank map is near enough to these restaurants to measure their rides truly.
    bool suits(std::span<const GeoPoint> restaurants) const;
    /// Along the streets, or by the straight line where there are none.
    std::unique_ptr<geo::TravelTimes> makeTravelTimes() const;
};

Result<Ground> readGround(store::Connection& connection, CityId city);
Ground blankGround(const City& city, std::span<const GeoPoint> restaurants);

} // namespace tiffin::workspaces
