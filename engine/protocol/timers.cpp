#include "protocol/timers.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<FireTimer>();

} // namespace tiffin
