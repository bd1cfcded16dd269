#pragma once

#include "client/client.h"
#include "geo/point_index.h"
#include "hours/opening_hours.h"
#include "protocol/nearby.h"

namespace tiffin::net {

/// A city's restaurants by place, and their hours. It follows the city's events.
class RestaurantFinder : public QObject {
public:
    RestaurantFinder(const Client& city, QObject* parent);

    /// As FindNearby, but from memory, for callers without a key, who should cost the database nothing.
    std::vector<NearbyRestaurant> within(GeoPoint centre, Metres radius);
    const hours::CityHours& hours();

private:
    void index();

    const Client& m_city;
    std::optional<hours::CityHours> m_hours;
    std::optional<geo::PointIndex> m_index;
    geo::Projection m_projection;
    std::vector<RestaurantId> m_ids;
};

} // namespace tiffin::net
