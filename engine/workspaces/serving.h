#pragma once

#include "net/api/site.h"
#include "protocol/sharing.h"

#include <QThread>

#include <atomic>

namespace tiffin::workspaces {

class Workspace;

struct ServingOptions {
    QString host = "127.0.0.1";
    /// Zero takes any that is free.
    quint16 port = Sharing::usualPort;
    /// None is plain HTTP that believes no forwarded address, which is for loopback alone.
    std::optional<Protection> protection;
    QString certificateFile;
    QString keyFile;
    /// Empty is the listener's own address.
    QString publicUrl;
    net::http::ConnectionLimits connections;
    net::RateLimits rates;

    /// Unshared or behind a proxy it is on loopback, and with a certificate on every address.
    static ServingOptions of(const Sharing& sharing);
};

/// A workspace's whole site, served on a thread of its own. It must be destroyed before its workspace.
class Serving {
public:
    static Result<std::unique_ptr<Serving>> start(const Workspace& workspace, const ServingOptions& options);
    /// Ends the streams, answers the requests that it has accepted, and frees the port.
    ~Serving();

    quint16 port() const { return m_port; }
    /// Where it listens, such as `http://127.0.0.1:8470`.
    const QString& url() const { return m_url; }
    const QString& publicUrl() const { return m_publicUrl; }
    /// Of the generated certificate, which screens pin. Empty for any other.
    const QByteArray& fingerprint() const { return m_fingerprint; }
    /// How many screens, pages and systems follow it, as of a moment ago. Any thread may ask.
    int streams() const { return m_streams; }

private:
    class Server;

    Serving() = default;

    QThread m_thread;
    Server* m_server = nullptr;
    quint16 m_port = 0;
    QString m_url;
    QString m_publicUrl;
    QByteArray m_fingerprint;
    std::atomic<int> m_streams = 0;
};

/// Where a database's generated certificate is kept: beside a SQLite file, or else in the user's data folder.
QString certificateFileOf(const QString& database);

} // namespace tiffin::workspaces
