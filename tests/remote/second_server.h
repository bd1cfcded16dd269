#pragma once

#include "client/pairing.h"
#include "tests/net/served_town.h"

namespace tiffin::test {

/// Another engine and site on a town's database. It follows the log only when it is told to, or is given a
/// command.
class SecondServer {
public:
    /// With `tls` it has a certificate of its own.
    explicit SecondServer(ServedTown& town, bool tls = false);
    ~SecondServer();

    void follow();
    Client& client() { return *m_client; }
    quint16 port() const { return m_listener->port(); }
    QString url() const;
    QString fingerprint() const { return m_site->fingerprint(); }

private:
    std::unique_ptr<service::Engine> m_engine;
    std::unique_ptr<Client> m_client;
    std::unique_ptr<net::Site> m_site;
    std::unique_ptr<net::http::Listener> m_listener;
};

} // namespace tiffin::test
