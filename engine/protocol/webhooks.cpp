#include "protocol/webhooks.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<AddWebhook>();
template const MessageType& messageType<EditWebhook>();
template const MessageType& messageType<RemoveWebhook>();
template const MessageType& messageType<ListWebhooks>();
template const MessageType& messageType<ListDeliveries>();
template const MessageType& messageType<TestWebhook>();
template const MessageType& messageType<SurveyWebhooks>();
template const MessageType& messageType<QueueDeliveries>();
template const MessageType& messageType<ExchangeDeliveries>();

} // namespace tiffin
