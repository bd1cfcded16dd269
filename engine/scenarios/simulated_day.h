#pragma once

#include "scenarios/day_summary.h"
#include "simulation/world.h"

namespace tiffin::service {
class DirectClient;
class Engine;
} // namespace tiffin::service

namespace tiffin::scenarios {

struct DayOptions {
    /// An empty database to fill. With none, the day is kept in a temporary file that is gone afterwards.
    QString database;
    /// In place of the world's own.
    std::optional<Policy> policy;
    std::optional<bool> batching;
    std::uint64_t seed = 1;
    /// For the planner. The day is the same for any number; none means one for each core.
    std::optional<int> threads;
};

/// A world and a real engine on one simulated clock. It belongs to the thread that starts it.
class SimulatedDay {
public:
    /// The world must outlive the day.
    static Result<std::unique_ptr<SimulatedDay>> start(simulation::World& world,
                                                       const DayOptions& options = {});
    ~SimulatedDay();

    /// Moves the clock on by the world's step, and lets the people and the planner act. It fails only if the
    /// store does.
    Result<> step();
    Result<> runUntil(Time time);
    Result<> runToEnd();
    /// Lets the people react to commands that came from elsewhere, without moving the clock.
    void settle();
    /// No order is still to come, and those that are live, if any, can never be finished.
    bool isOver() const;

    Time now() const { return m_clock.now(); }
    Client& client();
    service::Engine& engine() { return *m_engine; }
    Result<DaySummary> summary();

private:
    explicit SimulatedDay(simulation::World& world);
    Result<> open(const DayOptions& options);
    Result<> live();

    simulation::World& m_world;
    SimulatedClock m_clock;
    std::unique_ptr<service::Engine> m_engine;
    std::unique_ptr<service::DirectClient> m_client;
    std::unique_ptr<DayMeter> m_meter;
    Time m_lastOrderAt;
    std::optional<Error> m_failure;
};

} // namespace tiffin::scenarios
