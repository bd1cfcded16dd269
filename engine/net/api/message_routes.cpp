#include "net/api/arguments.h"
#include "net/api/replies.h"
#include "net/api/routes.h"
#include "protocol/cities.h"
#include "protocol/own_password.h"

#include <QJsonDocument>

namespace tiffin::net {
namespace {

constexpr qsizetype bulkBodyLimit = 32 << 20;

struct Paging {
    std::optional<int> limit;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(limit, cursor)
};

bool hasField(const Shape& object, std::string_view name)
{
    return std::ranges::find(object.names, name) != object.names.end();
}

bool answersWithList(const MessageType& type)
{
    return type.info.isQuery() && type.reply.shape().kind == Shape::Kind::List;
}

/// Whether a list's query has its own way to go on, by the id of the last item.
bool goesBackById(const MessageType& type)
{
    return answersWithList(type) && hasField(type.body.shape(), "limit") &&
           hasField(type.body.shape(), "before");
}

QByteArray compact(const QJsonArray& items)
{
    return QJsonDocument(items).toJson(QJsonDocument::Compact);
}

/// Such a list is worked out whole each time, so its cursor is a place in it.
QByteArray partOf(const QByteArray& list, qsizetype start, qsizetype size)
{
    const auto all = QJsonDocument::fromJson(list).array();
    QJsonArray items;
    for (auto index = start; index < all.size() && items.size() < size; ++index)
        items.append(all[index]);
    const bool more = start < all.size() - size;
    return pageOf(compact(items), more ? std::optional(QString::number(start + size)) : std::nullopt);
}

QByteArray pageBackById(const QByteArray& list, qsizetype limit)
{
    const auto items = QJsonDocument::fromJson(list).array();
    if (items.isEmpty() || items.size() < limit)
        return pageOf(list);
    return pageOf(list, QString::number(items.last()["id"].toInteger()));
}

Result<Request> withActor(const Call& call, Result<Request> request)
{
    TIFFIN_TRY(request);
    auto actor = call.actorFor(*request);
    TIFFIN_TRY(actor);
    request->actor = std::move(*actor);
    return request;
}

Result<> answerList(const Call& call, const MessageType& type)
{
    const auto paging = readParameters<Paging>(call);
    TIFFIN_TRY(paging);
    const auto cursor = numberIn(paging->cursor);
    TIFFIN_TRY(cursor);
    const auto size = pageSizeOf(paging->limit.value_or(largestPageSize));
    TIFFIN_TRY(size);

    const bool byId = goesBackById(type);
    QJsonObject given;
    if (byId && *cursor > 0)
        given["before"] = qint64(*cursor);
    auto request = withActor(call, readMessage(call, type, given));
    TIFFIN_TRY(request);
    // Engines give at least this many when asked for more, so a shorter page is the last.
    const auto full =
        byId ? std::min(QJsonDocument::fromJson(type.body.encode(request->body))["limit"].toInt(),
                        usualPageSize)
             : 0;
    const bool whole = !paging->limit && *cursor == 0;
    call.submit(std::move(*request),
                [=, &type, start = *cursor, count = static_cast<qsizetype>(*size)](const std::any& reply) {
                    const auto list = type.reply.encode(reply);
                    if (byId)
                        call.replyJson(pageBackById(list, full));
                    else
                        call.replyJson(whole ? pageOf(list) : partOf(list, start, count));
                });
    return {};
}

Result<> answerMessage(const Call& call, const MessageType& type)
{
    if (answersWithList(type))
        return answerList(call, type);
    auto request = requestFrom(call, type);
    TIFFIN_TRY(request);
    call.submit(std::move(*request), [call, &type](const std::any& reply) {
        const auto encoded = type.reply.encode(reply);
        call.replyJson(type.reply.shape().kind == Shape::Kind::List ? pageOf(encoded) : encoded);
    });
    return {};
}

} // namespace

bool isForKeys(const MessageInfo& info)
{
    return std::ranges::any_of(
        std::array{Role::Administrator, Role::Dispatcher, Role::Restaurant, Role::Courier, Role::Customer},
        [&](Role role) { return info.roles.has(role); });
}

Endpoint endpointOf(const MessageType& type)
{
    const auto& info = type.info;
    const auto route = QByteArrayView(info.route).toByteArray().split(' ');
    const auto name = QByteArrayView(info.name).toByteArray();
    auto summary = QString::fromLatin1(name).replace(u'_', u' ');
    summary[0] = summary[0].toUpper();

    Operation operation{.id = name, .summary = summary, .reply = &type.reply.shape(), .message = &info};
    if (info.isQuery())
        operation.parameters = parametersOf(type.body.shape());
    else
        operation.body = &type.body.shape();
    for (auto& parameter : parametersOf(shapeOf<Paging>())) {
        if (answersWithList(type) && !hasField(type.body.shape(), parameter.name.toStdString()))
            operation.parameters.push_back(std::move(parameter));
    }
    return {.method = route[0],
            .pattern = route[1],
            .bodyLimit = info.traits.bulk ? bulkBodyLimit : Endpoint::usualBodyLimit,
            .staysInKeysCity = &type == &messageType<ListCities>() || &type == &messageType<ChangePassword>(),
            .operation = std::move(operation)};
}

Result<Request> requestFrom(const Call& call, const MessageType& type)
{
    const auto body = call.json();
    TIFFIN_TRY(body);
    return withActor(call, readMessage(call, type, *body));
}

void addMessageRoutes(Site& site)
{
    for (const auto* type : site.messages()) {
        if (!isForKeys(type->info))
            continue;
        auto endpoint = endpointOf(*type);
        endpoint.handler = refusing([type](const Call& call) { return answerMessage(call, *type); });
        site.add(std::move(endpoint));
    }
}

} // namespace tiffin::net
