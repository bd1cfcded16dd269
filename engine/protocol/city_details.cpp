#include "protocol/city_details.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<EditCity>();

} // namespace tiffin
