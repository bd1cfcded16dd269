#include "protocol/zones.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<SaveZone>();
template const MessageType& messageType<ImportZones>();
template const MessageType& messageType<RemoveZone>();
template const MessageType& messageType<PauseZone>();
template const MessageType& messageType<ListZones>();
template const MessageType& messageType<SetCondition>();
template const MessageType& messageType<ExtendCondition>();
template const MessageType& messageType<LiftCondition>();
template const MessageType& messageType<ListConditions>();

} // namespace tiffin
