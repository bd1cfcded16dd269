#pragma once

#include "tests/system/order_book.h"

namespace tiffin::store {
class Transaction;
}

namespace tiffin::test {

class Rig;

/// The rows that these events touched must be in their tables as the view has them, and each order must have
/// as many live assignments as couriers.
void auditTouchedRows(store::Transaction& tx, std::span<const Event> events, const LiveView& view);

/// Nothing personal may be left of a customer who was erased.
void auditErasure(store::Transaction& tx, CustomerId customer);

/// All of the database: `tiffin check`, which replays the log; the tables and the engine's view against the
/// view that followed the events; and a search of the log and the stored replies for personal details.
void auditEverything(Rig& rig, const LiveView& view);

} // namespace tiffin::test
