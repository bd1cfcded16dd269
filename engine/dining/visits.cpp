#include "dining/visits.h"

#include "catalog/cities.h"
#include "dining/bookings.h"
#include "dining/floor.h"

#include <QCoreApplication>

namespace tiffin::dining {
namespace {

struct VisitText {
    Q_DECLARE_TR_FUNCTIONS(Visits)
};

Result<Visit> ownVisit(store::Transaction& tx, std::optional<Visit> visit)
{
    if (!visit || tx.actsForAnother(Role::Restaurant, visit->restaurantId))
        return Error{ErrorCode::NotFound, VisitText::tr("There is no such visit.")};
    return std::move(*visit);
}

Result<> checkGuests(int guests)
{
    if (guests < 1 || guests > dining_limits::guests)
        return Error{ErrorCode::Invalid, VisitText::tr("A party has from 1 to 99 guests.")};
    return {};
}

int nextVisitNumber(store::Transaction& tx, RestaurantId restaurant)
{
    const auto day = catalog::localDay(tx.city(), tx.now()).toString(Qt::ISODate).toStdString();
    return static_cast<int>(tx.count("visits to " + std::to_string(restaurant.value) + " of " + day));
}

void setTables(store::Transaction& tx, const Visit& visit, TableState state)
{
    for (auto& table : lockTablesOf(tx, visit.id))
        setState(tx, table, state, visit.isLive() ? std::optional(visit.id) : std::nullopt);
}

template <class Edit>
Result<Done> changeVisit(store::Transaction& tx, Result<Visit> visit, Edit edit)
{
    TIFFIN_TRY(visit);
    tx.change(*visit, edit);
    return Done{};
}

} // namespace

Result<Visit> findVisit(store::Transaction& tx, VisitId id)
{
    return ownVisit(tx, tx.find<Visit>(id));
}

Result<Visit> lockVisit(store::Transaction& tx, VisitId id)
{
    auto visit = ownVisit(tx, tx.lock<Visit>(id));
    if (!visit || visit->isLive())
        return visit;
    const auto sentence = visit->joinedTo ? VisitText::tr("The party at table %1 has joined another.")
                                          : VisitText::tr("The party at table %1 has left.");
    return Error{ErrorCode::Conflict, sentence.arg(visit->tables)};
}

Result<Visit> lockUnbilledVisit(store::Transaction& tx, VisitId id)
{
    auto visit = lockVisit(tx, id);
    if (!visit || !isBilled(tx, id))
        return visit;
    return Error{
        ErrorCode::Conflict,
        VisitText::tr("The bill of table %1 has been made. A manager can reopen it.").arg(visit->tables)};
}

Result<std::pair<Visit, Visit>> lockUnbilledVisits(store::Transaction& tx, VisitId first, VisitId second)
{
    const auto older = lockUnbilledVisit(tx, std::min(first, second));
    TIFFIN_TRY(older);
    const auto newer = lockUnbilledVisit(tx, std::max(first, second));
    TIFFIN_TRY(newer);
    return first < second ? std::pair(*older, *newer) : std::pair(*newer, *older);
}

bool isBilled(store::Transaction& tx, VisitId visit)
{
    return tx
        .value<BillId>("SELECT id FROM bills WHERE city_id = :city AND visit_id = ? AND state = 'open'",
                       visit)
        .has_value();
}

std::vector<VisitItem> itemsOf(store::Transaction& tx, VisitId visit)
{
    return tx.select<VisitItem>("visit_id = ? ORDER BY line_number", visit);
}

Result<VisitItem> findItem(store::Transaction& tx, const Visit& visit, ItemId id)
{
    auto item = tx.find<VisitItem>(id);
    if (!item || item->visitId != visit.id)
        return Error{ErrorCode::NotFound, VisitText::tr("Table %1 has no such item.").arg(visit.tables)};
    return std::move(*item);
}

Result<Visit> seatParty(store::Transaction& tx, const SeatParty& command)
{
    TIFFIN_TRY(checkGuests(command.guests));
    auto booking = command.bookingId ? lockBooking(tx, *command.bookingId) : Result<Booking>();
    TIFFIN_TRY(booking);
    auto table = lockTable(tx, command.tableId);
    TIFFIN_TRY(table);
    TIFFIN_TRY(checkVacant(*table, command.bookingId));

    auto visit = tx.add(Visit{.restaurantId = table->restaurantId,
                              .number = nextVisitNumber(tx, table->restaurantId),
                              .tables = table->name,
                              .guests = command.guests,
                              .bookingId = command.bookingId,
                              .seatedBy = tx.actor(),
                              .seatedAt = tx.now()});
    tx.insert(VisitDetails{visit.id, visit.restaurantId,
                           command.bookingId ? tx.get<BookingDetails>(booking->id).note : QString()});
    setState(tx, *table, TableState::Occupied, visit.id);
    if (command.bookingId)
        endBooking(tx, *booking, BookingState::Seated);
    return visit;
}

Result<bool> editVisit(store::Transaction& tx, Visit& visit, const EditVisit& command)
{
    const int guests = command.guests.value_or(visit.guests);
    TIFFIN_TRY(checkGuests(guests));
    tx.change(visit, [&](Visit& edited) { edited.guests = guests; });
    auto details = tx.get<VisitDetails>(visit.id);
    if (!command.notes || command.notes->trimmed() == details.notes)
        return false;
    tx.change(details, [&](VisitDetails& edited) { edited.notes = command.notes->trimmed(); });
    return true;
}

Result<Done> callWaiter(store::Transaction& tx, const CallWaiter& command)
{
    return changeVisit(tx, lockVisit(tx, command.visitId),
                       [&](Visit& visit) { visit.waiterCalledAt = visit.waiterCalledAt.value_or(tx.now()); });
}

Result<Done> askForBill(store::Transaction& tx, const AskForBill& command)
{
    return changeVisit(tx, lockVisit(tx, command.visitId), [&](Visit& visit) {
        if (!isBilled(tx, visit.id))
            visit.billAskedAt = visit.billAskedAt.value_or(tx.now());
    });
}

Result<Done> answerCall(store::Transaction& tx, const AnswerCall& command)
{
    return changeVisit(tx, lockVisit(tx, command.visitId),
                       [](Visit& visit) { visit.waiterCalledAt.reset(); });
}

Result<VisitRecord> getVisit(store::Transaction& tx, const GetVisit& query)
{
    const auto visit = findVisit(tx, query.visitId);
    TIFFIN_TRY(visit);
    return VisitRecord{*visit, itemsOf(tx, visit->id)};
}

void raiseVersion(store::Transaction& tx, Visit& visit)
{
    tx.change(visit, [](Visit& changed) { ++changed.version; });
}

void startBilling(store::Transaction& tx, Visit& visit)
{
    tx.change(visit, [](Visit& billed) { billed.billAskedAt.reset(); });
    setTables(tx, visit, TableState::Billing);
}

void stopBilling(store::Transaction& tx, Visit& visit)
{
    setTables(tx, visit, TableState::Occupied);
}

void close(store::Transaction& tx, Visit& visit)
{
    for (auto& item : itemsOf(tx, visit.id))
        tx.change(item, [](VisitItem& closed) { closed.closed = true; });
    auto details = tx.get<VisitDetails>(visit.id);
    tx.change(details, [](VisitDetails& erased) { erased = {erased.id, erased.restaurantId}; });
    tx.retire<VisitDetails>(visit.id);
    tx.change(visit, [&](Visit& closed) { closed.closedAt = tx.now(); });
    setTables(tx, visit, TableState::Cleaning);
}

} // namespace tiffin::dining
