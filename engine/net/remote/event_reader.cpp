#include "net/remote/event_reader.h"

namespace tiffin::net {

std::list<SentEvent> EventReader::read(const QByteArray& piece)
{
    std::list<SentEvent> events;
    qsizetype from = 0;
    for (auto end = piece.indexOf('\n'); end >= 0; from = end + 1, end = piece.indexOf('\n', from)) {
        const auto line = (std::exchange(m_line, {}) + piece.sliced(from, end - from)).trimmed();
        if (line.startsWith("event:"))
            m_event.name = line.sliced(line.indexOf(':') + 1).trimmed();
        else if (line.startsWith("data:"))
            m_event.data += line.sliced(line.indexOf(':') + 1).trimmed();
        else if (line.isEmpty() && !m_event.name.isEmpty())
            events.push_back(std::exchange(m_event, {}));
    }
    m_line += piece.sliced(from);
    return events;
}

} // namespace tiffin::net
