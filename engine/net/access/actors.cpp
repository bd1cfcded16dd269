#include "net/access/actors.h"

#include "protocol/access.h"
#include "protocol/json.h"
#include "protocol/staff.h"

#include <QCoreApplication>

namespace tiffin::net::access {
namespace {

struct ActorText {
    Q_DECLARE_TR_FUNCTIONS(Actors)
};

/// In the order in which they are taken. System and Planner are not among them.
constexpr std::array outsideRoles{Role::Administrator, Role::Dispatcher, Role::Restaurant, Role::Courier,
                                  Role::Customer};

/// An administrator's work that another system may do. A message is closed to it until it is named here.
constexpr auto integrationUpkeep = std::to_array<std::string_view>(
    {"add_restaurant", "edit_restaurant", "add_dish", "edit_dish", "remove_dish", "add_courier",
     "edit_courier", "remove_courier", "set_tracker", "remove_tracker", "preview_import", "import_table",
     "export_table"});

bool mayTake(const Caller& caller, Role role, const MessageInfo& info)
{
    if (!info.roles.has(role) || std::ranges::count(outsideRoles, role) == 0)
        return false;
    switch (caller.kind) {
    case AccountKind::Administrator:
        return true;
    case AccountKind::Integration:
        if (caller.restaurantId)
            return role == Role::Restaurant;
        return role != Role::Administrator || std::ranges::count(integrationUpkeep, info.name) > 0;
    case AccountKind::Dispatcher:
        return role == Role::Dispatcher || role == Role::Restaurant;
    case AccountKind::Manager:
    case AccountKind::Waiter:
    case AccountKind::KitchenScreen:
        return role == Role::Restaurant && isJobOf(caller.kind, info);
    case AccountKind::Courier:
        return role == Role::Courier;
    }
    return false;
}

std::optional<Role> firstRole(const Caller& caller, const MessageInfo& info)
{
    const auto role =
        std::ranges::find_if(outsideRoles, [&](Role each) { return mayTake(caller, each, info); });
    return role == outsideRoles.end() ? std::nullopt : std::optional(*role);
}

bool hasId(Role role)
{
    return role == Role::Restaurant || role == Role::Courier || role == Role::Customer;
}

Result<Actor> parseWish(const QString& text)
{
    const auto parts = text.trimmed().split(u':');
    const auto role = enumNamed<Role>(parts.front().toStdString());
    const std::int64_t id = parts.size() == 2 ? parts.back().toLongLong() : 0;
    if (!role || (parts.size() > 1 && (id <= 0 || !hasId(*role))))
        return Error{
            ErrorCode::Invalid,
            ActorText::tr("The field actor must be administrator, dispatcher, restaurant, courier or "
                          "customer. The last three may have an id, as in restaurant:7.")};
    return Actor{*role, id};
}

/// The restaurant, courier or customer that a request is about, by its fields' names. Zero if there is none.
std::int64_t subjectOf(Role role, const Request& request, const LiveView& view)
{
    const auto body = json::parse(request.type->body.encode(request.body)).value_or(QJsonValue()).toObject();
    const auto field = [&](const char* name) { return body[QLatin1String(name)].toInteger(); };
    const auto* order = view.orders().find(OrderId{field("order_id")});
    if (role == Role::Customer)
        return order ? order->customerId.value : field("customer_id");
    if (role == Role::Courier) {
        if (const auto* offer = view.offers().find(OfferId{field("offer_id")}))
            return offer->courierId.value;
        if (const auto* trip = view.rows<SideTrip>().find(SideTripId{field("side_trip_id")}))
            return trip->courierId.value;
        if (const auto* message = view.rows<CourierMessage>().find(CourierMessageId{field("message_id")}))
            return message->courierId.value;
        return order && order->courierId ? order->courierId->value : field("courier_id");
    }
    if (const auto* dish = view.dishes().find(DishId{field("dish_id")}))
        return dish->restaurantId.value;
    if (const auto* station = view.stations().find(StationId{field("station_id")}))
        return station->restaurantId.value;
    if (const auto* ticket = view.tickets().find(TicketId{body["ticket_ids"][0].toInteger()}))
        return ticket->restaurantId.value;
    if (const auto* visit = view.rows<Visit>().find(VisitId{field("visit_id")}))
        return visit->restaurantId.value;
    if (const auto* table = view.rows<DiningTable>().find(TableId{field("table_id")}))
        return table->restaurantId.value;
    if (const auto* booking = view.rows<Booking>().find(BookingId{field("booking_id")}))
        return booking->restaurantId.value;
    if (const auto* bill = view.rows<Bill>().find(BillId{field("bill_id")}))
        return bill->restaurantId.value;
    return order ? order->restaurantId.value : field("restaurant_id");
}

/// Gives the actor of a caller who is not confined the id that it lacks.
Result<> complete(Actor& actor, const Caller& caller, const Request& request, const LiveView& view)
{
    if (hasId(actor.role) && actor.id == 0)
        actor.id = subjectOf(actor.role, request, view);
    if (!hasId(actor.role) || actor.id != 0)
        return {};
    const auto* move = std::any_cast<MoveOrder>(&request.body);
    // No move of an order that has ended can succeed, and a dispatcher is told how it ended.
    if (move && !view.orders().contains(move->orderId) && mayTake(caller, Role::Dispatcher, MoveOrder::info))
        actor.role = Role::Dispatcher;
    else if (!move && actor.role != Role::Customer)
        return Error{
            ErrorCode::NotFound,
            ActorText::tr("Nothing in this call shows which %1 it is for. Check its ids, or send the "
                          "header Tiffin-Actor: %1:ID.")
                .arg(QString::fromStdString(nameOf(actor.role)))};
    return {};
}

Result<> confine(Actor& actor, const Caller& caller, const Request& request)
{
    const auto own = actor.role == Role::Courier ? caller.courierId.value_or(CourierId()).value
                                                 : caller.restaurantId.value_or(RestaurantId()).value;
    if (own == 0 || (actor.id != 0 && actor.id != own))
        return Error{ErrorCode::Forbidden, ActorText::tr("This key cannot act for somebody else.")};
    actor.id = own;
    if (const auto* move = std::any_cast<MoveOrder>(&request.body);
        move && !mayMoveTo(caller.kind, move->to)) {
        return Error{ErrorCode::Forbidden,
                     caller.kind == AccountKind::Waiter
                         ? ActorText::tr("A waiter cannot turn an order away. Ask a manager.")
                         : ActorText::tr("A kitchen screen can only start an order and mark it ready.")};
    }
    return {};
}

} // namespace

bool mayCall(const Caller& caller, const MessageInfo& info)
{
    return firstRole(caller, info).has_value();
}

Error notForCaller(const Caller& caller, const MessageInfo& info)
{
    return {ErrorCode::Forbidden,
            ActorText::tr("An account of the kind %1 may not use %2.")
                .arg(QString::fromStdString(nameOf(caller.kind)), QString::fromUtf8(info.name))};
}

Result<Actor> actorFor(const Caller& caller, const Request& request, const LiveView& view, const Wish& wish)
{
    const auto& info = request.type->info;
    const auto usual = firstRole(caller, info);
    if (!usual)
        return notForCaller(caller, info);
    const auto& wished = wish.body.isEmpty() ? wish.header : wish.body;
    auto actor = wished.isEmpty() ? Result<Actor>(Actor{*usual}) : parseWish(wished);
    TIFFIN_TRY(actor);

    const bool chooses = caller.kind == AccountKind::Administrator || caller.kind == AccountKind::Integration;
    if (!wish.body.isEmpty() && !chooses && actor->role != *usual)
        return Error{ErrorCode::Forbidden,
                     ActorText::tr("Only an administrator's or an integration's key may choose the actor.")};
    if (!mayTake(caller, actor->role, info)) {
        return Error{ErrorCode::Forbidden,
                     ActorText::tr("This key may not use %1 as %2.")
                         .arg(QString::fromUtf8(info.name), QString::fromStdString(nameOf(actor->role)))};
    }
    if (caller.restaurantId || caller.kind == AccountKind::Courier || worksInRestaurant(caller.kind))
        TIFFIN_TRY(confine(*actor, caller, request));
    else
        TIFFIN_TRY(complete(*actor, caller, request, view));
    actor->name = caller.name;
    actor->accountId = caller.accountId;
    return actor;
}

} // namespace tiffin::net::access
