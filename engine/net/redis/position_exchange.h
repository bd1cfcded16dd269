#pragma once

#include "core/ids.h"
#include "net/redis/connection.h"

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace tiffin {
class Client;
struct City;
} // namespace tiffin

namespace tiffin::net::redis {

struct Pigeonhole;

struct ExchangeOptions {
    /// Between trades, and between tries while Redis is lost.
    Millis pace = 200ms;
    Millis retry = 1s;
    /// How long Redis may be silent.
    Millis patience = 2s;
    /// As long as an engine keeps a fix.
    Millis lifetime = 30min;
    /// Between looks for other servers, without Redis. A server that has died is listed for less than this.
    Millis lookEvery = 12s;
};

/// Shares couriers' positions with the other servers of the same cities, through Redis.
///
/// Only its own thread talks to Redis. An engine leaves fixes for it and collects others', at most one for
/// each courier either way, so a Redis that is lost or hangs costs neither time nor memory.
class PositionExchange : public QObject {
    Q_OBJECT

public:
    /// With no address it shares nothing, and only says so if it finds other servers.
    explicit PositionExchange(std::optional<Address> address, ExchangeOptions options = {});
    ~PositionExchange() override;

    /// Shares a city's positions for as long as its client lives. Call it on the client's thread.
    void join(Client& city);
    /// Why positions are not shared just now, as a sentence. Empty while they are. Any thread may ask.
    QString trouble() const;
    bool hasRedis() const { return m_address.has_value(); }

signals:
    /// Trouble has begun or ended. It comes from any thread, once for each change.
    void changed(const QString& sentence);

private:
    void lookForOthers(Client& city);
    void noteCrowding(const City& city, bool crowded);
    void keepTrading(const std::stop_token& stop);
    Error tradeUntilFailure(const std::stop_token& stop);
    Result<> trade(Connection& connection, const QByteArray& script, bool first);
    bool rest(const std::stop_token& stop, Millis span);
    void setTrouble(const QString& trouble);

    std::optional<Address> m_address;
    ExchangeOptions m_options;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_resting;
    std::vector<std::weak_ptr<Pigeonhole>> m_cities;
    QString m_trouble;
    /// The cities that other servers run too, while there is no Redis.
    std::set<CityId> m_crowded;
    std::jthread m_thread;
};

} // namespace tiffin::net::redis
