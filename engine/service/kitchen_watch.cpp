#include "service/kitchen_watch.h"

#include "protocol/interventions.h"

namespace tiffin::service {
namespace {

/// Food that is overdue is still this far off.
constexpr Seconds anyMomentNow = 40s;

bool isInKitchen(const Order& order)
{
    return order.status == Status::Accepted || order.status == Status::Preparing ||
           (order.status == Status::Ready && order.recalled);
}

Seconds wholeSecondsBetween(Time from, Time to)
{
    return std::chrono::round<Seconds>(to - from);
}

Time firstStartOf(const Order& order)
{
    return std::max(*order.acceptedAt, order.startAt);
}

} // namespace

void KitchenWatch::reset()
{
    IdMap<OrderId, std::vector<TicketId>> tickets;
    for (const auto& ticket : m_city.view().tickets()) {
        if (ticket.orderId)
            tickets[*ticket.orderId].push_back(ticket.id);
        else
            noteTableTicket(ticket);
    }
    for (const auto& order : m_city.view().orders()) {
        if (isInKitchen(order))
            begin(order, tickets[order.id], false);
    }
}

void KitchenWatch::note(const Event& event)
{
    event.forEachPut<Ticket>([&](const Ticket& ticket) { noteTicket(ticket, event); });
    event.forEachPut<Order>([&](const Order& order) {
        auto* cooking = m_cooking.find(order.id);
        if (cooking && event.kind == EditOrder::info.name && cooking->startedAt != firstStartOf(order)) {
            cooking->teaches = false;
            schedule(order, *cooking);
            followTickets(*cooking);
        }
        if (isInKitchen(order) == (cooking != nullptr))
            return;
        if (!isInKitchen(order))
            return end(order);
        std::vector<TicketId> tickets;
        event.forEachPut<Ticket>([&](const Ticket& ticket) {
            if (ticket.orderId == order.id && ticket.isLive())
                tickets.push_back(ticket.id);
        });
        begin(order, std::move(tickets), !order.recalled);
    });
    event.forEachRemoval<Order>([&](OrderId order) { m_holds.erase(order); });
}

void KitchenWatch::noteTicket(const Ticket& ticket, const Event& event)
{
    const auto* dish = m_city.view().dishes().find(ticket.dishId);
    if (dish && ticket.startedAt && ticket.readyAt == event.at && !ticket.recalled &&
        event.kind == FinishTickets::info.name)
        m_lessons.dishes.learn(*dish, wholeSecondsBetween(*ticket.startedAt, event.at));
    if (ticket.visitId)
        return noteTableTicket(ticket);

    auto* cooking = m_cooking.find(*ticket.orderId);
    const auto* order = m_city.view().orders().find(ticket.orderId);
    if (!cooking || !order)
        return;
    const bool added = std::ranges::count(cooking->tickets, ticket.id) == 0;
    if (added)
        cooking->tickets.push_back(ticket.id);
    // It is no longer the order that was predicted.
    if (added || ticket.recalled || ticket.state == TicketState::Voided)
        cooking->teaches = false;
    if (cooking->heldUntil || ticket.hold != TicketHold::None || order->dueAt)
        schedule(*order, *cooking);
    followTickets(*cooking);
}

void KitchenWatch::noteTableTicket(const Ticket& ticket)
{
    auto& open = m_tableTickets[ticket.restaurantId];
    if (ticket.isOpen() && ticket.hold == TicketHold::None)
        open.insert(ticket.id);
    else
        open.erase(ticket.id);
}

void KitchenWatch::begin(const Order& order, std::vector<TicketId> tickets, bool teaches)
{
    // A scheduled order will meet another queue than today's.
    Cooking cooking{
        .job = {order.restaurantId}, .teaches = teaches && !order.dueAt, .tickets = std::move(tickets)};
    std::vector<const Dish*> dishes;
    dishes.reserve(cooking.tickets.size());
    for (const auto ticket : cooking.tickets) {
        if (const auto* dish = m_city.view().dishes().find(m_city.view().tickets().at(ticket).dishId))
            dishes.push_back(dish);
    }
    cooking.job.lines = static_cast<int>(cooking.tickets.size());
    cooking.job.slowestDish = slowestOf(dishes);
    schedule(order, cooking);
    followTickets(cooking);
    m_cooking[order.id] = std::move(cooking);
}

void KitchenWatch::schedule(const Order& order, Cooking& cooking)
{
    cooking.startedAt = firstStartOf(order);
    cooking.heldUntil.reset();
    for (const auto id : cooking.tickets) {
        const auto* ticket = m_city.view().tickets().find(id);
        if (!ticket || ticket->remake || ticket->state == TicketState::Voided)
            continue;
        cooking.startedAt = std::max(cooking.startedAt, ticket->arrivesAt);
        if (ticket->hold == TicketHold::Courier)
            cooking.heldUntil = ticket->arrivesAt;
    }
    if (cooking.startedAt > firstStartOf(order) || m_holds.contains(order.id))
        m_holds[order.id] = cooking.startedAt - firstStartOf(order);
    setQueued(cooking, false);
    cooking.job.word = std::max(0s, wholeSecondsBetween(cooking.startedAt, *order.promisedReadyAt));
    cooking.job.queue = order.dueAt ? 0 : queueOf(order.restaurantId);
    cooking.predictedAt = order.readyAt.value_or(cooking.startedAt + m_lessons.kitchens.predict(cooking.job));
    setQueued(cooking, !order.dueAt && !cooking.heldUntil);
}

void KitchenWatch::setQueued(Cooking& cooking, bool queued)
{
    if (std::exchange(cooking.queued, queued) != queued)
        m_queues[cooking.job.restaurant] += queued ? 1 : -1;
}

void KitchenWatch::end(const Order& order)
{
    auto& cooking = m_cooking[order.id];
    // A dispatcher marks food ready when they hear of it, often only from the courier who has it.
    const bool reported = order.readyAt && !order.readyInferred && order.movedBy != Role::Dispatcher;
    if (cooking.teaches && reported && *order.readyAt >= cooking.startedAt)
        m_lessons.kitchens.learn(cooking.job, wholeSecondsBetween(cooking.startedAt, *order.readyAt));
    setQueued(cooking, false);
    m_cooking.erase(order.id);
}

void KitchenWatch::followTickets(Cooking& cooking) const
{
    // Once every dish is on the stove, the dishes' own times say more than the first prediction.
    bool allTimed = !cooking.tickets.empty();
    Time lastDone;
    cooking.leastLeft = anyMomentNow;
    for (const auto id : cooking.tickets) {
        const auto* ticket = m_city.view().tickets().find(id);
        if (!ticket || !ticket->isOpen())
            continue;
        const auto* dish = m_city.view().dishes().find(ticket->dishId);
        const auto known = dish ? m_lessons.dishes.of(*dish) : std::nullopt;
        const bool timed = known && known->trust > 0;
        allTimed = allTimed && timed && ticket->startedAt;
        if (timed && ticket->startedAt)
            lastDone = std::max<Time>(lastDone, *ticket->startedAt + known->time);
        else if (timed)
            cooking.leastLeft = std::max(cooking.leastLeft, known->time);
        else if (ticket->remake || ticket->arrivesAt > cooking.startedAt)
            lastDone = std::max<Time>(lastDone, ticket->arrivesAt + cooking.job.word);
    }
    cooking.expectedAt = allTimed ? lastDone : std::max(lastDone, cooking.predictedAt);
}

int KitchenWatch::queueOf(RestaurantId restaurant) const
{
    // An order has about two lines.
    const auto* orders = m_queues.find(restaurant);
    const auto* tables = m_tableTickets.find(restaurant);
    return (orders ? *orders : 0) + (tables ? static_cast<int>(tables->size()) / 2 : 0);
}

tracking::CookingTime KitchenWatch::slowestOf(std::span<const Dish* const> dishes) const
{
    std::vector<const Dish*> cooked;
    std::ranges::copy_if(dishes, std::back_inserter(cooked), [&](const Dish* dish) {
        const auto* station = m_city.view().stations().find(dish->stationId);
        return !station || station->mode != StationMode::NoPreparation;
    });
    return cooked.empty() && !dishes.empty() ? tracking::CookingTime{0s, 1}
                                             : m_lessons.dishes.slowestOf(cooked);
}

Time KitchenWatch::expectedAt(const Order& order) const
{
    const auto* cooking = m_cooking.find(order.id);
    return cooking ? std::max(cooking->expectedAt, *order.promisedReadyAt) : *order.promisedReadyAt;
}

Millis KitchenWatch::holdOf(const Order& order) const
{
    const auto* hold = m_holds.find(order.id);
    return hold ? *hold : Millis{};
}

std::optional<KitchenWatch::Waiting> KitchenWatch::waitingOf(const Order& order) const
{
    const auto* cooking = m_cooking.find(order.id);
    if (!cooking || cooking->tickets.empty() || (order.status != Status::Accepted && !cooking->heldUntil))
        return std::nullopt;
    return Waiting{firstStartOf(order), cooking->heldUntil};
}

Seconds KitchenWatch::predict(const Restaurant& restaurant, std::span<const Dish* const> dishes,
                              bool queues) const
{
    if (m_city.settings().trustReadyTimes)
        return restaurant.prepTime;
    return m_lessons.kitchens.predict({restaurant.id, restaurant.prepTime,
                                       queues ? queueOf(restaurant.id) : 0, static_cast<int>(dishes.size()),
                                       slowestOf(dishes)});
}

Time KitchenWatch::readyAt(const Order& order, Time now) const
{
    const auto* cooking = m_cooking.find(order.id);
    if (order.readyAt && !cooking)
        return *order.readyAt;
    const bool trusted = m_city.settings().trustReadyTimes;
    const auto floor = order.notReadyBefore.value_or(now);
    if (!cooking) {
        const auto& restaurant = m_city.view().restaurants().at(order.restaurantId);
        const tracking::KitchenJob job{restaurant.id, restaurant.prepTime, queueOf(restaurant.id),
                                       order.itemCount};
        const auto start = std::max(now, order.startAt);
        return start + restaurant.busyDelay(start) + (trusted ? job.word : m_lessons.kitchens.predict(job));
    }
    if (trusted && !order.recalled)
        return std::max({*order.promisedReadyAt, floor, now});
    if (!cooking->heldUntil)
        return std::max<Time>({cooking->expectedAt, now + cooking->leastLeft, floor});
    auto job = cooking->job;
    job.queue = queueOf(order.restaurantId);
    return std::max<Time>(now + std::max(m_lessons.kitchens.predict(job), cooking->leastLeft), floor);
}

} // namespace tiffin::service
