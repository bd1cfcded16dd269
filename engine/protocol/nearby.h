#pragma once

#include "core/location.h"
#include "protocol/message.h"

namespace tiffin {

struct NearbyRestaurant {
    /// In whole metres, so that it can be part of a cursor.
    std::int64_t distanceM = 0;
    RestaurantId id;
    TIFFIN_FIELDS(distanceM, id)

    auto operator<=>(const NearbyRestaurant&) const = default;
};

/// The restaurants within a radius, nearest first and ties by id.
struct FindNearby {
    static constexpr MessageInfo info{"find_nearby", "GET /v1/nearby", {Role::System}};
    using Reply = std::vector<NearbyRestaurant>;
    GeoPoint centre;
    Metres radius;
    TIFFIN_FIELDS(centre, radius)
};

} // namespace tiffin
