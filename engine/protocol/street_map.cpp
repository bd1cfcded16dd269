#include "protocol/street_map.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<ChangeStreetMap>();

} // namespace tiffin
