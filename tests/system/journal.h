#pragma once

#include "core/time.h"
#include "protocol/message.h"

#include <deque>

namespace tiffin::test {

/// The last steps of a life. They are put into words only when they are read.
class Journal {
public:
    explicit Journal(std::size_t length) : m_length(length) {}

    void note(int step, Time at, QString what);
    void note(int step, Time at, const char* how, Request request);
    /// For the earliest request of this step that has none yet.
    void noteReply(const AnyReply& reply);
    QString words() const;

private:
    struct Entry {
        int step = 0;
        Time at;
        QString what;
        std::optional<Request> request;
        std::optional<QString> outcome;
    };

    std::size_t m_length;
    std::deque<Entry> m_entries;
    std::deque<Entry*> m_unanswered;
};

} // namespace tiffin::test
