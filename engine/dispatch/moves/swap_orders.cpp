#include "dispatch/moves/moves.h"
#include "dispatch/moves/relocation.h"

namespace tiffin::dispatch {

bool swapOrders(Search& search, Index order)
{
    const auto trip = tripOf(order);
    const Relocation own(search, spanOf(trip));
    if (!own.isPossible())
        return false;
    for (const auto rival : search.neighbours.of(order).rivals) {
        const auto courier = search.draft().courierOf(rival);
        if (courier == nobody || courier == own.from)
            continue;
        const auto rivalTrip = tripOf(rival);
        Placement taken;
        search.router.tryAnywhere(own.from, own.rest, spanOf(rivalTrip), taken);
        if (!taken)
            continue;
        Relocation given(search, spanOf(rivalTrip));
        if (!given.isPossible())
            continue;
        given.best.added += own.best.added - taken.added;
        search.router.tryAnywhere(courier, given.rest, spanOf(trip), given.best);
        if (given.best) {
            search.set(own.from, std::move(taken.route));
            search.set(courier, std::move(given.best.route));
            return true;
        }
    }
    return false;
}

} // namespace tiffin::dispatch
