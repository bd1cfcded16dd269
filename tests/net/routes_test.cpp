#include "net/api/routes.h"
#include "protocol/directory.h"
#include "protocol/shape.h"
#include "service/engine.h"
#include "tests/net/api_checks.h"

#include <QRegularExpression>

namespace tiffin::test {

class RoutesTest : public QObject {
    Q_OBJECT

    static QByteArray filledIn(const QString& pattern)
    {
        return QString(pattern).replace(QRegularExpression("\\{\\w+\\}"), "987").toUtf8();
    }

    /// What a value lacks, or has too much of, by a schema of the document.
    static QString faultsOf(const QJsonValue& value, const QJsonValue& schema, const QJsonValue& document,
                            const QString& path)
    {
        if (const auto name = schema["$ref"].toString().section(u'/', -1); !name.isEmpty())
            return faultsOf(value, document["components"]["schemas"][name], document, path);
        if (schema["anyOf"].isArray())
            return value.isNull() ? QString() : faultsOf(value, schema["anyOf"][0], document, path);
        static const QMap<QString, QJsonValue::Type> types{
            {"object", QJsonValue::Object}, {"array", QJsonValue::Array},    {"string", QJsonValue::String},
            {"boolean", QJsonValue::Bool},  {"integer", QJsonValue::Double}, {"number", QJsonValue::Double}};
        if (types.value(schema["type"].toString(), QJsonValue::Null) != value.type() ||
            value.toObject().keys() != schema["properties"].toObject().keys() ||
            (schema["enum"].isArray() && !schema["enum"].toArray().contains(value)))
            return path + u' ';
        QString faults;
        for (const auto& item : value.toArray())
            faults += faultsOf(item, schema["items"], document, path + "[]");
        for (const auto& name : value.toObject().keys())
            faults += faultsOf(value[name], schema["properties"][name], document, path + u'.' + name);
        return faults;
    }

private slots:
    void everyMessageForKeysHasItsRouteAndNoOtherDoes()
    {
        ServedTown town;
        const QJsonValue paths = town.get("/v1/openapi.json", "")["paths"];
        int hidden = 0;
        for (const auto* type : town.engine().messageTypes()) {
            const auto route = QString::fromUtf8(type->info.route).split(u' ');
            const bool documented = paths[route[1]][route[0].toLower()].isObject();
            QVERIFY2(documented == net::isForKeys(type->info), qPrintable(route[1]));
            if (documented)
                continue;
            ++hidden;
            const auto reply = town.call(
                {route[0].toUtf8(), filledIn(route[1]), town.adminKey(), {}, {{"Tiffin-Actor", "system"}}});
            QVERIFY2(reply.status == 404 || reply.status == 405, qPrintable(route[1]));
        }
        QVERIFY(hidden > 3);
    }

    void theDocumentHasTheRealRoutes()
    {
        ServedTown town;
        const auto document = town.get("/v1/openapi.json", "");
        QCOMPARE(document["openapi"], "3.1.0");
        const auto unrouted = town.get("/v1/nothing").detail();
        const auto paths = document["paths"].toObject();
        QSet<QString> ids;
        for (const auto& path : paths.keys()) {
            for (const auto* method : {"get", "post", "put", "delete"}) {
                const QJsonValue operation = paths.value(path)[method];
                const auto reply = town.call({QByteArray(method).toUpper(), filledIn(path)});
                const auto about = (method + (u' ' + path)).toUtf8();
                QVERIFY2((reply.status != 405 && reply.detail() != unrouted) == operation.isObject(), about);
                if (!operation.isObject())
                    continue;
                QVERIFY2(operation["security"].isArray() || reply.status == 401 || reply.status == 429,
                         about);
                QVERIFY2(!operation["summary"].toString().isEmpty() &&
                             !ids.contains(operation["operationId"].toString()),
                         about);
                ids += operation["operationId"].toString();
                QCOMPARE(eachOf(operation["parameters"].toArray(), "in").count("path"), path.count(u'{'));
            }
        }
        QCOMPARE(ids.size(), std::ranges::count_if(town.site().endpoints(), [](const auto& route) {
                     return route.pattern.startsWith("/v1/");
                 }));
        for (auto found = QRegularExpression("#/components/schemas/([^\"]*)").globalMatch(document.body);
             found.hasNext();)
            QVERIFY(document["components"]["schemas"][found.next().captured(1)].isObject());
    }

    void repliesAreAsTheDocumentSays()
    {
        ServedTown town;
        town.assign({town.addReadyOrder()}, town.addCourier(200_m));
        town.advance(5s);
        const QJsonValue document = town.get("/v1/openapi.json").json();
        int checked = 0;
        for (const auto& path : document["paths"].toObject().keys()) {
            const auto schema =
                document["paths"][path]["get"]["responses"]["200"]["content"]["application/json"]["schema"];
            if (schema.toObject().isEmpty())
                continue;
            if (const auto reply = town.get(filledIn(path).replace("987", "1")); reply.status == 200) {
                QCOMPARE(faultsOf(reply.json(), schema, document, path), "");
                ++checked;
            }
        }
        QVERIFY(checked > 15);
    }

    void noRouteFailsOnNonsense()
    {
        ServedTown town;
        town.addReadyOrder();
        for (const auto& route : town.site().endpoints()) {
            QJsonObject nulls, texts, huge;
            QByteArray query = "?x=%ff";
            for (const auto& name :
                 route.operation.body ? route.operation.body->names : std::vector<std::string>()) {
                nulls.insert(name.c_str(), QJsonValue::Null);
                texts.insert(name.c_str(), "'; --");
                huge.insert(name.c_str(), 9e18);
            }
            for (const auto& parameter : route.operation.parameters)
                query += '&' + parameter.name + "=-9223372036854775808";
            if (route.operation.id == "sign_out")
                continue;
            for (const auto& body : {QJsonObject(), nulls, texts, huge}) {
                const auto target = filledIn(route.pattern) + (body.isEmpty() ? QByteArray() : query);
                const auto reply =
                    route.method == "POST" ? town.post(target, body) : town.get(target + query);
                QVERIFY2(reply.status >= 200 && reply.status < 500, target + reply.body);
            }
        }
        QCOMPARE(town.get("/v1/health", "")["status"], "ok");
    }

    void wrongPathsMethodsAndKeysAreProblems()
    {
        ServedTown town;
        for (const auto* path : {"/v1/nothing", "/v1/orders/x", "/v1/orders/0", "/v1/orders/7",
                                 "/v1/orders/99999999999999999999"})
            QCOMPARE(verdictOf(town.get(path)), "404 not_found");
        const auto wrong = town.call({"DELETE", "/v1/orders", town.adminKey()});
        QCOMPARE(verdictOf(wrong), "405 method_not_allowed");
        QCOMPARE(wrong.header("allow"), "GET, HEAD, POST");
        QCOMPARE(wrong.header("content-type"), "application/problem+json");
        for (const auto* key : {"", "guess"})
            QCOMPARE(verdictOf(town.get("/v1/orders", key)), "401 unauthenticated");
        QCOMPARE(town.get("/v1/orders?city=1").status, 200);
        QCOMPARE(town.get("/v1/orders?city=2").status, 404);
        QCOMPARE(town.get("/v1/orders?city=pune").status, 400);
    }

    void headHasNoBodyAndKeepsTheConnection()
    {
        ServedTown town;
        const auto connection = town.connect();
        const auto head = connection->call({"HEAD", "/v1/restaurants", town.adminKey()});
        const auto whole = connection->call({"GET", "/v1/restaurants", town.adminKey()});
        QCOMPARE(whole.status, 200);
        QCOMPARE(head.header("content-length").toLongLong(), whole.body.size());
        QCOMPARE(connection->call({"HEAD", "/v1/events", town.adminKey()}).status, 200);
        waitUntil([&] { return town.listener().figures().streams == 0; });
    }

    void aMessageIsFilledFromPathQueryAndBody()
    {
        ServedTown town;
        const auto dish = town.dish("Seekh kebab");
        QCOMPARE(town.post(pathOf("/v1/dishes/", dish, "?name=Seekh+%26+naan"),
                           {{"price", "199.50"}, {"dish_id", 1}})["price"],
                 "199.50");
        QCOMPARE(town.view().dishes().at(dish).name, "Seekh & naan");
        QVERIFY(town.post(pathOf("/v1/dishes/", dish), {{"price", "1.999"}}).detail().contains("price"));
        QCOMPARE(town.get("/v1/figures/orders?since=2026-03-06T00:00:00+05:30")["placed"], 0);

        for (const auto east : {100_m, 900_m, 500_m})
            town.addCourier(east);
        const auto ranking = pathOf("/v1/overrides/couriers?order_ids=", town.addReadyOrder());
        QCOMPARE(eachOf(town.get(ranking).items(), "courier_id"), "1 3 2");
        QCOMPARE(eachOf(allPagesOf(town, ranking + "&limit=2"), "courier_id"), "1 3 2");
        QVERIFY(town.get("/v1/overrides/couriers?order_ids=[x").detail().contains("order_ids"));

        for (const std::int64_t courier : {1, 2, 3})
            town.assign({town.addAcceptedOrder()}, {courier});
        QCOMPARE(eachOf(allPagesOf(town, "/v1/decisions?limit=2"), "id"), "3 2 1");
    }

    void restaurantsComeNearestFirst()
    {
        ServedTown town;
        town.addRestaurant("Far", {4000, 0});
        town.addRestaurant("Beyond", {0, 7000});
        town.addRestaurant("Near", {1100, 0});
        const auto here = town.locationOf({1000, 0});
        const auto near = "/v1/restaurants?near=" + QByteArray::number(here.lat, 'f', 7) + ',' +
                          QByteArray::number(here.lon, 'f', 7);
        QCOMPARE(eachOf(town.get(near).items(), "distance_m"), "100 1000 3000");
        QCOMPARE(eachOf(town.get(near + "&radius_m=999").items(), "name"), "Near");
        town.addRestaurant("Twin", {1100, 0});
        QCOMPARE(eachOf(allPagesOf(town, near + "&radius_m=9000&limit=1"), "name"),
                 "Near Twin Spice Route Far Beyond");
        QCOMPARE(eachOf(allPagesOf(town, "/v1/restaurants?limit=2"), "id"), "1 2 3 4 5");
        QCOMPARE(eachOf(town.get("/v1/restaurants", town.keyFor(AccountKind::Waiter)).items(), "id"), "1");
        for (const QByteArray query :
             {"near=here", "near=91,0", "near=1,x", "radius_m=-1", "at=noon", "limit=-3"})
            QVERIFY2(town.get("/v1/restaurants?" + query).detail().contains(query.split('=').first()), query);
    }

    void openIsJudgedAtTheGivenTime()
    {
        ServedTown town;
        town.must(town.staff(),
                  EditRestaurant{.restaurantId = town.restaurant(), .openingHours = "Fr 15:00-03:00"});
        const auto openAt = [&](const QByteArray& time) {
            return eachOf(town.get("/v1/restaurants?at=" + time).items(), "open");
        };
        QCOMPARE(openAt("2026-03-07T02:30:00%2B05:30"), "true");
        QCOMPARE(openAt("2026-03-06T02:30:00+05:30"), "false");
        QCOMPARE(town.get("/v1/restaurants/1")["open"], true);
        town.must(town.staff(), PauseRestaurant{town.restaurant(), town.now() + 10min});
        QCOMPARE(town.get("/v1/restaurants/1")["availability"], "paused");
    }

    void couriersHaveStatesAndPositions()
    {
        ServedTown town;
        const auto busy = town.addCourier(200_m);
        town.addCourier(900_m);
        town.must(Actor::administrator(), AddCourier{"Meera"});
        town.assign({town.addReadyOrder()}, busy);
        const auto couriers = allPagesOf(town, "/v1/couriers?limit=2");
        QCOMPARE(eachOf(couriers, "state"), "picking_up idle off_shift");
        QCOMPARE(couriers[1]["position"]["lon"].toDouble(), town.locationOf({900, 0}).lon);
        QVERIFY(couriers[2]["position"].isNull());
        QCOMPARE(town.get("/v1/couriers", town.keyFor(busy)).items().size(), 1);
        QCOMPARE(town.get("/v1/couriers", town.keyFor(AccountKind::Manager)).status, 403);
    }

    void changingOneSettingKeepsTheRest()
    {
        ServedTown town;
        const auto change = [&](const QJsonObject& settings) {
            return town.post("/v1/settings", {{"settings", settings}}).status;
        };
        QCOMPARE(change({{"delivery_fee", "25.00"}, {"accept_within", QJsonValue::Null}}), 200);
        QCOMPARE(change({{"offers", false}}), 200);
        QCOMPARE(change({{"offers", "no"}}), 400);
        QCOMPARE(town.post("/v1/settings").status, 400);
        const auto settings = town.get("/v1/settings")["settings"];
        QCOMPARE(settings["delivery_fee"], "25.00");
        QVERIFY(settings["accept_within"].isNull());
        QCOMPARE(settings["offers"], false);
    }

    void metricsCountWhatHappened()
    {
        ServedTown town;
        town.post("/v1/orders", town.orderBody());
        QCOMPARE(town.get("/metrics", "").status, 401);
        QCOMPARE(town.get("/metrics", town.keyFor(AccountKind::Waiter)).status, 403);
        const auto lines = town.get("/metrics").body.trimmed().split('\n');
        for (const auto* line :
             {"tiffin_orders_live{city=\"1\"} 1", "tiffin_http_requests_total{status=\"4xx\"} 2",
              "tiffin_command_seconds_count 1", "# TYPE tiffin_command_seconds histogram"})
            QVERIFY2(lines.contains(line), line);
        const QRegularExpression form("^(# (HELP|TYPE) \\w+ .+|\\w+(\\{.*\\})? [0-9.]+)$");
        for (const auto& line : lines)
            QVERIFY2(form.match(line).hasMatch(), line);
    }
};

TIFFIN_TEST(RoutesTest)

} // namespace tiffin::test

#include "routes_test.moc"
