#pragma once

#include "protocol/interventions.h"
#include "store/transaction.h"

/// A dispatcher's words to couriers.
namespace tiffin::fleet {

CourierMessageId sendMessage(store::Transaction& tx, CourierId courier, const QString& text,
                             std::optional<OrderId> about = {});
/// A message of the engine's own. Its text is English whoever caused it, and readers word the news.
void sendNews(store::Transaction& tx, CourierId courier, std::vector<CourierNews> news,
              std::optional<OrderId> about = {});
/// Oldest first.
std::vector<CourierMessageId> unreadMessagesOf(store::Transaction& tx, CourierId courier);
/// A repeat keeps the first time.
Result<Done> acknowledgeMessage(store::Transaction& tx, const AcknowledgeMessage& command);
Result<std::vector<CourierMessage>> listMessages(store::Transaction& tx, const ListCourierMessages& query);
/// Blanks them. One that is unread is withdrawn.
void eraseMessages(store::Transaction& tx, std::span<const CourierMessageId> messages);

} // namespace tiffin::fleet
