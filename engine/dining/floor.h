#pragma once

#include "protocol/dining.h"
#include "store/transaction.h"

/// Tables and their states. A handler locks a visit or a booking before its tables.
namespace tiffin::dining {

/// Refuses a table that does not exist, is removed or is another restaurant's.
Result<DiningTable> lockTable(store::Transaction& tx, TableId id);
/// In the order of their ids.
std::vector<DiningTable> lockFloor(store::Transaction& tx, RestaurantId restaurant);
std::vector<DiningTable> lockTablesOf(store::Transaction& tx, VisitId visit);

/// Whether a party can sit down at the table. One with a booking can also take the table reserved for it.
Result<> checkVacant(const DiningTable& table, std::optional<BookingId> booking = {});
/// `visit` is given for a table that is occupied or billing. Its clock restarts if its state changes.
void setState(store::Transaction& tx, DiningTable& locked, TableState state,
              std::optional<VisitId> visit = {});
/// Makes a free or reserved table reserved for its first booking that is near, or else free.
void followBookings(store::Transaction& tx, DiningTable& locked);
/// Gives a locked visit the names of the tables that it has now.
void nameTables(store::Transaction& tx, Visit& visit);

Result<Done> markTableReady(store::Transaction& tx, const MarkTableReady& command);

} // namespace tiffin::dining
