#include "net/api/assembly.h"
#include "net/api/openapi.h"
#include "protocol/public_events.h"
#include "protocol/tables.h"
#include "protocol/webhooks.h"
#include "tests/promises/records.h"
#include "tests/promises/surface.h"
#include "tests/shards/country.h"
#include "tests/support/town.h"
#include "workspaces/city_clients.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace tiffin::test {
namespace {

/// Spells out an OpenAPI document's schemas, whose own names are no promise.
class SchemaWalk {
public:
    SchemaWalk(const QJsonObject& document, Promises& promises)
        : m_named(document["components"]["schemas"].toObject()), m_promises(promises)
    {
    }

    void add(const QStringList& path, const QJsonObject& schema, Promise promise = {})
    {
        if (const auto choices = schema["anyOf"].toArray(); !choices.isEmpty()) {
            promise.nullable = true;
            return add(path, choices[0].toObject(), promise);
        }
        if (const auto name = schema["$ref"].toString().section(u'/', -1); !name.isEmpty()) {
            const bool withinItself = m_open.contains(name);
            m_open << name;
            add(path, withinItself ? QJsonObject{{"type", "object"}} : m_named[name].toObject(), promise);
            return m_open.removeLast();
        }
        promise.type = typeOf(schema);
        promise.values = schema["enum"].toVariant().toStringList();
        m_promises[path] = promise;
        if (schema.contains("items"))
            add(QStringList(path) << "[]", schema["items"].toObject(), {.input = promise.input});
        const auto fields = schema["properties"].toObject();
        for (const auto& name : fields.keys()) {
            add(QStringList(path) << name, fields[name].toObject(),
                {.input = promise.input,
                 .required = promise.input && schema["required"].toArray().contains(name)});
        }
    }

    /// Of a body, a reply or a parameter, which each have one content.
    void addContent(const QStringList& path, const QJsonValue& holder, const Promise& promise)
    {
        const auto content = holder["content"].toObject();
        add(path, (content.isEmpty() ? holder : QJsonValue(*content.begin()))["schema"].toObject(), promise);
    }

private:
    /// With its unit, since seconds that became minutes would still be an integer.
    static QString typeOf(const QJsonObject& schema)
    {
        if (schema.contains("pattern"))
            return "decimal";
        if (schema["format"] == "date-time")
            return "time";
        const auto unit = schema["description"].toString(schema["contentEncoding"].toString());
        return schema["type"].toString() + (unit.isEmpty() ? "" : " (" + unit.toLower() + u')');
    }

    QJsonObject m_named;
    Promises& m_promises;
    QStringList m_open;
};

void addOperation(const QJsonObject& document, Promises& promises, const QString& route,
                  const QJsonObject& operation)
{
    SchemaWalk walk(document, promises);
    const auto roles = operation["description"].toString().section(u':', 1).remove(u'.').remove(u',');
    promises[{route}] = {.type = operation.contains("security") ? "public" : "keyed",
                         .values = roles.split(u' ', Qt::SkipEmptyParts)};
    for (const QJsonValue parameter : operation["parameters"].toArray()) {
        walk.addContent({route, parameter["in"].toString() + u' ' + parameter["name"].toString()}, parameter,
                        {.input = true, .required = parameter["required"].toBool()});
    }
    if (operation.contains("requestBody"))
        walk.addContent({route, "body"}, operation["requestBody"], {.input = true});
    const auto replies = operation["responses"].toObject();
    for (const auto& status : replies.keys()) {
        const auto kinds = replies[status]["content"].toObject().keys();
        if (status != "default")
            walk.addContent({route, (QStringList{"reply", status} + kinds).join(u' ')}, replies[status], {});
    }
}

struct Served {
    QJsonObject document;
    /// The routes that it leaves out. Links that were sent to customers lead there.
    QStringList pages;
};

const Served& served()
{
    static const auto found = [] {
        const QTemporaryDir folder;
        Country(folder.filePath("home.db")).found("Pune");
        const auto workspace = kept(workspaces::Workspace::open({folder.filePath("home.db")}));
        const auto clients = workspace->makeClients();
        const auto site = net::assembleSite(clients->all(), workspace->messageTypes(), {});
        Served all{net::describeApi(site->endpoints())};
        for (const auto& endpoint : site->endpoints()) {
            // A page's scripts and styles may be renamed with it.
            if (!endpoint.pattern.startsWith("/v1/") && !endpoint.pattern.contains('.'))
                all.pages << endpoint.method + ' ' + endpoint.pattern;
        }
        return all;
    }();
    return found;
}

QJsonValue replyOf(const char* path, const char* status)
{
    return served().document["paths"][path]["get"]["responses"][status];
}

QString nameOfColumn(Column column)
{
    return QString::fromStdString(nameOf(column));
}

} // namespace

Promises routesIn(const QJsonObject& document)
{
    Promises promises;
    const auto paths = document["paths"].toObject();
    for (const auto& path : paths.keys()) {
        for (const auto& method : paths[path].toObject().keys())
            addOperation(document, promises, method.toUpper() + u' ' + path, paths[path][method].toObject());
    }
    return promises;
}

Promises presentRoutes()
{
    auto promises = routesIn(served().document);
    for (const auto& page : served().pages)
        promises[{page}] = {};
    return promises;
}

Promises presentErrors()
{
    Promises promises;
    SchemaWalk(served().document, promises).addContent({"problem"}, replyOf("/v1/health", "default"), {});
    promises[{"codes"}] = {};
    for (const auto& name : namesOf<ErrorCode>()) {
        promises[{"codes", QString::fromStdString(name)}].type =
            "HTTP " + QString::number(net::statusOf(*enumNamed<ErrorCode>(name)));
    }
    return promises;
}

Promises presentEvents()
{
    Promises promises;
    SchemaWalk(served().document, promises).addContent({"event"}, replyOf("/v1/events", "200"), {});
    promises[{"types"}] = {};
    for (const auto& type : publicEventTypes())
        promises[{"types", type}] = {};

    Town town;
    const auto webhook = town.must(Actor::administrator(), AddWebhook{"https://shop.example.com/hook"}).id;
    town.must(Actor::administrator(), TestWebhook{webhook});
    const auto posting = town.must(Actor::system(), ExchangeDeliveries{webhook, {}, 1}).at(0);
    addSample(promises, {"a webhook's test"}, QJsonDocument::fromJson(posting.body).object());
    return promises;
}

Promises presentImports()
{
    Promises promises;
    for (const auto& name : namesOf<TableKind>()) {
        const auto kind = *enumNamed<TableKind>(name);
        const QStringList table{QString::fromStdString(name)};
        promises[table] = {};
        for (const auto column : importedColumns(kind)) {
            auto others = importedColumns(kind);
            std::erase(others, column);
            promises[QStringList(table) << nameOfColumn(column)] = {
                .input = true, .required = !checkColumns(kind, others, false)};
        }
    }
    return promises;
}

} // namespace tiffin::test
