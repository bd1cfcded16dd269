#include "protocol/past_orders.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<FindPastOrders>();

} // namespace tiffin
