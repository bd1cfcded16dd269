#include "protocol/tracking.h"

#include "protocol/message_type.h"

#include <QMessageAuthenticationCode>
#include <QtEndian>

namespace tiffin {

template const MessageType& messageType<GetTrackingKey>();
template const MessageType& messageType<GetTrackingToken>();
template const MessageType& messageType<GetPackingList>();
template const MessageType& messageType<ProveDelivery>();
template const MessageType& messageType<GetProof>();
template const MessageType& messageType<ReviewOrder>();
template const MessageType& messageType<ListReviews>();
template const MessageType& messageType<GetTrackedOrder>();

namespace {

// A token is a keyed hash of the order's id, and then that id under a mask that is made from the hash.
constexpr qsizetype tokenTagSize = 15;
constexpr qsizetype tokenIdSize = 6;
constexpr qsizetype tokenLength = (tokenTagSize + tokenIdSize) / 3 * 4;

QByteArray keyedHash(const TrackingKey& key, const char* purpose, const QByteArray& subject)
{
    return QMessageAuthenticationCode::hash(purpose + subject, key.secret, QCryptographicHash::Sha256);
}

QByteArray idBytesOf(OrderId order)
{
    QByteArray bytes(sizeof order.value, 0);
    qToLittleEndian(order.value, bytes.data());
    return bytes.first(tokenIdSize);
}

QByteArray maskedBy(const TrackingKey& key, const QByteArray& tag, QByteArray id)
{
    const auto mask = keyedHash(key, "mask:", tag);
    for (qsizetype index = 0; index < id.size(); ++index)
        id[index] = static_cast<char>(id[index] ^ mask[index]);
    return id;
}

} // namespace

QString TrackingKey::tokenOf(OrderId order) const
{
    const auto id = idBytesOf(order);
    const auto tag = keyedHash(*this, "token:", id).first(tokenTagSize);
    return QString::fromLatin1((tag + maskedBy(*this, tag, id)).toBase64(QByteArray::Base64UrlEncoding));
}

std::optional<OrderId> TrackingKey::orderOf(QStringView token) const
{
    const auto bytes = QByteArray::fromBase64(token.toLatin1(), QByteArray::Base64UrlEncoding);
    if (token.size() != tokenLength || bytes.size() != tokenTagSize + tokenIdSize)
        return std::nullopt;
    const auto id = maskedBy(*this, bytes.first(tokenTagSize), bytes.last(tokenIdSize));
    const OrderId order{qFromLittleEndian<qint64>(id.leftJustified(sizeof(qint64), 0).constData())};

    // Every character is compared, so that the time taken does not say how many were right.
    const auto expected = tokenOf(order);
    unsigned difference = 0;
    for (qsizetype index = 0; index < tokenLength; ++index)
        difference |= expected[index].unicode() ^ token[index].unicode();
    return difference == 0 ? std::optional(order) : std::nullopt;
}

QString TrackingKey::pinOf(OrderId order) const
{
    const auto hash = keyedHash(*this, "pin:", idBytesOf(order));
    return QString::number(qFromLittleEndian<quint64>(hash.constData()) % 10'000).rightJustified(4, u'0');
}

QString trackingUrl(const QString& publicAddress, const QString& token)
{
    return publicAddress + (publicAddress.endsWith(u'/') ? "t/" : "/t/") + token;
}

} // namespace tiffin
