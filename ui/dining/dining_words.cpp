#include "ui/dining/dining_words.h"

#include "core/local_text.h"
#include "protocol/local_time.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {
namespace {

constexpr auto bookingsInSight = 6h;

QDate dayOf(Time time, const City& city)
{
    return localTime(city, time).date();
}

/// A party fills its tables in their order.
int guestsAt(const DiningTable& table, const Room& room)
{
    int guests = room.party(table.visitId)->visit.guests;
    for (const auto& other : room.tables) {
        if (other.visitId == table.visitId && isListedBefore(other, table))
            guests -= other.seats;
    }
    return guests;
}

} // namespace

QString literally(QString text)
{
    return text.replace(u'&', "&&");
}

QString DiningWords::table(const QString& name)
{
    return tr("Table %1").arg(name);
}

QString DiningWords::guests(int count)
{
    return tr("%n guest(s)", nullptr, count);
}

QString DiningWords::course(int course)
{
    return course == 0 ? tr("At once") : tr("Course %1").arg(course);
}

QString DiningWords::seat(int seat)
{
    return seat == 0 ? tr("Whole table") : tr("Seat %1").arg(seat);
}

QString DiningWords::of(ItemReason reason)
{
    const std::array words{tr("The guest changed their mind"),
                           tr("Entered by mistake"),
                           tr("Out of stock"),
                           tr("Took too long"),
                           tr("Not good enough"),
                           tr("Goodwill"),
                           tr("Another reason")};
    return words[static_cast<std::size_t>(reason)];
}

QString DiningWords::nameOf(const ExpectedParty& expected)
{
    return expected.details.name.isEmpty() ? tr("Name erased") : expected.details.name;
}

QString DiningWords::when(Time time, Time now, const City& city)
{
    const auto day = dayOf(time, city);
    const auto clock = Wording::clock(time, city);
    return day == dayOf(now, city) ? clock : localDate(day, DateForm::NamedDay) + u' ' + clock;
}

Chip DiningWords::chipOf(TableState state)
{
    const std::array chips{
        Chip{tr("Free"), Icon::Ring, Tone::Neutral}, Chip{tr("Reserved"), Icon::Calendar, Tone::Batch},
        Chip{tr("Occupied"), Icon::People, Tone::Accent}, Chip{tr("Billing"), Icon::Receipt, Tone::Info},
        Chip{tr("Cleaning"), Icon::Repeat, Tone::Warning}};
    return chips[static_cast<std::size_t>(state)];
}

Chip DiningWords::chipOf(Need need)
{
    const std::array chips{
        Chip{tr("Ready"), Icon::Bell, Tone::Good}, Chip{tr("Calls"), Icon::Flag, Tone::Danger},
        Chip{tr("Bill"), Icon::Receipt, Tone::Info}, Chip{tr("To fire"), Icon::Flame, Tone::Warning}};
    return chips[static_cast<std::size_t>(need)];
}

Chip DiningWords::stageOf(const Party& party)
{
    if (!party.hasOrdered())
        return {tr("Seated"), Icon::People, Tone::Accent};
    if (std::ranges::any_of(party.items, isOutstanding))
        return {tr("Ordered"), Icon::Pot, Tone::Accent};
    return {tr("Served"), Icon::Restaurant, Tone::Accent};
}

QString DiningWords::nextBooking(const DiningTable& table, const Room& room, Time now, const City& city)
{
    const auto* next = room.nextBookingOf(table.id);
    if (!next || next->booking.startsAt >= now + bookingsInSight)
        return {};
    return Wording::dotted(
        {tr("Booked for %1").arg(Wording::clock(next->booking.startsAt, city)), nameOf(*next)});
}

TableFace DiningWords::faceOf(const DiningTable& table, const Room& room, Time now, const City& city)
{
    const auto minutesSince = [&](Time start) {
        return tr("%1 min").arg(
            std::chrono::floor<std::chrono::minutes>(std::max<Millis>(now - start, 0ms)).count());
    };
    auto chip = chipOf(table.state);
    TableFace face{.name = table.name, .shape = table.spot.shape, .seats = table.seats};
    const auto* next = room.nextBookingOf(table.id);
    if (const auto* party = room.party(table.visitId)) {
        const auto summonses = summonsOf(*party);
        face.loud = !summonses.empty() && summonses.front().need != Need::Fire;
        if (!summonses.empty())
            chip = chipOf(summonses.front().need);
        else if (table.state == TableState::Occupied)
            chip = stageOf(*party);
        face.time = minutesSince(summonses.empty() ? party->visit.seatedAt : summonses.front().since);
        if (summonses.empty() && next && next->booking.startsAt <= now + city.settings.bookingHold)
            face.time = tr("till %1").arg(Wording::clock(next->booking.startsAt, city));
        face.seatsTaken = guestsAt(table, room);
    } else if (table.state == TableState::Cleaning) {
        face.time = minutesSince(table.since);
    } else if (next && next->booking.startsAt < now + bookingsInSight) {
        const auto clock = Wording::clock(next->booking.startsAt, city);
        face.time = table.state == TableState::Free ? tr("till %1").arg(clock) : clock;
    }
    face.word = chip.text;
    face.tone = chip.tone;
    if (table.state != TableState::Free)
        face.icon = chip.icon;
    return face;
}

Chip DiningWords::chipOf(const VisitItem& item, const Ticket* ticket)
{
    if (item.state == ItemState::Cancelled)
        return {tr("Cancelled"), Icon::Slash, Tone::Neutral};
    if (ticket && ticket->state == TicketState::Ready)
        return chipOf(Need::Serve);
    if (ticket && ticket->remake)
        return {tr("Remake"), Icon::Repeat, Tone::Danger};
    if (item.state == ItemState::Served)
        return item.comped ? Chip{tr("Comped"), Icon::Gift, Tone::Neutral}
                           : Chip{tr("Served"), Icon::Check, Tone::Neutral};
    if (item.held)
        return {tr("Held"), Icon::Pause, Tone::Warning};
    if (item.state == ItemState::Cooking)
        return {tr("Cooking"), Icon::Flame, Tone::Info};
    return ticket && ticket->rush ? Chip{tr("Rushed"), Icon::Bolt, Tone::Danger}
                                  : Chip{tr("Sent"), Icon::Clock, Tone::Accent};
}

std::vector<ListLine> DiningWords::linesOf(const Party& party, const City& city)
{
    auto items = party.items;
    std::ranges::stable_sort(items, {},
                             [](const VisitItem& item) { return std::pair(-item.round, item.course); });
    std::vector<ListLine> lines;
    int round = 0;
    for (const auto& item : items) {
        if (std::exchange(round, item.round) != item.round) {
            lines.push_back({.title = tr("Round %1").arg(round),
                             .remark = Wording::dotted({item.byGuest ? tr("by the guests") : QString(),
                                                        Wording::clock(item.placedAt, city)})});
        }
        const auto* ticket = party.ticketOf(item);
        lines.push_back({.key = item.id.value,
                         .lead = tr("%1×").arg(item.quantity),
                         .title = item.name,
                         .detail = Wording::dotted({item.course > 0 ? course(item.course) : QString(),
                                                    item.seat > 0 ? seat(item.seat) : QString(),
                                                    localList(item.options)}),
                         .note = party.noteOf(item),
                         .chip = chipOf(item, ticket),
                         .faded = !isOutstanding(item) && !ticket});
    }
    return lines;
}

std::optional<Chip> DiningWords::chipOf(const Booking& booking, Time now)
{
    if (now >= booking.startsAt + 1min) {
        const auto late = std::chrono::floor<std::chrono::minutes>(now - booking.startsAt);
        return Chip{tr("%1 late").arg(Wording::duration(late)), Icon::Clock, Tone::Warning};
    }
    if (now + 30min >= booking.startsAt)
        return Chip{Wording::relative(booking.startsAt, now), Icon::Clock, Tone::Batch};
    return std::nullopt;
}

std::vector<ListLine> DiningWords::bookingLines(const Room& room, Time now, const City& city, TableId table)
{
    std::vector<ListLine> lines;
    const auto today = dayOf(now, city);
    QDate day;
    for (const auto& expected : room.bookings) {
        const auto& booking = expected.booking;
        const auto* booked = room.table(booking.tableId);
        if (!booked || (table && table != booked->id))
            continue;
        if (const auto itsDay = dayOf(booking.startsAt, city); std::exchange(day, itsDay) != itsDay)
            lines.push_back({.title = day == today ? tr("Today") : localDate(day, DateForm::LongDay)});
        lines.push_back(
            {.key = booking.id.value,
             .lead = Wording::clock(booking.startsAt, city),
             .title = nameOf(expected),
             .detail = Wording::dotted({guests(booking.guests), DiningWords::table(booked->name)}),
             .note = expected.details.note,
             .chip = chipOf(booking, now)});
    }
    return lines;
}

} // namespace tiffin::ui
