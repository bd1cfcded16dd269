#include "ui/dining/room.h"

namespace tiffin::ui {
namespace {

template <class Rows, class Value, class Projection>
const typename Rows::value_type* rowWith(const Rows& rows, const Value& value, Projection projection)
{
    const auto found = std::ranges::find(rows, value, projection);
    return found == rows.end() ? nullptr : &*found;
}

template <class Row, class Take>
void forEachOf(const LiveView& view, RestaurantId restaurant, Take take)
{
    for (const auto& row : view.rows<Row>()) {
        if (row.restaurantId == restaurant)
            take(row);
    }
}

std::map<VisitId, Party> readParties(const LiveView& view, RestaurantId restaurant)
{
    std::map<VisitId, Party> parties;
    forEachOf<Visit>(view, restaurant, [&](const Visit& visit) {
        const auto* details = view.rows<VisitDetails>().find(visit.id);
        parties[visit.id] = {visit, details ? *details : VisitDetails()};
    });
    forEachOf<VisitItem>(view, restaurant, [&](const VisitItem& item) {
        if (parties.contains(item.visitId))
            parties[item.visitId].items.push_back(item);
    });
    forEachOf<Bill>(view, restaurant, [&](const Bill& bill) {
        if (parties.contains(bill.visitId))
            parties[bill.visitId].bill = bill;
    });
    forEachOf<Ticket>(view, restaurant, [&](const Ticket& ticket) {
        if (ticket.visitId && ticket.state != TicketState::Voided && parties.contains(*ticket.visitId))
            parties[*ticket.visitId].tickets.push_back(ticket);
    });
    for (auto& [id, party] : parties)
        std::ranges::sort(party.items, {}, &VisitItem::lineNumber);
    return parties;
}

} // namespace

const VisitItem* Party::item(ItemId id) const
{
    return rowWith(items, id, &VisitItem::id);
}

const Ticket* Party::ticketOf(const VisitItem& item) const
{
    return rowWith(tickets, item.lineNumber, &Ticket::lineNumber);
}

QString Party::noteOf(const VisitItem& item) const
{
    const auto* note = rowWith(details.lineNotes, item.lineNumber, &LineNote::lineNumber);
    return note ? note->text : QString();
}

std::vector<ItemId> Party::readyItems() const
{
    std::vector<ItemId> ready;
    for (const auto& each : items) {
        if (const auto* ticket = ticketOf(each); ticket && ticket->state == TicketState::Ready)
            ready.push_back(each.id);
    }
    return ready;
}

std::optional<int> Party::courseToHold() const
{
    std::optional<int> first;
    for (const auto& each : items) {
        if (each.course > 0 && each.state == ItemState::Placed && !each.held)
            first = std::min(each.course, first.value_or(each.course));
    }
    return first;
}

bool Party::hasOrdered() const
{
    return std::ranges::count(items, ItemState::Cancelled, &VisitItem::state) < std::ssize(items);
}

Money Party::runningTotal() const
{
    Money total;
    for (const auto& each : items) {
        if (each.state != ItemState::Cancelled)
            total += each.unitPrice * (each.comped ? 0 : each.quantity);
    }
    return total;
}

std::vector<Summons> summonsOf(const Party& party)
{
    const auto& visit = party.visit;
    std::vector<Summons> summonses;
    auto firstReady = Time::max();
    for (const auto& ticket : party.tickets) {
        if (ticket.state == TicketState::Ready)
            firstReady = std::min(firstReady, ticket.readyAt.value_or(ticket.arrivesAt));
    }
    if (firstReady != Time::max())
        summonses.push_back({Need::Serve, visit.id, firstReady});
    if (visit.waiterCalledAt)
        summonses.push_back({Need::Answer, visit.id, *visit.waiterCalledAt});
    if (visit.billAskedAt)
        summonses.push_back({Need::Bill, visit.id, *visit.billAskedAt});
    if (const auto held = nextHeldCourse(party.items); held && isCourseDue(party.items, *held)) {
        auto since = visit.seatedAt;
        for (const auto& item : party.items)
            since = std::max(since, item.course > 0 ? item.endedAt.value_or(item.placedAt) : since);
        summonses.push_back({Need::Fire, visit.id, since});
    }
    return summonses;
}

Room Room::read(const LiveView& view, RestaurantId restaurant)
{
    Room room{.parties = readParties(view, restaurant)};
    forEachOf<DiningTable>(view, restaurant, [&](const DiningTable& table) { room.tables.push_back(table); });
    std::ranges::sort(room.tables, isListedBefore);
    forEachOf<Booking>(view, restaurant, [&](const Booking& booking) {
        const auto* details = view.rows<BookingDetails>().find(booking.id);
        room.bookings.push_back({booking, details ? *details : BookingDetails()});
    });
    std::ranges::stable_sort(room.bookings, {},
                             [](const ExpectedParty& each) { return each.booking.startsAt; });
    return room;
}

const DiningTable* Room::table(TableId id) const
{
    return rowWith(tables, id, &DiningTable::id);
}

const DiningTable* Room::tableOf(VisitId visit) const
{
    return rowWith(tables, std::optional(visit), &DiningTable::visitId);
}

const Party* Room::party(std::optional<VisitId> visit) const
{
    const auto found = parties.find(visit.value_or(VisitId()));
    return found == parties.end() ? nullptr : &found->second;
}

const ExpectedParty* Room::booking(std::optional<BookingId> id) const
{
    return rowWith(bookings, id.value_or(BookingId()),
                   [](const ExpectedParty& each) { return each.booking.id; });
}

const ExpectedParty* Room::nextBookingOf(TableId table) const
{
    return rowWith(bookings, table, [](const ExpectedParty& each) { return each.booking.tableId; });
}

std::vector<Summons> Room::summonses() const
{
    std::vector<Summons> all;
    for (const auto& [id, each] : parties)
        std::ranges::copy(summonsOf(each), std::back_inserter(all));
    std::ranges::stable_sort(all, {}, &Summons::since);
    return all;
}

} // namespace tiffin::ui
