#pragma once

#include "protocol/catalog.h"
#include "protocol/orders.h"

/// What a restaurant's manager does to its pace, its orders and its menu.
namespace tiffin {

/// Lengthens the restaurant's quotes, and the times that it promises, for a while.
struct SetBusy {
    static constexpr MessageInfo info{"set_busy",
                                      "POST /v1/restaurants/{restaurant_id}/busy",
                                      {Role::Restaurant, Role::Dispatcher},
                                      {.kitchenScreen = true}};
    using Reply = Done;
    RestaurantId restaurantId;
    Seconds extra{};
    /// None returns to the usual pace.
    std::optional<Time> until;
    TIFFIN_FIELDS(restaurantId, extra, until)
};

/// The food will be ready so much later than promised, or than now if it is already late.
struct PushBackOrder {
    static constexpr MessageInfo info{"push_back_order",
                                      "POST /v1/orders/{order_id}/delay",
                                      {Role::Restaurant, Role::Dispatcher},
                                      {.waiter = true, .kitchenScreen = true}};
    using Reply = Order;
    OrderId orderId;
    Seconds by{};
    TIFFIN_FIELDS(orderId, by)
};

/// Takes portions of a line off an order that has not left, or puts another dish in their place.
struct AdjustLine {
    struct Substitute {
        DishId itemId;
        std::vector<QString> options;
        /// The order's total does not go up. That of an order paid in advance never passes what was paid.
        bool samePrice = false;
        TIFFIN_FIELDS(itemId, options, samePrice)
    };

    static constexpr MessageInfo info{
        "adjust_line", "POST /v1/orders/{order_id}/adjustments", {Role::Restaurant, Role::Dispatcher}};
    using Reply = Adjustment;
    OrderId orderId;
    int lineNumber = 0;
    /// None is every portion.
    std::optional<int> quantity;
    /// None voids them.
    std::optional<Substitute> substitute;
    AdjustmentReason reason = AdjustmentReason::OutOfStock;
    /// The order's count of adjustments as the sender saw it. If given, two people cannot make one change
    /// twice.
    std::optional<int> adjustments;
    TIFFIN_FIELDS(orderId, lineNumber, quantity, substitute, reason, adjustments)
};

/// Records money given back. All of an order's refunds together are at most what was paid.
struct RefundOrder {
    static constexpr MessageInfo info{
        "refund_order", "POST /v1/orders/{order_id}/refunds", {Role::Restaurant, Role::Dispatcher}};
    using Reply = Adjustment;
    OrderId orderId;
    Money amount;
    AdjustmentReason reason = AdjustmentReason::Other;
    /// As in AdjustLine.
    std::optional<int> adjustments;
    TIFFIN_FIELDS(orderId, amount, reason, adjustments)
};

/// What was paid for food that is not supplied, less what has been refunded.
Money owedBack(const OrderRecord& record);

struct EndedOrder {
    Order order;
    QString customerName;
    Money refunded;
    Money owed;
    TIFFIN_FIELDS(order, customerName, refunded, owed)
};

/// A restaurant's orders that ended in a business day, newest first.
struct ListEndedOrders {
    static constexpr MessageInfo info{"list_ended_orders",
                                      "GET /v1/restaurants/{restaurant_id}/ended-orders",
                                      {Role::Restaurant, Role::Dispatcher}};
    static constexpr int mostAtOnce = 500;
    using Reply = Paged<EndedOrder>;
    RestaurantId restaurantId;
    /// As "2026-12-24". Empty is the present one.
    QString day;
    int limit = 100;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(restaurantId, day, limit, cursor)
};

/// The lines of live orders that hold a dish and are not cooked yet, oldest first.
struct ListOrdersWithDish {
    static constexpr MessageInfo info{
        "list_orders_with_dish", "GET /v1/dishes/{dish_id}/orders", {Role::Restaurant, Role::Dispatcher}};
    using Reply = std::vector<OrderLine>;
    DishId dishId;
    TIFFIN_FIELDS(dishId)
};

/// Puts these dishes first on the menu, in this order. The others follow as they were.
struct ArrangeMenu {
    static constexpr MessageInfo info{"arrange_menu",
                                      "POST /v1/restaurants/{restaurant_id}/menu/order",
                                      {Role::Restaurant, Role::Administrator},
                                      {.bulk = true}};
    using Reply = Done;
    RestaurantId restaurantId;
    std::vector<DishId> dishIds;
    TIFFIN_FIELDS(restaurantId, dishIds)
};

/// Giving it the name of another category joins the two.
struct RenameCategory {
    static constexpr MessageInfo info{"rename_category",
                                      "POST /v1/restaurants/{restaurant_id}/menu/category",
                                      {Role::Restaurant, Role::Administrator}};
    using Reply = Done;
    RestaurantId restaurantId;
    QString category;
    QString name;
    TIFFIN_FIELDS(restaurantId, category, name)
};

} // namespace tiffin
