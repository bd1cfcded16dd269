#include "protocol/servers.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<ListServers>();

} // namespace tiffin
