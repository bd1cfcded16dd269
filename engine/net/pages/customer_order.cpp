#include "net/pages/customer_order.h"

namespace tiffin::net::pages {

CustomerOrder forCustomer(const TrackedOrder& tracked, const City& city, const TrackingKey& key,
                          Progress progress)
{
    const auto& record = tracked.record;
    const auto& order = record.order;
    const auto& receipt = record.receipt;
    const auto& restaurant = tracked.restaurant;
    CustomerOrder shown{
        .number = order.number,
        .kind = order.kind,
        .currency = city.currency,
        .timeZone = city.timeZone,
        .restaurant = {restaurant.name, restaurant.address, restaurant.phone, restaurant.location},
        .sums = {receipt.discount, receipt.deliveryFee, receipt.packagingFee, receipt.tip,
                 receipt.tax * (receipt.taxIncluded ? 0 : 1), receipt.total},
        .payment = order.payment,
        .dueAt = order.dueAt,
        .closedAt = order.closedAt,
        .endReason = record.moves.empty() ? std::nullopt : record.moves.back().reason,
        .progress = std::move(progress)};
    for (const auto& line : record.lines)
        shown.lines.push_back({line.name, line.options, line.quantity, line.unitPrice * line.quantity});
    for (const auto& change : record.adjustments)
        shown.changes.push_back({change.kind, change.name, change.quantity,
                                 change.substitute.value_or(OrderLine()).name, change.amount});
    shown.reviewClosed = tracked.moderated;
    if (tracked.review)
        shown.review = {tracked.review->rating, tracked.review->comment};
    if (order.isLive() && order.isDelivery()) {
        shown.address = record.details.address;
        shown.dropoff = record.details.dropoff;
        if (city.settings.proofOfDelivery)
            shown.pin = key.pinOf(order.id);
    }
    return shown;
}

} // namespace tiffin::net::pages
