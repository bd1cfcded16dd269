#pragma once

#include "core/random.h"
#include "dispatch/candidates.h"
#include "dispatch/neighbours.h"

namespace tiffin::dispatch {

/// What a move works with: one draft, the part of it that may change, and a way back.
class Search {
public:
    Search(const Problem& city, const Candidates& lists, Neighbours& near, Draft& draft, Scope part = {},
           Random chance = Random())
        : problem(city),
          candidates(lists),
          neighbours(near),
          scope(part),
          router(city),
          random(chance),
          m_draft(draft)
    {
    }

    const Draft& draft() const { return m_draft; }
    void set(Index courier, PlanRoute route);
    /// Takes orders from a courier's plan. Others go too, if the rest would break a rule.
    void remove(Index courier, StopSpan taken);
    /// Gives an unplaced order to the courier for whom it costs least, if anyone can take it. `others` are
    /// weighed beside its candidates.
    void place(Index order, std::span<const Index> others = {});
    /// Tries a trip with its candidates and its neighbours' couriers, all but `except`.
    void tryElsewhere(StopSpan trip, Index except, Placement& best);

    /// How much the plan's cost has risen since the last `keep` or `undo`.
    double change() const { return m_change; }
    /// The couriers whose routes have changed since then, in order and with repeats.
    std::vector<Index> changedCouriers() const;
    /// The orders that those routes held and that now have no courier.
    std::vector<Index> displaced() const;
    /// The orders of those routes that now have another courier or another time.
    std::vector<Index> disturbed(std::size_t from = 0) const;
    std::size_t changes() const { return m_former.size(); }
    void keep();
    void undo();

    const Problem& problem;
    const Candidates& candidates;
    Neighbours& neighbours;
    const Scope scope;
    Router router;
    Random random;

private:
    Draft& m_draft;
    std::vector<std::pair<Index, PlanRoute>> m_former;
    double m_change = 0;
};

} // namespace tiffin::dispatch
