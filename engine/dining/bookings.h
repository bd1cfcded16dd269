#pragma once

#include "protocol/dining.h"
#include "store/transaction.h"

namespace tiffin::dining {

/// Refuses a booking that does not exist, is another restaurant's or is no longer expected.
Result<Booking> lockBooking(store::Transaction& tx, BookingId id);
/// Erases its details, and lets go of its table.
void endBooking(store::Transaction& tx, Booking& locked, BookingState outcome);

Result<Booking> bookTable(store::Transaction& tx, const BookTable& command);
Result<Done> cancelBooking(store::Transaction& tx, const CancelBooking& command);

/// What a booking's two timers do.
void holdTableFor(store::Transaction& tx, BookingId id);
void lapseBooking(store::Transaction& tx, BookingId id);

/// Erases the details of the bookings under a customer's phone number. Their tables stay booked.
void eraseBookingsOf(store::Transaction& tx, CustomerId customer);

} // namespace tiffin::dining
