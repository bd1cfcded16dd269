#include "dining/floor.h"

#include <QCoreApplication>

namespace tiffin::dining {
namespace {

struct FloorText {
    Q_DECLARE_TR_FUNCTIONS(Floor)
};

void reserveOrFree(store::Transaction& tx, DiningTable& table)
{
    const auto booking =
        tx.value<BookingId>("SELECT id FROM bookings WHERE city_id = :city AND table_id = ? "
                            "AND state = 'expected' AND starts_at <= ? ORDER BY starts_at LIMIT 1",
                            table.id, tx.now() + tx.settings().bookingHold);
    const auto state = booking ? TableState::Reserved : TableState::Free;
    tx.change(table, [&](DiningTable& changed) {
        if (std::exchange(changed.state, state) != state)
            changed.since = tx.now();
        changed.bookingId = booking;
    });
}

} // namespace

Result<DiningTable> lockTable(store::Transaction& tx, TableId id)
{
    auto table = tx.lock<DiningTable>(id);
    if (!table || table->removed || tx.actsForAnother(Role::Restaurant, table->restaurantId))
        return Error{ErrorCode::NotFound, FloorText::tr("There is no such table.")};
    return std::move(*table);
}

std::vector<DiningTable> lockFloor(store::Transaction& tx, RestaurantId restaurant)
{
    return tx.lockAll<DiningTable>("restaurant_id = ? AND removed = 0 ORDER BY id", restaurant);
}

std::vector<DiningTable> lockTablesOf(store::Transaction& tx, VisitId visit)
{
    return tx.lockAll<DiningTable>("visit_id = ? ORDER BY id", visit);
}

Result<> checkVacant(const DiningTable& table, std::optional<BookingId> booking)
{
    if (table.state == TableState::Free || (booking && table.bookingId == booking))
        return {};
    auto sentence = FloorText::tr("Table %1 already has a party.");
    if (table.state == TableState::Reserved)
        sentence = FloorText::tr("Table %1 is reserved for another party.");
    else if (table.state == TableState::Cleaning)
        sentence = FloorText::tr("Table %1 is being cleaned. Mark it ready first.");
    return Error{ErrorCode::Conflict, sentence.arg(table.name)};
}

void setState(store::Transaction& tx, DiningTable& locked, TableState state, std::optional<VisitId> visit)
{
    tx.change(locked, [&](DiningTable& table) {
        if (std::exchange(table.state, state) != state)
            table.since = tx.now();
        table.visitId = visit;
        table.bookingId.reset();
    });
}

void followBookings(store::Transaction& tx, DiningTable& locked)
{
    if (locked.state == TableState::Free || locked.state == TableState::Reserved)
        reserveOrFree(tx, locked);
}

void nameTables(store::Transaction& tx, Visit& visit)
{
    auto tables = lockTablesOf(tx, visit.id);
    std::ranges::sort(tables, isListedBefore);
    QStringList names;
    for (const auto& table : tables)
        names << table.name;
    tx.change(visit, [&](Visit& named) { named.tables = names.join(u'+'); });
}

Result<Done> markTableReady(store::Transaction& tx, const MarkTableReady& command)
{
    auto table = lockTable(tx, command.tableId);
    TIFFIN_TRY(table);
    if (table->state != TableState::Cleaning) {
        const auto sentence = table->visitId ? FloorText::tr("Table %1 still has a party.")
                                             : FloorText::tr("Table %1 is ready already.");
        return Error{ErrorCode::Conflict, sentence.arg(table->name)};
    }
    reserveOrFree(tx, *table);
    return Done{};
}

} // namespace tiffin::dining
