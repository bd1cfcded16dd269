#pragma once

#include "client/client.h"

#include <QElapsedTimer>

namespace tiffin::service {

class Engine;
class EngineHost;

/// The city's time, and how many of its seconds pass in each real one.
struct ClockReading {
    Time time;
    double rate = 1;
};

/// What an engine's thread tells its client, in one piece.
struct Update {
    std::optional<LiveSnapshot> snapshot;
    std::vector<Event> events;
    std::optional<Feed> feed;
    std::vector<std::pair<std::int64_t, AnyReply>> replies;
    ClockReading clock;
    /// Null unless it has changed.
    std::shared_ptr<const geo::StreetMap> map;
};

/// The screens' client of an engine that runs on another thread of this process. It keeps its own view, so
/// that painting never waits for the engine.
class EmbeddedClient final : public Client {
public:
    /// `first` is the host's `opening`. The host must outlive the client's last request.
    EmbeddedClient(EngineHost& host, Update first, std::shared_ptr<const geo::StreetMap> map);
    ~EmbeddedClient() override;

    void submit(Request request, ReplyHandler done) override;
    void report(std::span<const Fix> fixes) override;
    const LiveView& view() const override { return m_view; }
    const Feed& feed() const override { return m_feed; }
    Time now() const override;
    std::shared_ptr<const geo::StreetMap> streetMap() const override { return m_map; }

private:
    QString nextRequestId() override;
    void take(Update& update);

    EngineHost& m_host;
    QMetaObject::Connection m_updates;
    std::shared_ptr<const geo::StreetMap> m_map;
    LiveView m_view;
    Feed m_feed;
    ClockReading m_clock;
    QElapsedTimer m_sinceReading;
    mutable Time m_latestTime;
    QString m_name;
    std::int64_t m_keys = 0;
    std::int64_t m_requests = 0;
    std::map<std::int64_t, ReplyHandler> m_unanswered;
};

/// An embedded client's other end, on the engine's thread.
class EngineHost : public QObject {
    Q_OBJECT

public:
    explicit EngineHost(Engine& engine);

    /// The whole view and feed. Flush only once a client has been made from it.
    Update opening(ClockReading clock);
    /// Sends the client what has happened since the last time.
    void flush(ClockReading clock);
    void changeMap(std::shared_ptr<const geo::StreetMap> map) { m_next.map = std::move(map); }

    /// For the client's thread.
    void post(std::int64_t number, Request request);
    void post(std::vector<Fix> fixes);

signals:
    /// The client's requests have been run, and their replies wait for a flush.
    void answered();
    void updated(std::shared_ptr<tiffin::service::Update> update);

private:
    Engine& m_engine;
    Update m_next;
    bool m_drainAsked = false;
    bool m_feedChanged = false;
    QElapsedTimer m_sinceFeed;
};

} // namespace tiffin::service
