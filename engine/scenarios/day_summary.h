#pragma once

#include "core/id_map.h"
#include "core/result.h"
#include "protocol/events.h"

#include <QObject>

namespace tiffin::service {
class Engine;
}

namespace tiffin::scenarios {

/// How a simulated day went. Spans are minutes, and a figure is absent if nothing was there to measure.
struct DaySummary {
    QString city;
    Policy policy = Policy::Matching;
    int restaurants = 0;
    int couriers = 0;
    int placed = 0;
    int delivered = 0;
    /// With rejected and failed.
    int cancelled = 0;
    int open = 0;
    /// The most orders that were live at once.
    int peakOpen = 0;
    std::optional<double> clickToDoorMean;
    std::optional<double> clickToDoorP90;
    /// The mean for the last quarter of the orders placed, which is far above the day's if a backlog grew.
    std::optional<double> clickToDoorLastQuarter;
    /// From the pickup to the door.
    std::optional<double> rideMean;
    std::optional<double> ordersPerTrip;
    /// The share of picked-up orders that never entered the open pool.
    std::optional<double> acceptedWithoutPool;
    /// How far the arrival estimate given at acceptance was from the truth.
    std::optional<double> etaErrorMedian;
    /// The same for the ready time, as the engine predicted it and as the restaurant promised it.
    std::optional<double> readyErrorMedian;
    std::optional<double> promiseErrorMedian;
    /// Those two for the restaurants whose word is habitually wrong: by a quarter, over five orders or more.
    std::optional<double> unreliableReadyErrorMedian;
    std::optional<double> unreliablePromiseErrorMedian;
    /// Wall-clock milliseconds from a tick's snapshot to its commit, and for one refresh of all estimates.
    std::optional<double> tickMsP99;
    std::optional<double> estimatesMsP99;
    double simulatedMinutes = 0;
    std::int64_t events = 0;
    /// SHA-256 of the event log.
    QString logDigest;
    std::vector<QString> notes;
    TIFFIN_FIELDS(city, policy, restaurants, couriers, placed, delivered, cancelled, open, peakOpen,
                  clickToDoorMean, clickToDoorP90, clickToDoorLastQuarter, rideMean, ordersPerTrip,
                  acceptedWithoutPool, etaErrorMedian, readyErrorMedian, promiseErrorMedian,
                  unreliableReadyErrorMedian, unreliablePromiseErrorMedian, tickMsP99, estimatesMsP99,
                  simulatedMinutes, events, logDigest, notes)
};

/// Watches an engine from its first event and sums up its day.
class DayMeter : public QObject {
public:
    explicit DayMeter(service::Engine& engine);

    Result<DaySummary> summary() const;

private:
    /// What was expected when an order was accepted.
    struct Quote {
        Time readyAt;
        Time arrivalAt;
    };

    struct KitchenErrors {
        std::vector<double> predicted;
        std::vector<double> promised;
        /// The true time over the promised one.
        std::vector<double> ratios;
    };

    void note(const Order& order);
    void sumUpKitchens(DaySummary& summary) const;

    service::Engine& m_engine;
    Time m_startedAt;
    IdMap<OrderId, Quote> m_quotes;
    int m_peakOpen = 0;
    int m_pickedUp = 0;
    int m_pooled = 0;
    IdMap<OrderId, double> m_clickToDoor;
    std::vector<double> m_rides;
    std::vector<double> m_etaErrors;
    IdMap<RestaurantId, KitchenErrors> m_kitchens;
    std::vector<double> m_ticks;
    std::vector<double> m_refreshes;
};

} // namespace tiffin::scenarios
