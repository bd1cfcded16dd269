#include "kitchen/tickets.h"

#include "protocol/cooking.h"

namespace tiffin::kitchen {
namespace {

void arrive(Ticket& ticket, StationMode mode, Time now)
{
    ticket.arrivesAt = ticket.hold == TicketHold::Course ? now : std::min(ticket.arrivesAt, now);
    ticket.hold = TicketHold::None;
    ticket.sent = true;
    if (mode == StationMode::NoPreparation && !ticket.remake) {
        ticket.state = TicketState::Ready;
        ticket.readyAt = now;
    }
}

/// Whether there is a cook who could have seen it, and who can acknowledge what becomes of it.
bool isOnScreen(store::Transaction& tx, const Ticket& ticket)
{
    return isInSight(ticket, tx.now()) && modeOf(tx, ticket) == StationMode::Screen;
}

} // namespace

std::vector<Ticket> ticketsOf(store::Transaction& tx, OrderId order)
{
    return tx.select<Ticket>("order_id = ? ORDER BY line_number, id", order);
}

std::vector<Ticket> ticketsOf(store::Transaction& tx, VisitId visit)
{
    return tx.select<Ticket>("visit_id = ? ORDER BY line_number, id", visit);
}

bool stands(const Ticket& ticket)
{
    return ticket.isLive() && ticket.state != TicketState::Voided;
}

bool wasBegun(store::Transaction& tx, const Ticket& ticket)
{
    return ticket.remake || wasTouched(tx, ticket) ||
           (ticket.sent && modeOf(tx, ticket) == StationMode::PrintOnly);
}

bool wasTouched(store::Transaction& tx, const Ticket& ticket)
{
    return ticket.startedAt || (ticket.readyAt && modeOf(tx, ticket) != StationMode::NoPreparation);
}

StationMode modeOf(store::Transaction& tx, const Ticket& ticket)
{
    return *tx.value<StationMode>("SELECT mode FROM stations WHERE city_id = :city AND id = ?",
                                  ticket.stationId);
}

Ticket open(store::Transaction& tx, Ticket ticket)
{
    const auto dish = tx.get<Dish>(ticket.dishId);
    ticket.stationId = dish.stationId;
    ticket.allergens = dish.allergens;
    ticket.arrivesAt = std::max(ticket.arrivesAt, tx.now());
    if (ticket.hold == TicketHold::None)
        arrive(ticket, modeOf(tx, ticket), tx.now());
    if (ticket.change && !isOnScreen(tx, ticket))
        ticket.change.reset();
    return tx.add(std::move(ticket));
}

void hold(store::Transaction& tx, Ticket& ticket, TicketHold hold, Time until)
{
    tx.change(ticket, [&](Ticket& held) {
        held.hold = hold;
        held.arrivesAt = until;
    });
}

void release(store::Transaction& tx, Ticket& ticket)
{
    if (ticket.hold == TicketHold::None || !stands(ticket))
        return;
    const auto mode = modeOf(tx, ticket);
    const auto dish = tx.get<Dish>(ticket.dishId);
    tx.change(ticket, [&](Ticket& released) {
        released.allergens = dish.allergens;
        arrive(released, mode, tx.now());
    });
}

void flag(store::Transaction& tx, Ticket& ticket, TicketChange change, const QString& was)
{
    // A dish on the pass still has a portion too many, or what a new note forbids. Its table is the waiter's
    // care.
    const bool matters = ticket.isOpen() || change != TicketChange::Table;
    // The first of two changes is the one that the cook has not read yet.
    if (!stands(ticket) || !matters || ticket.change == change || !isOnScreen(tx, ticket))
        return;
    tx.change(ticket, [&](Ticket& changed) {
        changed.change = change;
        changed.was = was;
    });
}

void cutDown(store::Transaction& tx, Ticket& ticket, int portionsLeft)
{
    if (portionsLeft > 0) {
        flag(tx, ticket, TicketChange::Quantity, QString::number(ticket.quantity));
        tx.change(ticket, [&](Ticket& smaller) { smaller.quantity = portionsLeft; });
        return;
    }
    const bool seen = isOnScreen(tx, ticket);
    tx.change(ticket, [&](Ticket& voided) {
        voided.state = TicketState::Voided;
        voided.change.reset();
        if (!seen)
            voided.closedAt = tx.now();
    });
}

void close(store::Transaction& tx, Ticket& ticket)
{
    // A ticket that nobody finished gets no ready time, so nothing learns from it.
    tx.change(ticket, [&](Ticket& closed) {
        closed.state = TicketState::Ready;
        closed.closedAt = tx.now();
    });
}

void rehouse(store::Transaction& tx, Ticket& ticket, const Visit& visit, const VisitItem& item)
{
    tx.change(ticket, [&](Ticket& moved) {
        moved.visitId = visit.id;
        moved.orderNumber = visit.number;
        moved.lineNumber = item.lineNumber;
        moved.round = item.round;
        moved.seat = item.seat;
    });
}

void moveToStation(store::Transaction& tx, Ticket& ticket, StationId station)
{
    tx.change(ticket, [&](Ticket& moved) { moved.stationId = station; });
}

} // namespace tiffin::kitchen
