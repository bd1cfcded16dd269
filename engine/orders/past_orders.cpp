#include "orders/past_orders.h"

namespace tiffin::orders {

Result<FindPastOrders::Reply> findPastOrders(store::Transaction& tx, const FindPastOrders& query)
{
    auto digits = query.phone;
    digits.removeIf([](QChar character) { return !character.isDigit(); });
    const auto pattern = digits.isEmpty() ? std::nullopt : std::optional<QString>(u'%' + digits + u'%');
    const auto last = tx.value<std::int64_t>("SELECT COALESCE(MAX(id), 0) FROM orders WHERE city_id = :city");
    FindPastOrders::Reply found;
    for (const auto id : tx.column<OrderId>(
             "SELECT o.id FROM orders o JOIN order_details d ON d.city_id = o.city_id AND d.id = o.id "
             "WHERE o.city_id = :city AND o.id > ? AND o.closed_at IS NOT NULL "
             "AND (o.number = ? OR d.phone LIKE ?) ORDER BY o.id DESC LIMIT 5",
             *last - FindPastOrders::reach, query.number, pattern))
        found.push_back({tx.get<Order>(id), tx.get<OrderDetails>(id).customerName});
    return found;
}

} // namespace tiffin::orders
