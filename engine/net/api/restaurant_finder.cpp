#include "net/api/restaurant_finder.h"

#include <numbers>

namespace tiffin::net {
namespace {

double metresOnGlobe(GeoPoint from, GeoPoint to)
{
    constexpr double earthRadius = 6'371'008.8;
    constexpr double radians = std::numbers::pi / 180;
    const auto haversine = [](double degrees) { return std::pow(std::sin(degrees * radians / 2), 2); };
    const double share = haversine(to.lat - from.lat) + std::cos(from.lat * radians) *
                                                            std::cos(to.lat * radians) *
                                                            haversine(to.lon - from.lon);
    return 2 * earthRadius * std::asin(std::sqrt(std::min(share, 1.0)));
}

} // namespace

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

std::vector<RestaurantFinder::Found> RestaurantFinder::within(GeoPoint centre, Metres radius)
{
    if (!m_index)
        index();
    // The plane stretches distances away from its origin's latitude, so the globe has the last word.
    constexpr double radians = std::numbers::pi / 180;
    const double reach = std::min(std::abs(centre.lat) + radius.value / 111'000, 89.9);
    const double stretch =
        std::max(1.0, std::cos(m_projection.origin().lat * radians) / std::cos(reach * radians));

    std::vector<Found> found;
    for (const auto place :
         m_index->within(m_projection.toPlane(centre), {radius.value * stretch * 1.01 + 1})) {
        const auto id = m_ids[place];
        const double metres = metresOnGlobe(centre, m_city.view().restaurants().at(id).location);
        if (metres <= radius.value)
            found.push_back({std::llround(metres), id});
    }
    std::ranges::sort(found);
    return found;
}

} // namespace tiffin::net
