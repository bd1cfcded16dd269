#include "accounts/webhook_target.h"

#include <QCoreApplication>
#include <QHostAddress>
#include <QtEndian>

namespace tiffin::accounts {
namespace {

struct TargetText {
    Q_DECLARE_TR_FUNCTIONS(WebhookTarget)
};

bool isWithin(const QHostAddress& address, std::initializer_list<const char*> subnets)
{
    return std::ranges::any_of(subnets, [&](const char* subnet) {
        return address.isInSubnet(QHostAddress::parseSubnet(QLatin1String(subnet)));
    });
}

} // namespace

bool isForbiddenTarget(const QHostAddress& address)
{
    // These carry an IPv4 address in their last four bytes.
    if (address != QHostAddress::LocalHostIPv6 &&
        isWithin(address, {"::ffff:0:0/96", "64:ff9b::/96", "::/96"}))
        return isForbiddenTarget(QHostAddress(qFromBigEndian<quint32>(address.toIPv6Address().c + 12)));
    // Beside link-local, unspecified and multicast, the two metadata services that lie elsewhere.
    return address.isNull() || isWithin(address, {"169.254.0.0/16", "fe80::/10", "0.0.0.0/8", "224.0.0.0/3",
                                                  "ff00::/8", "fd00:ec2::/64", "100.100.100.200/32"});
}

Result<QUrl> webhookTarget(const QString& text)
{
    const QUrl url(text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "https" && url.scheme() != "http"))
        return Error{ErrorCode::Invalid,
                     TargetText::tr("The url must start with https:// or http:// and name a host.")};
    if (!url.userInfo().isEmpty())
        return Error{
            ErrorCode::Invalid,
            TargetText::tr("The url may not hold a user or a password. The signature shows who is calling.")};
    if (const QHostAddress address(url.host()); !address.isNull() && isForbiddenTarget(address))
        return Error{ErrorCode::Invalid,
                     TargetText::tr("Webhooks are not sent to link-local, multicast or metadata addresses.")};
    return url.adjusted(QUrl::RemoveFragment);
}

} // namespace tiffin::accounts
