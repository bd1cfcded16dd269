#pragma once

#include "protocol/dining.h"
#include "store/transaction.h"

/// The rows of a visit's items. Each function expects the visits to be locked, and leaves tickets to its
/// caller.
namespace tiffin::dining {

int nextLineNumber(store::Transaction& tx, VisitId visit);
Result<> checkSeat(const Visit& visit, int seat);
Result<> checkRound(const Visit& visit, std::span<const RoundLine> lines);

/// `copies` are the frozen dishes of the command's lines, in their order.
Result<std::vector<VisitItem>> addRound(store::Transaction& tx, Visit& visit, const AddRound& command,
                                        std::span<const OrderLine> copies);
/// Refuses an item that is cancelled. One that is served stays as it is.
Result<> serve(store::Transaction& tx, VisitItem& item);
/// If portions are left, the item keeps those and the cancelled ones become an item of their own.
Result<> cancel(store::Transaction& tx, VisitItem& item, int portions, ItemReason reason);
/// Gives an item, with its note, to another visit as that visit's next line.
void transfer(store::Transaction& tx, VisitItem& item, const Visit& to, int round, int seat);

} // namespace tiffin::dining
