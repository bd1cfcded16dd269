#pragma once

#include "scenarios/day_summary.h"
#include "simulation/world.h"

namespace tiffin::service {
class DirectClient;
class Engine;
} // namespace tiffin::service

namespace tiffin::store {
class Connection;
class Transaction;
} // namespace tiffin::store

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
    /// The database is thrown away afterwards, so no commit waits for the disk.
    bool scratch = false;
    /// The database holds the world's past, and the day carries on from it.
    bool resumes = false;
    /// Slow queries get threads of their own, and are answered through the event loop. It needs `database`.
    bool readsApart = false;
    /// Adds to the city in the transaction that founds it.
    std::function<Result<>(store::Transaction&)> furnish;
    /// A summary needs a few numbers of every order and tick, which a day that never ends cannot keep.
    bool measured = true;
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
    /// Moves the clock on in long strides, with nobody about but the engine.
    Result<> idleUntil(Time time);
    /// Idles until a later world of the same city starts, and lives in that from then on.
    Result<> goOnWith(simulation::World& world);
    /// Lets the people react to commands that came from elsewhere, without moving the clock.
    void settle();
    /// No order is still to come, and those that are live, if any, can never be finished.
    bool isOver() const;

    Time now() const { return m_clock.now(); }
    Client& client();
    service::Engine& engine() { return *m_engine; }
    /// Only of a day that is measured.
    Result<DaySummary> summary();

private:
    explicit SimulatedDay(simulation::World& world);
    Result<> open(const DayOptions& options);
    Result<City> cityIn(store::Connection& connection, const City& wanted, const DayOptions& options) const;
    Result<> populate();
    Result<> live();

    simulation::World* m_world;
    SimulatedClock m_clock;
    std::unique_ptr<service::Engine> m_engine;
    std::unique_ptr<service::DirectClient> m_client;
    std::unique_ptr<DayMeter> m_meter;
    Time m_lastOrderAt;
    std::optional<Error> m_failure;
};

} // namespace tiffin::scenarios
