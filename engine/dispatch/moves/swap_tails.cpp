#include "dispatch/moves/moves.h"

namespace tiffin::dispatch {
namespace {

/// A place between two trips of a courier's route.
struct Cut {
    Index courier = 0;
    int position = 0;
};

/// Before the order's trip, or after it if part of that is committed.
Cut cutBefore(const Draft& draft, Index order)
{
    const auto courier = draft.courierOf(order);
    const auto trip = draft.tripOf(order);
    const bool movable = std::ranges::all_of(trip.of(draft.route(courier).stops), &PlanStop::planned);
    return {courier, movable ? trip.begin : trip.end};
}

Stops spliced(const Draft& draft, Cut head, Cut tail)
{
    Stops stops;
    append(stops, spanOf(draft.route(head.courier).stops).first(static_cast<std::size_t>(head.position)));
    append(stops, spanOf(draft.route(tail.courier).stops).subspan(static_cast<std::size_t>(tail.position)));
    return stops;
}

bool swapAt(Search& search, Cut own, Cut other)
{
    if (own.courier == other.courier)
        return false;
    const auto& draft = search.draft();
    const double before = draft.route(own.courier).cost + draft.route(other.courier).cost;
    PlanRoute theirs{spliced(draft, other, own)};
    theirs.cost = search.router.price(other.courier, theirs.stops);
    if (theirs.cost == impossible)
        return false;
    PlanRoute ours{spliced(draft, own, other)};
    ours.cost = search.router.price(own.courier, ours.stops, before - theirs.cost - negligible);
    if (ours.cost == impossible)
        return false;
    search.set(own.courier, std::move(ours));
    search.set(other.courier, std::move(theirs));
    return true;
}

} // namespace

bool swapTails(Search& search, Index order)
{
    const auto& draft = search.draft();
    const auto own = cutBefore(draft, order);
    const auto& near = search.neighbours.of(order);
    const auto takesTheirPlace = [&](Index rival) {
        return draft.courierOf(rival) != nobody && swapAt(search, own, cutBefore(draft, rival));
    };
    const auto follows = [&](Index feeder) {
        return draft.courierOf(feeder) != nobody &&
               swapAt(search, own, {draft.courierOf(feeder), draft.tripOf(feeder).end});
    };
    return std::ranges::any_of(near.rivals, takesTheirPlace) || std::ranges::any_of(near.feeders, follows);
}

} // namespace tiffin::dispatch
