#pragma once

#include "protocol/catalog.h"
#include "protocol/orders.h"

namespace tiffin {

/// A city's secret, from which each order's tracking token and PIN follow, so that an order stores neither.
struct TrackingKey {
    static constexpr qsizetype secretSize = 32;
    QByteArray secret;
    TIFFIN_FIELDS(secret)

    /// 28 characters that are safe in a URL, and that tell nothing of the order's id.
    QString tokenOf(OrderId order) const;
    /// None unless this key made the token.
    std::optional<OrderId> orderOf(QStringView token) const;
    /// Four digits.
    QString pinOf(OrderId order) const;
};

/// The customer's page under a server's public address. It shows the PIN, so no courier may be given it.
QString trackingUrl(const QString& publicAddress, const QString& token);

/// For the server, which asks once: a city's key never changes.
struct GetTrackingKey {
    static constexpr MessageInfo info{
        "get_tracking_key", "GET /v1/tracking-key", {Role::System}, {.secret = true}};
    using Reply = TrackingKey;
    TIFFIN_FIELDS()
};

struct TrackingToken {
    QString token;
    TIFFIN_FIELDS(token)
};

struct GetTrackingToken {
    static constexpr MessageInfo info{"get_tracking_token",
                                      "GET /v1/orders/{order_id}/tracking-token",
                                      {Role::Dispatcher, Role::Restaurant, Role::Administrator},
                                      {.waiter = true, .secret = true}};
    using Reply = TrackingToken;
    OrderId orderId;
    TIFFIN_FIELDS(orderId)
};

/// What goes into an order's bag, and what to take at the door.
struct PackingList {
    std::vector<OrderLine> lines;
    /// None if the order is paid.
    std::optional<Money> cashDue;
    int pinTriesLeft = 0;
    TIFFIN_FIELDS(lines, cashDue, pinTriesLeft)
};

/// A courier may ask about the orders that they are offered or have.
struct GetPackingList {
    static constexpr MessageInfo info{"get_packing_list",
                                      "GET /v1/orders/{order_id}/packing-list",
                                      {Role::Courier, Role::Restaurant, Role::Dispatcher},
                                      {.waiter = true, .kitchenScreen = true}};
    using Reply = PackingList;
    OrderId orderId;
    TIFFIN_FIELDS(orderId)
};

/// A wrong PIN is an answer and not a refusal, since a refusal would undo the count of tries.
struct DeliveryOutcome {
    bool delivered = false;
    int pinTriesLeft = 0;
    TIFFIN_FIELDS(delivered, pinTriesLeft)
};

/// Delivers an order on the customer's PIN or on a photo: one of the two.
struct ProveDelivery {
    static constexpr int pinTries = 5;
    static constexpr qsizetype largestPhoto = 150'000;

    static constexpr MessageInfo info{"prove_delivery", "POST /v1/orders/{order_id}/proof", {Role::Courier}};
    using Reply = DeliveryOutcome;
    OrderId orderId;
    QString pin;
    /// A JPEG file.
    QByteArray photo;
    TIFFIN_FIELDS(orderId, pin, photo)
};

TIFFIN_ENUM(ProofKind, None, Pin, Photo)

struct Proof {
    ProofKind kind = ProofKind::None;
    int wrongPins = 0;
    /// Empty once the customer is erased.
    QByteArray photo;
    TIFFIN_FIELDS(kind, wrongPins, photo)
};

struct GetProof {
    static constexpr MessageInfo info{
        "get_proof", "GET /v1/orders/{order_id}/proof", {Role::Dispatcher, Role::Administrator}};
    using Reply = Proof;
    OrderId orderId;
    TIFFIN_FIELDS(orderId)
};

using ReviewId = Id<struct ReviewTag>;

struct Review {
    static constexpr std::string_view table = "reviews";
    ReviewId id;
    OrderId orderId;
    int orderNumber = 0;
    RestaurantId restaurantId;
    int rating = 0;
    /// Empty once the customer is erased.
    QString comment;
    Time at;
    std::optional<Time> editedAt;
    /// Whether its customer or operations staff last edited it.
    std::optional<Role> editedBy;
    TIFFIN_FIELDS(id, orderId, orderNumber, restaurantId, rating, comment, at, editedAt, editedBy)
};

/// Rates a delivered order from 1 to 5, once.
struct ReviewOrder {
    static constexpr MessageInfo info{"review_order", "POST /v1/orders/{order_id}/review", {Role::Customer}};
    using Reply = Done;
    OrderId orderId;
    int rating = 0;
    QString comment;
    TIFFIN_FIELDS(orderId, rating, comment)
};

/// Newest first.
struct ListReviews {
    static constexpr MessageInfo info{"list_reviews",
                                      "GET /v1/restaurants/{restaurant_id}/reviews",
                                      {Role::Restaurant, Role::Dispatcher, Role::Administrator},
                                      {.waiter = true}};
    using Reply = Paged<Review>;
    RestaurantId restaurantId;
    int limit = 50;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(restaurantId, limit, cursor)
};

/// All that the server chooses from for a customer's page.
struct TrackedOrder {
    OrderRecord record;
    Restaurant restaurant;
    std::optional<Review> review;
    /// Operations staff have edited or removed its review.
    bool moderated = false;
    TIFFIN_FIELDS(record, restaurant, review, moderated)
};

/// An order whose customer is erased is not found.
struct GetTrackedOrder {
    static constexpr MessageInfo info{
        "get_tracked_order", "GET /v1/orders/{order_id}/tracked", {Role::System}};
    using Reply = TrackedOrder;
    OrderId orderId;
    TIFFIN_FIELDS(orderId)
};

} // namespace tiffin
