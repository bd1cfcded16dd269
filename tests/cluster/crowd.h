#pragma once

#include "core/random.h"
#include "net/remote/remote_client.h"

#include <deque>

namespace tiffin::test {

/// What the clients themselves saw, with no help from the database.
struct CrowdRecord {
    struct Command {
        Request request;
        /// None while it waits.
        std::optional<AnyReply> reply;
        /// It was sent again on purpose after its answer, as a caller who missed that would.
        bool repeat = false;
    };

    std::deque<Command> commands;
    /// For each console, the request ids of the events that it was given, in order.
    std::deque<QStringList> heard;
    /// When each engine, which is what its request ids begin with, gave out trips.
    std::map<QString, std::set<Time>> trips;
    int failovers = 0;
};

/// Another system that follows `/v1/events` from the start, and turns to the next server when one fails it.
class PublicFollower : public QObject {
public:
    explicit PublicFollower(std::vector<Pairing> servers);
    ~PublicFollower() override;

    const std::vector<std::int64_t>& ids() const { return m_ids; }

private:
    void follow();

    net::Line m_line;
    QPointer<QNetworkReply> m_stream;
    std::vector<std::int64_t> m_ids;
};

/// Customers, cooks, couriers and dispatchers, each with a client of their own. Those of one job are on
/// different servers, and go for the same rows at the same moment.
class Crowd : public QObject {
public:
    /// Furnishes the empty city, and begins.
    Crowd(std::vector<Pairing> servers, Seconds tick, std::uint64_t seed);

    const CrowdRecord& record() const { return m_record; }
    /// Waits until everyone has had a few more answers.
    void awaitProgress();
    /// Those who have lost their server try it again at once.
    void reconnect();
    /// Those who have failed over go back to their own servers.
    void regroup();
    /// Waits until every screen has a fix, taken from now on, of every courier.
    void awaitPositions();
    /// Stops, and waits until every command is answered and everyone has heard of it.
    void finish();

private:
    struct Person {
        void (Crowd::*job)(Person&) = nullptr;
        /// Which server is their own.
        std::size_t side = 0;
        std::unique_ptr<net::RemoteClient> client;
        int answers = 0;
    };

    void furnish(Seconds tick);
    void connectAnew(Person& person);
    void act();
    void submit(Person& person, Request request, bool repeat = false);
    template <Message M>
    void send(Person& person, Actor actor, M command);
    void order(Person& person);
    void cook(Person& person);
    void ride(Person& person);
    void dispatch(Person& person);
    void reportPositions(Person& person);

    SystemClock m_clock;
    std::vector<Pairing> m_servers;
    Random m_random;
    /// The same for everyone in one beat, so that they make the same choices.
    Random m_whim;
    std::deque<Person> m_people;
    CrowdRecord m_record;
    QTimer m_beat;
    int m_beats = 0;
};

} // namespace tiffin::test
