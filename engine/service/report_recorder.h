#pragma once

#include "protocol/feed.h"
#include "reports/recording.h"

namespace tiffin::service {

/// Notes the estimates that reports later hold against what happened, and keeps the reports' archive filed.
/// Estimates follow a command and are no part of it, so a crash loses those of the last few seconds.
class ReportRecorder {
public:
    explicit ReportRecorder(const Feed& feed) : m_feed(feed) {}

    /// Call the one before the estimator takes an event, and the other after.
    void before(const Event& event, Time now);
    void after(const Event& event, Time now);
    /// Writes what it has noted, and with `filing` one block of the archive that is due.
    Result<> save(store::Connection& connection, const City& city, Time now, bool filing);

private:
    std::optional<Time> arrivalOf(OrderId order) const;

    const Feed& m_feed;
    std::vector<reports::GivenEstimate> m_estimates;
    std::vector<reports::GivenOverride> m_overrides;
};

} // namespace tiffin::service
