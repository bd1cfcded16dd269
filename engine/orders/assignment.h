#pragma once

#include "protocol/dispatch.h"
#include "store/transaction.h"

/// An order's assignment: the second axis, which can go back. Every change raises the order's version.
namespace tiffin::orders {

/// Locks a delivery that awaits pickup and is still as its sender saw it. If it is not, the refusal says who
/// won.
Result<Order> lockForDispatch(store::Transaction& tx, OrderVersion seen);
/// The same for any order that is live.
Result<Order> lockAsSeen(store::Transaction& tx, OrderVersion seen);
Error alreadyReassigned(store::Transaction& tx, const Order& order);

void setAssignment(store::Transaction& tx, Order& order, Assignment assignment,
                   std::optional<CourierId> courier, bool pinned);
/// Counts a declined or lapsed offer, after enough of which the order enters the open pool.
void countFailedOffer(store::Transaction& tx, Order& order);
/// One that leaves the pool starts its count of failed offers again, or its next offer would put it back.
void setPooled(store::Transaction& tx, Order& order, bool pooled);
void setBonus(store::Transaction& tx, Order& order, Money bonus);

Result<Done> release(store::Transaction& tx, const ReleaseOrders& command);
Result<Done> escalate(store::Transaction& tx, const EscalateOrder& command);

} // namespace tiffin::orders
