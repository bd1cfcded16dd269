#pragma once

#include "protocol/orders.h"

namespace tiffin {

/// The part of an order that keeps it from being placed.
TIFFIN_ENUM(OrderPart, Lines, Time, Total, Dropoff)

struct Objection {
    OrderPart part = OrderPart::Lines;
    /// What placing the order would be refused with.
    Error error;
    TIFFIN_FIELDS(part, error)
};

/// What a customer should know before they take a quoted time at its word.
TIFFIN_ENUM(Caveat, NobodyOnShift, NobodyAvailable, CouriersBusy, KitchenBehind, AfterSetTime, FarAway,
            OffMap, StraightLine, Lengthened, SlowTravel)

struct Arrivals {
    Time earliest;
    Time likely;
    Time latest;
    TIFFIN_FIELDS(earliest, likely, latest)
};

struct Quote {
    /// Of the lines that could be priced. It belongs to no order yet, so its id is zero.
    Receipt receipt;
    /// One for each line asked about, with its options. None for a line that cannot be priced.
    std::vector<std::optional<Money>> linePrices;
    std::vector<Objection> objections;
    /// How long before a set time the kitchen starts, which is when the restaurant must be open.
    Seconds lead{};
    /// At the door, or ready to be collected. None while the restaurant would refuse the order, for a
    /// delivery with no drop-off, and when no courier could take it.
    std::optional<Arrivals> arrivals;
    Time readyAt;
    /// Along the streets, where there is a map.
    std::optional<Metres> distance;
    std::vector<Caveat> caveats;
    TIFFIN_FIELDS(receipt, linePrices, objections, lead, arrivals, readyAt, distance, caveats)
};

/// What an order would cost and when it would arrive, if it were placed and accepted now. It may be asked of
/// an order that is only partly known, and it holds nothing back for it.
struct QuoteOrder {
    static constexpr MessageInfo info{"quote_order",
                                      "GET /v1/quote",
                                      {Role::Dispatcher, Role::Restaurant, Role::Customer},
                                      {.waiter = true}};
    using Reply = Quote;
    RestaurantId restaurantId;
    OrderKind kind = OrderKind::Meal;
    std::optional<GeoPoint> dropoff;
    std::vector<PlaceOrder::Line> lines;
    std::optional<Time> due;
    Rate discount;
    Money tip;
    Money goodsPrice;
    TIFFIN_FIELDS(restaurantId, kind, dropoff, lines, due, discount, tip, goodsPrice)
};

struct PastAddress {
    QString address;
    GeoPoint location;
    TIFFIN_FIELDS(address, location)
};

struct LastOrder {
    RestaurantId restaurantId;
    OrderKind kind = OrderKind::Meal;
    Status status = Status::Placed;
    int number = 0;
    Time placedAt;
    Payment payment = Payment::Paid;
    /// As they would be ordered again.
    std::vector<PlaceOrder::Line> lines;
    TIFFIN_FIELDS(restaurantId, kind, status, number, placedAt, payment, lines)
};

/// A restaurant is told only what was ordered from it. For a number that it has not served, and for one that
/// nobody has, all but `phone` is empty.
struct CustomerHistory {
    /// In E.164.
    QString phone;
    QString name;
    /// What staff have saved about them.
    QString note;
    int orderCount = 0;
    /// The latest first, and at most eight.
    std::vector<PastAddress> addresses;
    std::optional<LastOrder> lastOrder;
    TIFFIN_FIELDS(phone, name, note, orderCount, addresses, lastOrder)
};

/// Refused if the phone is not a whole number.
struct LookUpCustomer {
    static constexpr MessageInfo info{"look_up_customer",
                                      "GET /v1/customer-history",
                                      {Role::Dispatcher, Role::Restaurant},
                                      {.waiter = true}};
    using Reply = CustomerHistory;
    /// In any spelling.
    QString phone;
    TIFFIN_FIELDS(phone)
};

} // namespace tiffin
