#pragma once

#include "store/transaction.h"

namespace tiffin::printing {

/// Queues what the changes of a command call for: tickets that have reached a station with a printer, voids
/// and changes of those, and the receipts of accepted orders. The door calls it after each command, in the
/// command's transaction, so no workflow can forget to.
void followChanges(store::Transaction& tx);
/// Its station has not been told of the ticket, or need not be again. True if it had been.
bool forgetPrinted(store::Transaction& tx, TicketId ticket);

} // namespace tiffin::printing
