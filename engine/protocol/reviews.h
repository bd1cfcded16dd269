#pragma once

#include "protocol/tracking.h"

namespace tiffin {

/// Changes the fields that are given. The customer may change both. Operations staff may change only the
/// comment, after which the customer may not. The restaurant that it rates may do neither.
struct EditReview {
    static constexpr MessageInfo info{"edit_review",
                                      "POST /v1/orders/{order_id}/review/edit",
                                      {Role::Administrator, Role::Dispatcher, Role::Customer}};
    using Reply = Done;
    OrderId orderId;
    std::optional<int> rating;
    std::optional<QString> comment;
    TIFFIN_FIELDS(orderId, rating, comment)
};

/// Once operations staff have removed a review, its order cannot be reviewed again.
struct RemoveReview {
    static constexpr MessageInfo info{"remove_review",
                                      "POST /v1/orders/{order_id}/review/removal",
                                      {Role::Administrator, Role::Dispatcher, Role::Customer}};
    using Reply = Done;
    OrderId orderId;
    TIFFIN_FIELDS(orderId)
};

/// A review, and what happened to its order.
struct ReviewedOrder {
    Review review;
    std::vector<OrderMove> moves;
    /// When the order became late.
    Time targetAt;
    TIFFIN_FIELDS(review, moves, targetAt)
};

/// The newest review first.
struct ListReviewedOrders {
    static constexpr MessageInfo info{"list_reviewed_orders",
                                      "GET /v1/restaurants/{restaurant_id}/reviewed-orders",
                                      {Role::Restaurant, Role::Dispatcher, Role::Administrator},
                                      {.waiter = true}};
    using Reply = Paged<ReviewedOrder>;
    RestaurantId restaurantId;
    int limit = 30;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(restaurantId, limit, cursor)
};

} // namespace tiffin
