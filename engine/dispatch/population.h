#pragma once

#include "dispatch/search.h"

#include <deque>

namespace tiffin::dispatch {

/// One part of the map, searched on its own.
struct Cell {
    std::vector<Index> couriers;
    std::vector<Index> orders;
    Scope scope;
    /// How many routes its search may price.
    std::int64_t steps = 0;
};

/// A few plans for one cell, which breed by exchanging couriers' routes.
///
/// A child is polished by local search and replaces the parent that it mostly came from, if it is cheaper.
/// As it competes with no other plan, the plans stay different for as long as that is of any use.
class Population {
public:
    Population(const Problem& problem, const Candidates& candidates, const Cell& cell,
               const std::function<bool()>& outOfTime);

    /// Leaves the best plan found in `draft`. `others` are copies of it to work in.
    void evolve(Draft& draft, std::span<Draft> others, Random random);

private:
    bool isSpent() const;
    void startAfresh(Search& plan, Draft& draft, bool byMatching);
    void polish(Search& plan, std::vector<Index> orders);
    void breed(Random& random);
    void takeTheBest(Search& plan, const Draft& donor);

    const Problem& m_problem;
    const Candidates& m_candidates;
    const Cell& m_cell;
    const std::function<bool()>& m_outOfTime;
    Neighbours m_neighbours;
    std::deque<Search> m_plans;
};

} // namespace tiffin::dispatch
