#include "simulation/rerun/rerun_orders.h"

#include "simulation/phone_numbers.h"

namespace tiffin::simulation {
namespace {

/// How long a customer whose real order came waits for its pickup in a re-run.
constexpr auto patience = 2h;
/// A courier who stood this long at a counter was waiting for the food.
constexpr auto evidentWait = 3min;

/// Whether its kitchen says when it is ready.
bool isTold(const DayOrder& past)
{
    return past.readyAt && !past.readyInferred;
}

/// How long the restaurant said that it would take.
Seconds wordOn(const DayOrder& past)
{
    if (!past.acceptedAt || !past.promisedReadyAt)
        return {};
    const auto word = *past.promisedReadyAt - std::max(*past.acceptedAt, past.startAt);
    return std::clamp<Seconds>(std::chrono::round<Seconds>(word), 0s, 24h);
}

} // namespace

RerunOrders::RerunOrders(const PastDay& day, Client& client)
    : Crowd(client, day.orders.size()), m_day(day), m_ids(day.orders.size())
{
    QObject::connect(&client, &Client::eventApplied, &m_context, [this](const Event& event) {
        event.forEachPut<Ticket>([this](const Ticket& ticket) {
            if (auto& tickets = m_tickets[*ticket.orderId]; std::ranges::count(tickets, ticket.id) == 0)
                tickets.push_back(ticket.id);
            if (const auto* number = m_numbers.find(ticket.orderId))
                m_agenda.wake(*number, now());
        });
    });
}

std::optional<Time> RerunOrders::nextPlacing() const
{
    return m_placed < m_ids.size() ? std::optional(m_day.orders[m_placed].placedAt) : std::nullopt;
}

void RerunOrders::act()
{
    while (nextPlacing().value_or(Time::max()) <= now())
        place(m_placed++);
    while (const auto number = m_agenda.nextDue(now()))
        look(*number);
}

void RerunOrders::place(std::size_t number)
{
    const auto& past = m_day.orders[number];
    PlaceOrder command{.restaurantId = past.restaurantId,
                       .kind = past.kind,
                       .customer = {QString::number(number + 1), phoneNumber(number)},
                       .due = past.dueAt > now() ? past.dueAt : std::nullopt};
    if (past.door)
        command.dropoff = {past.door->lat, past.door->lon};
    for (const auto& line : past.lines)
        command.lines.push_back({line.dishId, line.quantity});
    m_client.send(Actor::customer(), std::move(command), &m_context,
                  [this, number](const Result<Order>& order) {
                      if (!order) {
                          m_refusal = m_refusal.value_or(order.error());
                          return;
                      }
                      m_ids[number] = order->id;
                      m_numbers[order->id] = number;
                      m_agenda.wake(number, now());
                  });
}

void RerunOrders::look(std::size_t number)
{
    const auto* order = view().orders().find(m_ids[number]);
    if (!order || order->status > Status::Ready || callOff(number, *order))
        return;
    const auto& past = m_day.orders[number];
    const auto staff = Actor::restaurant(order->restaurantId);
    if (order->status == Status::Placed) {
        if (past.acceptedAt && isDue(number, *past.acceptedAt))
            send(number, staff,
                 MoveOrder{.orderId = order->id, .to = Status::Accepted, .readyIn = wordOn(past)});
        return;
    }
    if (order->status != Status::Ready && cook(number, *order))
        return;
    if (!past.isDelivery() && past.status == Status::Delivered &&
        isDue(number, std::max(readyAt(*order), *past.closedAt)))
        send(number, staff, MoveOrder{order->id, order->status, Status::Delivered});
}

bool RerunOrders::callOff(std::size_t number, const Order& order)
{
    const auto& past = m_day.orders[number];
    const bool called = past.status == Status::Rejected || past.status == Status::Cancelled;
    if (!called && !past.delivery)
        return false;
    const auto at =
        called ? *past.closedAt : std::max<Time>(past.startAt + patience, past.delivery->pickedUpAt + 30min);
    if (!isDue(number, at))
        return false;
    send(
        number, Actor::dispatcher(),
        MoveOrder{order.id, order.status, Status::Cancelled, called ? past.endReason : EndReason::NoCourier});
    return true;
}

/// Says whether anything was sent.
bool RerunOrders::cook(std::size_t number, const Order& order)
{
    const auto& past = m_day.orders[number];
    const auto later = inKitchenAt(order) - past.inKitchenAt;
    const auto hasCome = [&](std::optional<Time> real) {
        return real && isDue(number, std::max(*real, past.inKitchenAt) + later);
    };
    StartTickets started;
    FinishTickets finished;
    for (const auto id : m_tickets[order.id]) {
        const auto* ticket = view().tickets().find(id);
        if (!ticket)
            continue;
        const auto& line = past.lines[static_cast<std::size_t>(ticket->lineNumber - 1)];
        if (ticket->state == TicketState::Waiting && hasCome(line.startedAt))
            started.ticketIds.push_back(id);
        else if (ticket->state == TicketState::Cooking && isTold(past) && hasCome(line.doneAt))
            finished.ticketIds.push_back(id);
    }
    const auto staff = Actor::restaurant(order.restaurantId);
    if (!finished.ticketIds.empty())
        send(number, staff, std::move(finished));
    else if (!started.ticketIds.empty())
        send(number, staff, std::move(started));
    else if (isTold(past) && isDue(number, readyAt(order)))
        send(number, staff, MoveOrder{order.id, order.status, Status::Ready});
    else
        return false;
    return true;
}

Time RerunOrders::inKitchenAt(const Order& order) const
{
    auto at = std::max(order.acceptedAt.value_or(now()), order.startAt);
    if (const auto* tickets = m_tickets.find(order.id)) {
        for (const auto id : *tickets) {
            if (const auto* ticket = view().tickets().find(id))
                at = std::max(at, ticket->arrivesAt);
        }
    }
    return at;
}

Millis RerunOrders::preparationOf(const DayOrder& past) const
{
    const auto until = [&](Time at) { return std::max(Millis(), at - past.inKitchenAt); };
    if (isTold(past))
        return until(*past.readyAt);
    if (past.readyAt) {
        // All that is known is that it was ready by its hand-over.
        const auto arrival = past.delivery ? past.delivery->atRestaurantAt : std::nullopt;
        const bool waited =
            arrival && *past.readyAt - std::max(*arrival, past.delivery->takenAt) > evidentWait;
        return waited ? until(*past.readyAt)
                      : std::min<Millis>(wordOn(past),
                                         until(std::min(*past.readyAt, arrival.value_or(Time::max()))));
    }
    // It was not ready when last heard of, unless all that it lacked was a courier.
    if (past.endReason == EndReason::NoCourier || (!past.closedAt && !m_day.soFar))
        return wordOn(past);
    return std::max<Millis>(wordOn(past), until(past.closedAt.value_or(m_day.readAt)) + 1min);
}

Time RerunOrders::readyAt(const Order& order) const
{
    return order.readyAt ? *order.readyAt : inKitchenAt(order) + preparationOf(pastOf(order.id));
}

} // namespace tiffin::simulation
