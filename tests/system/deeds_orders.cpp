// Orders from their placing to their review.

#include "protocol/counter.h"
#include "protocol/interventions.h"
#include "protocol/reviews.h"
#include "protocol/tracking.h"
#include "tests/system/repertoire.h"

namespace tiffin::test {
namespace {

const Order& orderThatIs(Scene& s, Status status)
{
    return s.any<Order>([&](const Order& order) { return order.status == status; });
}

PlaceOrder::Dropoff door(Scene& s)
{
    const auto place = s.place();
    return {place.lat, place.lon, s.personal("Mill Lane")};
}

Deed<PlaceOrder> placeAnOrder(Scene& s)
{
    s.need(s.view().orders().size() < 10 || s.chance(0.05));
    PlaceOrder order{.restaurantId = s.any<Restaurant>().id,
                     .kind = s.chance(0.5) ? OrderKind::Meal : s.anyOf<OrderKind>(),
                     .customer = {s.personal("Asha"), s.phone()},
                     .dropoff = door(s),
                     .notes = s.chance(0.2) ? s.personal("Ring") : "",
                     .due = s.maybe(0.15, s.inMinutes(1, s.chance(0.9) ? 70 : 3000)),
                     .payment = s.chance(0.5) ? Payment::Paid : Payment::CashDue,
                     .tip = s.money(s.chance(0.3) ? 500 : 0)};
    if (order.kind == OrderKind::Parcel)
        order.goodsPrice = s.money(9000);
    for (int left = order.kind == OrderKind::Parcel ? 0 : s.number(1, 3); left > 0; --left)
        order.lines.push_back(s.lineAt(order.restaurantId));
    if (s.chance(0.5))
        return {Actor::customer(), order};
    order.discount = s.rate();
    return {s.oneOf<Actor>({s.dispatcher(), s.integration(), s.waiter(order.restaurantId)}), order};
}

Deed<MoveOrder> moveOf(Scene& s, Actor actor, const Order& order, Status to)
{
    MoveOrder move{order.id, order.status, to};
    if (needsReason(to)) {
        move.reason = s.anyOf<EndReason>();
        move.note = s.chance(0.3) ? s.personal("Says") : "";
    }
    if (to == Status::Accepted)
        move.readyIn = s.maybe(0.3, s.minutes(0, 12));
    return {std::move(actor), move};
}

Actor bearerOf(Scene& s, const Order& order)
{
    return s.chance(0.8) ? Actor::courier(order.courierId.value_or(CourierId())) : s.dispatcher();
}

/// Any move that the rules have, by somebody who may make it.
Deed<MoveOrder> anyLegalMove(Scene& s)
{
    const auto& rule = s.random().pick(s.view().transitions());
    const auto& order = orderThatIs(s, rule.fromStatus);
    const std::map<Role, Actor> actors{{Role::System, Actor::system()},
                                       {Role::Dispatcher, s.dispatcher()},
                                       {Role::Restaurant, s.manager(order.restaurantId)},
                                       {Role::Courier, s.courier(order.courierId.value_or(CourierId()))},
                                       {Role::Customer, Actor::customer(order.customerId)}};
    return moveOf(s, actors.at(rule.role), order, rule.toStatus);
}

Deed<ProveDelivery> proveADelivery(Scene& s)
{
    const auto& order = orderThatIs(s, Status::PickedUp);
    ProveDelivery proof{order.id};
    if (s.chance(0.3)) {
        proof.photo = "\xff\xd8\xff";
    } else if (const auto key = s.ask(Actor::system(), GetTrackingKey{}); !key.secret.isEmpty()) {
        // The key does not come from the seed, so a wrong PIN must not be right by luck.
        const int slip = s.chance(0.3) ? 1 : 0;
        proof.pin = QString::number(10'000 + (key.pinOf(order.id).toInt() + slip) % 10'000).mid(1);
    }
    return {s.courier(order.courierId.value_or(CourierId())), proof};
}

void addMoves(Repertoire& deeds)
{
    deeds.add(80, placeAnOrder);
    deeds.add(30, anyLegalMove);
    deeds.add(12, proveADelivery);
    deeds.add(60, [](Scene& s) {
        const auto& order = orderThatIs(s, Status::Placed);
        return moveOf(s, s.manager(order.restaurantId), order, Status::Accepted);
    });
    deeds.add(15, [](Scene& s) {
        const auto& order = orderThatIs(s, s.chance(0.5) ? Status::Accepted : Status::Preparing);
        return moveOf(s, s.cook(order.restaurantId), order, Status::Ready);
    });
    deeds.add(50, [](Scene& s) {
        const auto from = s.chance(0.8) ? Status::Ready : Status::Accepted;
        const auto& order = s.any<Order>([&](const Order& one) {
            return one.status >= from && one.status <= Status::Ready &&
                   one.assignment == Assignment::Assigned;
        });
        return moveOf(s, bearerOf(s, order), order, Status::PickedUp);
    });
    deeds.add(22, [](Scene& s) {
        const auto& order = orderThatIs(s, Status::PickedUp);
        return moveOf(s, bearerOf(s, order), order, Status::Delivered);
    });
    deeds.add(8, [](Scene& s) {
        const auto& order =
            s.any<Order>([](const Order& one) { return !one.isDelivery() && awaitsPickup(one.status); });
        return moveOf(s, s.waiter(order.restaurantId), order, Status::Delivered);
    });
}

Deed<AdjustLine> adjustALine(Scene& s)
{
    const auto& order = s.any<Order>([](const Order& one) { return one.status <= Status::Ready; });
    const auto line = s.oneOf(s.ask(s.dispatcher(), GetOrder{order.id}).lines);
    AdjustLine adjustment{order.id,
                          line.lineNumber,
                          s.maybe(0.5, s.number(1, std::max(1, line.quantity))),
                          {},
                          s.anyOf<AdjustmentReason>(),
                          s.maybe(0.5, order.adjustments)};
    if (s.chance(0.5)) {
        const auto other = s.lineAt(order.restaurantId);
        adjustment.substitute = {other.itemId, other.options, s.chance(0.3)};
    }
    return {s.manager(order.restaurantId), adjustment};
}

Deed<RefundOrder> refundAnOrder(Scene& s)
{
    const auto order = s.chance(0.3)
                           ? s.any<Order>()
                           : s.ended(s.oneOf<Status>({Status::Delivered, Status::Cancelled, Status::Failed}));
    const auto record = s.ask(s.dispatcher(), GetOrder{order.id});
    const auto amount = s.oneOf<Money>({order.total, record.paid - record.refunded, s.money(2000)});
    return {s.manager(order.restaurantId), {order.id, amount, s.anyOf<AdjustmentReason>()}};
}

Deed<EditOrder> editAnOrder(Scene& s)
{
    const auto& order = s.any<Order>();
    EditOrder edit{order.id, order.version, s.maybe(order.isDelivery() ? 0.4 : 0, door(s)),
                   s.maybe(0.4, s.personal("Gate code")), s.maybe(0.4, s.inMinutes(1, 70))};
    edit.asSoonAsPossible = !edit.due && order.dueAt;
    edit.grounds = s.grounds();
    return {s.dispatcher(), edit};
}

void addChanges(Repertoire& deeds)
{
    deeds.add(14, adjustALine);
    deeds.add(8, refundAnOrder);
    deeds.add(8, editAnOrder);
    deeds.add(4, [](Scene& s) {
        const auto& order = orderThatIs(s, s.chance(0.5) ? Status::Accepted : Status::Preparing);
        return Deed{s.cook(order.restaurantId), PushBackOrder{order.id, s.minutes(1, 25)}};
    });
    deeds.add(4, [](Scene& s) {
        const auto order = s.chance(0.6) ? orderThatIs(s, Status::PickedUp) : s.ended(Status::Failed);
        return Deed{s.dispatcher(),
                    ReturnOrders{{{order.id, order.version}}, s.anyOf<EndReason>(), s.personal("Not in")}};
    });
    deeds.add(4, [](Scene& s) {
        return Deed{s.dispatcher(),
                    ResendOrder{s.ended(Status::Failed).id, s.maybe(0.3, door(s)), s.grounds()}};
    });
}

void addAfterthoughts(Repertoire& deeds)
{
    deeds.add(5, [](Scene& s) {
        const auto order = s.ended(Status::Delivered);
        return Deed{Actor::customer(order.customerId),
                    ReviewOrder{order.id, s.number(1, 5), s.personal("Tasty")}};
    });
    deeds.add(3, [](Scene& s) {
        const auto order = s.ended(Status::Delivered);
        const bool own = s.chance(0.7);
        return Deed{own ? Actor::customer(order.customerId) : s.dispatcher(),
                    EditReview{order.id, s.maybe(own ? 0.8 : 0, s.number(1, 5)), s.personal("Cold")}};
    });
    deeds.add(2, [](Scene& s) {
        const auto order = s.ended(Status::Delivered);
        return Deed{s.chance(0.5) ? Actor::customer(order.customerId) : s.dispatcher(),
                    RemoveReview{order.id}};
    });
    deeds.add(1.5, [](Scene& s) {
        const auto order = s.ended(s.chance(0.7) ? Status::Delivered : Status::Failed);
        return Deed{Actor::administrator(), EraseCustomer{order.customerId}};
    });
}

} // namespace

void addOrderDeeds(Repertoire& deeds)
{
    addMoves(deeds);
    addChanges(deeds);
    addAfterthoughts(deeds);
}

} // namespace tiffin::test
