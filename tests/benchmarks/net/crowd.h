#pragma once

#include <QByteArray>

#include <gnutls/gnutls.h>

#include <chrono>
#include <functional>
#include <memory>
#include <vector>

namespace tiffin::test {

using Stopwatch = std::chrono::steady_clock;

/// Many loopback connections under one epoll set, light enough to share two cores with their server.
/// Anything that goes wrong throws.
class Crowd {
public:
    Crowd(quint16 port, bool tls);
    Crowd(const Crowd&) = delete;
    ~Crowd();

    /// Connects from one of 250 loopback addresses, and returns the connection's number.
    int open();
    void send(int connection, const QByteArray& bytes);
    /// Waits at most so long for something to read, and passes on all that there is.
    void poll(std::chrono::milliseconds wait,
              const std::function<void(int connection, QByteArrayView bytes)>& take);

private:
    struct Socket {
        int descriptor = -1;
        gnutls_session_t session = nullptr;
    };

    void shakeHands(Socket& socket) const;

    quint16 m_port;
    gnutls_certificate_credentials_t m_credentials = nullptr;
    int m_epoll;
    std::vector<Socket> m_sockets;
};

} // namespace tiffin::test
