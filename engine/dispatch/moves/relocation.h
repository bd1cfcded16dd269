#pragma once

#include "dispatch/search.h"

namespace tiffin::dispatch {

/// Some orders lifted out of a route, to see whether they cost less somewhere else.
struct Relocation {
    Relocation(Search& search, StopSpan lifted) : from(search.draft().courierOf(lifted.front().order))
    {
        const auto& route = search.draft().route(from);
        rest.stops = without(route.stops, lifted);
        rest.cost = search.router.price(from, rest.stops);
        best.added = route.cost - rest.cost;
    }

    /// Whether the route keeps the rules without them.
    bool isPossible() const { return rest.cost != impossible; }

    bool apply(Search& search)
    {
        if (!best)
            return false;
        if (best.courier != from)
            search.set(from, std::move(rest));
        search.set(best.courier, std::move(best.route));
        return true;
    }

    Index from;
    PlanRoute rest;
    Placement best;
};

/// Moves the orders to the best place in any route, if that is cheaper.
inline bool relocate(Search& search, const Stops& trip)
{
    Relocation move(search, spanOf(trip));
    if (!move.isPossible())
        return false;
    search.router.tryAnywhere(move.from, move.rest, spanOf(trip), move.best);
    search.tryElsewhere(spanOf(trip), move.from, move.best);
    return move.apply(search);
}

} // namespace tiffin::dispatch
