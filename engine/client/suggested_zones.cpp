#include "client/suggested_zones.h"

#include "geo/neighbourhoods.h"

namespace tiffin {

ImportZones suggestedZones(const Client& client)
{
    const auto map = client.streetMap();
    std::vector<geo::Point> restaurants;
    for (const auto& restaurant : client.view().restaurants())
        restaurants.push_back(map->projection.toPlane(restaurant.location));
    ImportZones suggestion;
    for (const auto& [name, ring] : geo::neighbourhoodsOf(*map, restaurants))
        suggestion.zones.push_back({name, {map->projection.lineToGlobe(ring)}});
    return suggestion;
}

} // namespace tiffin
