#include "kitchen/bumps.h"
#include "kitchen/tickets.h"
#include "orders/status.h"
#include "store/timers.h"
#include "workflows/cooking.h"

namespace tiffin::workflows {
namespace {

std::vector<Ticket> standingTickets(store::Transaction& tx, OrderId order)
{
    auto tickets = kitchen::ticketsOf(tx, order);
    std::erase_if(tickets, std::not_fn(kitchen::stands));
    return tickets;
}

bool hasHold(const Ticket& ticket)
{
    return ticket.hold != TicketHold::None;
}

/// An order's held tickets all wait for the same time, so it has one timer.
void setArrival(store::Transaction& tx, OrderId order, std::optional<Time> at)
{
    store::cancelTimer(tx, TimerKind::TicketArrival, order.value);
    if (at)
        store::setTimer(tx, TimerKind::TicketArrival, order.value, *at);
}

void dropHolds(store::Transaction& tx, Order& order, std::span<const Ticket> tickets)
{
    if (order.dueAt || std::ranges::any_of(tickets, hasHold))
        setArrival(tx, order.id, {});
    if (order.recalled)
        tx.change(order, [](Order& free) { free.recalled = false; });
}

/// A kitchen with no screen starts a whole order at the counter, and touches none of its tickets.
bool wasStartedWhole(store::Transaction& tx, const Order& order)
{
    return order.status == Status::Preparing &&
           std::ranges::none_of(kitchen::ticketsOf(tx, order.id), [&](const Ticket& ticket) {
               return ticket.recalled || kitchen::wasTouched(tx, ticket);
           });
}

bool hasUsedStock(store::Transaction& tx, const Ticket& ticket, bool startedWhole)
{
    return kitchen::wasBegun(tx, ticket) || (startedWhole && ticket.isOpen());
}

/// An order is preparing once a ticket starts, and ready once all are.
void followStatus(store::Transaction& tx, Order& order, std::span<const Ticket> tickets)
{
    const bool done = !tickets.empty() && std::ranges::none_of(tickets, &Ticket::isOpen);
    const bool touched =
        std::ranges::any_of(tickets, [&](const Ticket& ticket) { return kitchen::wasTouched(tx, ticket); });
    const bool automatic = tx.actor().role != Role::Restaurant;
    if (touched && order.status == Status::Accepted)
        orders::move(tx, order, {.to = Status::Preparing, .automatic = automatic});
    if (done && touched && order.status == Status::Preparing)
        orders::move(tx, order, {.to = Status::Ready, .automatic = automatic});
    else if (done)
        orders::inferUpTo(tx, order, Status::Ready);
}

} // namespace

void followTickets(store::Transaction& tx, Order& order)
{
    if (!awaitsPickup(order.status))
        return;
    const auto tickets = standingTickets(tx, order.id);
    followStatus(tx, order, tickets);
    const bool recalled = std::ranges::any_of(tickets, [&](const Ticket& ticket) {
        return ticket.isOpen() && (ticket.recalled || order.status == Status::Ready);
    });
    if (recalled != order.recalled)
        tx.change(order, [&](Order& followed) { followed.recalled = recalled; });
}

void sendLines(store::Transaction& tx, Order& order, std::span<const OrderLine> lines,
               const QString& replaced)
{
    const bool substitute = !replaced.isEmpty();
    if (substitute)
        paceTickets(tx, order, {});
    const bool scheduled = order.startAt > tx.now() && order.status < Status::Ready;
    bool anyDone = false;
    for (const auto& line : lines) {
        const auto ticket =
            kitchen::open(tx, {.restaurantId = order.restaurantId,
                               .orderId = order.id,
                               .orderNumber = order.number,
                               .lineNumber = line.lineNumber,
                               .dishId = line.dishId,
                               .name = line.name,
                               .quantity = line.quantity,
                               .options = line.options,
                               .arrivesAt = scheduled ? order.startAt : tx.now(),
                               .hold = scheduled ? TicketHold::Scheduled : TicketHold::None,
                               .change = substitute ? std::optional(TicketChange::Substitute) : std::nullopt,
                               .was = replaced});
        anyDone = anyDone || !ticket.isOpen();
    }
    if (scheduled && !lines.empty())
        setArrival(tx, order.id, order.startAt);
    if (anyDone || order.status != Status::Accepted)
        followTickets(tx, order);
}

bool withdrawLine(store::Transaction& tx, Order& order, int lineNumber, int portionsLeft)
{
    bool begun = false;
    for (auto& ticket : standingTickets(tx, order.id)) {
        if (ticket.lineNumber != lineNumber)
            continue;
        begun = hasUsedStock(tx, ticket, wasStartedWhole(tx, order));
        kitchen::cutDown(tx, ticket, portionsLeft);
    }
    followTickets(tx, order);
    return !begun;
}

std::set<int> withdrawLines(store::Transaction& tx, Order& order)
{
    auto tickets = standingTickets(tx, order.id);
    dropHolds(tx, order, tickets);
    const bool startedWhole = wasStartedWhole(tx, order);
    std::set<int> begun;
    for (auto& ticket : tickets) {
        if (hasUsedStock(tx, ticket, startedWhole))
            begun.insert(ticket.lineNumber);
        kitchen::cutDown(tx, ticket, 0);
    }
    return begun;
}

void releaseOrderTickets(store::Transaction& tx, Order& order)
{
    if (std::ranges::none_of(standingTickets(tx, order.id), hasHold))
        return;
    paceTickets(tx, order, {});
    retimeTickets(tx, order);
}

void finishOrderTickets(store::Transaction& tx, Order& order)
{
    auto tickets = standingTickets(tx, order.id);
    dropHolds(tx, order, tickets);
    for (auto& ticket : tickets) {
        if (ticket.isOpen())
            std::ignore = kitchen::finish(tx, ticket);
    }
}

void closeOrderTickets(store::Transaction& tx, Order& order)
{
    auto tickets = standingTickets(tx, order.id);
    dropHolds(tx, order, tickets);
    for (auto& ticket : tickets)
        kitchen::close(tx, ticket);
}

void flagNotes(store::Transaction& tx, const Order& order)
{
    for (auto& ticket : standingTickets(tx, order.id))
        kitchen::flag(tx, ticket, TicketChange::Note);
}

void retimeTickets(store::Transaction& tx, Order& order)
{
    // What the kitchen has begun is finished, whenever it is wanted.
    const bool waits = order.startAt > tx.now() && order.status == Status::Accepted;
    for (auto& ticket : standingTickets(tx, order.id)) {
        if (waits && ticket.state == TicketState::Waiting)
            kitchen::hold(tx, ticket, TicketHold::Scheduled, order.startAt);
        else
            kitchen::release(tx, ticket);
    }
    setArrival(tx, order.id, waits ? std::optional(order.startAt) : std::nullopt);
    followTickets(tx, order);
}

void paceTickets(store::Transaction& tx, Order& order, std::optional<Time> startAt)
{
    std::optional<Millis> shift;
    for (auto& ticket : standingTickets(tx, order.id)) {
        if (startAt ? ticket.state != TicketState::Waiting : ticket.hold != TicketHold::Courier)
            continue;
        const auto before = ticket.arrivesAt;
        if (startAt)
            kitchen::hold(tx, ticket, TicketHold::Courier, *startAt);
        else
            kitchen::release(tx, ticket);
        shift = shift.value_or(ticket.arrivesAt - before);
    }
    if (!shift)
        return;
    setArrival(tx, order.id, startAt);
    tx.change(order, [&](Order& paced) { *paced.promisedReadyAt += *shift; });
}

void releaseDueTickets(store::Transaction& tx, OrderId id)
{
    auto order = *tx.lock<Order>(id);
    // The hold may have been made longer since its timer was read.
    std::optional<Time> later;
    for (auto& ticket : standingTickets(tx, id)) {
        if (ticket.isHeld(tx.now()))
            later = ticket.arrivesAt;
        else
            kitchen::release(tx, ticket);
    }
    setArrival(tx, id, later);
    followTickets(tx, order);
}

} // namespace tiffin::workflows
