#include "tests/net/served_town.h"

#include "net/api/assembly.h"
#include "protocol/access.h"
#include "service/engine.h"

#include <QJsonDocument>

namespace tiffin::test {

ServedTown::ServedTown() : ServedTown(Options()) {}

ServedTown::ServedTown(Options options) : Town(options.settings, options.map), m_options(std::move(options))
{
    if (m_options.tls)
        m_certificate = net::http::Certificate::generate({"127.0.0.1"}).value();
    m_adminKey = keyFor(AccountKind::Administrator);
    startServing();
}

ServedTown::~ServedTown() = default;

QString ServedTown::url() const
{
    return (m_options.tls ? "https://127.0.0.1:" : "http://127.0.0.1:") + QString::number(m_port);
}

void ServedTown::stopServing()
{
    m_listener.reset();
    m_site.reset();
}

void ServedTown::startServing()
{
    stopServing();
    m_site = net::assembleSite({&directClient()}, engine().messageTypes(),
                               {.fingerprint = m_certificate ? m_certificate->fingerprint() : QByteArray(),
                                .limits = m_options.rates,
                                .liveBeat = 10ms});
    auto listener = net::http::Listener::open({.port = m_port,
                                               .certificate = m_certificate,
                                               .behindProxy = m_options.behindProxy,
                                               .limits = m_options.connections,
                                               .clock = &clock()},
                                              *m_site);
    if (!listener)
        throw std::runtime_error(listener.error().message.toStdString());
    m_listener = std::move(*listener);
    m_port = m_listener->port();
    m_site->setPublicUrl(url());
    net::addListenerMetrics(*m_site, *m_listener);
    settle();
}

void ServedTown::restart(Seconds downtime)
{
    stopServing();
    Town::restart(downtime);
    startServing();
}

QByteArray ServedTown::addAccount(AccountKind kind, std::optional<RestaurantId> restaurant,
                                  std::optional<CourierId> courier)
{
    const auto name = QString::fromStdString(nameOf(kind)) + u' ' + QString::number(++m_made);
    const auto account = must(Actor::administrator(), AddAccount{kind, name, {}, restaurant, courier});
    auto key = must(Actor::administrator(), IssueKey{account.id}).key.toUtf8();
    settle();
    return key;
}

QByteArray ServedTown::keyFor(AccountKind kind, std::optional<RestaurantId> restaurant)
{
    if (kind == AccountKind::Courier)
        return keyFor(addCourier(500_m));
    return addAccount(kind, worksInRestaurant(kind) && !restaurant ? Town::restaurant() : restaurant, {});
}

QByteArray ServedTown::keyFor(CourierId courier)
{
    return addAccount(AccountKind::Courier, {}, courier);
}

std::unique_ptr<HttpConnection> ServedTown::connect() const
{
    return std::make_unique<HttpConnection>(m_port, m_options.tls);
}

HttpReply ServedTown::call(const HttpRequest& request) const
{
    return connect()->call(request);
}

HttpReply ServedTown::get(const QByteArray& target, const std::optional<QByteArray>& key) const
{
    return call({"GET", target, key.value_or(m_adminKey)});
}

HttpReply ServedTown::post(const QByteArray& target, const QJsonObject& body,
                           const std::optional<QByteArray>& key, net::http::Fields headers)
{
    if (!net::http::valueIn(headers, "Idempotency-Key"))
        headers.emplace_back("Idempotency-Key", "call-" + QByteArray::number(++m_made));
    headers.emplace_back("Content-Type", "application/json");
    return call({"POST", target, key.value_or(m_adminKey), QJsonDocument(body).toJson(QJsonDocument::Compact),
                 std::move(headers)});
}

std::unique_ptr<HttpConnection> ServedTown::follow(const QByteArray& target,
                                                   const std::optional<QByteArray>& key,
                                                   net::http::Fields headers) const
{
    auto connection = connect();
    const auto head = connection->call({"GET", target, key.value_or(m_adminKey), {}, std::move(headers)});
    if (head.header("content-type") != "text/event-stream")
        throw std::runtime_error("No stream: " + std::to_string(head.status) + ' ' + head.body.toStdString());
    return connection;
}

QJsonObject ServedTown::orderBody() const
{
    const auto draft = draftOrder();
    return {{"restaurant_id", qint64(draft.restaurantId.value)},
            {"customer", QJsonObject{{"name", draft.customer.name}, {"phone", draft.customer.phone}}},
            {"dropoff", QJsonObject{{"lat", draft.dropoff->lat},
                                    {"lon", draft.dropoff->lon},
                                    {"address", draft.dropoff->address}}},
            {"lines",
             QJsonArray{QJsonObject{{"item_id", qint64(draft.lines[0].itemId.value)}, {"quantity", 1}}}}};
}

} // namespace tiffin::test
