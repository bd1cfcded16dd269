#pragma once

#include "store/transaction.h"

/// Each function that takes an order expects it to be locked, which guards its tickets too.
namespace tiffin::kitchen {

/// An order's tickets, in the order of its lines.
std::vector<Ticket> ticketsOf(store::Transaction& tx, OrderId order);

/// Makes each line a ticket at its dish's station.
void openTickets(store::Transaction& tx, const Order& order, std::span<const OrderLine> lines);
/// The order is ready, whatever its tickets said.
void finishTickets(store::Transaction& tx, OrderId order);
/// The food has left.
void closeTickets(store::Transaction& tx, OrderId order);
/// They stay on their screens, marked, until a cook acknowledges them.
void voidTickets(store::Transaction& tx, OrderId order);

/// The orders of these tickets, which the caller locks before it works on them. Any restaurant but theirs is
/// refused.
Result<std::vector<OrderId>> ordersOf(store::Transaction& tx, std::span<const TicketId> tickets);
/// The waiting tickets that have reached a station, in the order of its queue.
Result<std::vector<Ticket>> queueOf(store::Transaction& tx, StationId station);

Result<Ticket> start(store::Transaction& tx, TicketId id);
Result<Ticket> finish(store::Transaction& tx, TicketId id);
Result<Ticket> rush(store::Transaction& tx, TicketId id);
Result<Ticket> acknowledgeVoid(store::Transaction& tx, TicketId id);

} // namespace tiffin::kitchen
