#pragma once

#include "client/live_view.h"
#include "protocol/feed.h"

#include <QObject>

namespace tiffin::geo {
class TravelTimes;
struct StreetMap;
} // namespace tiffin::geo

namespace tiffin::store {
class Connection;
class Transaction;
} // namespace tiffin::store

namespace tiffin::service {

struct EngineOptions {
    /// Tells apart the requests of engines that share a database.
    QString name = "engine";
    std::uint64_t seed = 1;
    /// For the planner.
    int threads = 1;
    /// Off for a tool that works beside the city's real engine, whose lessons it would overwrite.
    bool savesLearning = true;
    /// The name of the server that it runs in. With one, on PostgreSQL, it plans only while it holds the
    /// city's lease, and its `name` must be unique.
    QString server;
    /// Opens one more connection to the same database, on any thread. With it, slow queries run on threads of
    /// their own and are answered through the engine's event loop. Without it they run in their turn.
    std::function<Result<std::unique_ptr<store::Connection>>()> openReader;
};

/// One city's engine: the door, the log follower, the timers, the tick and the estimates.
///
/// It belongs to one thread and does nothing by itself: its owner calls `drain` when requests wait, and
/// `advance` as time passes.
class Engine : public QObject {
    Q_OBJECT

public:
    /// The clock must outlive the engine.
    static Result<std::unique_ptr<Engine>> start(std::unique_ptr<store::Connection> connection, CityId city,
                                                 const Clock& clock, std::unique_ptr<geo::TravelTimes> travel,
                                                 const EngineOptions& options = {});
    /// Saves what it has learned. Requests that still wait get no reply.
    ~Engine() override;

    /// Queues a command or a query. `done` may be empty.
    void submit(Request request, ReplyHandler done);
    bool hasRequests() const;
    /// Runs the requests that wait, and those that their events and replies lead to.
    void drain();
    void report(std::span<const Fix> fixes);
    /// Follows other writers of the database, and does what is due at the clock's time.
    void advance();
    /// Takes in what other engines have announced. Call it on `woken`.
    void follow();
    /// Whether it is the one engine that plans for its city. A lone engine always is.
    bool leads() const;
    /// Goes on with another map's travel times, keeping the couriers' positions. Not from a reply or a
    /// signal.
    Result<> changeTravelTimes(std::unique_ptr<geo::TravelTimes> travel);
    /// Lets alerts name the map's districts. Call it again after changing the travel times.
    void nameDistricts(const geo::StreetMap& map);

    /// Every command and query that it answers, in the order of their names.
    std::vector<const MessageType*> messageTypes() const;
    const LiveView& view() const;
    const Feed& feed() const;
    Time now() const;
    /// Runs `work` on one moment of the city's tables.
    Result<> read(const std::function<void(store::Transaction&)>& work);

signals:
    void eventApplied(const tiffin::Event& event);
    void feedChanged();
    /// Wall-clock time, from a tick's snapshot to its commit.
    void ticked(std::chrono::nanoseconds took);
    void estimatesRefreshed(std::chrono::nanoseconds took);
    /// Another engine has written something. Connect to it through the event loop.
    void woken();
    void leadChanged(bool leads);
    /// The database failed. The engine goes on trying.
    void storeFailed(const tiffin::Error& error);

private:
    struct Parts;

    explicit Engine(std::unique_ptr<Parts> parts);
    template <Message M>
    void send(Actor actor, M command)
    {
        submit(Request::of(std::move(actor), std::move(command), nextRequestId()), {});
    }
    QString nextRequestId();
    void runWaiting();
    void publish(const Event& event);
    void scrub();
    void catchUp();
    void fireTimers();
    void listen();
    void takeNews();
    void keepLease();
    void takeOver();
    void tick();
    void sharePlan();
    void followPlan();
    void workAsLeader();
    void writeAsLeader(const std::function<void(store::Transaction&)>& work);
    /// Tells of a failure.
    bool succeeded(const Result<>& outcome);
    void keepUp();
    void saveLearning();

    std::unique_ptr<Parts> m_parts;
};

} // namespace tiffin::service
