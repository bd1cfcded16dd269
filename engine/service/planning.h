#pragma once

#include "dispatch/planner.h"
#include "service/snapshots.h"

#include <atomic>
#include <future>

namespace tiffin::service {

/// Runs the planner for each tick. Under a real clock it does so on another thread, with a deadline.
class Planning {
public:
    Planning(const Knowledge& known, const Clock& clock, std::uint64_t seed, int threads)
        : m_known(known), m_clock(clock), m_seed(seed), m_threads(threads)
    {
    }
    ~Planning();

    /// While it is, the travel times must not be corrected.
    bool isRunning() const { return m_running.valid(); }
    void start();
    /// The plan that `start` began, once it is made. A simulated clock waits for it.
    /// Its trips are only those that need no dispatcher's approval.
    const dispatch::Plan* collect();
    /// Drops the plan that is being made.
    void abandon();
    const dispatch::Plan& last() const { return m_last; }
    /// Takes another engine's plan for its own last one. All its trips await a dispatcher.
    void adopt(dispatch::Plan plan);
    /// The last plan's other trips, but for those whose orders or routes have changed since.
    std::vector<AssignTrip> proposals() const;

    /// The orders that have waited long enough for their next step.
    std::vector<EscalateOrder> escalations() const;
    /// The uncollected orders of couriers who have long been silent, but for those that a dispatcher gave
    /// them.
    std::vector<UnassignOrders> recalls() const;

private:
    /// That of the zone of its restaurant.
    DispatchMode modeOf(const Order& order) const;
    /// The most cautious of its orders'.
    DispatchMode modeOf(const AssignTrip& trip) const;
    bool isCurrent(const AssignTrip& trip) const;
    dispatch::Snapshot snapshotToPlan(Time now) const;

    Knowledge m_known;
    const Clock& m_clock;
    std::uint64_t m_seed;
    int m_threads;
    dispatch::Plan m_last;
    std::vector<AssignTrip> m_proposals;
    std::atomic<bool> m_stopping = false;
    std::future<dispatch::Plan> m_running;
};

} // namespace tiffin::service
