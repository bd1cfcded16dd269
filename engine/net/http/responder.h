#pragma once

#include "net/http/message.h"

#include <functional>
#include <memory>

namespace tiffin::net::http {

struct Exchange;

/// A reply of server-sent events that stays open. It sends its own heartbeats, and its connection keeps it
/// alive, so letting go of it closes nothing.
class Stream {
public:
    static constexpr qsizetype usualBacklog = 1 << 20;

    virtual ~Stream() = default;

    /// Never waits. A client that is further behind than the stream's backlog allows is dropped. Streams that
    /// are given the same bytes share them.
    virtual void write(const QByteArray& bytes) = 0;
    /// Ends it once what was written has gone out.
    virtual void close() = 0;
    virtual bool isOpen() const = 0;
    /// Bytes written that the connection has not taken yet.
    virtual qsizetype backlog() const = 0;
    /// Adds something to call once the connection is over, whoever ended it. It is called from the event loop
    /// or the listener's destructor, never from within `write` or `close`.
    virtual void onClosed(std::function<void()> callback) = 0;
};

/// The way to answer one request, now or later. Copies share the one answer, and if the last goes without
/// having given it, the client gets a 500. It is safe to use after the client or the listener has gone.
class Responder {
public:
    Responder() = default;
    explicit Responder(const std::shared_ptr<Exchange>& exchange);

    void send(Response response) const;
    /// Answers 200 with a stream. One write of any size is taken while nothing waits.
    std::shared_ptr<Stream> stream(qsizetype largestBacklog = Stream::usualBacklog) const;

private:
    struct Duty;

    std::shared_ptr<Duty> m_duty;
};

} // namespace tiffin::net::http
