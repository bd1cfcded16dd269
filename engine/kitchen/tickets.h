#pragma once

#include "store/transaction.h"

/// What orders and visits do to their tickets. Each function expects the ticket's order or visit to be
/// locked, which guards the ticket too.
namespace tiffin::kitchen {

/// In the order of their lines, with those that are closed.
std::vector<Ticket> ticketsOf(store::Transaction& tx, OrderId order);
std::vector<Ticket> ticketsOf(store::Transaction& tx, VisitId visit);

/// Whether it is what its line has in the kitchen now: not void, not gone, and not replaced by a remake.
bool stands(const Ticket& ticket);
/// Whether its ingredients may have been used. Paper tells nothing back, so a printed ticket's have.
bool wasBegun(store::Transaction& tx, const Ticket& ticket);
/// Whether a cook has started or finished it.
bool wasTouched(store::Transaction& tx, const Ticket& ticket);
StationMode modeOf(store::Transaction& tx, const Ticket& ticket);

/// Writes a ticket at its dish's station, with the dish's allergens. Unless it has a hold, it arrives now.
Ticket open(store::Transaction& tx, Ticket ticket);
/// Takes a waiting ticket out of its queue.
void hold(store::Transaction& tx, Ticket& ticket, TicketHold hold, Time until);
/// Ends its hold, if it has one.
void release(store::Transaction& tx, Ticket& ticket);
/// Marks a ticket that a cook may have read, until one acknowledges it.
void flag(store::Transaction& tx, Ticket& ticket, TicketChange change, const QString& was = {});
/// Leaves so many portions. None makes it void, and it then stays on its screen until it is acknowledged.
void cutDown(store::Transaction& tx, Ticket& ticket, int portionsLeft);
/// Its food has left, or is made anew.
void close(store::Transaction& tx, Ticket& ticket);
/// Gives it to another table's line, with its times.
void rehouse(store::Transaction& tx, Ticket& ticket, const Visit& visit, const VisitItem& item);
void moveToStation(store::Transaction& tx, Ticket& ticket, StationId station);

} // namespace tiffin::kitchen
