#include "ui/widgets/order_drag.h"

namespace tiffin::ui {

std::unique_ptr<QMimeData> dragOf(std::span<const OrderId> orders)
{
    QByteArrayList ids;
    for (const auto order : orders)
        ids << QByteArray::number(order.value);
    auto drag = std::make_unique<QMimeData>();
    drag->setData(ordersMimeType, ids.join(','));
    return drag;
}

std::vector<OrderId> draggedOrders(const QMimeData* drag)
{
    std::vector<OrderId> orders;
    if (!drag)
        return orders;
    for (const auto& id : drag->data(ordersMimeType).split(',')) {
        orders.push_back({id.toLongLong()});
        if (orders.back().value <= 0)
            return {};
    }
    return orders;
}

} // namespace tiffin::ui
