#include "protocol/integration.h"

#include "protocol/log_reading.h"
#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<AssignOrder>();
template const MessageType& messageType<ListOrderRecords>();
template const MessageType& messageType<GetPositions>();
template const MessageType& messageType<ReadLogStretch>();

} // namespace tiffin
