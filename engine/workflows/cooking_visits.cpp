#include "kitchen/bumps.h"
#include "kitchen/tickets.h"
#include "workflows/cooking.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct CourseText {
    Q_DECLARE_TR_FUNCTIONS(Cooking)
};

/// Gives how many there were.
template <class Wanted, class Work>
int forStandingTickets(store::Transaction& tx, VisitId visit, Wanted wanted, Work work)
{
    int count = 0;
    for (auto& ticket : kitchen::ticketsOf(tx, visit)) {
        if (kitchen::stands(ticket) && wanted(ticket)) {
            work(ticket);
            ++count;
        }
    }
    return count;
}

bool anyTicket(const Ticket& /*ticket*/)
{
    return true;
}

auto ofItem(const VisitItem& item)
{
    return [line = item.lineNumber](const Ticket& ticket) { return ticket.lineNumber == line; };
}

ItemState itemStateOf(const Ticket& ticket)
{
    if (ticket.state == TicketState::Ready)
        return ItemState::Ready;
    return ticket.state == TicketState::Cooking || ticket.remake ? ItemState::Cooking : ItemState::Placed;
}

} // namespace

void followTickets(store::Transaction& tx, VisitId visit)
{
    auto items = tx.select<VisitItem>("visit_id = ? AND ended_at IS NULL", visit);
    forStandingTickets(tx, visit, anyTicket, [&](const Ticket& ticket) {
        const auto item = std::ranges::find(items, ticket.lineNumber, &VisitItem::lineNumber);
        if (item == items.end() || item->state > ItemState::Ready)
            return;
        tx.change(*item, [&](VisitItem& followed) {
            followed.state = itemStateOf(ticket);
            followed.readyAt = ticket.readyAt;
            followed.held = ticket.hold == TicketHold::Course;
        });
    });
}

void sendItems(store::Transaction& tx, const Visit& visit, std::span<const VisitItem> items)
{
    for (const auto& item : items) {
        kitchen::open(tx, {.restaurantId = visit.restaurantId,
                           .visitId = visit.id,
                           .orderNumber = visit.number,
                           .lineNumber = item.lineNumber,
                           .dishId = item.dishId,
                           .name = item.name,
                           .quantity = item.quantity,
                           .options = item.options,
                           .hold = item.held ? TicketHold::Course : TicketHold::None,
                           .round = item.round,
                           .course = item.course,
                           .seat = item.seat});
    }
    followTickets(tx, visit.id);
}

int holdCourse(store::Transaction& tx, const Visit& visit, int course)
{
    const auto canWait = [&](const Ticket& ticket) {
        return ticket.course == course && ticket.state == TicketState::Waiting &&
               ticket.hold == TicketHold::None && !kitchen::wasBegun(tx, ticket);
    };
    const int count = forStandingTickets(tx, visit.id, canWait, [&](Ticket& ticket) {
        kitchen::hold(tx, ticket, TicketHold::Course, tx.now());
    });
    followTickets(tx, visit.id);
    return count;
}

int fireCourse(store::Transaction& tx, const Visit& visit, int course)
{
    const auto waits = [&](const Ticket& ticket) {
        return ticket.course == course && ticket.hold == TicketHold::Course;
    };
    const int count =
        forStandingTickets(tx, visit.id, waits, [&](Ticket& ticket) { kitchen::release(tx, ticket); });
    followTickets(tx, visit.id);
    return count;
}

bool withdrawItem(store::Transaction& tx, const VisitItem& item, int portionsLeft)
{
    bool begun = false;
    forStandingTickets(tx, item.visitId, ofItem(item), [&](Ticket& ticket) {
        begun = kitchen::wasBegun(tx, ticket);
        kitchen::cutDown(tx, ticket, portionsLeft);
    });
    return !begun;
}

Result<> remakeItem(store::Transaction& tx, const VisitItem& item)
{
    auto tickets = kitchen::ticketsOf(tx, item.visitId);
    std::erase_if(tickets, std::not_fn(ofItem(item)));
    if (tickets.empty() || item.state == ItemState::Cancelled)
        return Error{ErrorCode::Conflict, CourseText::tr("The kitchen has no ticket for %1.").arg(item.name)};
    auto& last = tickets.back();
    if (last.remake && last.isOpen())
        return Error{ErrorCode::Conflict, CourseText::tr("%1 is already being made again.").arg(item.name)};
    if (last.isLive())
        TIFFIN_TRY(kitchen::remake(tx, last));
    else
        kitchen::cookAgain(tx, last);
    followTickets(tx, item.visitId);
    return {};
}

void closeItemTickets(store::Transaction& tx, const VisitItem& item)
{
    forStandingTickets(tx, item.visitId, ofItem(item), [&](Ticket& ticket) { kitchen::close(tx, ticket); });
}

void closeVisitTickets(store::Transaction& tx, VisitId visit)
{
    // Only the remake of a served dish can still be open, and its cook must hear that the party has gone.
    forStandingTickets(tx, visit, anyTicket, [&](Ticket& ticket) {
        if (ticket.isOpen())
            kitchen::cutDown(tx, ticket, 0);
        else
            kitchen::close(tx, ticket);
    });
}

void moveItemTickets(store::Transaction& tx, const VisitItem& item, const Visit& visit, const Visit& former,
                     int formerLine)
{
    for (auto& ticket : kitchen::ticketsOf(tx, former.id)) {
        if (ticket.lineNumber != formerLine)
            continue;
        kitchen::rehouse(tx, ticket, visit, item);
        if (visit.id != former.id)
            kitchen::flag(tx, ticket, TicketChange::Table, former.tables);
    }
}

void flagNotes(store::Transaction& tx, const Visit& visit)
{
    forStandingTickets(tx, visit.id, anyTicket,
                       [&](Ticket& ticket) { kitchen::flag(tx, ticket, TicketChange::Note); });
}

void flagTables(store::Transaction& tx, const Visit& visit, const QString& formerTables)
{
    forStandingTickets(tx, visit.id, anyTicket,
                       [&](Ticket& ticket) { kitchen::flag(tx, ticket, TicketChange::Table, formerTables); });
}

} // namespace tiffin::workflows
