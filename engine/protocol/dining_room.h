#pragma once

#include "protocol/orders.h"

namespace tiffin {

TIFFIN_ENUM(TableState, Free, Reserved, Occupied, Billing, Cleaning)
TIFFIN_ENUM(TableShape, Square, Round)

/// Where a table stands on its area's plan, in squares of the plan's grid.
struct TableSpot {
    int x = 0;
    int y = 0;
    int width = 4;
    int height = 4;
    TableShape shape = TableShape::Square;
    TIFFIN_FIELDS(x, y, width, height, shape)
};

/// Live until it is removed from the plan.
struct DiningTable {
    static constexpr std::string_view table = "dining_tables";
    static constexpr std::string_view liveWhen = "removed = 0";
    TableId id;
    RestaurantId restaurantId;
    QString name;
    /// A room or a terrace, with a plan of its own.
    QString area;
    int seats = 4;
    TableSpot spot;
    TableState state = TableState::Free;
    Time since;
    /// While it is occupied or billing. Joined tables share one.
    std::optional<VisitId> visitId;
    /// While it is reserved.
    std::optional<BookingId> bookingId;
    bool removed = false;
    TIFFIN_FIELDS(id, restaurantId, name, area, seats, spot, state, since, visitId, bookingId, removed)

    bool isLive() const { return !removed; }
};

TIFFIN_ENUM(BookingState, Expected, Seated, Lapsed, Cancelled)

/// Live while its party is expected.
struct Booking {
    static constexpr std::string_view table = "bookings";
    static constexpr std::string_view liveWhen = "state = 'expected'";
    BookingId id;
    RestaurantId restaurantId;
    TableId tableId;
    int guests = 2;
    Time startsAt;
    Time endsAt;
    BookingState state = BookingState::Expected;
    TIFFIN_FIELDS(id, restaurantId, tableId, guests, startsAt, endsAt, state)

    bool isLive() const { return state == BookingState::Expected; }
};

/// All that is personal about a booking. The log refers to it by id alone.
struct BookingDetails {
    static constexpr std::string_view table = "booking_details";
    static constexpr std::string_view liveWhen =
        "id IN (SELECT id FROM bookings WHERE city_id = :city AND state = 'expected')";
    static constexpr bool erasable = true;
    BookingId id;
    RestaurantId restaurantId;
    QString name;
    QString phone;
    QString note;
    TIFFIN_FIELDS(id, restaurantId, name, phone, note)
};

/// One party's stay. Live until it has paid, has left with nothing to pay, or has joined another.
struct Visit {
    static constexpr std::string_view table = "visits";
    static constexpr std::string_view liveWhen = "closed_at IS NULL";
    VisitId id;
    RestaurantId restaurantId;
    /// The short number on its tickets and its bill. It starts again each local day.
    int number = 0;
    /// Its tables' names as a cook reads them, such as "4+5".
    QString tables;
    int guests = 2;
    int rounds = 0;
    /// Goes up whenever what a bill would cover changes.
    int version = 1;
    std::optional<BookingId> bookingId;
    Actor seatedBy;
    Time seatedAt;
    std::optional<Time> billAskedAt;
    std::optional<Time> waiterCalledAt;
    std::optional<VisitId> joinedTo;
    std::optional<Time> closedAt;
    TIFFIN_FIELDS(id, restaurantId, number, tables, guests, rounds, version, bookingId, seatedBy, seatedAt,
                  billAskedAt, waiterCalledAt, joinedTo, closedAt)

    bool isLive() const { return !closedAt; }
};

/// A visit's free text. The log refers to it by id alone.
struct VisitDetails {
    static constexpr std::string_view table = "visit_details";
    static constexpr std::string_view liveWhen =
        "id IN (SELECT id FROM visits WHERE city_id = :city AND closed_at IS NULL)";
    static constexpr bool erasable = true;
    VisitId id;
    RestaurantId restaurantId;
    QString notes;
    std::vector<LineNote> lineNotes;
    TIFFIN_FIELDS(id, restaurantId, notes, lineNotes)
};

TIFFIN_ENUM(ItemState, Placed, Cooking, Ready, Served, Cancelled)
/// Why an item was cancelled or comped.
TIFFIN_ENUM(ItemReason, GuestRequest, Mistake, OutOfStock, LongWait, Quality, Goodwill, Other)

/// A frozen copy of a dish as a round ordered it. It is live while its visit is.
struct VisitItem {
    static constexpr std::string_view table = "visit_items";
    static constexpr std::string_view liveWhen = "closed = 0";
    ItemId id;
    RestaurantId restaurantId;
    VisitId visitId;
    /// Unique within the visit. It names the item's note and its tickets.
    int lineNumber = 0;
    int round = 1;
    /// Zero is for the whole table.
    int seat = 0;
    /// Zero is in no course: it goes to the kitchen at once.
    int course = 0;
    DishId dishId;
    QString name;
    std::vector<QString> options;
    int quantity = 1;
    /// With its options.
    Money unitPrice;
    Rate taxRate;
    ItemState state = ItemState::Placed;
    /// Its course has not been fired.
    bool held = false;
    /// Served, and free of charge.
    bool comped = false;
    std::optional<ItemReason> reason;
    bool byGuest = false;
    Time placedAt;
    std::optional<Time> readyAt;
    /// When it was served or cancelled.
    std::optional<Time> endedAt;
    bool closed = false;
    TIFFIN_FIELDS(id, restaurantId, visitId, lineNumber, round, seat, course, dishId, name, options, quantity,
                  unitPrice, taxRate, state, held, comped, reason, byGuest, placedAt, readyAt, endedAt,
                  closed)

    bool isLive() const { return !closed; }
};

} // namespace tiffin
