#pragma once

#include <QByteArray>

#include <list>

namespace tiffin::net {

struct SentEvent {
    QByteArray name;
    QByteArray data;
};

/// Cuts a stream of server-sent events, which arrives in any pieces, into its events.
class EventReader {
public:
    /// The events that this piece completes.
    std::list<SentEvent> read(const QByteArray& piece);

private:
    QByteArray m_line;
    SentEvent m_event;
};

} // namespace tiffin::net
