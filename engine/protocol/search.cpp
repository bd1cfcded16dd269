#include "protocol/search.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<Search>();

} // namespace tiffin
