#pragma once

#include "core/time.h"

#include <queue>
#include <vector>

namespace tiffin::simulation {

/// Says which of a crowd must look up next, so that a step costs nothing for those with nothing to do.
///
/// Only a person's earliest call is kept: whoever looks up works out afresh when to look next.
class Agenda {
public:
    explicit Agenda(std::size_t people) : m_pages(people) {}

    void wake(std::size_t person, Time at);
    /// The next person who is due and has no command under way: by time, then by number.
    std::optional<std::size_t> nextDue(Time now);

    void noteSent(std::size_t person) { ++m_pages[person].unanswered; }
    /// Wakes the sender. One who was refused pauses first, so that no refusal can stop the clock.
    void noteReply(std::size_t person, bool refused, Time now);

private:
    struct Page {
        Time wakesAt = Time::max();
        Time pausedUntil;
        int unanswered = 0;
    };
    using Call = std::pair<Time, std::size_t>;

    std::vector<Page> m_pages;
    std::priority_queue<Call, std::vector<Call>, std::greater<>> m_calls;
};

} // namespace tiffin::simulation
