#include "dining/bookings.h"

#include "catalog/phones.h"
#include "catalog/restaurants.h"
#include "dining/floor.h"
#include "store/timers.h"

#include <QCoreApplication>

namespace tiffin::dining {
namespace {

struct BookingText {
    Q_DECLARE_TR_FUNCTIONS(Bookings)
};

Error invalidBooking(const QString& message)
{
    return {ErrorCode::Invalid, message};
}

Result<> checkWish(store::Transaction& tx, const BookTable& command)
{
    if (command.guests < 1 || command.guests > dining_limits::guests)
        return invalidBooking(BookingText::tr("A booking is for 1 to 99 guests."));
    if (command.length < 15min || command.length > 12h)
        return invalidBooking(BookingText::tr("A booking lasts from 15 minutes to 12 hours."));
    if (command.startsAt + tx.settings().bookingGrace <= tx.now())
        return invalidBooking(BookingText::tr("That time has passed."));
    if (command.startsAt > tx.now() + std::chrono::days(366))
        return invalidBooking(BookingText::tr("A booking can be made up to a year ahead."));
    if (command.name.trimmed().isEmpty())
        return invalidBooking(BookingText::tr("A booking needs a name."));
    return {};
}

Result<BookingDetails> detailsFrom(store::Transaction& tx, const BookTable& command)
{
    const auto phone = catalog::optionalPhone(command.phone, tx.city().country);
    // Its own refusal quotes the number, and refusals are stored.
    if (!phone)
        return invalidBooking(BookingText::tr("The booking's phone number is not a whole one."));
    return BookingDetails{.restaurantId = command.restaurantId,
                          .name = command.name.simplified(),
                          .phone = *phone,
                          .note = command.note.trimmed()};
}

bool isBookedThen(store::Transaction& tx, TableId table, const BookTable& wish)
{
    return !tx.select<Booking>("table_id = ? AND state = 'expected' AND id <> ? AND starts_at < ? "
                               "AND ends_at > ? LIMIT 1",
                               table, wish.bookingId.value_or(BookingId()), wish.startsAt + wish.length,
                               wish.startsAt)
                .empty();
}

Result<TableId> chooseTable(store::Transaction& tx, std::vector<DiningTable> floor, const BookTable& wish)
{
    // A party that is seated now is likely to stay as long as this one means to.
    const auto rank = [&](const DiningTable& table) {
        return std::pair(table.visitId && table.since + wish.length > wish.startsAt, table.seats);
    };
    std::ranges::stable_sort(floor, {}, rank);
    const auto table = std::ranges::find_if(floor, [&](const DiningTable& each) {
        return each.seats >= wish.guests && !isBookedThen(tx, each.id, wish);
    });
    if (table != floor.end())
        return table->id;
    return Error{ErrorCode::Conflict,
                 BookingText::tr("No table for %1 is free at that time. Try another time, or name a smaller "
                                 "table and join another to it on arrival.")
                     .arg(wish.guests)};
}

Result<TableId> findTable(store::Transaction& tx, const BookTable& wish)
{
    // With the whole floor locked, nobody books a table between the look and the write.
    auto floor = lockFloor(tx, wish.restaurantId);
    if (!wish.tableId)
        return chooseTable(tx, std::move(floor), wish);
    const auto table = std::ranges::find(floor, *wish.tableId, &DiningTable::id);
    if (table == floor.end())
        return Error{ErrorCode::NotFound, BookingText::tr("There is no such table.")};
    if (isBookedThen(tx, table->id, wish))
        return Error{ErrorCode::Conflict,
                     BookingText::tr("Table %1 is already booked at that time.").arg(table->name)};
    return table->id;
}

void reviewTable(store::Transaction& tx, TableId id)
{
    auto table = *tx.lock<DiningTable>(id);
    followBookings(tx, table);
}

void cancelTimers(store::Transaction& tx, BookingId id)
{
    store::cancelTimer(tx, TimerKind::BookingHold, id.value);
    store::cancelTimer(tx, TimerKind::BookingLapse, id.value);
}

void setTimers(store::Transaction& tx, const Booking& booking)
{
    if (const auto holdAt = booking.startsAt - tx.settings().bookingHold; holdAt > tx.now())
        store::setTimer(tx, TimerKind::BookingHold, booking.id.value, holdAt);
    store::setTimer(tx, TimerKind::BookingLapse, booking.id.value,
                    booking.startsAt + tx.settings().bookingGrace);
}

void writeDetails(store::Transaction& tx, BookingId id, BookingDetails wanted)
{
    auto details = tx.get<BookingDetails>(id);
    wanted.id = id;
    wanted.restaurantId = details.restaurantId;
    tx.change(details, [&](BookingDetails& changed) { changed = wanted; });
}

Result<Booking> bookingToWrite(store::Transaction& tx, const BookTable& command)
{
    TIFFIN_TRY(catalog::findRestaurant(tx, command.restaurantId));
    if (!command.bookingId)
        return Booking{.restaurantId = command.restaurantId};
    return lockBooking(tx, *command.bookingId);
}

} // namespace

Result<Booking> lockBooking(store::Transaction& tx, BookingId id)
{
    auto booking = tx.lock<Booking>(id);
    if (!booking || tx.actsForAnother(Role::Restaurant, booking->restaurantId))
        return Error{ErrorCode::NotFound, BookingText::tr("There is no such booking.")};
    if (booking->isLive())
        return *booking;
    if (booking->state == BookingState::Lapsed)
        return Error{ErrorCode::Conflict, BookingText::tr("That booking has lapsed.")};
    return Error{ErrorCode::Conflict, booking->state == BookingState::Seated
                                          ? BookingText::tr("That booking's party has been seated.")
                                          : BookingText::tr("That booking was cancelled.")};
}

void endBooking(store::Transaction& tx, Booking& locked, BookingState outcome)
{
    tx.change(locked, [&](Booking& ended) { ended.state = outcome; });
    writeDetails(tx, locked.id, {});
    tx.retire<BookingDetails>(locked.id);
    cancelTimers(tx, locked.id);
    reviewTable(tx, locked.tableId);
}

Result<Booking> bookTable(store::Transaction& tx, const BookTable& command)
{
    auto booking = bookingToWrite(tx, command);
    TIFFIN_TRY(booking);
    TIFFIN_TRY(checkWish(tx, command));
    auto details = detailsFrom(tx, command);
    TIFFIN_TRY(details);
    const auto table = findTable(tx, command);
    TIFFIN_TRY(table);

    const auto formerTable = booking->tableId;
    const auto fill = [&](Booking& row) {
        row.tableId = *table;
        row.guests = command.guests;
        row.startsAt = command.startsAt;
        row.endsAt = command.startsAt + command.length;
    };
    if (command.bookingId) {
        tx.change(*booking, fill);
        writeDetails(tx, booking->id, *details);
        cancelTimers(tx, booking->id);
        reviewTable(tx, formerTable);
    } else {
        fill(*booking);
        *booking = tx.add(*booking);
        details->id = booking->id;
        tx.insert(*details);
    }
    setTimers(tx, *booking);
    reviewTable(tx, *table);
    return booking;
}

Result<Done> cancelBooking(store::Transaction& tx, const CancelBooking& command)
{
    auto booking = lockBooking(tx, command.bookingId);
    TIFFIN_TRY(booking);
    endBooking(tx, *booking, BookingState::Cancelled);
    return Done{};
}

void holdTableFor(store::Transaction& tx, BookingId id)
{
    const auto booking = tx.lock<Booking>(id);
    if (!booking || !booking->isLive())
        return;
    // The booking or the city's setting may have changed since this timer was set.
    cancelTimers(tx, id);
    setTimers(tx, *booking);
    reviewTable(tx, booking->tableId);
}

void lapseBooking(store::Transaction& tx, BookingId id)
{
    auto booking = tx.lock<Booking>(id);
    if (!booking || !booking->isLive())
        return;
    if (tx.now() < booking->startsAt + tx.settings().bookingGrace)
        holdTableFor(tx, id);
    else
        endBooking(tx, *booking, BookingState::Lapsed);
}

void eraseBookingsOf(store::Transaction& tx, CustomerId customer)
{
    const auto bookings = tx.lockAll<Booking>(
        "state = 'expected' AND EXISTS (SELECT 1 FROM booking_details d JOIN customers c "
        "ON c.city_id = d.city_id AND c.phone = d.phone "
        "WHERE d.city_id = bookings.city_id AND d.id = bookings.id AND c.id = ?) ORDER BY id",
        customer);
    for (const auto& booking : bookings)
        writeDetails(tx, booking.id, {});
}

} // namespace tiffin::dining
