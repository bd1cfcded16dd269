#pragma once

#include "core/time.h"
#include "net/http/certificate.h"
#include "net/http/responder.h"

namespace tiffin::net::http {

/// What a listener passes requests to.
class Service {
public:
    virtual ~Service() = default;

    /// Asked once the headers are in: the most bytes that the body may have.
    virtual qsizetype bodyLimit(const Request& head) = 0;
    virtual void handle(Request request, Responder responder) = 0;
    /// The reply when the listener itself refuses or gives up.
    virtual Response refusal(int status, const QString& detail) = 0;
};

struct ConnectionLimits {
    /// The request line and the headers together.
    qsizetype headerBytes = 8 * 1024;
    std::size_t headers = 64;
    /// Fewer if the limit on open files is lower.
    int connections = 50'000;
    /// This machine's own addresses are exempt, and so is a proxy.
    int connectionsPerAddress = 2'000;
    /// For a request's headers, from the connection's start or its last reply.
    Seconds idle = 60s;
    /// For a body or a reply, plus a second for each 16 KB; and for a stream's client to take any of it.
    Seconds transfer = 30s;
    Seconds heartbeat = 15s;
};

struct ListenerOptions {
    /// An IP address or a host name.
    QString host = "127.0.0.1";
    /// Zero takes any that is free.
    quint16 port = 0;
    std::optional<Certificate> certificate;
    /// Believes the last address in X-Forwarded-For.
    bool behindProxy = false;
    ConnectionLimits limits;
    /// What deadlines are measured on, if not the machine's steady clock.
    const Clock* clock = nullptr;
};

struct ListenerFigures {
    int connections = 0;
    /// The limit, as far as that on open files allows it.
    int mostConnections = 0;
    int streams = 0;
    /// Requests that have been read and whose replies have not gone out yet.
    int unanswered = 0;
    /// Clients that were too slow.
    std::int64_t dropped = 0;
    /// Replies by their status's first digit.
    std::array<std::int64_t, 6> replies{};
};

/// Serves HTTP/1.1 on the event loop of the thread that opens it, and never blocks that thread.
class Listener {
public:
    /// The service must outlive the listener.
    static Result<std::unique_ptr<Listener>> open(const ListenerOptions& options, Service& service);
    virtual ~Listener() = default;

    virtual quint16 port() const = 0;
    virtual const ListenerFigures& figures() const = 0;
    /// Drops the clients that are past their deadlines and sends heartbeats. It runs by itself each second.
    virtual void sweep() = 0;
    /// Takes no more connections or requests and ends the streams. Calls `done` once every request that was
    /// accepted has its reply, or after ten seconds.
    virtual void drain(std::function<void()> done) = 0;
};

/// Raises this process's limit on open files as far as it may, and returns it.
std::int64_t raiseOpenFileLimit();

} // namespace tiffin::net::http
