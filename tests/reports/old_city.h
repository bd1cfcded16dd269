#pragma once

#include "protocol/message.h"
#include "service/engine.h"
#include "service/watched_connection.h"

namespace tiffin::test {

struct OldCitySize {
    /// Both are whole blocks of the reports' archive.
    std::int64_t orders = 0;
    std::int64_t ordersEachDay = 0;
    int restaurants = 0;
    int couriers = 0;
    /// Of the evening that is played on the real engine.
    int recentOrders = 0;
};

/// A city with a long past, written by bulk SQL, and then a stretch of real commands that leaves orders live.
/// Whatever their size, two with the same days end in the same orders.
class OldCity {
public:
    /// A query that must cost the same however long the past, with an index that it must use.
    struct HotQuery {
        const char* name;
        const char* index;
        Request request;
    };

    /// Opens the database, after filling it if it is empty.
    OldCity(const QString& location, const OldCitySize& size, service::WatchedConnection::Watcher watch = {});

    /// Starts another engine in place of the present one.
    void restart();
    service::Engine& engine() { return *m_engine; }
    Time recentStretchBegan() const;
    /// A refusal throws.
    std::any must(Request request);
    std::vector<HotQuery> hotQueries() const;

private:
    template <Message M>
    typename M::Reply must(Actor actor, M message)
    {
        return std::any_cast<typename M::Reply>(must(Request::of(std::move(actor), std::move(message))));
    }
    void furnish();
    void playRecentStretch();
    void moveOn(OrderId id, int step);

    QString m_location;
    OldCitySize m_size;
    service::WatchedConnection::Watcher m_watch;
    SimulatedClock m_clock;
    std::unique_ptr<service::Engine> m_engine;
    int m_requests = 0;
};

} // namespace tiffin::test
