#pragma once

#include "tests/system/broken.h"
#include "tests/system/scene.h"

namespace tiffin::test {

/// The couriers' phones, which fall silent now and then.
class Phones {
public:
    /// From each courier's next stop, or from anywhere.
    std::vector<Fix> fixes(Scene& scene)
    {
        const auto& view = scene.view();
        std::vector<Fix> reported;
        for (const auto& route : view.routes()) {
            if (scene.chance(0.03))
                m_silent[route.id] = !m_silent[route.id] && scene.chance(0.5);
            if (m_silent[route.id] || view.couriers().at(route.id).byVoice)
                continue;
            auto place = scene.place();
            if (!route.stops.empty() && scene.chance(0.7)) {
                const auto& order = view.orders().at(route.stops.front().orderId);
                place = order.pickedUpAt ? *view.details().at(order.id).dropoff
                                         : view.restaurants().at(order.restaurantId).location;
            }
            reported.push_back({route.id, place, scene.now()});
        }
        return reported;
    }

private:
    std::map<CourierId, bool> m_silent;
};

inline void checkFixesWereTaken(std::span<const Fix> reported, const Feed& feed)
{
    for (const auto& fix : reported) {
        const auto* known = feed.positions.find(fix.courierId);
        require(known && known->takenAt <= fix.takenAt + 1min, promise::positions,
                "the position of courier %1 was not taken", fix.courierId);
    }
}

} // namespace tiffin::test
