#pragma once

#include "protocol/printing.h"
#include "store/transaction.h"

namespace tiffin::printing {

/// The tickets as they stand, under a heading for each order or visit that they now belong to.
Slip ticketSlip(store::Transaction& tx, const std::vector<TicketId>& ids, SlipKind kind);
/// A hash of all that a cook must hear of again if it changes.
std::int64_t wordingOf(store::Transaction& tx, const Ticket& ticket);

Result<Slip> getTicketSlip(store::Transaction& tx, const GetTicketSlip& query);
Result<PrintJob> printTickets(store::Transaction& tx, const PrintTickets& command);

} // namespace tiffin::printing
