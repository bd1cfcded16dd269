#include "protocol/nearby.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<FindNearby>();

} // namespace tiffin
