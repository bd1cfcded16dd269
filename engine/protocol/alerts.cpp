#include "protocol/alerts.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<ListAlerts>();
template const MessageType& messageType<ClaimAlert>();
template const MessageType& messageType<SnoozeAlert>();
template const MessageType& messageType<ClearAlertMarks>();

} // namespace tiffin
