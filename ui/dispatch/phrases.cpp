#include "ui/dispatch/phrases.h"

#include "core/local_text.h"
#include "protocol/courier_news.h"
#include "protocol/interventions.h"
#include "ui/dispatch/desk.h"
#include "ui/widgets/wording.h"

#include <QLocale>

namespace tiffin::ui {

QString Phrases::of(CostKind kind)
{
    switch (kind) {
    case CostKind::Waiting:
        return tr("Customers' waiting");
    case CostKind::Cooling:
        return tr("Food cooling");
    case CostKind::CourierTime:
        return tr("Courier's time");
    case CostKind::Distance:
        return tr("Distance");
    case CostKind::Profile:
        return tr("Courier's profile");
    case CostKind::Coverage:
        return tr("Cover for the area");
    case CostKind::LaterTrips:
        return tr("Later trips");
    case CostKind::Fairness:
        return tr("Fairness");
    }
    return {};
}

QString Phrases::meaningOf(CostKind kind)
{
    switch (kind) {
    case CostKind::Waiting:
        return tr("How long customers wait beyond the soonest that their food could come.");
    case CostKind::Cooling:
        return tr("How long food stands ready or rides around.");
    case CostKind::CourierTime:
        return tr("How long the trip keeps the courier from other work.");
    case CostKind::Distance:
        return tr("How far the courier rides.");
    case CostKind::Profile:
        return tr("The courier's load, usual areas and acceptance, and how old their position is.");
    case CostKind::Coverage:
        return tr("What the courier's absence costs the orders still to come.");
    case CostKind::LaterTrips:
        return tr("The delay to the courier's other planned trips.");
    case CostKind::Fairness:
        return tr("Near-equal costs go to the courier who has been idle longest.");
    }
    return {};
}

QString Phrases::of(Policy policy)
{
    switch (policy) {
    case Policy::Nearest:
        return tr("nearest courier");
    case Policy::Matching:
        return tr("matching");
    case Policy::Genetic:
        return tr("genetic search");
    }
    return {};
}

QString Phrases::of(DispatchMode mode)
{
    return std::array{tr("Automatic"), tr("Suggest only"), tr("Off")}.at(static_cast<std::size_t>(mode));
}

QString Phrases::of(Motive motive)
{
    return std::array{tr("Own judgement"), tr("Running late"),   tr("No courier"),    tr("Customer asked"),
                      tr("Courier asked"), tr("Courier silent"), tr("Breakdown"),     tr("Kitchen behind"),
                      tr("Traffic"),       tr("Wrong address"),  tr("Not delivered"), tr("A mistake")}
        .at(static_cast<std::size_t>(motive));
}

QString Phrases::of(const BatchVerdict& verdict)
{
    const auto delay = Wording::duration(verdict.delay);
    switch (verdict.outcome) {
    case BatchOutcome::Made:
        return Wording::dotted(
            {verdict.saved > 0s ? tr("Saves %1").arg(Wording::duration(verdict.saved)) : tr("Saves no time"),
             verdict.delay > 0s ? tr("delays a meal by %1").arg(delay) : tr("delays no meal")});
    case BatchOutcome::TooMuchDelay:
        return tr("A meal would be %1 later").arg(delay);
    case BatchOutcome::TooMuchDetour:
        return tr("The detour is too long");
    case BatchOutcome::OverCapacity:
        return tr("There is no room in the bag");
    case BatchOutcome::Costlier:
        return tr("Separate trips cost less");
    }
    return {};
}

QString Phrases::of(const Briefing& briefing, const LiveView& view)
{
    QStringList withdrawn;
    for (const int number : briefing.withdrawn)
        withdrawn << Wording::orderNumber(number);
    QStringList messages;
    for (const auto id : briefing.messages) {
        if (const auto* message = view.rows<CourierMessage>().find(id))
            messages << tr("“%1”").arg(wordsOf(*message));
    }
    if (briefing.added.empty() && withdrawn.isEmpty() && messages.isEmpty())
        return tr("The stops are in a new order");
    return Wording::dotted(
        {messages.join(u' '),
         briefing.added.empty() ? QString() : tr("New: %1").arg(Wording::orderNumbers(briefing.added, view)),
         withdrawn.isEmpty() ? QString() : tr("No longer theirs: %1").arg(localList(withdrawn))});
}

QString Phrases::numbersOf(const std::vector<Order>& orders)
{
    QStringList numbers;
    for (const auto& order : orders)
        numbers << Wording::orderNumber(order.number);
    return localList(numbers);
}

QString Phrases::cost(double minutes)
{
    const auto digits = QLocale().toString(std::abs(minutes), 'f', 1);
    return minutes <= -0.05 ? QChar(0x2212) + digits : digits;
}

std::optional<Time> Phrases::arrivalOf(const Order& order, const Desk& desk)
{
    if (!order.isLive())
        return order.closedAt;
    const auto* estimate = desk.feed().estimates.find(order.id);
    return estimate ? estimate->expectedArrival() : std::nullopt;
}

QString Phrases::change(Millis span)
{
    if (std::chrono::abs(span) < leastChange)
        return tr("No change");
    return (span > 0s ? tr("%1 later") : tr("%1 sooner")).arg(Wording::duration(span));
}

QString Phrases::courierOf(const Order& order, const LiveView& view)
{
    if (!order.isDelivery())
        return tr("Customer collects");
    if (order.courierId) {
        const auto name = Wording::courier(*order.courierId, view);
        return order.assignment == Assignment::Offered ? tr("Offered to %1").arg(name) : name;
    }
    if (order.pinned)
        return tr("Kept from the planner");
    return order.pooled ? tr("In the open pool") : tr("No courier yet");
}

Chip Phrases::stateOf(const Courier& courier, const Desk& desk)
{
    const auto* route = desk.view().routes().find(courier.id);
    const bool busy = route && !route->stops.empty();
    const auto* sideTrip = route ? sideTripOf(courier.id, desk.view()) : nullptr;
    if (!courier.onShift && !busy && !sideTrip)
        return {tr("Off shift"), Icon::Moon, Tone::Neutral};
    if (desk.briefingOf(courier.id))
        return {tr("To be told"), Icon::Headset, Tone::Accent};
    if (!busy && !sideTrip && courier.breakUntil > desk.now())
        return {tr("On a break until %1").arg(desk.clock(*courier.breakUntil)), Icon::Cup, Tone::Neutral};
    if (isSilent(courier, desk))
        return {tr("No signal"), Icon::SignalOff, Tone::Danger};
    if (sideTrip && stopsBefore(sideTrip->kind, route->stops) == 0)
        return sideTrip->kind == SideTripKind::Return
                   ? Chip{tr("Taking food back"), Icon::Undo, Tone::Warning}
                   : Chip{tr("Going for a load"), Icon::Swap, Tone::Warning};
    if (!busy)
        return {tr("Idle"), Icon::Ring, Tone::Neutral};
    const auto next = std::ranges::find(route->stops, false, &Stop::offered);
    if (next == route->stops.end())
        return {tr("Has an offer"), Icon::Bell, Tone::Info};
    if (route->arrival && route->arrival->restaurantId)
        return {tr("At the restaurant"), Icon::Restaurant, Tone::Info};
    if (route->arrival)
        return {tr("At the door"), Icon::Door, Tone::Good};
    return next->kind == StopKind::Pickup ? Chip{tr("Going to collect"), Icon::Route, Tone::Info}
                                          : Chip{tr("Delivering"), Icon::ArrowRight, Tone::Good};
}

SheetRow Phrases::itemOf(const Order& order, const Desk& desk)
{
    const auto* estimate = order.isLive() ? desk.feed().estimates.find(order.id) : nullptr;
    const auto chip = estimate && estimate->attention != Attention::None ? chipOf(estimate->attention)
                                                                         : chipOf(order.status);
    const auto at = arrivalOf(order, desk);
    return {.kind = SheetRow::Kind::Item,
            .text = Wording::orderNumber(order.number) + "  " +
                    Wording::restaurant(order.restaurantId, desk.view()),
            .detail = order.isLive() ? Wording::customer(desk.view().details().find(order.id)) : QString(),
            .value = at ? desk.clock(*at) : QString(),
            .remark = chip.text,
            .icon = chip.icon,
            .tone = chip.tone};
}

SheetRow Phrases::itemOf(const Courier& courier, const Desk& desk)
{
    const auto state = stateOf(courier, desk);
    return {.kind = SheetRow::Kind::Item,
            .text = courier.name,
            .detail = Wording::dotted(
                {state.text, Wording::of(courier.vehicle), courier.byVoice ? tr("By voice") : QString()}),
            .icon = iconOf(courier.vehicle),
            .tone = state.tone};
}

SheetRow Phrases::itemOf(const Stop& stop, const Desk& desk)
{
    const auto* order = desk.view().orders().find(stop.orderId);
    if (!order)
        return {.kind = SheetRow::Kind::Item, .text = tr("An order that has ended")};
    const auto number = Wording::orderNumber(order->number);
    const auto* details = desk.view().details().find(order->id);
    const bool pickup = stop.kind == StopKind::Pickup;
    const auto at = timeOf(stop, desk.feed());
    return {.kind = SheetRow::Kind::Item,
            .text = (pickup ? tr("Pick up %1") : tr("Drop off %1")).arg(number),
            .detail = pickup ? Wording::restaurant(order->restaurantId, desk.view())
                             : Wording::dotted(
                                   {Wording::customer(details), details ? details->address : QString()}),
            .value = at ? desk.clock(*at) : QString(),
            .remark = stop.offered ? tr("On offer") : QString(),
            .icon = pickup ? Icon::Restaurant : Icon::Door,
            .tone = stop.offered ? Tone::Neutral
                    : pickup     ? Tone::Info
                                 : Tone::Good};
}

SheetRow Phrases::itemOf(const SideTrip& trip, const Desk& desk)
{
    QStringList numbers;
    for (const int number : trip.orderNumbers)
        numbers << Wording::orderNumber(number);
    const auto* stranded = desk.view().couriers().find(trip.fromCourier);
    return {.kind = SheetRow::Kind::Item,
            .text = (trip.toRestaurant ? tr("Take back %1") : tr("Take over %1")).arg(localList(numbers)),
            .detail = trip.toRestaurant ? Wording::restaurant(*trip.toRestaurant, desk.view())
                      : stranded ? Wording::dotted({tr("From %1").arg(stranded->name), stranded->phone})
                                 : QString(),
            .icon = trip.toRestaurant ? Icon::Undo : Icon::Swap,
            .tone = Tone::Warning};
}

Decision decisionOf(const AssignTrip& trip)
{
    Decision decision{.actor = Actor::planner(), .courierId = trip.courierId, .reasons = trip.reasons};
    for (const auto& order : trip.orders)
        decision.orderIds.push_back(order.id);
    decision.batch = ordersOf(decision).size() > 1;
    return decision;
}

std::vector<OrderId> ordersOf(const Decision& decision)
{
    auto orders = decision.orderIds;
    for (const auto& arrival : decision.reasons.arrivals) {
        if (std::ranges::find(orders, arrival.orderId) == orders.end())
            orders.push_back(arrival.orderId);
    }
    return orders;
}

} // namespace tiffin::ui
