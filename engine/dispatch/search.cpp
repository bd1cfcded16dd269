#include "dispatch/search.h"

namespace tiffin::dispatch {

void Search::set(Index courier, PlanRoute route)
{
    m_former.emplace_back(courier, m_draft.route(courier));
    m_change += m_draft.set(courier, std::move(route));
}

void Search::remove(Index courier, StopSpan taken)
{
    set(courier, router.legalRoute(courier, without(m_draft.route(courier).stops, taken)));
}

void Search::place(Index order, std::span<const Index> others)
{
    const auto trip = tripOf(order);
    Placement best;
    for (const auto courier : others)
        router.tryAnywhere(courier, m_draft.route(courier), spanOf(trip), best);
    tryElsewhere(spanOf(trip), nobody, best);
    if (best)
        set(best.courier, std::move(best.route));
}

void Search::tryElsewhere(StopSpan trip, Index except, Placement& best)
{
    const auto order = trip.front().order;
    QVarLengthArray<Index, 16> tried{except, nobody};
    const auto& near = neighbours.of(order);
    for (const auto* others : {&near.mates, &near.feeders}) {
        for (const auto other : *others) {
            const auto courier = m_draft.courierOf(other);
            if (tried.contains(courier))
                continue;
            tried.append(courier);
            router.tryAnywhere(courier, m_draft.route(courier), trip, best);
        }
    }
    for (const auto& candidate : candidates.of(order)) {
        if (leastCost(problem, order, candidate) >= best.added)
            break;
        if (scope.holds(candidate.courier) && !tried.contains(candidate.courier))
            router.tryAnywhere(candidate.courier, m_draft.route(candidate.courier), trip, best);
    }
}

std::vector<Index> Search::changedCouriers() const
{
    std::vector<Index> couriers;
    couriers.reserve(m_former.size());
    for (const auto& former : m_former)
        couriers.push_back(former.first);
    return couriers;
}

std::vector<Index> Search::displaced() const
{
    std::vector<Index> orders;
    for (const auto& former : m_former) {
        for (const auto& stop : former.second.stops) {
            if (stop.planned && m_draft.courierOf(stop.order) == nobody &&
                std::ranges::find(orders, stop.order) == orders.end())
                orders.push_back(stop.order);
        }
    }
    return orders;
}

std::vector<Index> Search::disturbed(std::size_t from) const
{
    std::vector<Index> orders;
    QVarLengthArray<Index, 16> seen;
    for (const auto& [courier, before] : std::span(m_former).subspan(from)) {
        if (seen.contains(courier))
            continue;
        seen.append(courier);
        for (const auto& stop : m_draft.route(courier).stops) {
            const auto isSame = [&](const PlanStop& old) {
                return old.order == stop.order && old.at == stop.at;
            };
            if (stop.planned && !stop.isPickup() && std::ranges::none_of(before.stops, isSame))
                orders.push_back(stop.order);
        }
    }
    return orders;
}

void Search::keep()
{
    m_former.clear();
    m_change = 0;
}

void Search::undo()
{
    for (auto& [courier, route] : std::views::reverse(m_former))
        m_draft.set(courier, std::move(route));
    keep();
}

} // namespace tiffin::dispatch
