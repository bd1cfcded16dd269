#pragma once

// What the listener and the responder share. Nothing outside this folder needs it.

#include "core/time.h"
#include "net/http/responder.h"

#include <QList>
#include <QTimer>

#include <list>

struct MHD_Connection;
struct MHD_Response;

namespace tiffin::net::http {

/// One client's connection.
struct Link {
    MHD_Connection* handle = nullptr;
    /// Runs the library, which does not wake by itself for a connection that is resumed.
    QTimer* runAgain = nullptr;
    int socket = -1;
    QByteArray address;
    /// When the client must have done what is awaited of it.
    std::optional<Time> deadline;
    /// It is past a limit on connections, and is kept only to be told so.
    bool surplus = false;
    bool paused = false;
    bool dropped = false;
    std::shared_ptr<Exchange> exchange;
    std::list<Link>::iterator place;

    /// Takes it out of the library's loop, from within one of that loop's callbacks.
    void pause();
    void resume();
    /// Cuts it off. The library then finds it closed.
    void drop();
};

class PushStream final : public Stream {
public:
    PushStream(Link* link, qsizetype largestBacklog) : m_link(link), m_largestBacklog(largestBacklog) {}

    void write(const QByteArray& bytes) override;
    void close() override;
    bool isOpen() const override { return m_link && !m_link->dropped && !m_closing; }
    qsizetype backlog() const override { return m_backlog; }
    void onClosed(std::function<void()> callback) override;

    /// The reply that reads from this stream, which must outlive the request.
    MHD_Response* makeReply();
    /// Sends a heartbeat if it has been quiet. False if its client has stalled.
    bool keepUp(Time now, Seconds heartbeat, Seconds patience);
    bool hasOverflowed() const { return m_overflowed; }
    void finish();

private:
    ssize_t read(char* buffer, qsizetype room);

    Link* m_link;
    qsizetype m_largestBacklog;
    QList<QByteArray> m_waiting;
    /// How much of the first that waits has gone.
    qsizetype m_taken = 0;
    qsizetype m_backlog = 0;
    /// The write that began the present backlog, which does not count against it.
    qsizetype m_firstWrite = 0;
    Time m_movedAt;
    bool m_moved = true;
    bool m_begun = false;
    bool m_closing = false;
    bool m_overflowed = false;
    std::vector<std::function<void()>> m_whenClosed;
};

/// One request and its answer.
struct Exchange {
    enum class Stage : std::uint8_t { Reading, Handling, Answered, Sending };

    /// Null once the request is over.
    Link* link = nullptr;
    Stage stage = Stage::Reading;
    Request request;
    qsizetype bodyLimit = 0;
    /// It was passed to the service.
    bool accepted = false;
    /// With neither, the service let go of it unanswered.
    std::optional<Response> response;
    std::shared_ptr<PushStream> stream;

    bool awaitsAnswer() const { return link && stage == Stage::Handling; }
    void markAnswered();
};

} // namespace tiffin::net::http
