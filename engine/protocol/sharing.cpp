#include "protocol/sharing.h"

#include "protocol/message_type.h"

#include <QCoreApplication>
#include <QUrl>

namespace tiffin {
namespace {

struct SharingText {
    Q_DECLARE_TR_FUNCTIONS(Sharing)
};

Error unservable(QString why)
{
    return {ErrorCode::Invalid, std::move(why)};
}

} // namespace

template const MessageType& messageType<GetSharing>();
template const MessageType& messageType<SaveSharing>();

Result<Sharing> Sharing::checked() const
{
    if (port < 0 || port > 65535)
        return unservable(SharingText::tr("The port must be from 1 to 65535."));
    if (!shared)
        return *this;

    const auto typed = publicUrl.trimmed();
    QUrl url(typed.contains("://") ? typed : "https://" + typed, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty())
        return unservable(
            SharingText::tr("Give the address by which phones and screens reach this computer, such "
                            "as https://orders.example.com."));
    if (url.scheme() != "https")
        return unservable(SharingText::tr("The public address must start with https://, since keys and "
                                          "customers' details travel by it."));
    if (url.path().size() > 1 || url.hasQuery() || url.hasFragment() || !url.userInfo().isEmpty())
        return unservable(
            SharingText::tr("The public address may have only a host and a port, with no path."));
    if (protection == Protection::OwnCertificate && (certificateFile.isEmpty() || keyFile.isEmpty()))
        return unservable(SharingText::tr("Choose both the certificate's file and its key's."));

    // A bare host means this very listener, unless a proxy stands before it.
    if (!typed.contains("://") && url.port() < 0 && protection != Protection::Proxy && port != 0 &&
        port != 443)
        url.setPort(port);
    auto tidied = *this;
    tidied.publicUrl = url.toString(QUrl::RemovePath | QUrl::FullyEncoded);
    return tidied;
}

} // namespace tiffin
