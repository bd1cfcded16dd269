#pragma once

#include "tests/system/order_book.h"

namespace tiffin::test {

/// Each dish's stock must change by what the command sold, gave back or set, and by nothing else. Call it
/// before the book follows the occurrence.
void checkStock(const Occurrence& occurrence, const OrderBook& book);

} // namespace tiffin::test
