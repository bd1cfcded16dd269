#include "protocol/cities.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<ListCities>();
template const MessageType& messageType<GetCustomerHistory>();

} // namespace tiffin
