#include "dispatch/moves/moves.h"

namespace tiffin::dispatch {
namespace {

/// The couriers who have the order in either plan, then those who have these couriers' orders, and so on.
std::vector<Index> entangled(const Draft& own, const Draft& donor, Index order, std::size_t most)
{
    std::vector<Index> couriers;
    const auto addHolders = [&](Index held) {
        for (const auto courier : {donor.courierOf(held), own.courierOf(held)}) {
            if (courier != nobody && couriers.size() < most &&
                std::ranges::find(couriers, courier) == couriers.end())
                couriers.push_back(courier);
        }
    };
    addHolders(order);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows while it is walked.
    for (std::size_t next = 0; next < couriers.size(); ++next) {
        for (const auto* draft : {&donor, &own}) {
            for (const auto& stop : draft->route(couriers[next]).stops) {
                if (stop.planned && stop.isPickup())
                    addHolders(stop.order);
            }
        }
    }
    return couriers;
}

} // namespace

void exchangeRoutes(Search& search, const Draft& donor, Index order, std::size_t most)
{
    const auto couriers = entangled(search.draft(), donor, order, most);
    for (const auto courier : couriers) {
        for (const auto taken : plannedOrders(spanOf(donor.route(courier).stops))) {
            const auto holder = search.draft().courierOf(taken);
            if (holder != nobody && std::ranges::find(couriers, holder) == couriers.end())
                search.remove(holder, spanOf(tripOf(taken)));
        }
    }
    for (const auto courier : couriers)
        search.set(courier, donor.route(courier));
    const auto changed = search.changedCouriers();
    for (const auto lost : search.displaced())
        search.place(lost, changed);
}

} // namespace tiffin::dispatch
