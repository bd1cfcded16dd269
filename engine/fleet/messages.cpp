#include "fleet/messages.h"

#include "core/language.h"
#include "fleet/couriers.h"
#include "protocol/courier_news.h"

#include <QCoreApplication>

namespace tiffin::fleet {
namespace {

struct CourierMessageText {
    Q_DECLARE_TR_FUNCTIONS(CourierMessages)
};

} // namespace

CourierMessageId sendMessage(store::Transaction& tx, CourierId courier, const QString& text,
                             std::optional<OrderId> about)
{
    return tx.add(CourierMessage{{}, courier, about, text, tx.actor(), tx.now()}).id;
}

void sendNews(store::Transaction& tx, CourierId courier, std::vector<CourierNews> news,
              std::optional<OrderId> about)
{
    const SpokenIn english("en");
    CourierMessage message{{}, courier, about, {}, tx.actor(), tx.now(), {}, std::move(news)};
    message.text = wordsOf(message);
    tx.add(message);
}

std::vector<CourierMessageId> unreadMessagesOf(store::Transaction& tx, CourierId courier)
{
    return tx.column<CourierMessageId>(
        "SELECT id FROM courier_messages WHERE city_id = :city AND courier_id = ? AND read_at IS NULL "
        "ORDER BY id",
        courier);
}

Result<Done> acknowledgeMessage(store::Transaction& tx, const AcknowledgeMessage& command)
{
    auto message = tx.lock<CourierMessage>(command.messageId);
    if (!message || tx.actsForAnother(Role::Courier, message->courierId))
        return Error{ErrorCode::NotFound, CourierMessageText::tr("There is no such message.")};
    tx.change(*message, [&](CourierMessage& read) { read.readAt = read.readAt.value_or(tx.now()); });
    return Done{};
}

Result<std::vector<CourierMessage>> listMessages(store::Transaction& tx, const ListCourierMessages& query)
{
    TIFFIN_TRY(findCourier(tx, query.courierId));
    return tx.select<CourierMessage>("courier_id = ? AND text <> '' ORDER BY id DESC LIMIT 5",
                                     query.courierId);
}

void eraseMessages(store::Transaction& tx, std::span<const CourierMessageId> messages)
{
    for (const auto id : messages) {
        auto message = *tx.lock<CourierMessage>(id);
        tx.change(message, [&](CourierMessage& erased) {
            erased.text.clear();
            erased.news.clear();
            erased.readAt = erased.readAt.value_or(tx.now());
        });
    }
}

} // namespace tiffin::fleet
