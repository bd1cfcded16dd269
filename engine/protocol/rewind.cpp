#include "protocol/rewind.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<GetMoment>();
template const MessageType& messageType<GetOrderStory>();
template const MessageType& messageType<ListLateOrders>();

} // namespace tiffin
