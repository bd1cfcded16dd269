#include "service/chronicle.h"

#include "service/alerts/alert_watch.h"

namespace tiffin::service {

TrailFrame Chronicle::frameAt(Time now)
{
    constexpr int mostAlertsKept = 30;
    constexpr std::size_t mostIdsKept = 50;
    auto frame = m_trails.frameOf(m_view, m_feed, now);
    for (const bool snoozed : {false, true}) {
        auto list = m_alerts.rank({.snoozed = snoozed, .limit = mostAlertsKept}, now);
        frame.openAlerts = list.open;
        frame.snoozedAlerts = list.snoozed;
        for (auto& alert : list.items) {
            // It may lead to a customer's door.
            alert.road.clear();
            alert.orderIds.resize(std::min(alert.orderIds.size(), mostIdsKept));
            alert.courierIds.resize(std::min(alert.courierIds.size(), mostIdsKept));
            frame.alerts.push_back(std::move(alert));
        }
    }
    return frame;
}

Result<> Chronicle::keep(store::Connection& connection, Time now)
{
    const bool framing = m_frames.isDue(now, history::TrailThinner::periodOf(m_feed));
    if (!framing && (m_failed || !m_checkpoints.isDue()))
        return {};
    const auto frame = framing ? std::optional(frameAt(now)) : std::nullopt;
    auto kept = store::transact(connection, store::Access::Write, [&] {
        store::Transaction tx(connection, m_view.city(), now);
        m_checkpoints.write(tx, m_view);
        if (frame)
            history::keepFrame(tx, *frame);
    });
    m_failed = !kept;
    if (m_failed)
        m_checkpoints.forget();
    return kept;
}

} // namespace tiffin::service
