#include "orders/records.h"

#include "orders/receipt.h"
#include "store/mapping.h"

#include <QCoreApplication>

namespace tiffin::orders {
namespace {

struct RecordText {
    Q_DECLARE_TR_FUNCTIONS(OrderRecords)
};

std::vector<Adjustment> adjustmentsOf(store::Transaction& tx, OrderId order)
{
    auto adjustments = tx.select<Adjustment>("order_id = ?", order);
    std::ranges::sort(adjustments, {}, &Adjustment::id);
    return adjustments;
}

/// The money that came with an order paid in advance. One that is sent again brings it from the one that
/// failed.
Money paidAhead(store::Transaction& tx, const Order& order)
{
    const auto total = tx.select<Receipt>("order_id = ?", order.id).at(0).total;
    if (!order.resendOf)
        return total;
    auto left = paidAhead(tx, tx.get<Order>(*order.resendOf));
    for (const auto& adjustment : adjustmentsOf(tx, *order.resendOf)) {
        if (adjustment.kind == AdjustmentKind::Refund)
            left = left - adjustment.amount;
    }
    return left.minor < total.minor ? left : total;
}

Money paidFor(store::Transaction& tx, const OrderRecord& record)
{
    const auto& order = record.order;
    if (isForCash(record))
        return order.total * (order.status == Status::Delivered ? 1 : 0);
    auto paid = order.resendOf ? paidAhead(tx, order) : record.placedReceipt.total;
    if (order.status == Status::Failed) {
        for (const auto& again : tx.select<Order>("resend_of = ?", order.id))
            paid = paid - paidAhead(tx, again);
    }
    return paid;
}

} // namespace

std::vector<OrderLine> placedLinesOf(store::Transaction& tx, OrderId order)
{
    return tx.select<OrderLine>("order_id = ? ORDER BY line_number", order);
}

std::vector<OrderLine> linesOf(store::Transaction& tx, OrderId order)
{
    const auto adjustments = adjustmentsOf(tx, order);
    return std::accumulate(adjustments.begin(), adjustments.end(), placedLinesOf(tx, order), adjusted);
}

OrderRecord recordOf(store::Transaction& tx, const Order& order)
{
    OrderRecord record{
        .order = order, .details = tx.get<OrderDetails>(order.id), .refunded = {0, tx.city().currency}};
    record.lines = record.placedLines = placedLinesOf(tx, order.id);
    for (const auto& receipt : tx.select<Receipt>("order_id = ?", order.id))
        record.receipt = record.placedReceipt = receipt;
    if (order.adjustments > 0)
        record.adjustments = adjustmentsOf(tx, order.id);
    for (const auto& adjustment : record.adjustments) {
        if (adjustment.kind == AdjustmentKind::Refund) {
            record.refunded += adjustment.amount;
        } else {
            record.lines = adjusted(std::move(record.lines), adjustment);
            record.receipt = addUpAgain(record.placedReceipt, record.lines);
        }
    }
    record.paid = paidFor(tx, record);
    return record;
}

bool isForCash(const OrderRecord& record)
{
    const auto& adjustments = record.adjustments;
    return (adjustments.empty() ? record.order.payment : adjustments.front().payment) == Payment::CashDue;
}

std::vector<std::int64_t> faultyAdjusted(store::Transaction& tx)
{
    std::vector<std::int64_t> faulty;
    for (const auto id :
         tx.column<OrderId>("SELECT id FROM orders WHERE city_id = :city AND adjustments > 0 UNION SELECT "
                            "order_id FROM order_adjustments WHERE city_id = :city")) {
        const auto record = recordOf(tx, tx.get<Order>(id));
        if (record.order.adjustments == 0 || record.order.adjustments != std::ssize(record.adjustments) ||
            record.order.total != record.receipt.total || record.refunded.minor > record.paid.minor)
            faulty.push_back(id.value);
    }
    return faulty;
}

Result<OrderRecord> getOrder(store::Transaction& tx, const GetOrder& query)
{
    const auto order = tx.find<Order>(query.orderId);
    if (!order || tx.actsForAnother(Role::Restaurant, order->restaurantId))
        return Error{ErrorCode::NotFound, RecordText::tr("There is no such order.")};

    auto record = recordOf(tx, *order);
    record.moves = tx.select<OrderMove>("order_id = ?", order->id);
    std::ranges::sort(record.moves, {}, &OrderMove::status);
    return record;
}

Result<OrderFigures> getFigures(store::Transaction& tx, const GetOrderFigures& query)
{
    OrderFigures figures;
    const auto until = query.asOf.value_or(Time::max());
    tx.forEach(
        "WITH placed AS (SELECT kind, placed_at, due_at, closed_at, "
        "CASE WHEN closed_at <= ? THEN status END AS status, CASE WHEN picked_up_at <= ? THEN trip_id END AS "
        "trip_id "
        "FROM orders WHERE city_id = :city AND placed_at >= ? AND placed_at <= ?) "
        "SELECT COUNT(*), COUNT(*) FILTER (WHERE status = 'delivered'), "
        "COUNT(*) FILTER (WHERE status IN ('rejected', 'cancelled', 'failed')), "
        "AVG(closed_at - placed_at) FILTER (WHERE status = 'delivered' AND due_at IS NULL AND kind <> "
        "'collection'), "
        "COUNT(trip_id), COUNT(DISTINCT trip_id) FROM placed",
        [&](const store::Cursor& row) {
            constexpr double millisPerMinute = 60'000;
            figures = {store::fromColumn<int>(row, 0), store::fromColumn<int>(row, 1),
                       store::fromColumn<int>(row, 2)};
            if (!row.isNull(3))
                figures.clickToDoorMean = row.real(3) / millisPerMinute;
            if (row.integer(5) > 0)
                figures.ordersPerTrip = row.real(4) / row.real(5);
        },
        until, until, query.since, until);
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

// Last, since lupdate would file the texts that follow it under the wrong context.
template struct tiffin::store::Mapping<tiffin::Adjustment>;
