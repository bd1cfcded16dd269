#include "orders/tracking.h"

#include "orders/records.h"
#include "orders/reviews.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace tiffin::orders {
namespace {

struct TrackingText {
    Q_DECLARE_TR_FUNCTIONS(Tracking)
};

Result<OrderRecord> unerasedRecord(store::Transaction& tx, OrderId id)
{
    auto record = getOrder(tx, {id});
    if (record && record->details.erased)
        return Error{ErrorCode::NotFound, TrackingText::tr("This order's customer has been erased.")};
    return record;
}

} // namespace

void makeTrackingKey(store::Transaction& tx)
{
    std::array<quint32, TrackingKey::secretSize / sizeof(quint32)> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    const QByteArray secret(reinterpret_cast<const char*>(words.data()), TrackingKey::secretSize);
    tx.execute("INSERT INTO tracking_keys (city_id, secret) VALUES (:city, ?)", secret.toBase64());
}

TrackingKey trackingKey(store::Transaction& tx)
{
    const auto stored = tx.value<QByteArray>("SELECT secret FROM tracking_keys WHERE city_id = :city");
    TrackingKey key{QByteArray::fromBase64(stored.value_or(QByteArray()))};
    if (key.secret.size() != TrackingKey::secretSize)
        store::throwDamaged("tracking_keys");
    return key;
}

Result<TrackingToken> getTrackingToken(store::Transaction& tx, const GetTrackingToken& query)
{
    TIFFIN_TRY(unerasedRecord(tx, query.orderId));
    return TrackingToken{trackingKey(tx).tokenOf(query.orderId)};
}

Result<TrackedOrder> getTrackedOrder(store::Transaction& tx, const GetTrackedOrder& query)
{
    const auto record = unerasedRecord(tx, query.orderId);
    TIFFIN_TRY(record);
    return TrackedOrder{*record, tx.get<Restaurant>(record->order.restaurantId), reviewOf(tx, query.orderId),
                        isModerated(tx, query.orderId)};
}

} // namespace tiffin::orders
