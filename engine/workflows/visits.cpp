#include "workflows/visits.h"

#include "dining/bookings.h"
#include "dining/floor.h"
#include "dining/floor_plan.h"
#include "dining/items.h"
#include "dining/visits.h"
#include "workflows/cooking.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct SeatingText {
    Q_DECLARE_TR_FUNCTIONS(Seating)
};

void renameVisit(store::Transaction& tx, Visit& visit)
{
    const auto former = visit.tables;
    dining::nameTables(tx, visit);
    flagTables(tx, visit, former);
}

Result<Done> editVisit(store::Transaction& tx, const EditVisit& command)
{
    auto visit = dining::lockVisit(tx, command.visitId);
    TIFFIN_TRY(visit);
    const auto notesChanged = dining::editVisit(tx, *visit, command);
    TIFFIN_TRY(notesChanged);
    if (*notesChanged)
        flagNotes(tx, *visit);
    return Done{};
}

Result<> takeTable(store::Transaction& tx, const Visit& visit, TableId id)
{
    auto table = dining::lockTable(tx, id);
    TIFFIN_TRY(table);
    TIFFIN_TRY(dining::checkVacant(*table));
    const auto state = dining::isBilled(tx, visit.id) ? TableState::Billing : TableState::Occupied;
    dining::setState(tx, *table, state, visit.id);
    return {};
}

Result<Visit> moveParty(store::Transaction& tx, const MoveParty& command)
{
    auto visit = dining::lockVisit(tx, command.visitId);
    TIFFIN_TRY(visit);
    auto left = dining::lockTablesOf(tx, visit->id);
    TIFFIN_TRY(takeTable(tx, *visit, command.tableId));
    for (auto& table : left)
        dining::setState(tx, table, TableState::Cleaning);
    renameVisit(tx, *visit);
    return visit;
}

/// The newcomers' seats and rounds are numbered on from the hosts'.
Result<> absorb(store::Transaction& tx, Visit& hosts, Visit& newcomers)
{
    if (hosts.guests + newcomers.guests > dining_limits::guests)
        return Error{ErrorCode::Invalid, SeatingText::tr("Together they would be more than 99 guests.")};
    for (auto& table : dining::lockTablesOf(tx, newcomers.id))
        dining::setState(tx, table, TableState::Occupied, hosts.id);
    renameVisit(tx, hosts);
    for (auto& item : dining::itemsOf(tx, newcomers.id)) {
        const int formerLine = item.lineNumber;
        dining::transfer(tx, item, hosts, hosts.rounds + item.round,
                         item.seat == 0 ? 0 : hosts.guests + item.seat);
        moveItemTickets(tx, item, hosts, newcomers, formerLine);
    }
    auto details = tx.get<VisitDetails>(hosts.id);
    if (const auto notes = tx.get<VisitDetails>(newcomers.id).notes; !notes.isEmpty())
        tx.change(details,
                  [&](VisitDetails& both) { both.notes += (both.notes.isEmpty() ? "" : "; ") + notes; });
    tx.change(hosts, [&](Visit& both) {
        both.guests += newcomers.guests;
        both.rounds += newcomers.rounds;
        ++both.version;
        both.seatedAt = std::min(both.seatedAt, newcomers.seatedAt);
        both.billAskedAt = both.billAskedAt ? both.billAskedAt : newcomers.billAskedAt;
        both.waiterCalledAt = both.waiterCalledAt ? both.waiterCalledAt : newcomers.waiterCalledAt;
    });
    tx.change(newcomers, [&](Visit& joined) { joined.joinedTo = hosts.id; });
    dining::close(tx, newcomers);
    return {};
}

Result<Visit> joinTable(store::Transaction& tx, const JoinTable& command)
{
    const auto seen = tx.find<DiningTable>(command.tableId);
    const auto other = seen ? seen->visitId : std::nullopt;
    if (!other) {
        auto visit = dining::lockVisit(tx, command.visitId);
        TIFFIN_TRY(visit);
        TIFFIN_TRY(takeTable(tx, *visit, command.tableId));
        renameVisit(tx, *visit);
        return visit;
    }
    auto visits = dining::lockUnbilledVisits(tx, command.visitId, *other);
    TIFFIN_TRY(visits);
    auto& [hosts, newcomers] = *visits;
    if (hosts.id == newcomers.id)
        return Error{ErrorCode::Conflict,
                     SeatingText::tr("Table %1 is already this party's.").arg(seen->name)};
    TIFFIN_TRY(absorb(tx, hosts, newcomers));
    return hosts;
}

Result<Visit> releaseTable(store::Transaction& tx, const ReleaseTable& command)
{
    auto visit = dining::lockVisit(tx, command.visitId);
    TIFFIN_TRY(visit);
    auto tables = dining::lockTablesOf(tx, visit->id);
    const auto table = std::ranges::find(tables, command.tableId, &DiningTable::id);
    if (table == tables.end())
        return Error{ErrorCode::Conflict, SeatingText::tr("That table is not this party's.")};
    if (tables.size() == 1)
        return Error{ErrorCode::Conflict,
                     SeatingText::tr("Table %1 is the party's only one.").arg(table->name)};
    dining::setState(tx, *table, TableState::Cleaning);
    renameVisit(tx, *visit);
    return visit;
}

Result<Done> endVisit(store::Transaction& tx, const EndVisit& command)
{
    auto visit = dining::lockUnbilledVisit(tx, command.visitId);
    TIFFIN_TRY(visit);
    for (const auto& item : dining::itemsOf(tx, visit->id)) {
        if (item.state != ItemState::Cancelled) {
            return Error{
                ErrorCode::Conflict,
                SeatingText::tr("Table %1 has ordered %2. Make its bill, or cancel what was not served.")
                    .arg(visit->tables, item.name)};
        }
    }
    closeVisit(tx, *visit);
    return Done{};
}

} // namespace

void closeVisit(store::Transaction& tx, Visit& visit)
{
    closeVisitTickets(tx, visit.id);
    dining::close(tx, visit);
}

void addVisitHandlers(store::Handlers& handlers)
{
    handlers.add(dining::changeFloorPlan);
    handlers.add(dining::markTableReady);
    handlers.add(dining::bookTable);
    handlers.add(dining::cancelBooking);
    handlers.add(dining::seatParty);
    handlers.add(dining::callWaiter);
    handlers.add(dining::askForBill);
    handlers.add(dining::answerCall);
    handlers.add(dining::getVisit);
    handlers.add(editVisit);
    handlers.add(moveParty);
    handlers.add(joinTable);
    handlers.add(releaseTable);
    handlers.add(endVisit);
}

} // namespace tiffin::workflows
