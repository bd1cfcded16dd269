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
    /// How long the server may be silent. No command takes this long but an import.
    Millis patience = 20s;
};

/// HTTP to one server at a time, of several that share a database. It must show its pinned certificate. With
/// none pinned, it may show one that this computer trusts or that is pinned for another of them.
class Line : public QObject {
public:
    /// There is at least one, and it begins with the first.
    explicit Line(std::vector<Pairing> servers, std::size_t first = 0);

    const std::vector<Pairing>& servers() const { return m_servers; }
    const Pairing& pairing() const { return m_servers[m_present]; }
    void turnToNext() { m_present = (m_present + 1) % m_servers.size(); }
    void pin(std::size_t server, const QString& fingerprint) { m_servers[server].fingerprint = fingerprint; }

    /// The reply is deleted after its `finished`.
    QNetworkReply* start(const RemoteCall& call);
    /// Drops the connections that are kept alive, which a link that fell leaves dead.
    void hangUp();

    /// Of a finished reply. It is Unreachable if the call may not have arrived, and is worth sending again.
    static std::optional<Error> failureOf(QNetworkReply& reply);
    /// The fingerprint of a certificate for which a reply was broken off. Empty if it was not.
    static QString refusedCertificateOf(const QNetworkReply& reply);

private:
    void checkCertificate(QNetworkReply& reply, const QString& pinned) const;

    std::vector<Pairing> m_servers;
    std::size_t m_present;
    QNetworkAccessManager* m_network;
};

/// Breaks off a call, if there is one, without its listener hearing of it.
void abandon(QPointer<QNetworkReply>& call, const QObject* listener);

} // namespace tiffin::net
