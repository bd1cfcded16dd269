#pragma once

#include "protocol/orders.h"

/// What the HTTP interface needs of an engine beyond the screens' messages.
namespace tiffin {

/// A dispatcher's assignment of one order, after the courier's present stops.
struct AssignOrder {
    static constexpr MessageInfo info{
        "assign_order", "POST /v1/orders/{order_id}/assignment", {Role::Dispatcher}};
    using Reply = Order;
    OrderId orderId;
    CourierId courierId;
    /// The order's, as the sender last saw it.
    int version = 0;
    TIFFIN_FIELDS(orderId, courierId, version)
};

/// Orders, live or not, newest first. The server confines it to its caller.
struct ListOrderRecords {
    static constexpr MessageInfo info{"list_order_records", "GET /v1/order-records", {Role::System}};
    using Reply = Paged<OrderRecord>;
    std::optional<Status> status;
    bool live = false;
    std::optional<RestaurantId> restaurantId;
    std::optional<CourierId> courierId;
    std::optional<CustomerId> customerId;
    int limit = 100;
    std::optional<OrderId> before;
    TIFFIN_FIELDS(status, live, restaurantId, courierId, customerId, limit, before)
};

/// The last known places of those who have one. Unlike the feed, it has every fix reported before it.
struct GetPositions {
    static constexpr MessageInfo info{"get_positions", "GET /v1/last-positions", {Role::System}};
    using Reply = std::vector<Fix>;
    std::vector<CourierId> courierIds;
    TIFFIN_FIELDS(courierIds)
};

} // namespace tiffin
