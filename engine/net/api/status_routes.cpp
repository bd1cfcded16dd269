#include "net/api/assembly.h"
#include "net/api/openapi.h"
#include "net/api/routes.h"
#include "protocol/integration.h"
#include "protocol/json.h"
#include "protocol/shape.h"

#include <QFile>
#include <QJsonDocument>

#include <unistd.h>

namespace tiffin::net {
namespace {

struct Health {
    /// "degraded" while some cities do not answer or take no changes.
    QString status = "ok";
    std::vector<CityId> unavailable;
    /// "ok", "lost", or "missing" where several servers have none. None where none is needed.
    std::optional<QString> redis;
    TIFFIN_FIELDS(status, unavailable, redis)
};

std::optional<QString> redisStateOf(const Site& site)
{
    const auto state = site.options().redisState ? site.options().redisState() : QString();
    return state.isEmpty() ? std::nullopt : std::optional(state);
}

/// Healthy is an engine that answers from its database and can write to it. A balancer must not drop a server
/// for one shard's outage, so any city will do, unless one is named.
void answerHealth(const Call& call)
{
    struct Round {
        Health health;
        std::size_t answers = 0;
        bool anyWell = false;
        Error failure{ErrorCode::StoreFailed, Site::tr("The database does not answer.")};
    };
    auto cities = call.request().parameter("city") ? std::vector{&call.city()} : call.site().cities();
    const auto round = std::make_shared<Round>(Round{{.redis = redisStateOf(call.site())}});
    for (auto* city : cities) {
        city->send(Actor::system(), ListOrderRecords{.before = OrderId{1}}, &call.site(),
                   [=, all = cities.size()](const auto& reply) {
                       const auto& obstacle = city->feed().obstacle;
                       round->anyWell = round->anyWell || (reply && !obstacle);
                       round->failure = obstacle.value_or(round->failure);
                       // One that is not found has left the workspace.
                       if (obstacle || (!reply && reply.error().code != ErrorCode::NotFound)) {
                           round->health.status = "degraded";
                           round->health.unavailable.push_back(city->view().city().id);
                       }
                       if (++round->answers < all)
                           return;
                       std::ranges::sort(round->health.unavailable);
                       if (round->anyWell)
                           call.replyJson(json::encode(round->health));
                       else
                           call.refuse(round->failure);
                   });
    }
}

/// A key is given the server's figures and its own city's.
void answerMetrics(const Call& call)
{
    if (call.caller().restaurantId || call.caller().courierId)
        return call.refuse({ErrorCode::Forbidden, Site::tr("Metrics need a key for the whole city.")});
    const auto own = "city=\"" + QByteArray::number(call.city().view().city().id.value) + '"';
    auto lines = call.site().metrics().text().split('\n');
    lines.removeIf([&](const QByteArray& line) { return line.contains("city=\"") && !line.contains(own); });
    call.reply({200, "text/plain; version=0.0.4; charset=utf-8", lines.join('\n')});
}

double residentBytes()
{
    QFile file("/proc/self/statm");
    const auto pages = file.open(QFile::ReadOnly) ? file.readAll().split(' ').value(1).toDouble() : 0;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE));
}

void addCityMetrics(Metrics& metrics, const Client& city)
{
    const auto label = "{city=\"" + QByteArray::number(city.view().city().id.value) + "\"}";
    const auto& view = city.view();
    metrics.counter("tiffin_events_total" + label, "Events in the log.", [&view] { return view.sequence(); });
    metrics.gauge("tiffin_city_up" + label, "Whether the city runs.",
                  [&city] { return city.isConnected() ? 1 : 0; });
    metrics.gauge("tiffin_city_writable" + label, "Whether its database takes changes.",
                  [&city] { return city.feed().obstacle ? 0 : 1; });
    metrics.gauge("tiffin_orders_live" + label, "Orders under way.",
                  [&view] { return view.orders().size(); });
    metrics.gauge("tiffin_orders_without_courier" + label, "Accepted deliveries that no courier has.",
                  [&view] { return std::ranges::count_if(view.orders(), &Order::needsCourier); });
    metrics.gauge("tiffin_offers_open" + label, "Offers that await an answer.",
                  [&view] { return view.offers().size(); });
    metrics.gauge("tiffin_couriers_on_shift" + label, "Couriers on shift.",
                  [&view] { return std::ranges::count_if(view.couriers(), &Courier::onShift); });
}

} // namespace

void addStatusRoutes(Site& site)
{
    site.metrics().gauge("process_resident_memory_bytes", "Resident memory.", residentBytes);
    site.metrics().counter("process_cpu_seconds_total", "Processor time.",
                           [] { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; });
    site.metrics().gauge("tiffin_positions_shared",
                         "Whether positions reach the other servers through Redis.",
                         [&site] { return redisStateOf(site) == "ok" ? 1 : 0; });
    site.forEachCity([&site](const Client& city) { addCityMetrics(site.metrics(), city); });

    site.add({.method = "GET",
              .pattern = "/v1/health",
              .access = Endpoint::Access::Public,
              .operation = {.id = "get_health",
                            .summary = Site::tr("Check that the engines answer"),
                            .reply = &shapeOf<Health>()},
              .handler = [](const Call& call) { answerHealth(call); }});
    for (const auto* pattern : {"/v1/metrics", "/metrics"}) {
        site.add({.method = "GET",
                  .pattern = pattern,
                  .operation = {.id = "get_metrics",
                                .summary = Site::tr("Get figures for Prometheus"),
                                .replyType = "text/plain"},
                  .handler = answerMetrics});
    }
    site.add({.method = "GET",
              .pattern = "/v1/openapi.json",
              .access = Endpoint::Access::Public,
              .operation = {"get_openapi", Site::tr("Get this document")},
              .handler = [document = std::make_shared<QByteArray>()](const Call& call) {
                  if (document->isEmpty())
                      *document =
                          QJsonDocument(describeApi(call.site().endpoints())).toJson(QJsonDocument::Compact);
                  call.replyJson(*document);
              }});
}

void addListenerMetrics(Site& site, const http::Listener& listener)
{
    auto& metrics = site.metrics();
    const auto& figures = listener.figures();
    metrics.gauge("tiffin_http_connections", "Open connections.", [&figures] { return figures.connections; });
    metrics.gauge("tiffin_http_connections_limit", "The most connections that are served.",
                  [&figures] { return figures.mostConnections; });
    metrics.gauge("tiffin_http_streams", "Open streams of events.", [&figures] { return figures.streams; });
    metrics.counter("tiffin_http_dropped_total", "Clients dropped for being too slow.",
                    [&figures] { return figures.dropped; });
    for (int digit = 2; digit <= 5; ++digit) {
        metrics.counter("tiffin_http_requests_total{status=\"" + QByteArray::number(digit) + "xx\"}",
                        "Requests answered.", [&figures, digit] { return figures.replies.at(digit); });
    }
}

} // namespace tiffin::net
