#include "tests/promises/surface.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tiffin::test {

class ComparisonTest : public QObject {
    Q_OBJECT

    static constexpr auto recorded = "POST /v1/orders :: keyed = dispatcher customer\n"
                                     "  body :: object input\n"
                                     "    due :: time nullable input\n"
                                     "    notes :: string input\n"
                                     "    restaurant_id :: integer input required\n"
                                     "  reply 201 :: object\n"
                                     "    eta :: time nullable\n"
                                     "    status :: string = placed ready\n"
                                     "    total :: decimal\n";

    /// A document whose one route takes a Dish.
    static Promises routesTaking(const QByteArray& name, const QByteArray& schema)
    {
        const QByteArray text =
            "{'paths': {'/v1/dishes': {'post': {'requestBody': {'content': {'application/json': {'schema': "
            "{'$ref': '#/components/schemas/" +
            name + "'}}}}}}}, 'components': {'schemas': {'" + name + "': " + schema + "}}}";
        return routesIn(QJsonDocument::fromJson(QByteArray(text).replace('\'', '"')).object());
    }

private slots:
    void aChangeBreaksOrAdds_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("breach");
        const auto row = [](const char* name, const char* before, const char* after, const char* breach) {
            QTest::newRow(name) << before << after << breach;
        };
        row("a route goes", "/v1/orders", "/v1/purchases", "POST /v1/orders is gone");
        row("a field goes", "    total :: decimal\n", "", "total is gone");
        row("a status changes", "reply 201", "reply 200", "reply 201 is gone");
        row("a type changes", "total :: decimal", "total :: number", "total was decimal, and is number");
        row("a value goes", "placed ready", "placed cooked", "status has lost the value ready");
        row("a role goes", "dispatcher customer", "dispatcher", "has lost the value customer");
        row("an input becomes required", "notes :: string input", "notes :: string input required",
            "notes is now required");
        row("a required input comes", "    notes", "    zone :: integer input required\n    notes",
            "zone is new, and required");
        row("an input refuses null", "time nullable input", "time input", "due no longer takes null");
        row("an input narrows", "notes :: string input", "notes :: string input = ring", "only some values");
        row("a reply may be null", "total :: decimal", "total :: decimal nullable", "total may now be null");

        row("a field comes", "    total", "    tip :: decimal\n    total", "");
        row("a value comes", "placed ready", "placed cooking ready", "");
        row("an optional input comes", "    notes", "    zone :: integer input\n    notes", "");
        row("it has required parts", "    notes",
            "    gift :: object input\n      to :: string input required\n    notes", "");
        row("a route comes", "POST", "GET /v1/gifts\n  query to :: string input required\nPOST", "");
        row("an input is no longer required", "input required", "input", "");
        row("a reply is never null", "eta :: time nullable", "eta :: time", "");
    }

    void aChangeBreaksOrAdds()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, breach);
        const auto verdict = comparePromises(readPromises(recorded),
                                             readPromises(QString(recorded).replace(before, after).toUtf8()));
        QCOMPARE(verdict.breaks.size(), breach.isEmpty() ? 0 : 1);
        QCOMPARE(verdict.breaks.value(0).right(breach.size()), breach);
        QVERIFY(!breach.isEmpty() || verdict.additions.size() == 1);
    }

    void whatIsUnchangedIsNeitherAndIsWrittenAsItWasRead()
    {
        const auto verdict = comparePromises(readPromises(recorded), readPromises(recorded));
        QVERIFY(verdict.breaks.isEmpty() && verdict.additions.isEmpty());
        QCOMPARE(writePromises(readPromises(recorded)), recorded);
    }

    void aSchemaMayBeRenamedButNotChangeItsUnitOrAskForMore()
    {
        const QByteArray dish =
            "{'type': 'object', 'properties': {'prep': {'type': 'integer', 'description': 'Seconds'}}";
        const auto breaks = [&](const QByteArray& name, const QByteArray& schema) {
            return comparePromises(routesTaking("Dish", dish + '}'), routesTaking(name, schema + '}'))
                .breaks.join("; ");
        };
        QCOMPARE(breaks("MenuItem", dish), "");
        QCOMPARE(breaks("Dish", dish + ", 'required': ['prep']"),
                 "POST /v1/dishes > body > prep is now required");
        QVERIFY(
            breaks("Dish", QByteArray(dish).replace("Seconds", "Minutes")).endsWith("is integer (minutes)"));
    }

    void aCommandsJsonIsComparedByItsTypes()
    {
        const auto breaks = [](const QJsonObject& now) {
            Promises before;
            Promises after;
            addSample(before, {"JSON"}, QJsonObject{{"rows", QJsonArray{1}}, {"map", QJsonValue()}});
            addSample(after, {"JSON"}, now);
            return comparePromises(before, after).breaks.join("; ");
        };
        QCOMPARE(breaks({{"rows", QJsonArray{7, 8}}, {"map", "town.osm"}, {"more", true}}), "");
        QCOMPARE(breaks({{"rows", QJsonArray{"7"}}}),
                 "JSON > map is gone; JSON > rows > [] was number, and is string");
    }

    void anOldWorkspaceMayReadAsMoreButNotAsOther()
    {
        const QJsonObject order{{"total", "273.00"}, {"lines", QJsonArray{QJsonObject{{"quantity", 1}}}}};
        const auto differences = [&](const char* field, const QJsonValue& value) {
            auto now = order;
            now.insert(QLatin1String(field), value);
            return differencesFrom(order, now, "order").join("; ");
        };
        QCOMPARE(differences("tip", "0.00"), "");
        QCOMPARE(differences("total", "2.73"), "order.total was \"273.00\", and is \"2.73\"");
        QCOMPARE(differences("lines", QJsonArray{QJsonObject()}),
                 "order.lines.0.quantity was 1, and is missing");
        QVERIFY(differences("lines", QJsonArray()).endsWith("and is []"));
    }
};

TIFFIN_TEST(ComparisonTest)

} // namespace tiffin::test

#include "comparison_test.moc"
