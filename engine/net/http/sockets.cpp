#include "net/http/sockets.h"

#include "net/http/listener.h"

#include <QCoreApplication>
#include <QSocketNotifier>
#include <QTimer>

#include <arpa/inet.h>
#include <fcntl.h>
#include <netdb.h>
#include <sys/resource.h>
#include <unistd.h>

namespace tiffin::net::http {
namespace {

struct SocketText {
    Q_DECLARE_TR_FUNCTIONS(Sockets)
};

Error cannotListen(const QString& host, quint16 port, int cause)
{
    auto message = SocketText::tr("Tiffin cannot listen on port %2 of %1: %3.")
                       .arg(host, QString::number(port), qt_error_string(cause));
    if (cause == EADDRINUSE)
        message += u' ' + SocketText::tr("Stop the program that has the port, or choose another.");
    else if (cause == EACCES)
        message += u' ' + SocketText::tr("Choose a port over 1023.");
    else if (cause == EADDRNOTAVAIL)
        message += u' ' + SocketText::tr("Choose an address of this machine, or 0.0.0.0 for all of them.");
    return {ErrorCode::Unreachable, message};
}

/// False once the client has no more to send.
bool discardFrom(int socket)
{
    constexpr std::size_t atOnce = 1 << 20;
    const auto count = recv(socket, nullptr, atOnce, MSG_DONTWAIT | MSG_TRUNC);
    return count > 0 || (count < 0 && errno == EAGAIN);
}

class Lingering final : public QSocketNotifier {
public:
    Lingering(int socket, QObject& owner) : QSocketNotifier(socket, Read, &owner)
    {
        QTimer::singleShot(5s, this, &QObject::deleteLater);
        connect(this, &QSocketNotifier::activated, this, [this, socket] {
            if (discardFrom(socket))
                return;
            setEnabled(false);
            deleteLater();
        });
    }
    ~Lingering() override
    {
        setEnabled(false);
        close(static_cast<int>(socket()));
    }
};

} // namespace

Result<ListeningSocket> listenOn(const QString& host, quint16 port)
{
    const addrinfo wanted{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    // Clients that are given this name try either family, and 127.0.0.1 is what scripts expect.
    const auto name = host == "localhost" ? QByteArray("127.0.0.1") : host.toUtf8();
    if (getaddrinfo(name.constData(), QByteArray::number(port).constData(), &wanted, &found) != 0)
        return Error{ErrorCode::Invalid,
                     SocketText::tr("%1 is not an address or a known host name.").arg(host)};
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> address(found, freeaddrinfo);

    const int descriptor = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0)
        return cannotListen(host, port, errno);
    const int on = 1, off = 0;
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    if (address->ai_family == AF_INET6)
        setsockopt(descriptor, IPPROTO_IPV6, IPV6_V6ONLY, &off, sizeof off);
    // The port lies at the same place in both families' addresses.
    sockaddr_in6 bound{};
    socklen_t size = sizeof bound;
    if (bind(descriptor, address->ai_addr, address->ai_addrlen) != 0 || listen(descriptor, SOMAXCONN) != 0 ||
        getsockname(descriptor, reinterpret_cast<sockaddr*>(&bound), &size) != 0) {
        const int cause = errno;
        close(descriptor);
        return cannotListen(host, port, cause);
    }
    return ListeningSocket{descriptor, ntohs(bound.sin6_port)};
}

QByteArray addressOf(const sockaddr* address)
{
    std::array<char, INET6_ADDRSTRLEN> text{};
    if (address->sa_family == AF_INET)
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(address)->sin_addr, text.data(),
                  text.size());
    else
        inet_ntop(AF_INET6, &reinterpret_cast<const sockaddr_in6*>(address)->sin6_addr, text.data(),
                  text.size());
    const QByteArray written(text.data());
    return written.startsWith("::ffff:") && written.contains('.') ? written.mid(7) : written;
}

QByteArray lastForwarded(const QByteArray& header)
{
    auto last = header.mid(header.lastIndexOf(',') + 1).trimmed();
    in6_addr parsed{};
    const bool valid = inet_pton(last.contains(':') ? AF_INET6 : AF_INET, last.constData(), &parsed) == 1;
    return valid ? last : QByteArray();
}

bool isLoopback(const QByteArray& address)
{
    in_addr parsed{};
    return address == "::1" ||
           (address.startsWith("127.") && inet_pton(AF_INET, address.constData(), &parsed) == 1);
}

void lingerOn(int socket, QObject& owner)
{
    constexpr qsizetype most = 64;
    if (owner.children().size() >= most || !discardFrom(socket))
        return;
    if (const int copy = fcntl(socket, F_DUPFD_CLOEXEC, 0); copy >= 0)
        new Lingering(copy, owner);
}

std::int64_t raiseOpenFileLimit()
{
    constexpr rlim_t plenty = 1 << 20;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{std::max(limit.rlim_cur, std::min(limit.rlim_max, plenty)), limit.rlim_max};
    if (setrlimit(RLIMIT_NOFILE, &raised) == 0)
        limit = raised;
    return static_cast<std::int64_t>(std::min(limit.rlim_cur, plenty));
}

} // namespace tiffin::net::http
