#include "net/api/openapi.h"

#include "net/api/arguments.h"
#include "net/api/router.h"
#include "net/api/schemas.h"

namespace tiffin::net {
namespace {

struct Problem {
    QString code;
    QString detail;
    int status = 0;
    QString title;
    /// With a conflict over an order.
    std::optional<Status> currentStatus;
    std::optional<int> currentVersion;
    TIFFIN_FIELDS(code, detail, status, title, currentStatus, currentVersion)
};

QJsonObject contentOf(const QByteArray& type, const QJsonObject& schema)
{
    return {{QString::fromLatin1(type), QJsonObject{{"schema", schema}}}};
}

QJsonObject describeParameter(Schemas& schemas, const Parameter& parameter, const char* place)
{
    const auto* shape = parameter.shape ? parameter.shape : &shapeOf<QString>();
    if (shape->kind == Shape::Kind::Optional)
        shape = shape->parts[0];
    QJsonObject described{
        {"name", QString::fromLatin1(parameter.name)}, {"in", place}, {"required", parameter.required}};
    if (shape->kind == Shape::Kind::Object || shape->kind == Shape::Kind::List)
        described.insert("content", contentOf("application/json", schemas.of(*shape)));
    else
        described.insert("schema", schemas.of(*shape));
    return described;
}

QJsonArray describeParameters(Schemas& schemas, const Endpoint& endpoint)
{
    const auto* id = &shapeOf<CityId>();
    QJsonArray described;
    auto taken = namesIn(endpoint.pattern);
    for (const auto& name : std::as_const(taken))
        described.append(
            describeParameter(schemas, {name, name.endsWith("_id") ? id : nullptr, true}, "path"));

    auto parameters = endpoint.operation.parameters;
    if (endpoint.access == Endpoint::Access::Key) {
        parameters.push_back({"city", id});
        if (endpoint.method == "POST")
            parameters.push_back({.name = "Idempotency-Key", .inHeader = true});
        if (endpoint.operation.message)
            parameters.push_back({.name = "Tiffin-Actor", .inHeader = true});
    }
    for (const auto& parameter : parameters) {
        if (!taken.contains(parameter.name))
            described.append(describeParameter(schemas, parameter, parameter.inHeader ? "header" : "query"));
        taken += parameter.name;
    }
    return described;
}

QJsonObject describeReplies(Schemas& schemas, const Operation& operation)
{
    QJsonObject schema;
    if (const auto* reply = operation.reply)
        schema = reply->kind == Shape::Kind::List ? schemas.pageOf(*reply) : schemas.of(*reply);
    QJsonObject success{{"description", operation.replyType == "text/event-stream"
                                            ? "Server-sent events. The schema is that of each one's data"
                                            : "Done"}};
    if (!operation.replyType.isEmpty())
        success.insert("content", contentOf(operation.replyType, schema));
    return {{QString::number(operation.status), success},
            {"default", QJsonObject{{"description", "A refusal or a failure"},
                                    {"content", contentOf("application/problem+json",
                                                          schemas.of(shapeOf<Problem>()))}}}};
}

QString describeRoles(const MessageInfo& info)
{
    QStringList roles;
    for (const auto role :
         {Role::Administrator, Role::Dispatcher, Role::Restaurant, Role::Courier, Role::Customer}) {
        if (info.roles.has(role))
            roles += QString::fromStdString(nameOf(role));
    }
    return "Sent as: " + roles.join(", ") + u'.';
}

QJsonObject describeOperation(Schemas& schemas, const Endpoint& endpoint)
{
    const auto& operation = endpoint.operation;
    QJsonObject described{{"operationId", QString::fromLatin1(operation.id)},
                          {"summary", operation.summary},
                          {"tags", QJsonArray{QString::fromLatin1(endpoint.pattern.split('/').at(2))}},
                          {"parameters", describeParameters(schemas, endpoint)},
                          {"responses", describeReplies(schemas, operation)}};
    if (operation.message)
        described.insert("description", describeRoles(*operation.message));
    if (endpoint.access == Endpoint::Access::Public)
        described.insert("security", QJsonArray());
    if (operation.body) {
        const auto schema = schemas.without(*operation.body, namesIn(endpoint.pattern));
        described.insert("requestBody", QJsonObject{{"content", contentOf("application/json", schema)}});
    }
    return described;
}

} // namespace

QJsonObject describeApi(const std::vector<Endpoint>& endpoints)
{
    Schemas schemas;
    QJsonObject paths;
    for (const auto& endpoint : endpoints) {
        if (!endpoint.pattern.startsWith("/v1/"))
            continue;
        const auto path = QString::fromLatin1(endpoint.pattern);
        auto methods = paths.value(path).toObject();
        methods.insert(QString::fromLatin1(endpoint.method.toLower()), describeOperation(schemas, endpoint));
        paths.insert(path, methods);
    }
    const QJsonObject bearer{{"type", "http"}, {"scheme", "bearer"}};
    return {{"openapi", "3.1.0"},
            {"info", QJsonObject{{"title", "Tiffin"}, {"version", "1"}}},
            {"security", QJsonArray{QJsonObject{{"key", QJsonArray()}}}},
            {"paths", paths},
            {"components",
             QJsonObject{{"schemas", schemas.named()}, {"securitySchemes", QJsonObject{{"key", bearer}}}}}};
}

} // namespace tiffin::net
