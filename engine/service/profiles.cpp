#include "service/profiles.h"

#include "tracking/by_id.h"

namespace tiffin::service {

FleetProfiles profilesOf(const Knowledge& known, Time now)
{
    const auto& [couriers, stores] = std::tie(known.lessons.couriers, known.lessons.stores);
    const auto& projection = known.city.travel().projection();
    FleetProfiles profiles;

    const auto habits = tracking::byId(couriers.saved().couriers);
    for (const auto& courier : known.city.view().couriers()) {
        CourierProfile profile{courier.id, couriers.pace(courier.id), couriers.acceptance(courier.id)};
        if (const auto* habit = habits.find(courier.id)) {
            profile.rides = static_cast<int>(habit->pace.weight);
            profile.answers = static_cast<int>(habit->acceptance.weight);
            profile.pickups = static_cast<int>(habit->spread.weight);
        }
        if (const auto area = couriers.usualArea(courier.id, projection)) {
            profile.areaCentre = projection.toGlobe(area->centre);
            profile.areaRadius = area->radius;
        }
        profiles.couriers.push_back(profile);
    }

    const auto visited = tracking::byId(stores.saved());
    for (const auto& restaurant : known.city.view().restaurants()) {
        const auto* store = visited.find(restaurant.id);
        profiles.stops.push_back(
            {restaurant.id, stores.service(restaurant.id, known.city.settings().dispatch.pickupService),
             store ? static_cast<int>(store->handoverSeconds.weight) : 0, stores.demand(restaurant.id, now)});
    }
    return profiles;
}

} // namespace tiffin::service
