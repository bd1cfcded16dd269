#pragma once

#include "service/alerts/causes.h"
#include "service/snapshots.h"

namespace tiffin::service {

class Estimator;

/// Works out what could be done about alerts, at one moment.
class RemedyFinder {
public:
    struct Sources {
        const Knowledge& known;
        const Estimator& estimator;
        const Evidence& evidence;
        /// When each courier was last written to.
        const IdMap<CourierId, Time>& messagedAt;
    };

    RemedyFinder(Sources sources, Time now);

    /// The best first. What has been done already is left out.
    std::vector<Remedy> remediesFor(const Alert& alert, std::span<const Remedy> former);

private:
    using Test = std::function<bool(const Order&)>;
    /// None where it does not apply.
    using Offered = std::optional<Remedy>;

    /// The live orders that were placed lately, which stand for those to come.
    struct Recent {
        IdMap<RestaurantId, int> byRestaurant;
        IdMap<ZoneId, int> byZone;
        int deliveries = 0;
    };

    std::vector<Offered> offersFor(const Alert& alert);
    std::vector<Offered> forKitchen(const Alert& alert) const;
    std::vector<Offered> forCourier(const Alert& alert);

    /// For those of the alert's orders that pass the test.
    Offered about(RemedyKind kind, const Alert& alert, const Test& test) const;
    Offered reassign(const Alert& alert, bool mustSave);
    Offered handOver(const Alert& alert) const;
    Offered message(const Alert& alert) const;
    Offered relieve(const Alert& alert) const;
    Offered pause(const Alert& alert) const;
    Offered entice(RemedyKind kind, const Alert& alert);
    Offered condition(RemedyKind kind, const Alert& alert) const;
    Offered closeRoad(const Alert& alert) const;

    /// Whether a courier can be trusted with more.
    bool isSound(CourierId courier, Seconds silence) const;
    /// These two are made when first needed.
    Recent& recent() const;
    const dispatch::Snapshot& snapshot();

    Sources m_sources;
    const LiveCity& m_city;
    const LiveView& m_view;
    Time m_now;
    std::optional<dispatch::Snapshot> m_snapshot;
    mutable std::optional<Recent> m_recent;
    std::vector<std::uint32_t> m_fit;
    std::span<const Reassignment> m_former;
};

} // namespace tiffin::service
