#pragma once

#include "protocol/orders.h"

namespace tiffin {

struct PastOrder {
    Order order;
    QString customerName;
    TIFFIN_FIELDS(order, customerName)
};

/// The newest few orders that are over and have this number, or this in their phone number.
struct FindPastOrders {
    /// It is asked as someone types, so it looks no further back than so many orders.
    static constexpr int reach = 10'000;

    static constexpr MessageInfo info{"find_past_orders", "GET /v1/past-orders", {Role::Dispatcher}};
    using Reply = std::vector<PastOrder>;
    int number = 0;
    QString phone;
    TIFFIN_FIELDS(number, phone)
};

} // namespace tiffin
