#include "protocol/public_events.h"

#include "protocol/message_type.h"

namespace tiffin {

bool PublicEvent::isFor(const Caller& caller) const
{
    if (type == "city.restored")
        return true;
    if (caller.courierId)
        return courierId == caller.courierId;
    if (caller.restaurantId)
        return restaurantId == caller.restaurantId;
    return caller.kind == AccountKind::Administrator || caller.kind == AccountKind::Dispatcher ||
           caller.kind == AccountKind::Integration;
}

QByteArray PublicEvent::toJson() const
{
    return json::encode(*this);
}

std::vector<QString> publicEventTypes()
{
    std::vector<QString> types;
    for (const auto& status : namesOf<Status>())
        types.push_back("order." + QString::fromStdString(status));
    for (const auto& assignment : namesOf<Assignment>())
        types.push_back("order." + QString::fromStdString(assignment));
    types.insert(types.end(), {"order.adjusted", "order.refunded", "order.delayed", "restaurant.updated",
                               "restaurant.removed", "dish.updated", "dish.removed", "menu.updated",
                               "courier.updated", "courier.removed", "city.restored"});
    return types;
}

template const MessageType& messageType<ReadPublicEvents>();
template const MessageType& messageType<FindPublicEvent>();

} // namespace tiffin
