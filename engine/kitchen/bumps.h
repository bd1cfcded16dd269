#pragma once

#include "store/transaction.h"

/// What cooks do to a ticket, whose order or visit is locked. A refusal says what has become of the ticket.
namespace tiffin::kitchen {

/// Refuses an empty list, and any restaurant but the tickets' own.
Result<std::vector<Ticket>> findTickets(store::Transaction& tx, std::span<const TicketId> ids);
/// The waiting tickets that have reached a station, in the order of its queue.
std::vector<Ticket> queueOf(store::Transaction& tx, StationId station);

/// These three also end a hold.
Result<> start(store::Transaction& tx, Ticket& ticket);
Result<> finish(store::Transaction& tx, Ticket& ticket);
Result<> rush(store::Transaction& tx, Ticket& ticket);

Result<> recall(store::Transaction& tx, Ticket& ticket);
Result<> remake(store::Transaction& tx, Ticket& ticket);
/// Opens a rushed copy of a ticket that is closed.
void cookAgain(store::Transaction& tx, const Ticket& ticket);
Result<> pack(store::Transaction& tx, Ticket& ticket, bool packed);
Result<> acknowledgeVoid(store::Transaction& tx, Ticket& ticket);
Result<> acknowledgeChange(store::Transaction& tx, Ticket& ticket);

} // namespace tiffin::kitchen
