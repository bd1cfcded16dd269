#include "protocol/nightly_check.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<AskForCheck>();
template const MessageType& messageType<GetLastCheck>();
template const MessageType& messageType<BeginCheck>();
template const MessageType& messageType<FinishCheck>();

} // namespace tiffin
