#include "orders/records.h"

#include <QCoreApplication>

namespace tiffin::orders {
namespace {

struct RecordText {
    Q_DECLARE_TR_FUNCTIONS(OrderRecords)
};

} // namespace

std::vector<OrderLine> linesOf(store::Transaction& tx, OrderId order)
{
    return tx.select<OrderLine>("order_id = ? ORDER BY line_number", order);
}

Result<OrderRecord> getOrder(store::Transaction& tx, const GetOrder& query)
{
    const auto order = tx.find<Order>(query.orderId);
    if (!order || tx.actsForAnother(Role::Restaurant, order->restaurantId))
        return Error{ErrorCode::NotFound, RecordText::tr("There is no such order.")};

    OrderRecord record{*order, tx.get<OrderDetails>(order->id), linesOf(tx, order->id)};
    for (const auto& receipt : tx.select<Receipt>("order_id = ?", order->id))
        record.receipt = receipt;
    record.moves = tx.select<OrderMove>("order_id = ?", order->id);
    std::ranges::sort(record.moves, {}, &OrderMove::status);
    return record;
}

Result<OrderFigures> getFigures(store::Transaction& tx, const GetOrderFigures& query)
{
    OrderFigures figures;
    tx.forEach(
        "SELECT COUNT(*), COUNT(*) FILTER (WHERE status = 'delivered'), "
        "COUNT(*) FILTER (WHERE status IN ('rejected', 'cancelled', 'failed')), "
        "AVG(closed_at - placed_at) FILTER (WHERE status = 'delivered' AND due_at IS NULL AND kind <> "
        "'collection'), "
        "COUNT(trip_id), COUNT(DISTINCT trip_id) FROM orders WHERE city_id = :city AND placed_at >= ?",
        [&](const store::Cursor& row) {
            constexpr double millisPerMinute = 60'000;
            figures = {store::fromColumn<int>(row, 0), store::fromColumn<int>(row, 1),
                       store::fromColumn<int>(row, 2)};
            if (!row.isNull(3))
                figures.clickToDoorMean = row.real(3) / millisPerMinute;
            if (row.integer(5) > 0)
                figures.ordersPerTrip = row.real(4) / row.real(5);
        },
        query.since);
    return figures;
}

Result<> eraseDetails(store::Transaction& tx, CustomerId customer)
{
    for (const auto& order : tx.lockAll<Order>("customer_id = ? ORDER BY id", customer)) {
        if (order.isLive()) {
            return Error{
                ErrorCode::Conflict,
                RecordText::tr("This customer's order %1 is still under way. Finish or cancel it first.")
                    .arg(order.number)};
        }
        auto details = tx.get<OrderDetails>(order.id);
        tx.change(details, [](OrderDetails& erased) { erased = {.id = erased.id, .erased = true}; });
        tx.retire<OrderDetails>(order.id);
    }
    return {};
}

} // namespace tiffin::orders
