#include "orders/takings.h"

#include "catalog/restaurants.h"
#include "orders/receipt.h"
#include "orders/records.h"
#include "store/paging.h"

namespace tiffin::orders {
namespace {

void addSale(Takings& takings, const OrderRecord& record)
{
    const auto& receipt = record.receipt;
    takings.sales.add(receipt.subtotal);
    takings.discounts += receipt.discount;
    takings.deliveryFees += receipt.deliveryFee;
    takings.packagingFees += receipt.packagingFee;
    takings.tips += receipt.tip;
    takings.taxAdded += receipt.taxIncluded ? Money() : receipt.tax;
    takings.total += receipt.total;
    for (const auto& line : taxesOn(receipt, record.lines))
        takings.addTax(line, receipt.taxIncluded);
}

void addEnded(Takings& takings, const OrderRecord& record)
{
    const bool completed = record.order.status == Status::Delivered;
    if (completed)
        addSale(takings, record);
    else
        takings.cancelled.add(record.receipt.subtotal);
    takings.unsupplied += record.paid - (completed ? record.receipt.total : Money());
    if (completed || record.paid.minor > 0)
        (isForCash(record) ? takings.cash : takings.prepaid).add(record.paid);
    for (const auto& adjustment : record.adjustments) {
        if (adjustment.kind == AdjustmentKind::Void)
            takings.voids.add(adjustment.amount, adjustment.quantity);
    }
}

} // namespace

Result<Paged<EndedOrder>> listEnded(store::Transaction& tx, const ListEndedOrders& query)
{
    const auto day = catalog::businessDayOf(tx, query.restaurantId, query.day);
    TIFFIN_TRY(day);
    const auto before = store::pageBound(query.cursor, query.limit, ListEndedOrders::mostAtOnce);
    TIFFIN_TRY(before);
    // Adding zero keeps the database off the primary key, along which it would read every restaurant's
    // orders.
    const auto orders =
        store::pageOf(tx.select<Order>("restaurant_id = ? AND closed_at IS NOT NULL AND closed_at >= ? AND "
                                       "closed_at < ? AND id + 0 < ? ORDER BY id + 0 DESC LIMIT ?",
                                       query.restaurantId, day->from, day->until, *before, query.limit + 1),
                      query.limit);
    Paged<EndedOrder> page{.next = orders.next};
    for (const auto& order : orders.items) {
        const auto record = recordOf(tx, order);
        page.items.push_back({order, record.details.customerName, record.refunded, owedBack(record)});
    }
    return page;
}

void addTakings(store::Transaction& tx, RestaurantId restaurant, ClosingReport& report)
{
    const auto takingsOf = [&](const Order& order) -> Takings& {
        return order.isDelivery() ? report.delivery : report.collection;
    };
    for (const auto& order :
         tx.select<Order>("restaurant_id = ? AND closed_at IS NOT NULL AND closed_at >= ? AND closed_at < ?",
                          restaurant, report.from, report.until))
        addEnded(takingsOf(order), recordOf(tx, order));
    for (const auto& refund :
         tx.select<Adjustment>("restaurant_id = ? AND at >= ? AND at < ? AND kind = 'refund'", restaurant,
                               report.from, report.until))
        takingsOf(tx.get<Order>(refund.orderId)).refunds.add(refund.amount);
    report.openOrders = *tx.value<int>("SELECT COUNT(*) FROM orders WHERE city_id = :city AND closed_at IS "
                                       "NULL AND restaurant_id = ? AND start_at < ?",
                                       restaurant, report.until);
}

} // namespace tiffin::orders
