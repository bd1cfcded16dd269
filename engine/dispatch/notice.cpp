#include "dispatch/notice.h"

namespace tiffin::dispatch {
namespace {

/// Any courier can use this much notice, so more makes no difference.
constexpr double ampleNotice = 25;
constexpr float ordersRemembered = 20;

} // namespace

Notice withNewOrders(const Notice& known, const Snapshot& snapshot)
{
    Notice notice{.lastCounted = known.lastCounted};
    notice.restaurants.reserve(snapshot.restaurants.size());
    auto former = known.restaurants.begin();
    for (const auto& restaurant : snapshot.restaurants) {
        while (former != known.restaurants.end() && former->id < restaurant.id)
            ++former;
        const bool isKnown = former != known.restaurants.end() && former->id == restaurant.id;
        notice.restaurants.push_back(isKnown ? *former : Notice::Usual{restaurant.id});
    }
    const auto firstNew =
        std::ranges::upper_bound(snapshot.orders, known.lastCounted, {}, &SnapshotOrder::id);
    for (const auto& order : std::span(firstNew, snapshot.orders.end())) {
        auto& usual = notice.restaurants[order.restaurant];
        const auto minutes =
            static_cast<float>(std::clamp(toMinutes(order.readyAt - order.placedAt), 0.0, ampleNotice));
        usual.orders = std::min(usual.orders + 1, ordersRemembered);
        usual.minutes += (minutes - usual.minutes) / usual.orders;
        notice.lastCounted = order.id;
    }
    return notice;
}

} // namespace tiffin::dispatch
