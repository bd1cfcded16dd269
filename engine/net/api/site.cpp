#include "net/api/site.h"

#include "net/access/actors.h"
#include "net/http/language.h"
#include "protocol/visitors.h"

namespace tiffin::net {
namespace {

/// The keys of a city that has left the workspace are still remembered, and nobody here could revoke them.
bool hasDeparted(const std::optional<Error>& outage)
{
    return outage && outage->code == ErrorCode::NotFound;
}

} // namespace

Site::Site(std::vector<Client*> cities, std::vector<const MessageType*> messages, SiteOptions options)
    : m_cities(std::move(cities)),
      m_messages(std::move(messages)),
      m_options(std::move(options)),
      m_timeCommand(m_metrics.histogram("tiffin_command_seconds", "From a command's call to its commit.")),
      m_keyring(m_cities),
      m_keyRates(m_options.limits.key),
      m_addressRates(m_options.limits.address)
{
    connect(&m_keyring, &access::Keyring::accountChanged, this,
            [this](const Client* city, AccountId account) { endRevokedStreams(*city, account); });
    forEachCity([this](Client& city) { endStreamsWith(city); });
}

void Site::addCity(Client* city)
{
    m_cities.push_back(city);
    m_keyring.add(*city);
    emit cityAdded(city);
}

void Site::forEachCity(const std::function<void(Client&)>& take)
{
    for (auto* city : m_cities)
        take(*city);
    connect(this, &Site::cityAdded, this, [take](Client* city) { take(*city); });
}

std::optional<Error> Site::outageOf(const Client& city) const
{
    return city.isConnected() ? std::nullopt : std::optional(m_options.outageOf(city.view().city().id));
}

Client* Site::city(CityId id) const
{
    const auto found =
        std::ranges::find(m_cities, id, [](const Client* city) { return city->view().city().id; });
    return found == m_cities.end() ? nullptr : *found;
}

qsizetype Site::bodyLimit(const http::Request& head)
{
    http::Fields values;
    const auto* endpoint = m_router.find(head.method, head.path, values);
    if (!endpoint)
        return Endpoint::usualBodyLimit;
    if (endpoint->bodyLimit <= Endpoint::usualBodyLimit || endpoint->access == Endpoint::Access::Public)
        return endpoint->bodyLimit;
    // A stranger is not given the room of an import.
    const auto grant = m_keyring.find(access::bearerKey(head.header("authorization")));
    const auto* message = endpoint->operation.message;
    return grant && (!message || access::mayCall(grant->caller, *message)) ? endpoint->bodyLimit
                                                                           : Endpoint::usualBodyLimit;
}

http::Response Site::refusal(int status, const QString& detail)
{
    auto code = status == 503 ? ErrorCode::Stopped : ErrorCode::Unreachable;
    if (status == 413 || status == 431)
        code = ErrorCode::TooLarge;
    else if (status == 429)
        code = ErrorCode::RateLimited;
    return problem({code, detail}, status);
}

http::Response Site::unrouted(const http::Request& request) const
{
    const auto methods = m_router.methodsOf(request.path).join(", ");
    if (methods.isEmpty())
        return problem({ErrorCode::NotFound, tr("There is no such route. /v1/openapi.json lists them.")});
    auto response =
        problem({ErrorCode::Invalid, tr("This route takes only %1.").arg(QString::fromLatin1(methods))}, 405,
                {{"code", "method_not_allowed"}});
    response.headers.emplace_back("Allow", methods);
    return response;
}

void Site::handle(http::Request request, http::Responder responder)
{
    Call::Facts facts{std::move(request), std::move(responder)};
    const auto* endpoint = m_router.find(facts.request.method, facts.request.path, facts.pathValues);
    if (!endpoint)
        return facts.responder.send(unrouted(facts.request));
    if (endpoint->access == Endpoint::Access::Public)
        return servePublic(*endpoint, std::move(facts));

    const auto key = access::bearerKey(facts.request.header("authorization"));
    if (auto grant = m_keyring.find(key))
        return serveKeyed(*endpoint, std::move(facts), std::move(*grant));
    const auto index = endpoint - endpoints().data();
    m_keyring.resolve(key, facts.request.address, [this, index, facts](Result<access::Grant> grant) {
        const SpokenIn callers(http::languageOf(facts.request));
        serveKeyed(endpoints()[index], facts, std::move(grant));
    });
}

Result<Client*> Site::cityNamedIn(const http::Request& request) const
{
    const auto named = request.parameter("city");
    if (!named)
        return nullptr;
    bool whole = false;
    const CityId id{named->toLongLong(&whole)};
    if (!whole)
        return Error{ErrorCode::Invalid, tr("The parameter city must be a city's id.")};
    if (auto* found = city(id))
        return found;
    return Error{ErrorCode::NotFound, tr("There is no such city.")};
}

void Site::servePublic(const Endpoint& endpoint, Call::Facts facts)
{
    const auto named = cityNamedIn(facts.request);
    facts.city = named && *named ? *named : m_cities.front();
    const Call call(*this, std::move(facts));
    if (endpoint.metered) {
        if (const auto source = access::sourceOf(call.address()); !m_addressRates.take(source, now()))
            return call.refuseFor(m_addressRates.wait(source, now()));
    }
    if (!named)
        return call.refuse(named.error());
    if (const auto outage = *named ? outageOf(**named) : std::nullopt)
        return call.refuse(*outage);
    endpoint.handler(call);
}

void Site::serveKeyed(const Endpoint& endpoint, Call::Facts facts, Result<access::Grant> grant)
{
    if (!grant) {
        const Call stranger(*this, std::move(facts));
        return grant.error().code == ErrorCode::RateLimited ? stranger.refuseFor(access::Keyring::pause)
                                                            : stranger.refuse(grant.error());
    }
    const auto named = cityNamedIn(facts.request);
    const auto ownCity = grant->city->view().city().id;
    const bool elsewhere = named && *named && *named != grant->city;
    facts.city = grant->city;
    if (elsewhere && grant->caller.allCities && !endpoint.staysInKeysCity) {
        facts.city = *named;
        facts.visitor = grant->caller;
        facts.visitor->accountId = visitorId(ownCity, grant->caller.accountId);
    }
    facts.grant = std::move(*grant);
    const Call call(*this, std::move(facts));
    if (endpoint.metered) {
        const auto key =
            QByteArray::number(ownCity.value) + '.' + QByteArray::number(call.grant().keyId.value);
        if (!m_keyRates.take(key, now()))
            return call.refuseFor(m_keyRates.wait(key, now()));
    }
    if (!named)
        return call.refuse(named.error());
    if (elsewhere && !call.caller().allCities)
        return call.refuse({ErrorCode::Forbidden, tr("This key belongs to another city.")});
    if ((elsewhere || endpoint.staysInKeysCity) && hasDeparted(outageOf(*call.grant().city)))
        return call.refuse({ErrorCode::Forbidden, tr("This key's city has moved to another workspace.")});
    if (const auto* message = endpoint.operation.message;
        message && !access::mayCall(call.caller(), *message))
        return call.refuse(access::notForCaller(call.caller(), *message));
    if (const auto outage = outageOf(call.city()); outage && !endpoint.staysInKeysCity)
        return call.refuse(*outage);
    endpoint.handler(call);
}

std::shared_ptr<http::Stream> Site::openStream(const Call::Facts& call, qsizetype largestBacklog)
{
    if (!call.grant)
        return call.responder.stream(largestBacklog);

    auto& open = m_streams[{call.grant->city, call.grant->caller.accountId}];
    std::erase_if(open, [](const OpenStream& each) { return !each.stream->isOpen(); });
    if (std::ssize(open) >= m_options.limits.streamsPerAccount) {
        auto response = problem({ErrorCode::RateLimited, tr("This account has too many streams open.")});
        response.headers.emplace_back("Retry-After", "5");
        call.responder.send(std::move(response));
    } else if (!m_keyring.holds(*call.grant)) {
        call.responder.send(problem({ErrorCode::Unauthenticated, tr("This key has been revoked.")}));
    }
    // After a refusal this is a stream that is already closed.
    auto stream = call.responder.stream(largestBacklog);
    if (stream->isOpen())
        open.push_back({*call.grant, stream, call.city});
    return stream;
}

// A screen that kept its stream would pass for up to date.
void Site::endStreamsWith(Client& city)
{
    connect(&city, &Client::connectionChanged, this, [this, &city] {
        for (const auto& [account, streams] : m_streams) {
            for (const auto& open : streams) {
                if ((open.city == &city && !city.isConnected()) ||
                    (open.grant.city == &city && hasDeparted(outageOf(city))))
                    open.stream->close();
            }
        }
    });
}

void Site::endRevokedStreams(const Client& city, AccountId account)
{
    const auto open = m_streams.find({&city, account});
    if (open == m_streams.end())
        return;
    for (const auto& [grant, stream, served] : open->second) {
        if (!m_keyring.holds(grant))
            stream->close();
    }
}

} // namespace tiffin::net
