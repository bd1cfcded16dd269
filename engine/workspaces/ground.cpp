#include "workspaces/ground.h"

#include "catalog/cities.h"
#include "formats/zone_table.h"
#include "geo/plane_travel.h"
#include "geo/road_travel.h"
#include "service/street_maps.h"

#include <QCoreApplication>

namespace tiffin::workspaces {
namespace {

struct GroundText {
    Q_DECLARE_TR_FUNCTIONS(Ground)
};

/// One of the points themselves, so that neither a mistyped one nor the date line puts it at sea.
GeoPoint middlemost(std::span<const GeoPoint> points)
{
    std::vector<GeoPoint> sorted(points.begin(), points.end());
    const auto middle = sorted.begin() + (std::ssize(sorted) - 1) / 2;
    std::ranges::nth_element(sorted, middle, {}, &GeoPoint::lat);
    return *middle;
}

std::vector<GeoPoint> restaurantPlacesIn(store::Transaction& tx)
{
    std::vector<GeoPoint> places;
    for (const auto& restaurant : tx.select<Restaurant>(Restaurant::liveWhen))
        places.push_back(restaurant.location);
    return places;
}

Ground groundIn(store::Transaction& tx)
{
    std::optional<Error> damage;
    if (tx.city().mapVersion > 0) {
        auto map = service::loadStreetMap(tx);
        if (map)
            return {std::make_shared<geo::StreetMap>(std::move(*map)), tx.city().mapVersion};
        damage = map.error();
    }
    auto ground = blankGround(tx.city(), restaurantPlacesIn(tx));
    ground.damage = damage;
    return ground;
}

} // namespace

bool Ground::suits(std::span<const GeoPoint> restaurants) const
{
    if (!isBlank() || restaurants.empty())
        return true;
    const auto isNear = [&](GeoPoint place) {
        return geo::distance(map->projection.toPlane(place), {}) < 30'000_m;
    };
    return !guessed && (2 * std::ranges::count_if(restaurants, isNear) >= std::ssize(restaurants) ||
                        isNear(middlemost(restaurants)));
}

std::unique_ptr<geo::TravelTimes> Ground::makeTravelTimes() const
{
    if (isBlank())
        return std::make_unique<geo::PlaneTravel>(map->projection);
    return std::make_unique<geo::RoadTravel>(std::make_shared<geo::RoadGraph>(*map));
}

Result<Ground> readGround(store::Connection& connection, CityId city)
{
    std::optional<Ground> ground;
    TIFFIN_TRY(store::transact(connection, store::Access::Read, [&] {
        if (const auto found = catalog::findCity(connection, city)) {
            store::Transaction tx(connection, *found);
            ground = groundIn(tx);
        }
    }));
    if (!ground)
        return Error{ErrorCode::NotFound, GroundText::tr("The database has no such city.")};
    return std::move(*ground);
}

Ground blankGround(const City& city, std::span<const GeoPoint> restaurants)
{
    const auto origin = restaurants.empty() ? formats::seatOfZone(city.timeZone).value_or(GeoPoint())
                                            : middlemost(restaurants);
    return {.map = std::make_shared<geo::StreetMap>(geo::StreetMap{.name = city.name,
                                                                   .projection = geo::Projection(origin),
                                                                   .bounds = {{-2000, -2000}, {2000, 2000}}}),
            .version = city.mapVersion,
            .guessed = restaurants.empty()};
}

} // namespace tiffin::workspaces
