#include "protocol/order_taking.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<QuoteOrder>();
template const MessageType& messageType<LookUpCustomer>();

} // namespace tiffin
