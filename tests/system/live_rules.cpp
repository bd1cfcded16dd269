#include "tests/system/live_rules.h"

#include "tests/system/broken.h"

namespace tiffin::test {
namespace {

void checkRoute(const LiveView& view, const Route& route)
{
    int load = 0;
    for (const auto& stop : route.stops)
        load += stop.kind == StopKind::Dropoff ? 1 : -1;
    int peak = load;
    for (const auto& stop : route.stops) {
        const auto* order = view.orders().find(stop.orderId);
        require(order && order->courierId == route.id, promise::assignment,
                "order %1 is on the route of courier %2, and is not theirs", stop.orderId, route.id);
        require(stop.offered == (order->assignment == Assignment::Offered), promise::assignment,
                "order %1 and its stop differ on whether it is only offered", order->id);
        load += stop.kind == StopKind::Pickup ? 1 : -1;
        peak = std::max(peak, load);
    }
    const auto room = view.couriers().at(route.id).capacity.value_or(peak);
    require(peak <= room, promise::capacity, "courier %1 would carry %2 orders, and has room for %3",
            route.id, peak, room);
}

void checkAssignment(const LiveView& view, const Order& order)
{
    const bool carried = order.status == Status::PickedUp;
    require(order.courierId.has_value() == (order.assignment != Assignment::Unassigned) &&
                (!carried || order.assignment == Assignment::Assigned),
            promise::assignment, "order %1 has no courier where it must, or one where it is unassigned",
            order.id);
    if (!order.courierId)
        return;
    const auto* route = view.routes().find(order.courierId);
    require(route && order.isDelivery() && order.status != Status::Placed, promise::assignment,
            "order %1 cannot be with courier %2", order.id, *order.courierId);
    std::string stops;
    for (const auto& stop : route->stops) {
        if (stop.orderId == order.id)
            stops += stop.kind == StopKind::Pickup ? 'P' : 'D';
    }
    require(stops == (carried ? "D" : "PD"), promise::assignment,
            "the route of courier %1 has the wrong stops for order %2", route->id, order.id);
    std::int64_t offers = 0;
    for (const auto& offer : view.offers())
        offers += std::ranges::count(offer.orderIds, order.id);
    require(offers == (order.assignment == Assignment::Offered ? 1 : 0), promise::assignment,
            "order %1 is in %2 open offers", order.id, offers);
}

void checkOffers(const LiveView& view)
{
    std::set<CourierId> asked;
    for (const auto& offer : view.offers()) {
        require(asked.insert(offer.courierId).second, promise::assignment, "courier %1 has two offers",
                offer.courierId);
        for (const auto id : offer.orderIds) {
            const auto* order = view.orders().find(id);
            require(order && order->courierId == offer.courierId, promise::assignment,
                    "offer %1 is open for order %2, which has gone elsewhere", offer.id, id);
        }
    }
}

/// The tickets that are neither void nor closed.
using Standing = std::vector<const Ticket*>;

void checkTicketsOf(const Order& order, std::span<const SoldLine> lines, const Standing& standing)
{
    std::size_t tickets = 0;
    bool anyOpen = false;
    for (const auto* ticket : standing) {
        if (ticket->orderId != order.id)
            continue;
        const auto line = std::ranges::find(lines, ticket->lineNumber, &SoldLine::number);
        require(line != lines.end() && line->dish == ticket->dishId && line->quantity == ticket->quantity,
                promise::tickets, "ticket %1 is for something that order %2 does not hold", ticket->id,
                order.id);
        require(ticket->state != TicketState::Cooking || order.status != Status::Accepted, promise::tickets,
                "ticket %1 is cooking, and order %2 is not preparing", ticket->id, order.id);
        anyOpen = anyOpen || ticket->isOpen();
        ++tickets;
    }
    require(tickets == (awaitsPickup(order.status) ? lines.size() : 0), promise::tickets,
            "order %1 is %2 with %3 lines and %4 tickets", order.id, nameOf(order.status).c_str(),
            std::ssize(lines), static_cast<std::int64_t>(tickets));
    require(tickets == 0 || anyOpen || order.status == Status::Ready, promise::tickets,
            "all tickets of order %1 are done, and it is not ready", order.id);
    require(order.status != Status::Ready || anyOpen == order.recalled, promise::tickets,
            "order %1 is ready, and is marked as recalled only if a ticket is open, or the reverse",
            order.id);
}

void checkTicketsOf(const VisitItem& item, const Standing& standing)
{
    int tickets = 0;
    for (const auto* ticket : standing) {
        if (ticket->visitId != item.visitId || ticket->lineNumber != item.lineNumber)
            continue;
        const bool fits =
            item.state == ItemState::Served
                ? ticket->remake
                : ticket->quantity == item.quantity &&
                      (item.state == ItemState::Ready) == (ticket->state == TicketState::Ready) &&
                      item.held == (ticket->hold == TicketHold::Course);
        require(fits && ticket->dishId == item.dishId, promise::tickets, "ticket %1 does not match item %2",
                ticket->id, item.id);
        ++tickets;
    }
    const int least = item.state < ItemState::Served ? 1 : 0;
    const int most = item.state == ItemState::Cancelled ? 0 : 1;
    require(tickets >= least && tickets <= most, promise::tickets, "item %1 is %2 with %3 tickets", item.id,
            nameOf(item.state).c_str(), tickets);
}

void checkKitchens(const LiveView& view, const OrderBook& book)
{
    Standing standing;
    for (const auto& ticket : view.tickets()) {
        require(view.stations().contains(ticket.stationId), promise::tickets, "ticket %1 is at no station",
                ticket.id);
        if (ticket.state == TicketState::Voided)
            continue;
        require(view.orders().find(ticket.orderId) || view.rows<Visit>().find(ticket.visitId),
                promise::tickets, "ticket %1 is left open after its order or visit has ended", ticket.id);
        standing.push_back(&ticket);
    }
    for (const auto& order : view.orders())
        checkTicketsOf(order, book.at(order.id).lines, standing);
    for (const auto& item : view.rows<VisitItem>())
        checkTicketsOf(item, standing);
}

void checkBill(const LiveView& view, const Bill& bill)
{
    std::vector<SoldLine> charged;
    for (const auto& item : view.rows<VisitItem>()) {
        if (item.visitId == bill.visitId && item.state != ItemState::Cancelled && !item.comped)
            charged.push_back({0, item.dishId, item.quantity, item.unitPrice.minor, item.taxRate});
    }
    const auto subtotal = subtotalOf(charged);
    const auto discount =
        bill.discountRate == Rate() ? bill.discount.minor : shareOf(subtotal, bill.discountRate);
    const auto total = subtotal - discount + shareOf(subtotal - discount, bill.serviceRate) +
                       (bill.taxIncluded ? 0 : taxOn(charged, discount));
    Minor parts = 0;
    for (const auto& part : bill.parts)
        parts += part.amount.minor;
    require(bill.total.minor == total && parts == total && discount <= subtotal, promise::money,
            "bill %1 is for %2 in parts that make %3, and should be for %4", bill.id, bill.total.minor, parts,
            total);
}

void checkDiningRooms(const LiveView& view)
{
    std::set<VisitId> billed;
    for (const auto& bill : view.rows<Bill>()) {
        require(view.rows<Visit>().contains(bill.visitId) && billed.insert(bill.visitId).second,
                promise::tables, "bill %1 is not the one open bill of a visit", bill.id);
        checkBill(view, bill);
    }
    for (const auto& table : view.rows<DiningTable>()) {
        const auto* booking = view.rows<Booking>().find(table.bookingId);
        const bool fits = table.visitId
                              ? view.rows<Visit>().contains(*table.visitId) &&
                                    table.state == (billed.contains(*table.visitId) ? TableState::Billing
                                                                                    : TableState::Occupied)
                          : table.state == TableState::Reserved
                              ? booking && booking->tableId == table.id
                              : table.state == TableState::Free || table.state == TableState::Cleaning;
        require(fits, promise::tables, "table %1 cannot be %2", table.id, nameOf(table.state).c_str());
    }
    for (const auto& visit : view.rows<Visit>()) {
        int seated = 0;
        for (const auto& table : view.rows<DiningTable>())
            seated += table.visitId == visit.id ? 1 : 0;
        require(seated > 0, promise::tables, "visit %1 has no table", visit.id);
    }
}

void checkTimersAreSet(const LiveView& view)
{
    const auto expect = [&](TimerKind kind, std::int64_t subject, std::optional<Time> by = {}) {
        for (const auto& timer : view.rows<Timer>()) {
            if (timer.kind == kind && timer.subject == subject && timer.dueAt <= by.value_or(timer.dueAt))
                return;
        }
        require(false, promise::timers, "no timer %1 is set for %2, or it is too late", nameOf(kind).c_str(),
                subject);
    };
    expect(TimerKind::DailyUpkeep, 0);
    for (const auto& order : view.orders()) {
        if (order.status == Status::Placed)
            expect(TimerKind::AcceptTimeout, order.id.value);
    }
    for (const auto& offer : view.offers())
        expect(TimerKind::OfferDeadline, offer.id.value, offer.deadline);
    for (const auto& ticket : view.tickets()) {
        if (ticket.orderId && ticket.isOpen() && ticket.hold != TicketHold::None)
            expect(TimerKind::TicketArrival, ticket.orderId->value, ticket.arrivesAt);
    }
    for (const auto& booking : view.rows<Booking>())
        expect(TimerKind::BookingLapse, booking.id.value);
    for (const auto& condition : view.rows<Condition>())
        expect(TimerKind::ConditionEnd, condition.id.value, condition.until);
    for (const auto& courier : view.couriers()) {
        if (courier.breakUntil)
            expect(TimerKind::BreakEnd, courier.id.value, courier.breakUntil);
    }
    for (const auto& dish : view.dishes()) {
        if (dish.soldOutUntil)
            expect(TimerKind::DishReturn, dish.id.value, dish.soldOutUntil);
        if (dish.dailyStock)
            expect(TimerKind::StockReset, dish.id.value);
    }
}

void checkMove(const Order& before, const Order& after)
{
    const bool left = before.status == Status::PickedUp;
    const bool legal = after.status == Status::Rejected    ? before.status == Status::Placed
                       : after.status == Status::Cancelled ? !left
                       : after.status == Status::Failed    ? left
                       : after.status == Status::Delivered
                           ? left == after.isDelivery() && before.status != Status::Placed
                           : after.status >= before.status;
    require(legal, promise::moves, "order %1 went from %2 to %3", after.id, nameOf(before.status).c_str(),
            nameOf(after.status).c_str());
}

void checkOwner(const Actor& actor, const Order* before, const Order& after)
{
    const auto isTheirs = [&](const Order& order) { return order.courierId == CourierId{actor.id}; };
    const bool own = actor.role == Role::Customer ? !before || before->customerId.value == actor.id
                     : actor.role == Role::Courier
                         ? before && (isTheirs(*before) || (before->pooled && isTheirs(after)))
                         : true;
    require(own, promise::confinement, "%1 %2 changed order %3", nameOf(actor.role).c_str(), actor.id,
            after.id);
}

} // namespace

void checkLiveRows(const LiveView& view, const OrderBook& book)
{
    for (const auto& route : view.routes())
        checkRoute(view, route);
    for (const auto& order : view.orders())
        checkAssignment(view, order);
    checkOffers(view);
    checkKitchens(view, book);
    checkDiningRooms(view);
    checkTimersAreSet(view);
}

void checkChanges(const Occurrence& occurrence)
{
    const auto& actor = occurrence.event.actor;
    occurrence.event.forEachPut<Order>([&](const Order& order) {
        const auto* before = occurrence.before.orders().find(order.id);
        if (before)
            checkMove(*before, order);
        checkOwner(actor, before, order);
    });
    for (const auto& change : occurrence.event.changes) {
        std::visit(
            [&]<class Row>(const Row& row) {
                if constexpr (requires { row.restaurantId.value; }) {
                    require(change.removed || actor.role != Role::Restaurant ||
                                row.restaurantId.value == actor.id,
                            promise::confinement, "restaurant %1 changed row %2 of %3", actor.id, row.id,
                            Row::table.data());
                }
            },
            change.row);
    }
}

} // namespace tiffin::test
