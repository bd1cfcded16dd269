#include "protocol/what_if.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<GetPastDay>();
template const MessageType& messageType<ListPastDays>();

} // namespace tiffin
