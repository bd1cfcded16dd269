#pragma once

#include "core/fields.h"
#include "core/ids.h"
#include "core/time.h"

#include <cmath>

namespace tiffin {

/// Degrees on WGS 84.
struct GeoPoint {
    double lat = 0;
    double lon = 0;
    TIFFIN_FIELDS(lat, lon)

    bool isValid() const { return std::abs(lat) <= 90 && std::abs(lon) <= 180; }
    bool operator==(const GeoPoint&) const = default;
};

struct Metres {
    double value = 0;

    auto operator<=>(const Metres&) const = default;
};

constexpr Metres operator""_m(unsigned long long metres)
{
    return {static_cast<double>(metres)};
}

TIFFIN_ENUM(Vehicle, Bicycle, Scooter, Car)
inline constexpr std::size_t vehicleKinds = 3;

/// Where a courier's phone was at one moment.
struct Fix {
    CourierId courierId;
    GeoPoint location;
    Time takenAt;
    /// Metres a second; negative if unknown.
    float speed = -1;
    /// Degrees clockwise from north; negative if unknown.
    float heading = -1;
    TIFFIN_FIELDS(courierId, location, takenAt, speed, heading)
};

} // namespace tiffin
