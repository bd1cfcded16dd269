#pragma once

#include "client/client.h"
#include "geo/point_index.h"
#include "hours/opening_hours.h"

namespace tiffin::net {

/// A city's restaurants by place, and their hours. It follows the city's events.
class RestaurantFinder : public QObject {
public:
    struct Found {
        /// In whole metres, so that it can be part of a cursor.
        std::int64_t distance = 0;
        RestaurantId id;

        auto operator<=>(const Found&) const = default;
    };

    RestaurantFinder(const Client& city, QObject* parent);

    /// Nearest first, and ties by id.
    std::vector<Found> within(GeoPoint centre, Metres radius);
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
