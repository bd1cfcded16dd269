#pragma once

#include "service/alerts/causes.h"
#include "service/alerts/check_in_watch.h"
#include "service/snapshots.h"
#include "store/handlers.h"

namespace tiffin::service {

class Estimator;

/// Keeps the ranked list of what needs a dispatcher.
///
/// Alerts are gathered with each refresh of the estimates, and again when they are asked for after a change.
/// Remedies cost more, so they are worked out only for the alerts that are asked for, and kept a while.
class AlertWatch {
public:
    AlertWatch(const Knowledge& known, const Estimator& estimator, const Feed& feed, const RideWatch& rides)
        : m_known(known), m_estimator(estimator), m_feed(feed), m_rides(rides)
    {
    }

    void addHandlers(store::Handlers& handlers);
    void setDistricts(std::vector<geo::District> districts) { m_districts = std::move(districts); }
    void note(const Event& event);
    /// Call it once the estimates are fresh. It gives the marks that should go, if any.
    std::optional<ClearAlertMarks> refresh(Time now);
    /// A page of the list, without remedies.
    AlertList rank(const ListAlerts& query, Time now);
    /// The estimates have moved.
    void outdate() { m_outdated = true; }

private:
    /// What outlives one gathering. An alert's urgency and size never fall, so it never sinks in the list.
    struct Standing {
        Time since;
        Urgency urgency = Urgency::Watch;
        int size = 0;
        std::vector<Remedy> remedies;
        /// When those were worked out. None once they are outdated.
        std::optional<Time> remediedAt;
    };

    Evidence evidence() const { return {m_known.city, m_feed, m_rides, m_districts}; }
    void gather(Time now);
    Result<> checkStands(const QString& key, Time now);
    bool hasMovedOn(const Remedy& remedy, const Alert& alert, Time now) const;
    Result<AlertList> list(const ListAlerts& query, Time now);
    void addRemedies(std::vector<Alert>& alerts, Time now);

    Time m_gatheredAt;
    Knowledge m_known;
    const Estimator& m_estimator;
    const Feed& m_feed;
    const RideWatch& m_rides;
    std::vector<geo::District> m_districts;
    CheckInWatch m_checkIns{m_known.city.view()};
    AlertsByKey m_alerts;
    std::map<QString, Standing> m_standings;
    IdMap<CourierId, Time> m_messagedAt;
    bool m_outdated = true;
};

} // namespace tiffin::service
