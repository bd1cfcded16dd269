#include "dispatch/moves/moves.h"
#include "dispatch/moves/relocation.h"

namespace tiffin::dispatch {

bool relocateOrder(Search& search, Index order)
{
    return relocate(search, tripOf(order));
}

} // namespace tiffin::dispatch
