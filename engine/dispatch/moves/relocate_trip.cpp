#include "dispatch/moves/moves.h"
#include "dispatch/moves/relocation.h"

namespace tiffin::dispatch {

bool relocateTrip(Search& search, Index order)
{
    const auto& draft = search.draft();
    return relocate(search, plannedIn(draft.tripOf(order).of(draft.route(draft.courierOf(order)).stops)));
}

} // namespace tiffin::dispatch
