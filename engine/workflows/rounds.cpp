#include "catalog/menus.h"
#include "dining/items.h"
#include "dining/visits.h"
#include "orders/placing.h"
#include "workflows/cooking.h"
#include "workflows/visits.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct RoundText {
    Q_DECLARE_TR_FUNCTIONS(Rounds)
};

Result<std::vector<OrderLine>> takeDishes(store::Transaction& tx, const Visit& visit, const AddRound& command)
{
    std::vector<OrderLine> copies;
    for (const auto& line : command.lines) {
        const auto dish = catalog::takePortions(tx, visit.restaurantId, line.dishId, line.quantity);
        TIFFIN_TRY(dish);
        auto copy = orders::copyLine(*dish, {line.dishId, line.quantity, line.options});
        TIFFIN_TRY(copy);
        copies.push_back(std::move(*copy));
    }
    return copies;
}

Result<Done> callCourse(store::Transaction& tx, const FireCourse& command)
{
    const auto visit = dining::lockVisit(tx, command.visitId);
    TIFFIN_TRY(visit);
    const auto next = nextHeldCourse(dining::itemsOf(tx, visit->id));
    if (next && *next < command.course)
        return Error{ErrorCode::Conflict,
                     RoundText::tr("Course %1 is still held. Fire that first.").arg(*next)};
    if (next != command.course) {
        return Error{ErrorCode::Conflict, RoundText::tr("Nothing of course %1 is held for table %2.")
                                              .arg(QString::number(command.course), visit->tables)};
    }
    fireCourse(tx, *visit, command.course);
    return Done{};
}

Result<Done> putOffCourse(store::Transaction& tx, const HoldCourse& command)
{
    const auto visit = dining::lockVisit(tx, command.visitId);
    TIFFIN_TRY(visit);
    if (command.course < 1 || command.course > dining_limits::courses)
        return Error{ErrorCode::Invalid, RoundText::tr("A course is from 1 to 4.")};
    int tickets = 0;
    for (int course = command.course; course <= dining_limits::courses; ++course)
        tickets += holdCourse(tx, *visit, course);
    if (tickets > 0)
        return Done{};
    return Error{ErrorCode::Conflict,
                 RoundText::tr("Nothing of course %1 is still waiting for a cook.").arg(command.course)};
}

Result<Done> serveItems(store::Transaction& tx, const ServeItems& command)
{
    const auto visit = dining::lockVisit(tx, command.visitId);
    TIFFIN_TRY(visit);
    if (command.itemIds.empty())
        return Error{ErrorCode::Invalid, RoundText::tr("Name at least one item.")};
    for (const auto id : command.itemIds) {
        auto item = dining::findItem(tx, *visit, id);
        TIFFIN_TRY(item);
        TIFFIN_TRY(dining::serve(tx, *item));
        closeItemTickets(tx, *item);
    }
    return Done{};
}

Result<Done> cancelItem(store::Transaction& tx, const CancelItem& command)
{
    auto visit = dining::lockUnbilledVisit(tx, command.visitId);
    TIFFIN_TRY(visit);
    auto item = dining::findItem(tx, *visit, command.itemId);
    TIFFIN_TRY(item);
    const int portions = command.quantity.value_or(item->quantity);
    TIFFIN_TRY(dining::cancel(tx, *item, portions, command.reason));
    const bool unstarted = withdrawItem(tx, *item, isOutstanding(*item) ? item->quantity : 0);
    // A dish that the kitchen found it did not have is no stock.
    if (unstarted && command.reason != ItemReason::OutOfStock)
        catalog::returnPortions(tx, item->dishId, portions);
    dining::raiseVersion(tx, *visit);
    return Done{};
}

Result<Done> cookItemAgain(store::Transaction& tx, const RemakeItem& command)
{
    const auto visit = dining::lockVisit(tx, command.visitId);
    TIFFIN_TRY(visit);
    const auto item = dining::findItem(tx, *visit, command.itemId);
    TIFFIN_TRY(item);
    TIFFIN_TRY(remakeItem(tx, *item));
    return Done{};
}

Result<VisitItem> moveItem(store::Transaction& tx, const MoveItem& command)
{
    auto visits = dining::lockUnbilledVisits(tx, command.visitId, command.toVisitId);
    TIFFIN_TRY(visits);
    auto& [from, to] = *visits;
    auto item = dining::findItem(tx, from, command.itemId);
    TIFFIN_TRY(item);
    if (item->state == ItemState::Cancelled)
        return Error{ErrorCode::Conflict, RoundText::tr("%1 has been cancelled.").arg(item->name)};
    TIFFIN_TRY(dining::checkSeat(to, command.seat));
    const int formerLine = item->lineNumber;
    if (from.id == to.id) {
        tx.change(*item, [&](VisitItem& moved) { moved.seat = command.seat; });
    } else {
        tx.change(to, [](Visit& gaining) { ++gaining.rounds; });
        dining::transfer(tx, *item, to, to.rounds, command.seat);
        dining::raiseVersion(tx, from);
        dining::raiseVersion(tx, to);
    }
    moveItemTickets(tx, *item, to, from, formerLine);
    return item;
}

} // namespace

void serveRemaining(store::Transaction& tx, Visit& visit)
{
    for (auto& item : dining::itemsOf(tx, visit.id)) {
        if (isOutstanding(item) && dining::serve(tx, item))
            closeItemTickets(tx, item);
    }
}

Result<Round> addRound(store::Transaction& tx, const AddRound& command)
{
    auto visit = dining::lockUnbilledVisit(tx, command.visitId);
    TIFFIN_TRY(visit);
    TIFFIN_TRY(dining::checkRound(*visit, command.lines));
    const auto copies = takeDishes(tx, *visit, command);
    TIFFIN_TRY(copies);
    const auto items = dining::addRound(tx, *visit, command, *copies);
    TIFFIN_TRY(items);
    sendItems(tx, *visit, *items);
    return Round{
        visit->id, visit->rounds,
        tx.select<VisitItem>("visit_id = ? AND round = ? ORDER BY line_number", visit->id, visit->rounds)};
}

void addRoundHandlers(store::Handlers& handlers)
{
    handlers.add(addRound);
    handlers.add(callCourse);
    handlers.add(putOffCourse);
    handlers.add(serveItems);
    handlers.add(cancelItem);
    handlers.add(cookItemAgain);
    handlers.add(moveItem);
}

} // namespace tiffin::workflows
