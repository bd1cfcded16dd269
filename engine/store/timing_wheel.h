#pragma once

#include "core/ids.h"
#include "core/time.h"

#include <array>
#include <vector>

namespace tiffin::store {

/// A hierarchical timing wheel that turns once a second: adding a timer and turning cost the same however
/// many wait. It cannot cancel; its owner ignores the timers that are gone when they come up.
class TimingWheel {
public:
    explicit TimingWheel(Time now);

    void add(TimerId timer, Time dueAt);
    /// The timers that have come due, earliest first: never early, and less than a second late.
    std::vector<TimerId> turnTo(Time now);

private:
    static constexpr unsigned slotBits = 6;
    static constexpr std::size_t slotCount = 1U << slotBits;
    /// Four levels span 194 days. A later timer rides round the top one until its time is near.
    static constexpr unsigned levels = 4;

    struct Entry {
        std::int64_t second = 0;
        TimerId timer;

        auto operator<=>(const Entry&) const = default;
    };

    std::vector<Entry>& slotOf(unsigned level, std::int64_t second);
    void place(Entry entry);

    std::int64_t m_second;
    std::size_t m_waiting = 0;
    std::array<std::array<std::vector<Entry>, slotCount>, levels> m_slots;
    std::vector<Entry> m_due;
};

} // namespace tiffin::store
