#pragma once

#include "client/live_view.h"
#include "hours/check_in.h"
#include "service/alerts/causes.h"

namespace tiffin::service {

/// Finds the restaurants that should have opened and have not checked in.
class CheckInWatch {
public:
    explicit CheckInWatch(const LiveView& view) : m_view(view) {}

    void note(const Event& event);
    /// Adds an alert for each, or one for a crowd of them, which names the one that is longest overdue.
    void gather(AlertsByKey& alerts, Time now);

private:
    std::optional<Seconds> overdueOf(const Restaurant& restaurant, Time now);

    const LiveView& m_view;
    std::optional<hours::CityHours> m_hours;
    /// Hours are read once a day, and again after a change.
    IdMap<RestaurantId, hours::DueOpening> m_openings;
    std::vector<Alert> m_found;
    /// Until then, `m_found` holds.
    Time m_nextLook;
};

} // namespace tiffin::service
