#include "net/api/arguments.h"
#include "net/api/public_order.h"
#include "net/api/replies.h"
#include "net/api/routes.h"
#include "protocol/integration.h"

#include <QCoreApplication>

namespace tiffin::net {
namespace {

struct OrderRouteText {
    Q_DECLARE_TR_FUNCTIONS(Api)
};

struct OrderFilter {
    std::optional<Status> status;
    bool live = false;
    std::optional<RestaurantId> restaurantId;
    std::optional<CourierId> courierId;
    std::optional<CustomerId> customerId;
    int limit = usualPageSize;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(status, live, restaurantId, courierId, customerId, limit, cursor)
};

/// What a transition's body has besides the command's fields, or in their place.
struct OrderTransition {
    std::optional<QString> actor;
    std::optional<QString> reason;
    TIFFIN_FIELDS(actor, reason)
};

const Shape& transitionShape()
{
    static const Shape shape = [] {
        auto fields = shapeOf<MoveOrder>();
        const auto* text = &shapeOf<std::optional<QString>>();
        fields.parts[std::ranges::find(fields.names, "reason") - fields.names.begin()] = text;
        fields.names.emplace_back("actor");
        fields.parts.push_back(text);
        return fields;
    }();
    return shape;
}

Error noSuchOrder()
{
    return {ErrorCode::NotFound, OrderRouteText::tr("There is no such order.")};
}

OrderId orderIn(const Call& call)
{
    return {call.pathValue("order_id").toLongLong()};
}

/// A conflict tells how the order stands now.
void refuseWithOrder(OrderWriter& writer, const Call& call, const Error& error)
{
    if (statusOf(error.code) != 409 || !orderIn(call))
        return call.refuse(error);
    writer.read(call, orderIn(call), [call, error](const OrderRecord& record) {
        if (!maySee(call.caller(), record.order))
            return call.refuse(noSuchOrder());
        call.reply(problem(error, 409,
                           {{"current_status", QString::fromStdString(nameOf(record.order.status))},
                            {"current_version", record.order.version}}));
    });
}

void sendForOrder(OrderWriter& writer, const Call& call, Request request, int status)
{
    call.attempt(std::move(request), [&writer, call, status](const AnyReply& reply) {
        if (reply)
            writer.answerCommand(call, std::any_cast<const Order&>(*reply), status);
        else
            refuseWithOrder(writer, call, reply.error());
    });
}

Result<> answerWithOrder(OrderWriter& writer, const Call& call, const MessageType& type)
{
    const bool placing = &type == &messageType<PlaceOrder>();
    if (placing && !http::valueIn(call.request().headers, "idempotency-key")) {
        return Error{
            ErrorCode::Invalid,
            OrderRouteText::tr(
                "Placing an order needs the header Idempotency-Key, so that a repeat places no second one.")};
    }
    auto request = requestFrom(call, type);
    TIFFIN_TRY(request);
    sendForOrder(writer, call, std::move(*request), placing ? 201 : 200);
    return {};
}

/// A reason in the caller's own words is kept as the note of `other`.
QJsonObject withKnownReason(QJsonObject body, const QString& reason)
{
    if (reason.trimmed().isEmpty()) {
        body.remove("reason");
    } else if (!enumNamed<EndReason>(reason.toStdString())) {
        const auto note = body.value("note");
        body["reason"] = QString::fromStdString(nameOf(EndReason::Other));
        if (note.isUndefined() || note.isString())
            body["note"] = note.toString().isEmpty() ? reason : reason + "; " + note.toString();
    }
    return body;
}

/// A bare role is the order's own party.
QString partyTo(const Order& order, const QString& actor)
{
    if (actor == "restaurant")
        return actor + u':' + QString::number(order.restaurantId.value);
    if (actor == "customer")
        return actor + u':' + QString::number(order.customerId.value);
    if (actor == "courier" && order.courierId)
        return actor + u':' + QString::number(order.courierId->value);
    return actor;
}

void sendTransition(OrderWriter& writer, const Call& call, Request request, const QString& chosen)
{
    auto actor = call.actorFor(request, chosen);
    if (!actor)
        return refuseWithOrder(writer, call, actor.error());
    request.actor = std::move(*actor);
    sendForOrder(writer, call, std::move(request), 200);
}

Result<> answerTransition(OrderWriter& writer, const Call& call)
{
    const auto body = call.json();
    TIFFIN_TRY(body);
    const auto given = json::decode<OrderTransition>(QJsonValue(*body), {});
    TIFFIN_TRY(given);
    auto request = readMessage(call, messageType<MoveOrder>(),
                               withKnownReason(*body, given->reason.value_or(QString())));
    TIFFIN_TRY(request);

    auto chosen = given->actor.value_or(QString());
    if (const auto& move = std::any_cast<const MoveOrder&>(request->body);
        chosen.isEmpty() && call.request().header("tiffin-actor").isEmpty() &&
        standsInForRestaurant(call, move.from, move.to))
        chosen = "restaurant";
    if (chosen.isEmpty() || call.city().view().orders().contains(orderIn(call))) {
        sendTransition(writer, call, std::move(*request), chosen);
        return {};
    }
    // An order that has ended has left the view, and a repeat of its last move must still find its party.
    writer.read(call, orderIn(call), [&writer, call, request = *request, chosen](const OrderRecord& record) {
        sendTransition(writer, call, request, partyTo(record.order, chosen));
    });
    return {};
}

void answerOrder(OrderWriter& writer, const Call& call)
{
    writer.read(call, orderIn(call), [&writer, call](const OrderRecord& record) {
        if (maySee(call.caller(), record.order))
            call.replyJson(writer.write(call, record));
        else
            call.refuse(noSuchOrder());
    });
}

Result<> answerOrders(OrderWriter& writer, const Call& call)
{
    const auto filter = readParameters<OrderFilter>(call);
    TIFFIN_TRY(filter);
    const auto before = numberIn(filter->cursor);
    TIFFIN_TRY(before);
    TIFFIN_TRY(pageSizeOf(filter->limit));

    const auto& caller = call.caller();
    const ListOrderRecords query{filter->status,
                                 filter->live,
                                 filter->restaurantId ? filter->restaurantId : caller.restaurantId,
                                 filter->courierId ? filter->courierId : caller.courierId,
                                 filter->customerId,
                                 filter->limit,
                                 *before > 0 ? std::optional(OrderId{*before}) : std::nullopt};
    if ((caller.restaurantId && query.restaurantId != caller.restaurantId) ||
        (caller.courierId && query.courierId != caller.courierId))
        return Error{ErrorCode::Forbidden, OrderRouteText::tr("Those orders are somebody else's.")};
    writer.prepare(call.city());
    call.send(Actor::system(), query, [&writer, call](const Paged<OrderRecord>& page) {
        QByteArrayList items;
        for (const auto& record : page.items)
            items += writer.write(call, record);
        call.replyJson(pageOf(items, page.next));
    });
    return {};
}

Endpoint orderCommandEndpoint(OrderWriter& writer, const MessageType& type)
{
    auto endpoint = endpointOf(type);
    endpoint.operation.reply = &joinedShape<Order, PublicOrder>();
    endpoint.handler =
        refusing([&writer, &type](const Call& call) { return answerWithOrder(writer, call, type); });
    if (&type == &messageType<PlaceOrder>()) {
        endpoint.operation.status = 201;
        endpoint.operation.parameters.push_back(
            {.name = "Idempotency-Key", .required = true, .inHeader = true});
    } else if (&type == &messageType<MoveOrder>()) {
        endpoint.operation.body = &transitionShape();
        endpoint.handler = refusing([&writer](const Call& call) { return answerTransition(writer, call); });
    }
    return endpoint;
}

} // namespace

void addOrderRoutes(Site& site)
{
    auto& writer = *new OrderWriter(site);
    for (const auto* type : site.messages()) {
        if (isForKeys(type->info) && &type->reply.shape() == &shapeOf<Order>())
            site.add(orderCommandEndpoint(writer, *type));
    }
    site.add({.method = "GET",
              .pattern = "/v1/orders/{order_id}",
              .operation = {.id = "get_order",
                            .summary = OrderRouteText::tr("Get an order"),
                            .reply = &joinedShape<Order, PublicOrder>()},
              .handler = [&writer](const Call& call) { answerOrder(writer, call); }});
    site.add({.method = "GET",
              .pattern = "/v1/orders",
              .operation = {.id = "list_orders",
                            .summary = OrderRouteText::tr("List orders, newest first"),
                            .parameters = parametersOf(shapeOf<OrderFilter>()),
                            .reply = &joinedListShape<Order, PublicOrder>()},
              .handler = refusing([&writer](const Call& call) { return answerOrders(writer, call); })});
}

} // namespace tiffin::net
