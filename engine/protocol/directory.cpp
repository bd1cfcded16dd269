#include "protocol/directory.h"

#include "protocol/message_type.h"

#include <QCryptographicHash>

namespace tiffin {

template const MessageType& messageType<EditRestaurant>();
template const MessageType& messageType<RemoveRestaurant>();
template const MessageType& messageType<AddDish>();
template const MessageType& messageType<RemoveDish>();
template const MessageType& messageType<EditCourier>();
template const MessageType& messageType<RemoveCourier>();
template const MessageType& messageType<ListRemoved>();
template const MessageType& messageType<SetTracker>();
template const MessageType& messageType<RemoveTracker>();
template const MessageType& messageType<ListTrackers>();
template const MessageType& messageType<AddCustomer>();
template const MessageType& messageType<EditCustomer>();
template const MessageType& messageType<ListCustomers>();

QString trackerHash(const QString& deviceId)
{
    const QByteArray salted = "tiffin tracker " + deviceId.trimmed().toUtf8();
    return QString::fromLatin1(QCryptographicHash::hash(salted, QCryptographicHash::Sha256).toBase64());
}

} // namespace tiffin
