#include "tests/system/deadlines.h"

#include "tests/system/broken.h"

namespace tiffin::test {
namespace {

bool waitsUnescalated(const Order& order)
{
    return order.isDelivery() && order.status == Status::Ready && !order.recalled && !order.courierId &&
           !order.pinned && order.escalation == Escalation::None;
}

} // namespace

void Deadlines::note(const LiveView& view, Time now)
{
    m_due.clear();
    m_barelyDue.clear();
    for (const auto& timer : view.rows<Timer>()) {
        if (timer.dueAt + 1s <= now)
            m_due.push_back(timer.id);
        else if (timer.dueAt <= now)
            m_barelyDue.push_back(timer.id);
    }
    m_overdue.clear();
    for (const auto& order : view.orders()) {
        if (waitsUnescalated(order) &&
            std::max(*order.readyAt, order.dueAt.value_or(Time())) + view.city().settings.escalateEvery <=
                now)
            m_overdue.push_back(order.id);
    }
}

void Deadlines::check(const LiveView& view, Millis passed, bool planned, bool storeFailed)
{
    // The sweep comes each minute, and what it finds is fired in the turn after.
    constexpr auto sweep = 150s;
    if (storeFailed) {
        for (const auto id : m_barelyDue)
            m_grace[id] = sweep;
    }
    for (const auto id : m_due) {
        const auto* timer = view.rows<Timer>().find(id);
        if (!timer)
            continue;
        auto& grace = m_grace[id];
        grace = storeFailed ? Millis(sweep) : grace - std::clamp<Millis>(passed, 0s, 30s);
        require(grace > 0s, promise::timers, "timer %1, %2 for %3, is due and has not fired", id,
                nameOf(timer->kind).c_str(), timer->subject);
    }
    if (!planned || storeFailed)
        return;
    for (const auto id : m_overdue) {
        const auto* order = view.orders().find(id);
        require(!order || !waitsUnescalated(*order), promise::ending,
                "order %1 has stood ready without a courier, and is not escalated", id);
    }
}

} // namespace tiffin::test
