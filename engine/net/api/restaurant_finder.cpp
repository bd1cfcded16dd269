#include "net/api/restaurant_finder.h"

#include "geo/great_circle.h"

namespace tiffin::net {

RestaurantFinder::RestaurantFinder(const Client& city, QObject* parent) : QObject(parent), m_city(city)
{
    connect(&city, &Client::eventApplied, this, [this](const Event& event) {
        event.forEachPut<Restaurant>([this](const Restaurant&) { m_index.reset(); });
        event.forEachPut<City>([this](const City&) { m_hours.reset(); });
    });
    connect(&city, &Client::viewReset, this, [this] {
        m_index.reset();
        m_hours.reset();
    });
}

const hours::CityHours& RestaurantFinder::hours()
{
    if (!m_hours)
        m_hours.emplace(m_city.view().city());
    return *m_hours;
}

void RestaurantFinder::index()
{
    m_ids.clear();
    std::vector<geo::Point> points;
    for (const auto& restaurant : m_city.view().restaurants()) {
        if (m_ids.empty())
            m_projection = geo::Projection(restaurant.location);
        m_ids.push_back(restaurant.id);
        points.push_back(m_projection.toPlane(restaurant.location));
    }
    m_index.emplace(points);
}

std::vector<NearbyRestaurant> RestaurantFinder::within(GeoPoint centre, Metres radius)
{
    if (!m_index)
        index();
    // The plane stretches distances away from its origin's latitude, so the globe has the last word.
    constexpr double radians = std::numbers::pi / 180;
    const double reach = std::min(std::abs(centre.lat) + radius.value / 111'000, 89.9);
    const double stretch =
        std::max(1.0, std::cos(m_projection.origin().lat * radians) / std::cos(reach * radians));

    std::vector<NearbyRestaurant> found;
    for (const auto place :
         m_index->within(m_projection.toPlane(centre), {radius.value * stretch * 1.01 + 1})) {
        const auto id = m_ids[place];
        const double metres = geo::greatCircle(centre, m_city.view().restaurants().at(id).location).value;
        if (metres <= radius.value)
            found.push_back({std::llround(metres), id});
    }
    std::ranges::sort(found);
    return found;
}

} // namespace tiffin::net
