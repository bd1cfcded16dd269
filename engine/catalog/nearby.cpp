#include "catalog/nearby.h"

#include "geo/great_circle.h"

namespace tiffin::catalog {

// The index only narrows the search, so the answer is the same whichever index the database has.
Result<std::vector<NearbyRestaurant>> findNearby(store::Transaction& tx, const FindNearby& query)
{
    std::vector<NearbyRestaurant> found;
    const auto measure = [&](const store::Cursor& row) {
        const auto distance = geo::greatCircle(query.centre, {row.real(1), row.real(2)});
        if (distance <= query.radius)
            found.push_back({std::llround(distance.value), {row.integer(0)}});
    };
    const auto [lat, lon] = query.centre;
    const double reach = query.radius.value + 1;
    if (tx.connection().dialect() == store::Dialect::Postgres) {
        tx.forEach("SELECT id, lat, lon FROM restaurants_near(:city, ?, ?, ?)", measure, lat, lon, reach);
    } else {
        constexpr double metresInDegree = 111'000;
        tx.forEach("SELECT id, location_lat, location_lon FROM restaurants "
                   "WHERE city_id = :city AND gone = 0 AND location_lat BETWEEN ? AND ?",
                   measure, lat - reach / metresInDegree, lat + reach / metresInDegree);
    }
    std::ranges::sort(found);
    return found;
}

} // namespace tiffin::catalog
