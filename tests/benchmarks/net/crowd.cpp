#include "tests/benchmarks/net/crowd.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <system_error>

namespace tiffin::test {
namespace {

void mustSucceed(bool succeeded, const char* what)
{
    if (!succeeded)
        throw std::system_error(errno, std::generic_category(), what);
}

sockaddr_in loopbackAt(std::uint32_t offset, quint16 port)
{
    return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK + offset)}};
}

} // namespace

Crowd::Crowd(quint16 port, bool tls) : m_port(port), m_epoll(epoll_create1(EPOLL_CLOEXEC))
{
    if (tls)
        gnutls_certificate_allocate_credentials(&m_credentials);
}

Crowd::~Crowd()
{
    for (const auto& socket : m_sockets) {
        if (socket.session)
            gnutls_deinit(socket.session);
        close(socket.descriptor);
    }
    if (m_credentials)
        gnutls_certificate_free_credentials(m_credentials);
    close(m_epoll);
}

int Crowd::open()
{
    const int number = static_cast<int>(m_sockets.size());
    auto& socket = m_sockets.emplace_back(Socket{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)});
    mustSucceed(socket.descriptor >= 0, "socket");
    const int on = 1;
    setsockopt(socket.descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(socket.descriptor, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &on, sizeof on);
    const auto from = loopbackAt(1 + number % 250, 0), to = loopbackAt(0, m_port);
    mustSucceed(bind(socket.descriptor, reinterpret_cast<const sockaddr*>(&from), sizeof from) == 0, "bind");
    mustSucceed(connect(socket.descriptor, reinterpret_cast<const sockaddr*>(&to), sizeof to) == 0,
                "connect");
    if (m_credentials)
        shakeHands(socket);
    epoll_event readable{EPOLLIN, {.u32 = static_cast<std::uint32_t>(number)}};
    mustSucceed(epoll_ctl(m_epoll, EPOLL_CTL_ADD, socket.descriptor, &readable) == 0, "epoll_ctl");
    return number;
}

void Crowd::shakeHands(Socket& socket) const
{
    gnutls_init(&socket.session, GNUTLS_CLIENT | GNUTLS_NO_SIGNAL | GNUTLS_NO_TICKETS);
    gnutls_set_default_priority(socket.session);
    gnutls_credentials_set(socket.session, GNUTLS_CRD_CERTIFICATE, m_credentials);
    gnutls_transport_set_int(socket.session, socket.descriptor);
    mustSucceed(gnutls_handshake(socket.session) == 0, "the TLS handshake");
}

void Crowd::send(int connection, const QByteArray& bytes)
{
    const auto& socket = m_sockets[connection];
    const auto sent = socket.session
                          ? gnutls_record_send(socket.session, bytes.constData(), bytes.size())
                          : ::send(socket.descriptor, bytes.constData(), bytes.size(), MSG_NOSIGNAL);
    mustSucceed(sent == bytes.size(), "send");
}

void Crowd::poll(std::chrono::milliseconds wait, const std::function<void(int, QByteArrayView)>& take)
{
    std::array<epoll_event, 256> events;
    // As large as a TLS record, so that none is left half read where epoll cannot see it.
    std::array<char, 16 * 1024> buffer;
    const int ready = epoll_wait(m_epoll, events.data(), events.size(), static_cast<int>(wait.count()));
    for (const auto& event : std::span(events).first(std::max(ready, 0))) {
        const auto& socket = m_sockets[event.data.u32];
        const auto count = socket.session ? gnutls_record_recv(socket.session, buffer.data(), buffer.size())
                                          : recv(socket.descriptor, buffer.data(), buffer.size(), 0);
        if (socket.session && count == GNUTLS_E_AGAIN)
            continue;
        if (count <= 0)
            throw std::runtime_error("The server closed a connection.");
        take(static_cast<int>(event.data.u32), {buffer.data(), count});
    }
}

} // namespace tiffin::test
