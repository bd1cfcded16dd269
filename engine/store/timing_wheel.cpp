#include "store/timing_wheel.h"

#include <algorithm>
#include <utility>

namespace tiffin::store {

TimingWheel::TimingWheel(Time now) : m_second(std::chrono::floor<Seconds>(now.time_since_epoch()).count()) {}

void TimingWheel::add(TimerId timer, Time dueAt)
{
    ++m_waiting;
    place({std::chrono::ceil<Seconds>(dueAt.time_since_epoch()).count(), timer});
}

std::vector<TimerId> TimingWheel::turnTo(Time now)
{
    const auto target = std::chrono::floor<Seconds>(now.time_since_epoch()).count();
    // The clock was set back, so the slots stand for other seconds now, and what seemed due may not be.
    if (target < m_second) {
        auto entries = std::exchange(m_due, {});
        for (auto& level : m_slots) {
            for (auto& slot : level)
                std::ranges::copy(std::exchange(slot, {}), std::back_inserter(entries));
        }
        m_second = target;
        for (const auto entry : entries)
            place(entry);
    }
    while (m_second < target) {
        if (m_waiting == m_due.size()) {
            m_second = target;
            break;
        }
        ++m_second;
        // A level's slot comes up when all the levels below it have gone round.
        for (unsigned level = 0; level < levels && m_second % (std::int64_t{1} << (slotBits * level)) == 0;
             ++level) {
            for (const auto entry : std::exchange(slotOf(level, m_second), {}))
                place(entry);
        }
    }

    std::ranges::sort(m_due);
    std::vector<TimerId> due;
    for (const auto entry : std::exchange(m_due, {}))
        due.push_back(entry.timer);
    m_waiting -= due.size();
    return due;
}

std::vector<TimingWheel::Entry>& TimingWheel::slotOf(unsigned level, std::int64_t second)
{
    return m_slots[level][static_cast<std::size_t>(second >> (slotBits * level)) % slotCount];
}

void TimingWheel::place(Entry entry)
{
    const auto wait = entry.second - m_second;
    if (wait <= 0) {
        m_due.push_back(entry);
        return;
    }
    unsigned level = 0;
    while (level + 1 < levels && wait >> (slotBits * (level + 1)) != 0)
        ++level;
    slotOf(level, entry.second).push_back(entry);
}

} // namespace tiffin::store
