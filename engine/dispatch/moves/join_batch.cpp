#include "dispatch/moves/moves.h"
#include "dispatch/moves/relocation.h"

namespace tiffin::dispatch {

bool joinBatch(Search& search, Index order)
{
    const auto& mates = search.neighbours.of(order).mates;
    if (mates.empty())
        return false;
    const auto trip = tripOf(order);
    Relocation move(search, spanOf(trip));
    if (!move.isPossible())
        return false;
    for (const auto mate : mates) {
        const auto courier = search.draft().courierOf(mate);
        if (courier == nobody)
            continue;
        const auto& route = courier == move.from ? move.rest : search.draft().route(courier);
        const auto host = tripWith(route.stops, search.problem.couriers[courier].carried, mate);
        search.router.tryJoining(courier, route, host, spanOf(trip), move.best);
    }
    return move.apply(search);
}

} // namespace tiffin::dispatch
