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
    /// Wall-clock milliseconds from a tick's snapshot to its commit, and for one refresh of all estimates.
    std::optional<double> tickMsP99;
    std::optional<double> estimatesMsP99;
    double simulatedMinutes = 0;
    std::int64_t events = 0;
    /// SHA-256 of the event log.
    QString logDigest;
    std::vector<QString> notes;
    TIFFIN_FIELDS(city, policy, restaurants, couriers, placed, delivered, cancelled, open, peakOpen,
                  clickToDoorMean, clickToDoorP90, rideMean, ordersPerTrip, acceptedWithoutPool,
                  etaErrorMedian, readyErrorMedian, promiseErrorMedian, tickMsP99, estimatesMsP99,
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

    void note(const Order& order);

    service::Engine& m_engine;
    Time m_startedAt;
    IdMap<OrderId, Quote> m_quotes;
    int m_peakOpen = 0;
    int m_pickedUp = 0;
    int m_pooled = 0;
    std::vector<double> m_clickToDoor;
    std::vector<double> m_rides;
    std::vector<double> m_etaErrors;
    std::vector<double> m_readyErrors;
    std::vector<double> m_promiseErrors;
    std::vector<double> m_ticks;
    std::vector<double> m_refreshes;
};

} // namespace tiffin::scenarios
