#pragma once

#include "dispatch/search.h"

namespace tiffin::dispatch {

// Each of these looks for a cheaper plan around one placed order. It makes the change, and says so, only if
// it finds one.

/// Moves the order to the best place in any route, its own included.
bool relocateOrder(Search& search, Index order);
/// Moves the order into the trip of another that could share it.
bool joinBatch(Search& search, Index order);
/// Moves the planned orders of its trip together.
bool relocateTrip(Search& search, Index order);
/// Lets it change couriers with a neighbour.
bool swapOrders(Search& search, Index order);
/// Lets two couriers exchange all their trips from some point on.
bool swapTails(Search& search, Index order);

// These change the plan for better or worse, and the caller keeps or undoes that.

/// Takes out the order and some of its neighbours, and puts them back one by one.
void ruinAndRecreate(Search& search, Index order);
/// Takes over another plan's route for this order, and for up to `most` couriers that this touches in turn.
void exchangeRoutes(Search& search, const Draft& donor, Index order, std::size_t most);

} // namespace tiffin::dispatch
