#include "fleet/messages.h"
#include "fleet/routes.h"
#include "orders/assignment.h"
#include "orders/editing.h"
#include "orders/interventions.h"
#include "orders/status.h"
#include "store/timers.h"
#include "workflows/cooking.h"
#include "workflows/interventions.h"
#include "workflows/rearrangement.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct OrderEditText {
    Q_DECLARE_TR_FUNCTIONS(OrderEdits)
};

using EditKinds = std::vector<InterventionKind>;

Result<> editDetails(store::Transaction& tx, const Order& order, const EditOrder& command, EditKinds& made)
{
    auto details = tx.get<OrderDetails>(order.id);
    auto wanted = details;
    if (const auto& door = command.dropoff) {
        TIFFIN_TRY(orders::checkDropoff(tx, order, {door->lat, door->lon}));
        wanted.dropoff = GeoPoint{door->lat, door->lon};
        wanted.address = door->address.trimmed();
    }
    wanted.notes = command.notes ? command.notes->trimmed() : details.notes;
    if (wanted.dropoff != details.dropoff || wanted.address != details.address)
        made.push_back(InterventionKind::ChangeAddress);
    if (wanted.notes != details.notes)
        made.push_back(InterventionKind::ChangeNotes);
    tx.change(details, [&](OrderDetails& edited) { edited = wanted; });
    return {};
}

Result<> editTime(store::Transaction& tx, Order& order, const EditOrder& command, EditKinds& made)
{
    if (command.due && command.asSoonAsPossible)
        return Error{ErrorCode::Invalid,
                     OrderEditText::tr("An order is wanted at a set time or as soon as possible, not both.")};
    if ((!command.due && !command.asSoonAsPossible) || command.due == order.dueAt)
        return {};
    const auto schedule = orders::reschedule(tx, order, command.due);
    TIFFIN_TRY(schedule);
    made.push_back(InterventionKind::ChangeTime);
    const bool startMoves = schedule->startAt != order.startAt;
    tx.change(order, [&](Order& edited) {
        edited.dueAt = schedule->dueAt;
        edited.startAt = schedule->startAt;
        edited.targetAt = schedule->targetAt;
        edited.promisedReadyAt = schedule->promisedReadyAt;
        if (edited.startAt > tx.now()) {
            edited.escalation = Escalation::None;
            edited.failedOffers = 0;
            edited.pooled = false;
        }
    });
    if (!startMoves)
        return {};
    if (order.status != Status::Placed) {
        retimeTickets(tx, order);
    } else if (const auto within = tx.settings().acceptWithin) {
        store::cancelTimer(tx, TimerKind::AcceptTimeout, order.id.value);
        store::setTimer(tx, TimerKind::AcceptTimeout, order.id.value, order.startAt + *within);
    }
    return {};
}

NewsKind newsOf(InterventionKind edit)
{
    if (edit == InterventionKind::ChangeAddress)
        return NewsKind::AddressChanged;
    return edit == InterventionKind::ChangeNotes ? NewsKind::NotesChanged : NewsKind::TimeChanged;
}

/// Takes the order from its courier, or else tells them.
Result<> followWithCourier(store::Transaction& tx, Order& order, const EditKinds& made)
{
    const bool onlyNotes = made == EditKinds{InterventionKind::ChangeNotes};
    const bool retimed = std::ranges::count(made, InterventionKind::ChangeTime) > 0;
    if (!onlyNotes && leavesCourier(order, retimed ? order.startAt : Time(), tx.now()))
        return takeBack(tx, {&order, 1}, AssignmentEnd::Withdrawn);
    tx.change(order, [](Order& edited) { ++edited.version; });
    if (order.assignment != Assignment::Assigned)
        return {};

    auto route = fleet::lockRoute(tx, *order.courierId);
    TIFFIN_TRY(route);
    if (made.front() == InterventionKind::ChangeAddress && route->arrival &&
        route->arrival->orderId == order.id)
        tx.change(*route, [](Route& edited) { edited.arrival.reset(); });
    // A trip that was planned around the former door or time is stale now.
    if (!onlyNotes)
        fleet::setStops(tx, *route, route->stops);
    std::vector<CourierNews> news;
    for (const auto edit : made)
        news.push_back({newsOf(edit), {order.number}});
    fleet::sendNews(tx, route->id, std::move(news), order.id);
    return {};
}

} // namespace

bool leavesCourier(const Order& order, Time startAt, Time now)
{
    // Nobody should accept what they were not shown, or wait at a counter for food that has been put off.
    return order.assignment == Assignment::Offered || (order.courierId && !order.pickedUpAt && startAt > now);
}

Result<Order> editOrder(store::Transaction& tx, const EditOrder& command)
{
    auto order = orders::lockAsSeen(tx, {command.orderId, command.version});
    TIFFIN_TRY(order);
    EditKinds made;
    TIFFIN_TRY(editDetails(tx, *order, command, made));
    TIFFIN_TRY(editTime(tx, *order, command, made));
    if (made.empty())
        return Error{ErrorCode::Invalid,
                     OrderEditText::tr("That would change nothing about order %1.").arg(order->number)};

    if (const auto& door = command.dropoff)
        tx.change(*order,
                  [&](Order& edited) { edited.zoneId = orders::zoneOf(tx, edited, {door->lat, door->lon}); });
    if (std::ranges::count(made, InterventionKind::ChangeNotes) > 0)
        flagNotes(tx, *order);
    TIFFIN_TRY(followWithCourier(tx, *order, made));
    for (const auto kind : made) {
        const auto due = kind == InterventionKind::ChangeTime ? order->dueAt : std::nullopt;
        orders::recordIntervention(tx, {.kind = kind, .dueAt = due}, command.grounds, {&order->id, 1});
    }
    return order;
}

} // namespace tiffin::workflows
