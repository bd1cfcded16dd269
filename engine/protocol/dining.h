#pragma once

#include "protocol/dining_room.h"

#include <span>

namespace tiffin {

/// The limits of a dining room, which its screens' fields share with the engine.
namespace dining_limits {
constexpr int planSide = 120;
constexpr int smallestTable = 2;
constexpr int tables = 500;
constexpr int tableName = 12;
constexpr int areaName = 40;
constexpr int guests = 99;
constexpr int courses = 4;
constexpr int portions = 99;
} // namespace dining_limits

bool overlap(const TableSpot& first, const TableSpot& second);
/// The order in which people list tables: "2" comes before "10".
bool isListedBefore(const DiningTable& first, const DiningTable& second);
/// Whether it has yet to be served or cancelled.
bool isOutstanding(const VisitItem& item);
/// Of one visit's items: the first course that is held, and whether all before it have been served.
std::optional<int> nextHeldCourse(std::span<const VisitItem> items);
bool isCourseDue(std::span<const VisitItem> items, int course);

struct PlannedTable {
    /// None for a new table.
    std::optional<TableId> id;
    QString name;
    QString area;
    int seats = 4;
    TableSpot spot;
    TIFFIN_FIELDS(id, name, area, seats, spot)
};

/// Adds, changes and removes tables, all or none. Tables that it does not name stay as they are.
struct ChangeFloorPlan {
    static constexpr MessageInfo info{"change_floor_plan",
                                      "POST /v1/restaurants/{restaurant_id}/floor-plan",
                                      {Role::Restaurant, Role::Administrator}};
    using Reply = Done;
    RestaurantId restaurantId;
    std::vector<PlannedTable> tables;
    std::vector<TableId> removedIds;
    TIFFIN_FIELDS(restaurantId, tables, removedIds)
};

/// Frees a table that was being cleaned.
struct MarkTableReady {
    static constexpr MessageInfo info{
        "mark_table_ready", "POST /v1/dining-tables/{table_id}/ready", {Role::Restaurant}, {.waiter = true}};
    using Reply = Done;
    TableId tableId;
    TIFFIN_FIELDS(tableId)
};

/// Books a table, or changes a booking whose party is still expected.
struct BookTable {
    static constexpr MessageInfo info{
        "book_table", "POST /v1/restaurants/{restaurant_id}/bookings", {Role::Restaurant}, {.waiter = true}};
    using Reply = Booking;
    RestaurantId restaurantId;
    /// The booking to change.
    std::optional<BookingId> bookingId;
    /// None takes the smallest table that seats the party and is not booked then.
    std::optional<TableId> tableId;
    int guests = 2;
    Time startsAt;
    Seconds length = 90min;
    QString name;
    QString phone;
    QString note;
    TIFFIN_FIELDS(restaurantId, bookingId, tableId, guests, startsAt, length, name, phone, note)
};

/// Its name, phone and note are erased at once.
struct CancelBooking {
    static constexpr MessageInfo info{"cancel_booking",
                                      "POST /v1/bookings/{booking_id}/cancellation",
                                      {Role::Restaurant},
                                      {.waiter = true}};
    using Reply = Done;
    BookingId bookingId;
    TIFFIN_FIELDS(bookingId)
};

/// Starts a visit at a table that is free, or reserved for this booking.
struct SeatParty {
    static constexpr MessageInfo info{
        "seat_party", "POST /v1/dining-tables/{table_id}/visits", {Role::Restaurant}, {.waiter = true}};
    using Reply = Visit;
    TableId tableId;
    int guests = 2;
    /// The booking that the party claims, which may be for another table. Its note becomes the visit's.
    std::optional<BookingId> bookingId;
    TIFFIN_FIELDS(tableId, guests, bookingId)
};

/// Changes the fields that are given.
struct EditVisit {
    static constexpr MessageInfo info{
        "edit_visit", "POST /v1/visits/{visit_id}", {Role::Restaurant}, {.waiter = true}};
    using Reply = Done;
    VisitId visitId;
    std::optional<int> guests;
    /// Cooks read it on the visit's tickets.
    std::optional<QString> notes;
    TIFFIN_FIELDS(visitId, guests, notes)
};

/// Takes a party to a free table. Those that it leaves need cleaning.
struct MoveParty {
    static constexpr MessageInfo info{
        "move_party", "POST /v1/visits/{visit_id}/move", {Role::Restaurant}, {.waiter = true}};
    using Reply = Visit;
    VisitId visitId;
    TableId tableId;
    TIFFIN_FIELDS(visitId, tableId)
};

/// Adds a table to a visit. A party at that table joins the visit, with its items and their tickets.
struct JoinTable {
    static constexpr MessageInfo info{
        "join_table", "POST /v1/visits/{visit_id}/join", {Role::Restaurant}, {.waiter = true}};
    using Reply = Visit;
    VisitId visitId;
    TableId tableId;
    TIFFIN_FIELDS(visitId, tableId)
};

/// Gives up one of a visit's joined tables, which then needs cleaning.
struct ReleaseTable {
    static constexpr MessageInfo info{
        "release_table", "POST /v1/visits/{visit_id}/release", {Role::Restaurant}, {.waiter = true}};
    using Reply = Visit;
    VisitId visitId;
    TableId tableId;
    TIFFIN_FIELDS(visitId, tableId)
};

/// Ends a visit that has nothing to pay: it ordered nothing, or all was cancelled.
struct EndVisit {
    static constexpr MessageInfo info{
        "end_visit", "POST /v1/visits/{visit_id}/end", {Role::Restaurant}, {.waiter = true}};
    using Reply = Done;
    VisitId visitId;
    TIFFIN_FIELDS(visitId)
};

struct RoundLine {
    DishId dishId;
    int quantity = 1;
    /// Options by name.
    std::vector<QString> options;
    QString note;
    /// Zero is for the whole table.
    int seat = 0;
    /// Zero goes to the kitchen at once, as drinks do, and holds nothing back.
    int course = 0;
    TIFFIN_FIELDS(dishId, quantity, options, note, seat, course)
};

struct Round {
    VisitId visitId;
    int number = 0;
    std::vector<VisitItem> items;
    TIFFIN_FIELDS(visitId, number, items)
};

/// Orders dishes, all or none. A course that has not been fired is held while an earlier one is outstanding.
struct AddRound {
    static constexpr MessageInfo info{
        "add_round", "POST /v1/visits/{visit_id}/rounds", {Role::Restaurant}, {.waiter = true}};
    using Reply = Round;
    VisitId visitId;
    std::vector<RoundLine> lines;
    /// The guests ordered it themselves.
    bool byGuest = false;
    TIFFIN_FIELDS(visitId, lines, byGuest)
};

/// Lets the kitchen start a held course. No earlier one may still be held.
struct FireCourse {
    static constexpr MessageInfo info{
        "fire_course", "POST /v1/visits/{visit_id}/fire", {Role::Restaurant}, {.waiter = true}};
    using Reply = Done;
    VisitId visitId;
    int course = 1;
    TIFFIN_FIELDS(visitId, course)
};

/// Holds back what no cook has started of a course and of those after it.
struct HoldCourse {
    static constexpr MessageInfo info{
        "hold_course", "POST /v1/visits/{visit_id}/hold", {Role::Restaurant}, {.waiter = true}};
    using Reply = Done;
    VisitId visitId;
    int course = 1;
    TIFFIN_FIELDS(visitId, course)
};

/// Marks items served, all or none, whether or not the kitchen bumped them. Their tickets close.
struct ServeItems {
    static constexpr MessageInfo info{"serve_items",
                                      "POST /v1/visits/{visit_id}/service",
                                      {Role::Restaurant},
                                      {.waiter = true, .kitchenScreen = true}};
    using Reply = Done;
    VisitId visitId;
    std::vector<ItemId> itemIds;
    TIFFIN_FIELDS(visitId, itemIds)
};

/// Cancels an item that has not been served. What no cook had started returns to stock.
struct CancelItem {
    static constexpr MessageInfo info{
        "cancel_item", "POST /v1/visits/{visit_id}/cancellations", {Role::Restaurant}, {.waiter = true}};
    using Reply = Done;
    VisitId visitId;
    ItemId itemId;
    ItemReason reason = ItemReason::GuestRequest;
    /// How many of its portions. None is all.
    std::optional<int> quantity;
    TIFFIN_FIELDS(visitId, itemId, reason, quantity)
};

/// Has an item cooked again, ahead of the queue. It is charged once.
struct RemakeItem {
    static constexpr MessageInfo info{
        "remake_item", "POST /v1/visits/{visit_id}/remakes", {Role::Restaurant}, {.waiter = true}};
    using Reply = Done;
    VisitId visitId;
    ItemId itemId;
    TIFFIN_FIELDS(visitId, itemId)
};

/// Gives an item to another party, or to another seat of its own. Nothing is cooked again.
struct MoveItem {
    static constexpr MessageInfo info{
        "move_item", "POST /v1/visits/{visit_id}/transfers", {Role::Restaurant}, {.waiter = true}};
    using Reply = VisitItem;
    VisitId visitId;
    ItemId itemId;
    VisitId toVisitId;
    int seat = 0;
    TIFFIN_FIELDS(visitId, itemId, toVisitId, seat)
};

/// Asking again keeps the time of the first call.
struct CallWaiter {
    static constexpr MessageInfo info{
        "call_waiter", "POST /v1/visits/{visit_id}/call", {Role::Restaurant}, {.waiter = true}};
    using Reply = Done;
    VisitId visitId;
    TIFFIN_FIELDS(visitId)
};

/// Tells the waiters. The request stands until the bill is made, or the guests order again themselves.
struct AskForBill {
    static constexpr MessageInfo info{
        "ask_for_bill", "POST /v1/visits/{visit_id}/bill-request", {Role::Restaurant}, {.waiter = true}};
    using Reply = Done;
    VisitId visitId;
    TIFFIN_FIELDS(visitId)
};

/// A waiter has been to the table that called.
struct AnswerCall {
    static constexpr MessageInfo info{
        "answer_call", "POST /v1/visits/{visit_id}/answer", {Role::Restaurant}, {.waiter = true}};
    using Reply = Done;
    VisitId visitId;
    TIFFIN_FIELDS(visitId)
};

/// A visit as it stands, live or not.
struct VisitRecord {
    Visit visit;
    std::vector<VisitItem> items;
    TIFFIN_FIELDS(visit, items)
};

struct GetVisit {
    static constexpr MessageInfo info{
        "get_visit", "GET /v1/visits/{visit_id}", {Role::Restaurant, Role::Administrator}, {.waiter = true}};
    using Reply = VisitRecord;
    VisitId visitId;
    TIFFIN_FIELDS(visitId)
};

} // namespace tiffin
