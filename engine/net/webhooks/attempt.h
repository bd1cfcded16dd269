#pragma once

#include "protocol/webhooks.h"

#include <QHostAddress>

class QNetworkAccessManager;

namespace tiffin::net::webhooks {

/// The value of `webhook-signature`.
QByteArray signatureOf(const QString& secret, const QByteArray& messageId, std::int64_t timestamp,
                       const QByteArray& body);

/// Of a host's addresses that are not forbidden, IPv4 first, the one whose turn this attempt is.
std::optional<QHostAddress> chooseAddress(QList<QHostAddress> addresses, int attempt);

/// Posts once, and calls `done` within the time-out unless the network is destroyed first.
void post(QNetworkAccessManager& network, const Posting& posting, Time now, Millis timeout,
          std::function<void(AttemptOutcome)> done);

} // namespace tiffin::net::webhooks
