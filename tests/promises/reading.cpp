#include "tests/promises/reading.h"

#include "catalog/cities.h"
#include "client/past_city.h"
#include "geo/street_map.h"
#include "protocol/json.h"
#include "protocol/reports.h"
#include "service/public_log.h"
#include "store/event_log.h"
#include "store/migrations.h"
#include "tests/promises/records.h"

#include <QJsonDocument>

namespace tiffin::test {
namespace {

constexpr CityId firstCity{1};

QJsonObject objectIn(const QByteArray& text)
{
    return QJsonDocument::fromJson(text).object();
}

QJsonObject rowsByName(const std::vector<LiveRow>& rows, const QStringList& tables = {})
{
    QJsonObject named;
    for (const auto& row : rows) {
        const auto entry = objectIn(store::encodeRow(row));
        if (const auto table = entry["table"].toString(); tables.isEmpty() || tables.contains(table))
            named[table + u' ' + QString::number(entry["row"]["id"].toInteger())] = entry["row"];
    }
    return named;
}

QJsonObject publicLogIn(store::Transaction& tx)
{
    QJsonObject log;
    for (std::int64_t after = -1, cursor = 0; after != cursor;) {
        after = cursor;
        const auto page = kept(service::readPublicEvents(tx, {after}));
        for (const auto& event : page.items)
            log[QString::number(event.id)] = objectIn(event.toJson());
        cursor = page.cursor;
    }
    return log;
}

} // namespace

Reading::Reading(const QString& home, Time now) : m_clock(now)
{
    {
        const auto connection = kept(store::open(home, store::IfMissing::Refuse));
        kept(store::transact(*connection, store::Access::Read, [&] {
            const auto city = catalog::findCity(*connection, firstCity).value();
            store::Transaction tx(*connection, city);
            m_live = rowsByName(store::readSnapshot(tx).rows);
            m_log = publicLogIn(tx);
        }));
    }
    m_workspace = kept(workspaces::Workspace::open({.database = home, .clock = &m_clock}));
    m_client = m_workspace->makeClient(firstCity);
    m_serving =
        kept(workspaces::Serving::start(*m_workspace, {.port = 0, .publicUrl = "https://tiffin.invalid"}));
    // So that no answer depends on whether the first beat has come.
    pass(0s);
}

Reading::~Reading() = default;

void Reading::pass(Seconds span)
{
    m_clock.advance(span);
    m_workspace->advance();
    waitUntil([this] { return m_client->now() == m_clock.now(); });
}

HttpReply Reading::call(const HttpRequest& request) const
{
    return HttpConnection(m_serving->port()).call(request);
}

template <Message M>
typename M::Reply Reading::query(M message) const
{
    std::optional<Result<typename M::Reply>> reply;
    m_client->send(Actor::administrator(), std::move(message), m_client.get(),
                   [&](Result<typename M::Reply> got) { reply = std::move(got); });
    waitUntil([&] { return reply.has_value(); });
    return kept(std::move(*reply));
}

QJsonObject Reading::momentAt(Time at) const
{
    PastCity past(m_client->view().city().currency, {});
    kept(past.take(query(past.queryFor(at))));
    auto shown = rowsByName(past.view().snapshot().rows, {"orders", "routes", "couriers", "tickets"});
    for (const auto& fix : past.feed().positions)
        shown["position " + QString::number(fix.courierId.value)] = objectIn(json::encode(fix.location));
    return shown;
}

QJsonValue Reading::ask(const QString& question)
{
    const auto words = question.split(u' ');
    const auto word = [&](int at) { return words.value(at).toUtf8(); };
    if (words[0] == "live" || words[0] == "log")
        return words[0] == "live" ? m_live : m_log;
    if (words[0] == "moment")
        return momentAt(Time(Millis(words[1].toLongLong())));
    if (words[0] == "map")
        return QJsonObject{{"name", m_client->streetMap()->name},
                           {"streets", qint64(m_client->streetMap()->streets.size())},
                           {"addresses", qint64(m_client->streetMap()->addresses.size())}};
    if (words[0] == "report")
        return objectIn(json::encode(query(GetReport{.filter = {words[1], words[1]}})))["orders"];
    if (words[0] == "open")
        return QJsonObject{{"status", call({"GET", word(1)}).status}};
    if (words[0] == "sign-in") {
        const QJsonObject body{{"login", words[1]}, {"password", question.section(u' ', 2)}};
        return QJsonObject{
            {"status", call({"POST", "/v1/sign-in", {}, QJsonDocument(body).toJson()}).status}};
    }
    const auto reply = call({"GET", word(1), word(2)});
    return QJsonObject{{"status", reply.status}, {"json", reply.json()}};
}

} // namespace tiffin::test
