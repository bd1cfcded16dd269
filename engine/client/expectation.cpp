#include "client/expectation.h"

namespace tiffin {

bool waitsForAShift(const Order& order, const LiveView& view)
{
    return order.isLive() && order.isDelivery() && !order.courierId && !order.dueAt &&
           std::ranges::none_of(view.couriers(), &Courier::onShift);
}

std::optional<Time> expectedArrival(OrderId id, const Client& client)
{
    const auto* order = client.view().orders().find(id);
    const auto* estimate = client.feed().estimates.find(id);
    if (!order || !estimate || (order->pinned && !order->courierId) || waitsForAShift(*order, client.view()))
        return std::nullopt;
    return estimate->arrivalAt;
}

} // namespace tiffin
