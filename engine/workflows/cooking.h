#pragma once

#include "store/transaction.h"

#include <set>

/// What orders and visits ask of the kitchen. Each function expects its order or visit to be locked, which
/// guards the tickets too.
namespace tiffin::workflows {

/// Makes each line of an accepted order a ticket at its station. `replaced` names the dish that they are
/// substitutes for.
void sendLines(store::Transaction& tx, Order& order, std::span<const OrderLine> lines,
               const QString& replaced = {});
/// Voids a line's ticket, or changes it if some portions are left. True if no cook had begun it, so that
/// its stock can return. Send a substitute first: an order whose last open ticket goes is ready.
bool withdrawLine(store::Transaction& tx, Order& order, int lineNumber, int portionsLeft = 0);
/// Voids all of an order's tickets, and gives the numbers of the lines that a cook had begun.
std::set<int> withdrawLines(store::Transaction& tx, Order& order);
/// The order is preparing, whatever its tickets waited for.
void releaseOrderTickets(store::Transaction& tx, Order& order);
/// The order is ready, or has left, whatever its tickets said.
void finishOrderTickets(store::Transaction& tx, Order& order);
void closeOrderTickets(store::Transaction& tx, Order& order);
/// The order's notes, or its time, have been edited.
void flagNotes(store::Transaction& tx, const Order& order);
void retimeTickets(store::Transaction& tx, Order& order);

/// Makes each of a visit's new items a ticket. One that is `held` waits to be fired. This and the next two
/// write the items' rows, as cooks do later: an item is held, cooking or ready as its ticket is.
void sendItems(store::Transaction& tx, const Visit& visit, std::span<const VisitItem> items);
/// Each gives how many tickets it held or released. A started one is not held.
int holdCourse(store::Transaction& tx, const Visit& visit, int course);
int fireCourse(store::Transaction& tx, const Visit& visit, int course);
/// As `withdrawLine`. It leaves the item's row to the caller.
bool withdrawItem(store::Transaction& tx, const VisitItem& item, int portionsLeft = 0);
/// Cooks an item again, ahead of the queue. One that was served stays so.
Result<> remakeItem(store::Transaction& tx, const VisitItem& item);
/// The item has been served, or the visit has ended. Voids stay until they are acknowledged.
void closeItemTickets(store::Transaction& tx, const VisitItem& item);
void closeVisitTickets(store::Transaction& tx, VisitId visit);
/// An item that was line `formerLine` of `former` now belongs to `visit`. Its tickets keep their times.
void moveItemTickets(store::Transaction& tx, const VisitItem& item, const Visit& visit, const Visit& former,
                     int formerLine);
void flagNotes(store::Transaction& tx, const Visit& visit);
/// The party sits at other tables now.
void flagTables(store::Transaction& tx, const Visit& visit, const QString& formerTables);

/// Brings an order's status, hold and timer, or a visit's items, into line with tickets that have changed.
void followTickets(store::Transaction& tx, Order& order);
void followTickets(store::Transaction& tx, VisitId visit);
/// Holds the waiting tickets of a delivery until a time, or releases them. Its promise moves with them.
void paceTickets(store::Transaction& tx, Order& order, std::optional<Time> startAt);
/// What a due `TicketArrival` timer does.
void releaseDueTickets(store::Transaction& tx, OrderId id);

} // namespace tiffin::workflows
