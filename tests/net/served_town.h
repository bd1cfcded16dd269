#pragma once

#include "net/api/site.h"
#include "tests/net/http_client.h"
#include "tests/support/town.h"

namespace tiffin::test {

/// A town with the whole site on a loopback port, on the test's own thread. The server's deadlines and rates
/// follow the town's clock.
class ServedTown : public Town {
public:
    struct Options {
        CitySettings settings;
        std::shared_ptr<const geo::StreetMap> map;
        net::http::ConnectionLimits connections;
        net::RateLimits rates;
        bool tls = false;
        bool behindProxy = false;
    };

    ServedTown();
    explicit ServedTown(Options options);
    ~ServedTown();

    net::Site& site() { return *m_site; }
    net::http::Listener& listener() { return *m_listener; }
    quint16 port() const { return m_port; }
    /// Such as `http://127.0.0.1:40123`, which is also the public address.
    QString url() const;
    /// Drops every connection and stops listening, as a lost link does.
    void stopServing();
    /// Listens again on the same port.
    void startServing();
    /// Restarts the engine too.
    void restart(Seconds downtime = 0s);

    const QByteArray& adminKey() const { return m_adminKey; }
    /// A new account's key. A manager, waiter or kitchen screen is Spice Route's unless another is given.
    QByteArray keyFor(AccountKind kind, std::optional<RestaurantId> restaurant = {});
    QByteArray keyFor(CourierId courier);

    std::unique_ptr<HttpConnection> connect() const;
    /// Each on a connection of its own. Without a key, `get` and `post` use the administrator's.
    HttpReply call(const HttpRequest& request) const;
    HttpReply get(const QByteArray& target, const std::optional<QByteArray>& key = {}) const;
    /// With a new Idempotency-Key, unless the headers have one.
    HttpReply post(const QByteArray& target, const QJsonObject& body = {},
                   const std::optional<QByteArray>& key = {}, net::http::Fields headers = {});
    /// Opens a stream, and throws unless it is given one.
    std::unique_ptr<HttpConnection> follow(const QByteArray& target,
                                           const std::optional<QByteArray>& key = {},
                                           net::http::Fields headers = {}) const;

    /// The body that orders one Paneer tikka for Asha Rao.
    QJsonObject orderBody() const;

private:
    QByteArray addAccount(AccountKind kind, std::optional<RestaurantId> restaurant,
                          std::optional<CourierId> courier);

    Options m_options;
    std::optional<net::http::Certificate> m_certificate;
    std::unique_ptr<net::Site> m_site;
    std::unique_ptr<net::http::Listener> m_listener;
    quint16 m_port = 0;
    QByteArray m_adminKey;
    int m_made = 0;
};

/// `/v1/orders/7/transitions` from "/v1/orders/", the id and "/transitions".
template <class Tag>
QByteArray pathOf(const char* before, Id<Tag> id, const char* after = "")
{
    return before + QByteArray::number(id.value) + after;
}

} // namespace tiffin::test
