#pragma once

#include "tests/system/order_book.h"

namespace tiffin::test {

/// What must hold among the live rows after every event.
void checkLiveRows(const LiveView& view, const OrderBook& book);

/// What must hold of every change: a status goes forward, and an actor keeps to their own rows.
void checkChanges(const Occurrence& occurrence);

} // namespace tiffin::test
