#include "ui/map/city_extent.h"

#include "ui/map/camera.h"

namespace tiffin::ui::map {

geo::Box extentOf(const geo::StreetMap& map, const Scene& scene)
{
    auto box = map.streets.empty() ? heartOf(map, scene) : map.bounds;
    for (const auto& restaurant : scene.restaurants())
        box = geo::including(box, restaurant.point);
    for (const auto& dropoff : scene.dropoffs())
        box = geo::including(box, dropoff.point);
    for (const auto& courier : scene.couriers())
        box = geo::including(box, courier.glide.to);
    return geo::widened(box, map.streets.empty() ? 3000_m : 0_m);
}

geo::Box heartOf(const geo::StreetMap& map, const Scene& scene)
{
    if (scene.restaurants().empty())
        return geo::widened(map.bounds, map.streets.empty() ? 1000_m : 0_m);
    std::vector<double> xs;
    std::vector<double> ys;
    for (const auto& restaurant : scene.restaurants()) {
        xs.push_back(restaurant.point.x);
        ys.push_back(restaurant.point.y);
    }
    std::ranges::sort(xs);
    std::ranges::sort(ys);
    const auto first = xs.size() / 50;
    const auto last = xs.size() - 1 - first;
    const geo::Box kitchens{{xs[first], ys[first]}, {xs[last], ys[last]}};
    if (xs.size() >= 10)
        return geo::widened(kitchens, 100_m);
    // A few restaurants close together say little of how far their orders go, but a small map does.
    const auto reach = geo::widened(kitchens, 1500_m);
    if (map.streets.empty())
        return reach;
    const auto ground = geo::including(geo::including(map.bounds, kitchens.min), kitchens.max);
    return {{std::max(reach.min.x, ground.min.x), std::max(reach.min.y, ground.min.y)},
            {std::min(reach.max.x, ground.max.x), std::min(reach.max.y, ground.max.y)}};
}

} // namespace tiffin::ui::map
