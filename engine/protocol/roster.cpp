#include "protocol/roster.h"

#include "protocol/message_type.h"
#include "protocol/orders.h"
#include "protocol/settings.h"

namespace tiffin {

template const MessageType& messageType<SetVehicle>();
template const MessageType& messageType<DedicateCourier>();
template const MessageType& messageType<GetProfiles>();
template const MessageType& messageType<PoolOrders>();
template const MessageType& messageType<SetBonus>();

Money bonusOn(const Order& order, const CitySettings& settings)
{
    return order.bonus +
           (order.escalation == Escalation::SupplyMeasures ? settings.escalationBonus : Money());
}

} // namespace tiffin
