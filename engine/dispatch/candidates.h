#pragma once

#include "dispatch/draft.h"
#include "dispatch/subset_index.h"

namespace tiffin::dispatch {

struct Candidate {
    Index courier = 0;
    /// No route of theirs reaches the restaurant sooner.
    Secs arrivesAt = 0;
};

/// The couriers who are weighed for each order: the nearest by where their committed stops end, and those who
/// have room on a trip from nearby.
///
/// A third of each list is kept for couriers with nothing planned, or the orders of a busy street would all
/// compete for the same few while others stood idle a little farther off.
class Candidates {
public:
    explicit Candidates(const Problem& problem);

    /// Makes the orders' lists. Those of one restaurant share theirs, unless they escalated or were refused.
    void gather(const Draft& draft, std::span<const Index> orders, int threads);
    /// Gives each order a list of its own, of couriers who can really collect it.
    void gatherAgain(const Draft& draft, std::span<const Index> orders, int threads);

    /// The soonest first.
    std::span<const Candidate> of(Index order) const { return m_lists[m_listOf[order]]; }

private:
    struct Wanted {
        Index order = 0;
        bool own = false;
    };

    void makeLists(const Draft& draft, const std::vector<Wanted>& wanted, int threads);
    std::vector<Candidate> listFor(const Draft& draft, Wanted wanted, const SubsetIndex& spare) const;
    bool canCollect(const Draft& draft, Index courier, Index order) const;

    const Problem& m_problem;
    SubsetIndex m_general;
    SubsetIndex m_withRoom;
    /// By restaurant.
    std::multimap<Index, Index> m_dedicated;
    std::vector<Index> m_listOf;
    std::vector<std::vector<Candidate>> m_lists;
};

/// A cost that giving the order to this candidate, or to any after them, cannot go below.
inline double leastCost(const Problem& problem, Index order, const Candidate& candidate)
{
    const auto& wanted = problem.orders[order];
    const auto late = candidate.arrivesAt + problem.halfPickup[wanted.restaurant] - wanted.readyAt;
    return late > 0 ? wanted.urgency * static_cast<double>(late) / 60 : -impossible;
}

} // namespace tiffin::dispatch
