#include "service/engine.h"
#include "tests/fuzz/samples.h"
#include "tests/fuzz/target.h"
#include "tests/net/served_town.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace tiffin::fuzz {
namespace {

using MessageTypes = std::map<QByteArray, const MessageType*>;

MessageTypes messagesOf(test::Town& town)
{
    MessageTypes types;
    for (const auto* type : town.engine().messageTypes())
        types[QByteArrayView(type->info.name).toByteArray()] = type;
    return types;
}

/// An input is a message's name, and then its body or its reply.
Trial messages()
{
    test::Town town;
    const auto types = messagesOf(town);
    QByteArrayList seeds;
    for (const auto& [name, type] : types)
        seeds << name + '\f' + sampleOf(type->body.shape()) << name + '\f' + sampleOf(type->reply.shape());
    return {seeds, "null \\ud800 \\u0000 {} []",
            [types, euro = someCity().currency](const QByteArray& input) {
                const auto found = types.find(partOf(input, 0));
                if (found == types.end())
                    return;
                const auto& type = *found->second;
                if (const auto reply = type.reply.decode(partOf(input, 1), euro); accepted(reply))
                    require(!type.reply.encode(*reply).isEmpty(), "a reply can be written");
                const auto body = type.body.decode(partOf(input, 1), euro);
                if (!accepted(body) || !accepted(type.validate(*body, euro)))
                    return;
                // An amount that was left out gains its currency when it is first read.
                const auto again = type.body.decode(type.body.encode(*body), euro);
                require(again && type.validate(*again, euro), "a valid message reads back valid");
                const auto written = type.body.encode(*again);
                require(type.body.encode(type.body.decode(written, euro).value()) == written,
                        "it reads back the same");
            },
            5000};
}

/// Handlers read page cursors, days and search texts out of a query's fields.
Trial queries()
{
    const auto town = std::make_shared<test::Town>();
    town->addCourier(200_m);
    town->addReadyOrder();
    auto types = messagesOf(*town);
    std::erase_if(types, [](const auto& entry) { return !entry.second->info.isQuery(); });
    QByteArrayList seeds;
    for (const auto& [name, type] : types)
        seeds += name + '\f' + sampleOf(type->body.shape());
    return {seeds, "null : . - 2026-05-15 1778850000000", [town, types](const QByteArray& input) {
                const auto found = types.find(partOf(input, 0));
                if (found == types.end())
                    return;
                const auto* type = found->second;
                const auto body = type->body.decode(partOf(input, 1), town->view().city().currency);
                if (!body)
                    return;
                std::optional<AnyReply> reply;
                town->engine().submit({type, *body, Actor::administrator()},
                                      [&](AnyReply given) { reply = std::move(given); });
                town->engine().drain();
                require(reply.has_value(), "a query is answered");
                require(!accepted(*reply) || !type->reply.encode(**reply).isEmpty(),
                        "a reply can be written");
            }};
}

/// From its method, its target, a header's name and value, and its body. The HTTP library frames them, so
/// what would break the frame is left out.
test::HttpRequest requestOf(const QByteArray& input)
{
    const auto without = [&](int part, const char* pattern) {
        return QString::fromLatin1(partOf(input, part)).remove(QRegularExpression(pattern)).toLatin1();
    };
    test::HttpRequest request{
        partOf(input, 0) == "POST" ? "POST" : "GET", '/' + without(1, "[\\x00- ]"), {}, partOf(input, 4)};
    static const QByteArrayList read{"Accept-Language", "Accept-Encoding", "Authorization",
                                     "Idempotency-Key", "If-None-Match",   "Last-Event-ID",
                                     "Tiffin-Actor",    "X-Forwarded-For"};
    if (read.contains(partOf(input, 2)))
        request.headers.emplace_back(partOf(input, 2), without(3, "[\\x00\\r\\n]"));
    return request;
}

/// A server of its own on a loopback port. It has no sender of webhooks and no spooler, so it calls nobody.
Trial requests()
{
    const auto town = std::make_shared<test::ServedTown>(test::ServedTown::Options{.behindProxy = true});
    town->addReadyOrder();
    return {{"GET\fv1/orders?limit=2&cursor=1&status=ready\fTiffin-Actor\fdispatcher",
             "GET\fv1/orders?since=2026-05-15T10:00:00+05:30\fTiffin-Actor\fdispatcher",
             "GET\fv1/restaurants?near=0.001,0.002&city=1\fX-Forwarded-For\f192.0.2.1, [2001:db8::1]:80",
             "GET\fv1/restaurants/1/menu\fAccept-Language\fes-MX;q=0.8,ar",
             "GET\fv1/events?after=1\fLast-Event-ID\f1", "GET\fv1/live?after=1&heard_at=1778850000000",
             "GET\fv1/tracking/abc\fAuthorization\fBearer tk_1_a", "GET\fcourier\fIf-None-Match\f\"a\"",
             "GET\fv1/exports/orders?cursor=1\fAccept-Encoding\fgzip", "POST\fv1/positions?id=a&lat=1&lon=2",
             "POST\fv1/pair\f\f\f{\"code\":\"ABCD-EFGH\",\"device\":\"a\"}",
             "POST\fv1/positions/batch\f\f\f{\"fixes\":[" + sampleOf(shapeOf<Fix>()) + "]}",
             "POST\fv1/orders\fIdempotency-Key\fa\f" +
                 QJsonDocument(town->orderBody()).toJson(QJsonDocument::Compact)},
            ".. %2F %ff storefront guest couriers reports search map t/",
            [town](const QByteArray& input) {
                auto request = requestOf(input);
                if (partOf(input, 2) != "Authorization")
                    request.key = town->adminKey();
                town->skip(1s);
                const auto reply = town->call(request);
                require(reply.status >= 200 && reply.status < 500,
                        "every request is answered, and none fails");
                require(!reply.header("content-type").contains("problem") || !reply.detail().isEmpty(),
                        "a refusal has a message");
            },
            300};
}

} // namespace

std::vector<Target> servedTargets()
{
    return {{"messages", messages}, {"queries", queries}, {"http", requests}};
}

} // namespace tiffin::fuzz
