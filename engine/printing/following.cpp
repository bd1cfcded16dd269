#include "printing/following.h"

#include "printing/jobs.h"
#include "printing/printers.h"
#include "printing/ticket_slip.h"

namespace tiffin::printing {
namespace {

/// What a command has touched at one restaurant.
struct Touched {
    std::map<TicketId, Ticket> tickets;
    std::vector<OrderId> acceptedOrders;
};

/// What waits at a station that may just have lost its screen.
std::vector<Ticket> ticketsLeftToPaper(store::Transaction& tx, const Station& station)
{
    if (station.mode != StationMode::PrintOnly)
        return {};
    return tx.select<Ticket>("station_id = ? AND closed_at IS NULL", station.id);
}

std::map<RestaurantId, Touched> touchedBy(store::Transaction& tx)
{
    std::map<RestaurantId, Touched> touched;
    const auto add = [&](const Ticket& ticket) { touched[ticket.restaurantId].tickets[ticket.id] = ticket; };
    // A slip also holds the notes and the tables' names, which are in other rows.
    const auto addPrinted = [&](const std::string& owner, auto id) {
        std::ranges::for_each(tx.select<Ticket>(owner + " = ? AND 1 = (SELECT 1 FROM printed_tickets "
                                                        "WHERE city_id = :city AND ticket_id = tickets.id)",
                                                id),
                              add);
    };
    for (const auto& [row, removed] : tx.changes()) {
        if (removed)
            continue;
        if (const auto* ticket = std::get_if<Ticket>(&row))
            add(*ticket);
        else if (const auto* details = std::get_if<OrderDetails>(&row))
            addPrinted("order_id", details->id);
        else if (const auto* visit = std::get_if<Visit>(&row))
            addPrinted("visit_id", visit->id);
        else if (const auto* notes = std::get_if<VisitDetails>(&row))
            addPrinted("visit_id", notes->id);
        else if (const auto* station = std::get_if<Station>(&row))
            std::ranges::for_each(ticketsLeftToPaper(tx, *station), add);
        else if (const auto* order = std::get_if<Order>(&row);
                 order && order->acceptedAt == tx.now() && awaitsPickup(order->status))
            touched[order->restaurantId].acceptedOrders.push_back(order->id);
    }
    return touched;
}

bool hasJustArrived(const Ticket& ticket, const Station& station, Time now)
{
    const bool needsNoCook = station.mode == StationMode::NoPreparation && ticket.readyAt == now;
    return station.printerId && ticket.sent && (ticket.isOpen() || needsNoCook);
}

/// The slip that the ticket now calls for, if any. It notes what the station has then been told.
std::optional<SlipKind> slipCalledFor(store::Transaction& tx, const Ticket& ticket, const Station& station)
{
    const bool voided = ticket.state == TicketState::Voided;
    if (voided || !ticket.isLive())
        return forgetPrinted(tx, ticket.id) && voided ? std::optional(SlipKind::Void) : std::nullopt;
    const auto printed = tx.value<std::int64_t>(
        "SELECT wording FROM printed_tickets WHERE city_id = :city AND ticket_id = ?", ticket.id);
    if (printed ? !ticket.isOpen() : !hasJustArrived(ticket, station, tx.now()))
        return std::nullopt;
    const auto wording = wordingOf(tx, ticket);
    if (printed == wording)
        return std::nullopt;
    tx.execute("INSERT INTO printed_tickets (city_id, ticket_id, wording) VALUES (:city, ?, ?) "
               "ON CONFLICT (city_id, ticket_id) DO UPDATE SET wording = excluded.wording",
               ticket.id, wording);
    return printed ? SlipKind::Change : SlipKind::Ticket;
}

void printTouchedTickets(store::Transaction& tx, const std::map<TicketId, Ticket>& tickets,
                         const std::vector<Printer>& printers)
{
    // One slip for each kind at each station for each order or visit.
    using Owner = std::pair<std::optional<OrderId>, std::optional<VisitId>>;
    std::map<std::tuple<StationId, Owner, SlipKind>, PrintJob> jobs;
    for (const auto& [id, ticket] : tickets) {
        const auto station = tx.get<Station>(ticket.stationId);
        const auto kind = slipCalledFor(tx, ticket, station);
        if (!kind || !station.printerId)
            continue;
        auto& job = jobs[{station.id, {ticket.orderId, ticket.visitId}, *kind}];
        job.printerId = *station.printerId;
        job.kind = *kind;
        job.ticketIds.push_back(id);
    }
    for (const auto& [key, job] : jobs) {
        if (const auto printer = std::ranges::find(printers, job.printerId, &Printer::id);
            printer != printers.end())
            enqueue(tx, *printer, job);
    }
}

void printAccepted(store::Transaction& tx, OrderId order, const std::vector<Printer>& printers)
{
    if (!tx.select<PrintJob>("order_id = ?", order).empty())
        return;
    for (const auto& printer : printers) {
        if (printer.everyOrder)
            enqueue(tx, printer, {.kind = SlipKind::Receipt, .orderId = order});
    }
}

} // namespace

bool forgetPrinted(store::Transaction& tx, TicketId ticket)
{
    return tx.execute("DELETE FROM printed_tickets WHERE city_id = :city AND ticket_id = ?", ticket) > 0;
}

void followChanges(store::Transaction& tx)
{
    for (const auto& [restaurant, touched] : touchedBy(tx)) {
        const auto printers = printersOf(tx, restaurant);
        if (printers.empty())
            continue;
        printTouchedTickets(tx, touched.tickets, printers);
        for (const auto order : touched.acceptedOrders)
            printAccepted(tx, order, printers);
    }
}

} // namespace tiffin::printing
