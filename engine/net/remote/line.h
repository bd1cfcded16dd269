#pragma once

#include "client/pairing.h"
#include "core/result.h"
#include "core/time.h"

#include <QObject>
#include <QPointer>

class QNetworkAccessManager;
class QNetworkReply;

namespace tiffin::net {

struct RemoteCall {
    QByteArray method = "GET";
    /// With its query string, already escaped.
    QByteArray target;
    QByteArray body;
    std::vector<std::pair<QByteArray, QByteArray>> headers;
};

/// HTTP to one server, which must show its pinned certificate, or else one that this computer trusts.
class Line : public QObject {
public:
    explicit Line(Pairing pairing);

    const Pairing& pairing() const { return m_pairing; }

    /// The reply is deleted after its `finished`. It fails once the server has been silent for a while.
    QNetworkReply* start(const RemoteCall& call);
    /// Drops the connections that are kept alive, which a link that fell leaves dead.
    void hangUp();

    /// Of a finished reply. It is Unreachable if the call may not have arrived, and is worth sending again.
    static std::optional<Error> failureOf(QNetworkReply& reply);
    /// The fingerprint of a certificate for which a reply was broken off. Empty if it was not.
    static QString refusedCertificateOf(const QNetworkReply& reply);

private:
    void checkCertificate(QNetworkReply& reply) const;

    Pairing m_pairing;
    QNetworkAccessManager* m_network;
};

/// Breaks off a call, if there is one, without its listener hearing of it.
void abandon(QPointer<QNetworkReply>& call, const QObject* listener);

} // namespace tiffin::net
