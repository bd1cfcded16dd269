#include "dispatch/moves/moves.h"

namespace tiffin::dispatch {
namespace {

constexpr std::size_t mostRuinedNeighbours = 4;

void takeOut(Search& search, Index order)
{
    const auto courier = search.draft().courierOf(order);
    if (courier == nobody)
        return;
    const auto trip = search.random.chance(0.5)
                          ? plannedIn(search.draft().tripOf(order).of(search.draft().route(courier).stops))
                          : tripOf(order);
    search.remove(courier, spanOf(trip));
}

/// Frees one of the order's candidates, the sooner ones more often, wherever their own orders are from.
void freeACandidate(Search& search, Index order)
{
    const auto candidates = search.candidates.of(order);
    if (candidates.empty())
        return;
    const auto courier =
        candidates[search.random.below(search.random.below(candidates.size()) / 2 + 1)].courier;
    if (search.scope.holds(courier) && search.draft().hasPlanFor(courier))
        search.set(courier, search.router.committedRoute(courier));
}

} // namespace

void ruinAndRecreate(Search& search, Index order)
{
    takeOut(search, order);
    freeACandidate(search, order);
    const auto& near = search.neighbours.of(order);
    const std::array lists{&near.rivals, &near.rivals, &near.mates, &near.feeders};
    for (auto left = 1 + search.random.below(mostRuinedNeighbours); left > 0; --left) {
        if (const auto& list = *search.random.pick(lists); !list.empty())
            takeOut(search, search.random.pick(list));
    }

    auto orders = search.displaced();
    if (std::ranges::find(orders, order) == orders.end())
        orders.push_back(order);
    search.random.shuffle(orders);
    const auto freed = search.changedCouriers();
    for (const auto next : orders)
        search.place(next, freed);
}

} // namespace tiffin::dispatch
