#include "dispatch/nearest.h"

#include "dispatch/reasons.h"

namespace tiffin::dispatch {
namespace {

struct Collection {
    Placement placement;
    /// Minutes until the courier could be at the restaurant, and what speaks against them.
    double arrival = 0;
    double misfit = 0;

    double cost() const { return arrival + misfit; }
};

std::vector<Collection> collectionsOf(const Problem& problem, const Candidates& candidates,
                                      const Draft& draft, Index order)
{
    Router router(problem);
    const auto trip = tripOf(order);
    std::vector<Collection> collections;
    for (const auto& candidate : candidates.of(order)) {
        const auto& courier = problem.couriers[candidate.courier];
        auto route = draft.route(candidate.courier);
        Collection collection;
        router.tryApart(candidate.courier, route, static_cast<int>(route.stops.size()), spanOf(trip),
                        collection.placement);
        if (!collection.placement)
            continue;
        const auto timing = timeRoute(problem, courier, route.stops);
        collection.arrival =
            (timing.endsAt + problem.ride(courier, timing.endNode, problem.orders[order].restaurant)) / 60.0;
        collection.misfit = misfit(problem, candidate.courier, order);
        collections.push_back(std::move(collection));
    }
    return collections;
}

Reasons reasonsForNearest(const Problem& problem, std::span<const Collection* const> ranked, Index order)
{
    Reasons reasons{.policy = Policy::Nearest, .candidates = static_cast<int>(ranked.size())};
    reasons.terms.push_back({CostKind::CourierTime, ranked.front()->arrival});
    if (ranked.front()->misfit > 0)
        reasons.terms.push_back({CostKind::Profile, ranked.front()->misfit});
    for (const auto* other : ranked.subspan(1, std::min(ranked.size() - 1, mostRunnersUp))) {
        const auto& pickup = stopOf(spanOf(other->placement.route.stops), order, StopKind::Pickup);
        reasons.runnersUp.push_back({problem.snapshot.couriers[other->placement.courier].id, other->cost(),
                                     problem.timeAt(pickup.at)});
    }
    return reasons;
}

} // namespace

std::map<Index, Reasons> planByNearest(const Problem& problem, Candidates& candidates, Draft& draft)
{
    std::map<Index, Reasons> reasons;
    const auto give = [&](Index order) {
        const auto collections = collectionsOf(problem, candidates, draft, order);
        if (collections.empty())
            return;
        std::vector<const Collection*> ranked(collections.size());
        std::ranges::transform(collections, ranked.begin(), [](const Collection& one) { return &one; });
        std::ranges::stable_sort(ranked, {}, [&](const Collection* one) {
            return std::pair(one->cost(), -problem.couriers[one->placement.courier].idleness);
        });
        reasons[order] = reasonsForNearest(problem, ranked, order);
        draft.set(ranked.front()->placement.courier, ranked.front()->placement.route);
    };
    std::ranges::for_each(problem.open, give);
    for (auto left = draft.unplaced(problem.open); !left.empty();) {
        candidates.gatherAgain(draft, left, 1);
        std::ranges::for_each(left, give);
        const auto before = left.size();
        left = draft.unplaced(left);
        if (left.size() == before)
            break;
    }
    return reasons;
}

} // namespace tiffin::dispatch
