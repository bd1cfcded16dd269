#include "dispatch/neighbours.h"

namespace tiffin::dispatch {
namespace {

constexpr std::size_t ordersLookedAt = 24;
constexpr std::size_t mostMates = 5;
constexpr std::size_t mostRivals = 10;
constexpr std::size_t mostFeeders = 5;
/// Weighs distance against time when neighbours are ranked. Routes are timed properly afterwards.
constexpr double usualSecsPerMetre = 0.2;

template <class Gap>
std::vector<Index> closest(const std::vector<Index>& orders, std::size_t count, const Gap& gapTo)
{
    QVarLengthArray<std::pair<double, Index>, ordersLookedAt> ranked;
    for (const auto order : orders) {
        if (const double gap = gapTo(order); gap != impossible)
            ranked.append({gap, order});
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<Index> best(std::min(count, static_cast<std::size_t>(ranked.size())));
    std::transform(ranked.begin(), ranked.begin() + best.size(), best.begin(),
                   [](const auto& one) { return one.second; });
    return best;
}

} // namespace

Neighbours::Neighbours(const Problem& problem, std::span<const Index> orders)
    : m_problem(problem),
      m_byRestaurant({orders.begin(), orders.end()},
                     [&](Index order) { return problem.restaurantPoint(order); }),
      m_byDoor({orders.begin(), orders.end()},
               [&](Index order) { return problem.pointOf(problem.doorOf(order)); })
{
}

const Neighbours::Lists& Neighbours::of(Index order)
{
    const auto [entry, isNew] = m_lists.try_emplace(order);
    auto& lists = entry->second;
    if (!isNew)
        return lists;

    const auto restaurant = m_problem.orders[order].restaurant;
    const auto readyAt = [&](Index which) { return std::max(m_problem.orders[which].readyAt, 0); };
    const auto secsBetween = [&](Index node, Index other) {
        return distance(m_problem.pointOf(node), m_problem.pointOf(other)).value * usualSecsPerMetre;
    };
    const auto gapAtPickup = [&](Index other) {
        return other == order ? impossible
                              : secsBetween(restaurant, m_problem.orders[other].restaurant) +
                                    std::abs(readyAt(order) - readyAt(other)) / 2.0;
    };
    const auto near = m_byRestaurant.nearest(m_problem.pointOf(restaurant), ordersLookedAt);
    lists.rivals = closest(near, mostRivals, gapAtPickup);
    lists.mates = closest(near, mostMates, [&](Index other) {
        return m_problem.withinReach(order, other)
                   ? gapAtPickup(other) + secsBetween(m_problem.doorOf(order), m_problem.doorOf(other)) / 2
                   : impossible;
    });
    const auto nearDoors = m_byDoor.nearest(m_problem.pointOf(restaurant), ordersLookedAt);
    lists.feeders = closest(nearDoors, mostFeeders, [&](Index other) {
        const double ride = secsBetween(m_problem.doorOf(other), restaurant);
        return other == order ? impossible
                              : ride + std::max(0.0, m_problem.orders[other].soonest + ride - readyAt(order));
    });
    return lists;
}

} // namespace tiffin::dispatch
