#include "kitchen/bumps.h"

#include "kitchen/tickets.h"

#include <QCoreApplication>

namespace tiffin::kitchen {
namespace {

struct TicketText {
    Q_DECLARE_TR_FUNCTIONS(Tickets)
};

/// Tells a cook whose screen was behind what has become of the ticket.
Error ticketMovedOn(store::Transaction& tx, const Ticket& ticket)
{
    auto sentence = TicketText::tr("%1 for %2 has not been started yet.");
    if (ticket.state == TicketState::Voided) {
        const bool whole = ticket.orderId && !tx.get<Order>(*ticket.orderId).isLive();
        sentence = whole ? TicketText::tr("%1 is void, because %2 was cancelled.")
                         : TicketText::tr("%1 is void, because it was taken off %2.");
    } else if (!ticket.isLive()) {
        sentence = TicketText::tr("%1 for %2 has already left the kitchen.");
    } else if (ticket.state == TicketState::Ready) {
        sentence = TicketText::tr("%1 for %2 is already done.");
    } else if (ticket.state == TicketState::Cooking) {
        sentence = TicketText::tr("%1 for %2 has already been started.");
    }
    const auto owner = ticket.visitId ? TicketText::tr("table %1").arg(tx.get<Visit>(*ticket.visitId).tables)
                                      : TicketText::tr("order %1").arg(ticket.orderNumber);
    return {ErrorCode::Conflict, sentence.arg(ticket.name, owner)};
}

Result<> checkDone(store::Transaction& tx, const Ticket& ticket)
{
    if (ticket.isOpen())
        return Error{ErrorCode::Conflict, TicketText::tr("%1 is not done yet.").arg(ticket.name)};
    if (!stands(ticket))
        return ticketMovedOn(tx, ticket);
    return {};
}

} // namespace

Result<std::vector<Ticket>> findTickets(store::Transaction& tx, std::span<const TicketId> ids)
{
    if (ids.empty())
        return Error{ErrorCode::Invalid, TicketText::tr("Name at least one ticket.")};
    std::vector<Ticket> tickets;
    for (const auto id : ids) {
        auto ticket = tx.find<Ticket>(id);
        if (!ticket)
            return Error{ErrorCode::NotFound, TicketText::tr("There is no such ticket.")};
        if (tx.actsForAnother(Role::Restaurant, ticket->restaurantId))
            return Error{ErrorCode::Forbidden, TicketText::tr("That is another restaurant's kitchen.")};
        tickets.push_back(std::move(*ticket));
    }
    return tickets;
}

std::vector<Ticket> queueOf(store::Transaction& tx, StationId station)
{
    auto queue = tx.select<Ticket>("station_id = ? AND closed_at IS NULL AND state = 'waiting'", station);
    std::erase_if(queue, [&](const Ticket& ticket) { return ticket.isHeld(tx.now()); });
    std::ranges::sort(queue, comesBefore);
    return queue;
}

Result<> start(store::Transaction& tx, Ticket& ticket)
{
    if (ticket.state != TicketState::Waiting)
        return ticketMovedOn(tx, ticket);
    release(tx, ticket);
    if (ticket.isOpen()) {
        tx.change(ticket, [&](Ticket& started) {
            started.state = TicketState::Cooking;
            started.startedAt = tx.now();
        });
    }
    return {};
}

Result<> finish(store::Transaction& tx, Ticket& ticket)
{
    if (!ticket.isOpen())
        return ticketMovedOn(tx, ticket);
    release(tx, ticket);
    tx.change(ticket, [&](Ticket& finished) {
        finished.state = TicketState::Ready;
        finished.readyAt = tx.now();
    });
    return {};
}

Result<> rush(store::Transaction& tx, Ticket& ticket)
{
    if (!ticket.isOpen())
        return ticketMovedOn(tx, ticket);
    release(tx, ticket);
    tx.change(ticket, [](Ticket& rushed) { rushed.rush = true; });
    return {};
}

Result<> recall(store::Transaction& tx, Ticket& ticket)
{
    TIFFIN_TRY(checkDone(tx, ticket));
    tx.change(ticket, [](Ticket& reopened) {
        reopened.state = reopened.startedAt ? TicketState::Cooking : TicketState::Waiting;
        reopened.readyAt.reset();
        reopened.recalled = true;
        reopened.packed = false;
    });
    return {};
}

Result<> remake(store::Transaction& tx, Ticket& ticket)
{
    if (!stands(ticket) || !(wasBegun(tx, ticket) || ticket.readyAt))
        return ticketMovedOn(tx, ticket);
    close(tx, ticket);
    cookAgain(tx, ticket);
    return {};
}

void cookAgain(store::Transaction& tx, const Ticket& ticket)
{
    open(tx, {.restaurantId = ticket.restaurantId,
              .orderId = ticket.orderId,
              .visitId = ticket.visitId,
              .orderNumber = ticket.orderNumber,
              .lineNumber = ticket.lineNumber,
              .dishId = ticket.dishId,
              .name = ticket.name,
              .quantity = ticket.quantity,
              .options = ticket.options,
              .rush = true,
              .round = ticket.round,
              .course = ticket.course,
              .seat = ticket.seat,
              .remake = true});
}

Result<> pack(store::Transaction& tx, Ticket& ticket, bool packed)
{
    TIFFIN_TRY(checkDone(tx, ticket));
    tx.change(ticket, [&](Ticket& checked) { checked.packed = packed; });
    return {};
}

Result<> acknowledgeVoid(store::Transaction& tx, Ticket& ticket)
{
    if (ticket.state != TicketState::Voided)
        return Error{ErrorCode::Conflict, TicketText::tr("%1 is not void.").arg(ticket.name)};
    tx.change(ticket, [&](Ticket& seen) { seen.closedAt = seen.closedAt.value_or(tx.now()); });
    return {};
}

Result<> acknowledgeChange(store::Transaction& tx, Ticket& ticket)
{
    if (ticket.change)
        tx.change(ticket, [](Ticket& seen) { seen.change.reset(); });
    return {};
}

} // namespace tiffin::kitchen
