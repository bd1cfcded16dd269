#include "tests/servers/relay.h"

#include <libpq-fe.h>

#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/un.h>
#include <unistd.h>

namespace tiffin::test {

Relay::Relay(const QString& database) : m_listener(socket(AF_INET, SOCK_STREAM, 0))
{
    const std::unique_ptr<PGconn, decltype(&PQfinish)> direct(PQconnectdb(qPrintable(database)), PQfinish);
    m_host = PQhost(direct.get());
    m_port = PQport(direct.get());

    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* plain = reinterpret_cast<sockaddr*>(&address);
    if (bind(m_listener, plain, size) != 0 || listen(m_listener, 4) != 0 ||
        getsockname(m_listener, plain, &size) != 0)
        throw std::runtime_error("The relay cannot listen.");
    m_location =
        database + "&host=127.0.0.1&sslmode=disable&port=" + QString::number(ntohs(address.sin_port));
    m_thread = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

Relay::~Relay()
{
    m_thread = {};
    close(m_listener);
}

int Relay::dial() const
{
    if (m_host.startsWith('/')) {
        sockaddr_un address{.sun_family = AF_UNIX};
        qstrncpy(address.sun_path, QByteArray(m_host + "/.s.PGSQL." + m_port), sizeof address.sun_path);
        const int link = socket(AF_UNIX, SOCK_STREAM, 0);
        std::ignore = connect(link, reinterpret_cast<sockaddr*>(&address), sizeof address);
        return link;
    }
    const addrinfo wanted{.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (getaddrinfo(m_host, m_port, &wanted, &found) != 0)
        return -1;
    const int link = socket(AF_INET, SOCK_STREAM, 0);
    std::ignore = connect(link, found->ai_addr, found->ai_addrlen);
    freeaddrinfo(found);
    return link;
}

void Relay::serve(const std::stop_token& stop)
{
    std::array<pollfd, 3> sockets{{{m_listener, POLLIN, 0}, {-1, POLLIN, 0}, {-1, POLLIN, 0}}};
    auto& [listener, engine, server] = sockets;
    const auto hangUp = [&sockets] {
        close(std::exchange(sockets[1].fd, -1));
        close(std::exchange(sockets[2].fd, -1));
    };
    while (!stop.stop_requested()) {
        poll(sockets.data(), sockets.size(), 10);
        if (listener.revents != 0) {
            hangUp();
            m_silent = false;
            engine.fd = accept(m_listener, nullptr, nullptr);
            server.fd = dial();
        } else if (m_down || (engine.revents != 0 && !pass(engine.fd, server.fd, false)) ||
                   (server.revents != 0 && !pass(server.fd, engine.fd, true))) {
            hangUp();
        }
    }
    hangUp();
}

bool Relay::pass(int from, int to, bool isAnswer)
{
    std::array<char, 65536> buffer{};
    const auto size = read(from, buffer.data(), buffer.size());
    if (size <= 0)
        return false;
    const std::string_view bytes(buffer.data(), static_cast<std::size_t>(size));
    if (isAnswer && bytes.find("COMMIT") != std::string_view::npos && m_losesCommit.exchange(false))
        return false;
    const int atOnce = 1;
    setsockopt(to, IPPROTO_TCP, TCP_NODELAY, &atOnce, sizeof atOnce);
    return m_silent || send(to, bytes.data(), bytes.size(), MSG_NOSIGNAL) == size;
}

} // namespace tiffin::test
