#include "tests/remote/second_server.h"

#include "net/api/assembly.h"
#include "service/direct_client.h"
#include "service/engine.h"

namespace tiffin::test {

SecondServer::SecondServer(ServedTown& town, bool tls)
    : m_engine(town.secondEngine()),
      m_client(std::make_unique<service::DirectClient>(*m_engine, town.directClient().streetMap(), "standby"))
{
    const auto certificate =
        tls ? std::optional(net::http::Certificate::generate({"127.0.0.1"}).value()) : std::nullopt;
    m_site =
        net::assembleSite({m_client.get()}, m_engine->messageTypes(),
                          {.fingerprint = tls ? certificate->fingerprint() : QByteArray(), .liveBeat = 10ms});
    m_listener =
        net::http::Listener::open({.port = 0, .certificate = certificate, .clock = &town.clock()}, *m_site)
            .value();
    net::addListenerMetrics(*m_site, *m_listener);
}

SecondServer::~SecondServer() = default;

void SecondServer::follow()
{
    m_engine->advance();
}

QString SecondServer::url() const
{
    return (fingerprint().isEmpty() ? "http://127.0.0.1:" : "https://127.0.0.1:") + QString::number(port());
}

} // namespace tiffin::test
