#include "protocol/catalog.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<ChangeSettings>();
template const MessageType& messageType<AddRestaurant>();
template const MessageType& messageType<PauseRestaurant>();
template const MessageType& messageType<SellOut>();
template const MessageType& messageType<EditDish>();
template const MessageType& messageType<EraseCustomer>();

} // namespace tiffin
