#include "kitchen/tickets.h"

#include <QCoreApplication>

namespace tiffin::kitchen {
namespace {

struct TicketText {
    Q_DECLARE_TR_FUNCTIONS(Tickets)
};

/// Tells a cook whose screen was behind what has become of the ticket.
Error ticketMovedOn(const Ticket& ticket)
{
    auto sentence = TicketText::tr("%1 for order %2 has already been started.");
    if (ticket.state == TicketState::Voided)
        sentence = TicketText::tr("%1 is void, because order %2 was cancelled.");
    else if (!ticket.isLive())
        sentence = TicketText::tr("%1 for order %2 has already left the kitchen.");
    else if (ticket.state == TicketState::Ready)
        sentence = TicketText::tr("%1 for order %2 is already done.");
    return {ErrorCode::Conflict, sentence.arg(ticket.name, QString::number(ticket.orderNumber))};
}

Error notYourKitchen()
{
    return {ErrorCode::Forbidden, TicketText::tr("That is another restaurant's kitchen.")};
}

template <class Edit>
void changeLiveTickets(store::Transaction& tx, OrderId order, Edit edit)
{
    for (auto& ticket : ticketsOf(tx, order)) {
        if (ticket.isLive())
            tx.change(ticket, edit);
    }
}

template <class Edit>
Result<Ticket> changeOpenTicket(store::Transaction& tx, TicketId id, Edit edit)
{
    auto ticket = tx.get<Ticket>(id);
    if (!ticket.isOpen())
        return ticketMovedOn(ticket);
    tx.change(ticket, edit);
    return ticket;
}

} // namespace

std::vector<Ticket> ticketsOf(store::Transaction& tx, OrderId order)
{
    return tx.select<Ticket>("order_id = ? ORDER BY line_number", order);
}

void openTickets(store::Transaction& tx, const Order& order, std::span<const OrderLine> lines)
{
    for (const auto& line : lines) {
        const auto dish = tx.get<Dish>(line.dishId);
        tx.add(Ticket{.restaurantId = order.restaurantId,
                      .stationId = dish.stationId,
                      .orderId = order.id,
                      .orderNumber = order.number,
                      .lineNumber = line.lineNumber,
                      .dishId = line.dishId,
                      .name = line.name,
                      .quantity = line.quantity,
                      .options = line.options,
                      .allergens = dish.allergens,
                      .arrivesAt = std::max(tx.now(), order.startAt)});
    }
}

void finishTickets(store::Transaction& tx, OrderId order)
{
    changeLiveTickets(tx, order, [&](Ticket& ticket) {
        ticket.state = TicketState::Ready;
        ticket.readyAt = ticket.readyAt.value_or(tx.now());
    });
}

void closeTickets(store::Transaction& tx, OrderId order)
{
    // A ticket that nobody finished gets no ready time, so nothing learns from it.
    changeLiveTickets(tx, order, [&](Ticket& ticket) {
        ticket.state = TicketState::Ready;
        ticket.closedAt = tx.now();
    });
}

void voidTickets(store::Transaction& tx, OrderId order)
{
    changeLiveTickets(tx, order, [&](Ticket& ticket) {
        ticket.state = TicketState::Voided;
        // No cook has seen a scheduled order's ticket before it arrives.
        if (ticket.arrivesAt > tx.now() && !ticket.startedAt)
            ticket.closedAt = tx.now();
    });
}

Result<std::vector<OrderId>> ordersOf(store::Transaction& tx, std::span<const TicketId> tickets)
{
    if (tickets.empty())
        return Error{ErrorCode::Invalid, TicketText::tr("Name at least one ticket.")};
    std::set<OrderId> orders;
    for (const auto id : tickets) {
        const auto ticket = tx.find<Ticket>(id);
        if (!ticket)
            return Error{ErrorCode::NotFound, TicketText::tr("There is no such ticket.")};
        if (tx.actsForAnother(Role::Restaurant, ticket->restaurantId))
            return notYourKitchen();
        orders.insert(*ticket->orderId);
    }
    return std::vector(orders.begin(), orders.end());
}

Result<std::vector<Ticket>> queueOf(store::Transaction& tx, StationId station)
{
    const auto known = tx.find<Station>(station);
    if (!known)
        return Error{ErrorCode::NotFound, TicketText::tr("There is no such station.")};
    if (tx.actsForAnother(Role::Restaurant, known->restaurantId))
        return notYourKitchen();
    auto queue = tx.select<Ticket>(
        "station_id = ? AND closed_at IS NULL AND state = 'waiting' AND arrives_at <= ?", station, tx.now());
    std::ranges::sort(queue, comesBefore);
    return queue;
}

Result<Ticket> start(store::Transaction& tx, TicketId id)
{
    auto ticket = tx.get<Ticket>(id);
    if (ticket.state != TicketState::Waiting)
        return ticketMovedOn(ticket);
    tx.change(ticket, [&](Ticket& started) {
        started.state = TicketState::Cooking;
        started.startedAt = tx.now();
    });
    return ticket;
}

Result<Ticket> finish(store::Transaction& tx, TicketId id)
{
    return changeOpenTicket(tx, id, [&](Ticket& ticket) {
        ticket.state = TicketState::Ready;
        ticket.readyAt = tx.now();
    });
}

Result<Ticket> rush(store::Transaction& tx, TicketId id)
{
    return changeOpenTicket(tx, id, [](Ticket& ticket) { ticket.rush = true; });
}

Result<Ticket> acknowledgeVoid(store::Transaction& tx, TicketId id)
{
    auto ticket = tx.get<Ticket>(id);
    if (ticket.state != TicketState::Voided)
        return Error{ErrorCode::Conflict, TicketText::tr("%1 is not void.").arg(ticket.name)};
    tx.change(ticket, [&](Ticket& seen) { seen.closedAt = seen.closedAt.value_or(tx.now()); });
    return ticket;
}

} // namespace tiffin::kitchen
