#pragma once

#include "net/api/endpoint.h"
#include "net/api/metrics.h"
#include "net/api/router.h"
#include "net/http/listener.h"
#include "net/http/rate_limiter.h"

namespace tiffin::net {

struct RateLimits {
    http::Allowance key{1'000, 5'000};
    /// Calls that need no key.
    http::Allowance address{200, 2'000};
    int streamsPerAccount = 200;
};

struct SiteOptions {
    /// What links and QR codes start with, such as `https://orders.example.com`, with no slash at its end.
    QString publicUrl;
    /// Of the generated certificate, which screens pin. Empty where there is nothing to pin.
    QByteArray fingerprint;
    RateLimits limits;
    /// How often screens are sent positions and estimates.
    Millis liveBeat = 1s;
    /// What the callers of a city that is not connected are told.
    std::function<Error(CityId)> outageOf = [](CityId) { return Error{ErrorCode::Unreachable}; };
    /// Empty where there is no Redis.
    std::function<QString()> redisState;
};

/// What is served: the cities, the routes and the metrics. It belongs to the thread of its cities' clients.
///
/// A feature keeps its state in a QObject whose parent is the site. The listener is destroyed before the
/// site, and the site before its cities.
class Site : public QObject, public http::Service {
    Q_OBJECT

public:
    /// There is at least one city. `messages` are the engine's.
    Site(std::vector<Client*> cities, std::vector<const MessageType*> messages, SiteOptions options = {});

    const std::vector<Client*>& cities() const { return m_cities; }
    void addCity(Client* city);
    /// Calls `take` for each city, now and whenever one is added.
    void forEachCity(const std::function<void(Client&)>& take);
    /// A part that a feature keeps for each city, present or to come.
    template <class Part, class... Arguments>
    std::function<Part&(const Call&)> partForEachCity(Arguments... arguments)
    {
        const auto parts = std::make_shared<std::map<const Client*, Part*>>();
        forEachCity([=, this](Client& city) { parts->emplace(&city, new Part(city, arguments..., this)); });
        return [parts](const Call& call) -> Part& { return *parts->at(&call.city()); };
    }
    /// None while the city runs.
    std::optional<Error> outageOf(const Client& city) const;
    /// Null if it is not served here.
    Client* city(CityId id) const;
    const std::vector<const MessageType*>& messages() const { return m_messages; }
    Time now() const { return m_cities.front()->now(); }

    /// Replaces any route of the same method and path, so a feature can take over its message's route.
    void add(Endpoint endpoint) { m_router.add(std::move(endpoint)); }
    const std::vector<Endpoint>& endpoints() const { return m_router.endpoints(); }

    const SiteOptions& options() const { return m_options; }
    Metrics& metrics() { return m_metrics; }
    /// Notes how long a command took, from its call to its engine's answer.
    void timeCommand(double seconds) const { m_timeCommand(seconds); }
    access::Keyring& keyring() { return m_keyring; }
    const QString& publicUrl() const { return m_options.publicUrl; }
    void setPublicUrl(const QString& url) { m_options.publicUrl = url; }
    const QByteArray& fingerprint() const { return m_options.fingerprint; }

    /// Opens a stream for a call. One with a key is checked again whenever its account changes.
    std::shared_ptr<http::Stream> openStream(const Call::Facts& call, qsizetype largestBacklog);

    qsizetype bodyLimit(const http::Request& head) override;
    void handle(http::Request request, http::Responder responder) override;
    http::Response refusal(int status, const QString& detail) override;

signals:
    /// A call's command or query is about to go to its city, so what should come before it must go now.
    void submitting();
    void cityAdded(tiffin::Client* city);

private:
    struct OpenStream {
        access::Grant grant;
        std::shared_ptr<http::Stream> stream;
        const Client* city = nullptr;
    };

    http::Response unrouted(const http::Request& request) const;
    Result<Client*> cityNamedIn(const http::Request& request) const;
    void servePublic(const Endpoint& endpoint, Call::Facts facts);
    void serveKeyed(const Endpoint& endpoint, Call::Facts facts, Result<access::Grant> grant);
    void endStreamsWith(Client& city);
    void endRevokedStreams(const Client& city, AccountId account);

    std::vector<Client*> m_cities;
    std::vector<const MessageType*> m_messages;
    SiteOptions m_options;
    Router m_router;
    Metrics m_metrics;
    std::function<void(double)> m_timeCommand;
    access::Keyring m_keyring;
    http::RateLimiter m_keyRates;
    http::RateLimiter m_addressRates;
    std::map<std::pair<const Client*, AccountId>, std::vector<OpenStream>> m_streams;
};

} // namespace tiffin::net
