#include "protocol/access.h"

#include "protocol/message_type.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QUrlQuery>

namespace tiffin {
namespace {

struct AccessText {
    Q_DECLARE_TR_FUNCTIONS(Access)
};

} // namespace

template const MessageType& messageType<AddAccount>();
template const MessageType& messageType<EditAccount>();
template const MessageType& messageType<RemoveAccount>();
template const MessageType& messageType<ListAccounts>();
template const MessageType& messageType<StorePassword>();
template const MessageType& messageType<ListKeys>();
template const MessageType& messageType<IssueKey>();
template const MessageType& messageType<RevokeKey>();
template const MessageType& messageType<GetPublicAddress>();
template const MessageType& messageType<IssuePairingCode>();
template const MessageType& messageType<PairCourier>();
template const MessageType& messageType<PairRestaurant>();

void PairingCode::linkTo(const PublicAddress& address)
{
    pageLink = consoleLink = std::nullopt;
    if (address.url.isEmpty())
        return;
    if (kind == AccountKind::Courier)
        pageLink = address.url + "/courier#code=" + code;
    else if (kind == AccountKind::Manager || kind == AccountKind::Waiter)
        pageLink = address.url + "/partner#code=" + code;
    if (kind != AccountKind::Courier && kind != AccountKind::Integration)
        consoleLink = ConsoleLink{address, code}.toString();
}

Result<ConsoleLink> ConsoleLink::parse(const QString& text)
{
    const auto trimmed = text.trimmed();
    const QUrl url(trimmed.contains("://") ? trimmed : "https://" + trimmed, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "https" && url.scheme() != "http"))
        return Error{ErrorCode::Invalid,
                     AccessText::tr("That is neither a pairing link nor an address such as "
                                    "https://orders.example.com.")};
    const QUrlQuery values(url.fragment());
    const auto fingerprint = values.queryItemValue("fingerprint").toLower();
    static const QRegularExpression sha256("^([0-9a-f]{64})?$");
    if (!sha256.match(fingerprint).hasMatch())
        return Error{ErrorCode::Invalid, AccessText::tr("The link is cut short. Copy all of it again.")};

    static const QRegularExpression page("(/connect|/courier|/partner)?/*$");
    auto address =
        url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::FullyEncoded);
    address.chop(page.match(url.path(QUrl::FullyEncoded)).capturedLength());
    return ConsoleLink{{address, fingerprint}, values.queryItemValue("code")};
}

QString ConsoleLink::toString() const
{
    return address.url + "/connect#code=" + code +
           (address.fingerprint.isEmpty() ? QString() : "&fingerprint=" + address.fingerprint);
}

} // namespace tiffin
