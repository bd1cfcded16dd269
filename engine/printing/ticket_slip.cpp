#include "printing/ticket_slip.h"

#include "core/language.h"
#include "core/local_text.h"
#include "core/stock_names.h"
#include "printing/jobs.h"
#include "printing/printers.h"
#include "printing/slip_words.h"
#include "protocol/json.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QtEndian>

namespace tiffin::printing {
namespace {

struct TicketSlipText {
    Q_DECLARE_TR_FUNCTIONS(TicketSlips)
};

/// What a ticket's order or visit adds to it.
struct TicketOwner {
    QString title;
    QString subtitle;
    QString notes;
    std::vector<LineNote> lineNotes;
};

TicketOwner ownerOf(store::Transaction& tx, const Ticket& ticket)
{
    if (ticket.visitId) {
        const auto visit = tx.get<Visit>(*ticket.visitId);
        const auto details = tx.find<VisitDetails>(visit.id).value_or(VisitDetails());
        return {TicketSlipText::tr("Table %1").arg(visit.tables),
                TicketSlipText::tr("Round %1, party of %2").arg(ticket.round).arg(visit.guests),
                details.notes, details.lineNotes};
    }
    const auto order = tx.get<Order>(*ticket.orderId);
    const auto details = tx.get<OrderDetails>(order.id);
    auto kind = order.isDelivery() ? TicketSlipText::tr("Delivery") : TicketSlipText::tr("Collection");
    if (order.dueAt)
        kind = TicketSlipText::tr("%1 for %2").arg(kind, dayAndTime(tx.city(), *order.dueAt));
    return {TicketSlipText::tr("Order #%1").arg(localNumber(order.number)), kind, details.notes,
            details.lineNotes};
}

QString placeOf(const Ticket& ticket)
{
    QStringList parts;
    if (ticket.seat > 0)
        parts += TicketSlipText::tr("Seat %1").arg(ticket.seat);
    if (ticket.course > 0)
        parts += TicketSlipText::tr("Course %1").arg(ticket.course);
    return localList(parts);
}

void addTicket(Slip& slip, const Ticket& ticket, const TicketOwner& owner)
{
    QStringList marks;
    if (ticket.state == TicketState::Voided)
        marks += TicketSlipText::tr("VOID");
    else if (ticket.rush)
        marks += TicketSlipText::tr("RUSH");
    if (ticket.remake)
        marks += TicketSlipText::tr("REMAKE");
    slip.add(SlipStyle::Large, portionsOf(ticket.quantity, ticket.name), marks.join(u' '));
    for (const auto& option : ticket.options)
        slip.add(SlipStyle::Bold, "+ " + option, {}, underDish);
    for (const auto& note : owner.lineNotes) {
        if (note.lineNumber == ticket.lineNumber)
            slip.add(SlipStyle::Bold, TicketSlipText::tr("NOTE: %1").arg(note.text), {}, underDish);
    }
    if (!ticket.allergens.empty()) {
        const auto allergens = localList(ticket.allergens);
        slip.add(SlipStyle::Bold, TicketSlipText::tr("ALLERGENS: %1").arg(allergens), {}, underDish);
    }
    if (const auto place = placeOf(ticket); !place.isEmpty())
        slip.add(SlipStyle::Plain, place, {}, underDish);
}

void addFormerValue(Slip& slip, const Ticket& ticket)
{
    if (ticket.was.isEmpty())
        return;
    const auto words = ticket.change == TicketChange::Table        ? TicketSlipText::tr("Was at table %1")
                       : ticket.change == TicketChange::Substitute ? TicketSlipText::tr("In place of %1")
                                                                   : TicketSlipText::tr("Was %1");
    slip.add(SlipStyle::Bold, words.arg(ticket.was), {}, underDish);
}

/// A slip that comes late, as when its printer was off, must not have the dish cooked twice.
void addProgress(Slip& slip, const Ticket& ticket, const Station& station)
{
    const bool needsNoCook = station.mode == StationMode::NoPreparation && ticket.isLive();
    if (ticket.state == TicketState::Cooking)
        slip.add(SlipStyle::Bold, TicketSlipText::tr("ALREADY STARTED"), {}, underDish);
    else if (ticket.state == TicketState::Ready && !needsNoCook)
        slip.add(SlipStyle::Bold, TicketSlipText::tr("ALREADY DONE"), {}, underDish);
}

void addHeading(Slip& slip, const TicketOwner& owner)
{
    slip.add(SlipStyle::Title, owner.title);
    slip.add(SlipStyle::Centred, owner.subtitle);
    if (!owner.notes.isEmpty())
        slip.add(SlipStyle::Banner, owner.notes);
    slip.add(SlipStyle::Rule);
}

Result<std::vector<Ticket>> findTicketsToPrint(store::Transaction& tx, const std::vector<TicketId>& ids)
{
    std::vector<Ticket> tickets;
    for (const auto id : ids) {
        const auto ticket = tx.find<Ticket>(id);
        if (!ticket || tx.actsForAnother(Role::Restaurant, ticket->restaurantId))
            return Error{ErrorCode::NotFound, TicketSlipText::tr("There is no such ticket.")};
        tickets.push_back(*ticket);
    }
    if (tickets.empty() || std::ranges::any_of(tickets, [&](const Ticket& ticket) {
            return ticket.orderId != tickets.front().orderId || ticket.visitId != tickets.front().visitId;
        }))
        return Error{ErrorCode::Invalid,
                     TicketSlipText::tr("Name one or more tickets of one order or table.")};
    return tickets;
}

} // namespace

Slip ticketSlip(store::Transaction& tx, const std::vector<TicketId>& ids, SlipKind kind)
{
    Slip slip;
    if (kind == SlipKind::Void)
        slip.add(SlipStyle::Banner, TicketSlipText::tr("VOID: DO NOT MAKE"));
    else if (kind == SlipKind::Change)
        slip.add(SlipStyle::Banner, TicketSlipText::tr("CHANGE: NOT A NEW ORDER"));

    QStringList stations;
    Time arrival;
    for (const auto id : ids) {
        const auto ticket = tx.get<Ticket>(id);
        const auto owner = ownerOf(tx, ticket);
        if (std::exchange(slip.title, owner.title) != owner.title)
            addHeading(slip, owner);
        addTicket(slip, ticket, owner);
        if (kind == SlipKind::Change || ticket.change == TicketChange::Substitute)
            addFormerValue(slip, ticket);
        const auto station = tx.get<Station>(ticket.stationId);
        addProgress(slip, ticket, station);
        stations += shownName(station.name);
        arrival = std::max(arrival, std::min(ticket.arrivesAt, tx.now()));
    }
    stations.removeDuplicates();
    slip.add(SlipStyle::Rule);
    slip.add(SlipStyle::Plain, localList(stations),
             dayAndTime(tx.city(), kind == SlipKind::Ticket ? arrival : tx.now()));
    return slip;
}

std::int64_t wordingOf(store::Transaction& tx, const Ticket& ticket)
{
    // It is stored and compared, so a change of language must not change it.
    const SpokenIn english(QStringLiteral("en"));
    const auto owner = ownerOf(tx, ticket);
    Slip slip{owner.title};
    // An order's subtitle says when it is wanted. A table's says nothing that a cook acts on.
    slip.add(SlipStyle::Plain, owner.notes, ticket.orderId ? owner.subtitle : QString());
    addTicket(slip, ticket, owner);
    return qFromBigEndian<qint64>(
        QCryptographicHash::hash(json::encode(slip), QCryptographicHash::Sha256).constData());
}

Result<Slip> getTicketSlip(store::Transaction& tx, const GetTicketSlip& query)
{
    TIFFIN_TRY(findTicketsToPrint(tx, query.ticketIds));
    return ticketSlip(tx, query.ticketIds, SlipKind::Ticket);
}

Result<PrintJob> printTickets(store::Transaction& tx, const PrintTickets& command)
{
    const auto tickets = findTicketsToPrint(tx, command.ticketIds);
    TIFFIN_TRY(tickets);
    const auto station = tx.get<Station>(tickets->front().stationId);
    const bool atOneStation =
        std::ranges::count(*tickets, station.id, &Ticket::stationId) == std::ssize(*tickets);
    auto printer = lockReceiptPrinter(tx, station.restaurantId);
    if (station.printerId && (atOneStation || !printer))
        printer = lockPrinter(tx, *station.printerId);
    TIFFIN_TRY(printer);
    return enqueue(tx, *printer, {.kind = SlipKind::Ticket, .ticketIds = command.ticketIds, .copy = true});
}

} // namespace tiffin::printing
