#include "simulation/rush/agenda.h"

namespace tiffin::simulation {

void Agenda::wake(std::size_t person, Time at)
{
    if (auto& page = m_pages[person]; at < page.wakesAt) {
        page.wakesAt = at;
        m_calls.emplace(at, person);
    }
}

std::optional<std::size_t> Agenda::nextDue(Time now)
{
    while (!m_calls.empty() && m_calls.top().first <= now) {
        const auto [at, person] = m_calls.top();
        m_calls.pop();
        auto& page = m_pages[person];
        if (page.wakesAt != at)
            continue;
        page.wakesAt = Time::max();
        if (now < page.pausedUntil)
            wake(person, page.pausedUntil);
        else if (page.unanswered == 0)
            return person;
    }
    return std::nullopt;
}

void Agenda::noteReply(std::size_t person, bool refused, Time now)
{
    auto& page = m_pages[person];
    --page.unanswered;
    if (refused)
        page.pausedUntil = now + 5s;
    wake(person, now);
}

} // namespace tiffin::simulation
