#include "service/kitchen_watch.h"

namespace tiffin::service {
namespace {

/// Food that is overdue is still this far off.
constexpr Seconds anyMomentNow = 40s;

bool isInKitchen(const Order& order)
{
    return order.status == Status::Accepted || order.status == Status::Preparing;
}

Seconds wholeSecondsBetween(Time from, Time to)
{
    return std::chrono::round<Seconds>(to - from);
}

} // namespace

void KitchenWatch::reset()
{
    IdMap<OrderId, std::vector<TicketId>> tickets;
    for (const auto& ticket : m_city.view().tickets())
        if (ticket.orderId)
            tickets[*ticket.orderId].push_back(ticket.id);
    for (const auto& order : m_city.view().orders()) {
        if (isInKitchen(order))
            begin(order, tickets[order.id], false);
    }
}

void KitchenWatch::note(const Event& event)
{
    event.forEachPut<Ticket>([&](const Ticket& ticket) {
        auto* cooking = m_cooking.find(ticket.orderId);
        if (!cooking)
            return;
        if (ticket.startedAt && ticket.readyAt == event.at && event.kind == FinishTickets::info.name)
            m_lessons.dishes.learn(m_city.view().dishes().at(ticket.dishId),
                                   wholeSecondsBetween(*ticket.startedAt, event.at));
        followTickets(*cooking);
    });
    event.forEachPut<Order>([&](const Order& order) {
        if (isInKitchen(order) == m_cooking.contains(order.id))
            return;
        if (!isInKitchen(order))
            return end(order);
        std::vector<TicketId> tickets;
        event.forEachPut<Ticket>([&](const Ticket& ticket) {
            if (ticket.orderId == order.id)
                tickets.push_back(ticket.id);
        });
        begin(order, std::move(tickets), true);
    });
}

void KitchenWatch::begin(const Order& order, std::vector<TicketId> tickets, bool teaches)
{
    Cooking cooking{.startedAt = std::max(*order.acceptedAt, order.startAt), .tickets = std::move(tickets)};
    // A scheduled order will meet another queue than today's.
    const bool queues = !order.dueAt;
    cooking.teaches = teaches && queues;
    auto& job = cooking.job;
    job = {order.restaurantId, wholeSecondsBetween(cooking.startedAt, *order.promisedReadyAt),
           queues ? m_queues[order.restaurantId]++ : 0, static_cast<int>(cooking.tickets.size())};
    std::vector<const Dish*> dishes;
    dishes.reserve(cooking.tickets.size());
    for (const auto ticket : cooking.tickets)
        dishes.push_back(&m_city.view().dishes().at(m_city.view().tickets().at(ticket).dishId));
    job.slowestDish = m_lessons.dishes.slowestOf(dishes);
    cooking.predictedAt = cooking.startedAt + m_lessons.kitchens.predict(job);
    followTickets(cooking);
    m_cooking[order.id] = std::move(cooking);
}

void KitchenWatch::end(const Order& order)
{
    const auto& cooking = m_cooking.at(order.id);
    // A dispatcher marks food ready when they hear of it, often only from the courier who has it.
    if (cooking.teaches && order.readyAt && !order.readyInferred && order.movedBy != Role::Dispatcher)
        m_lessons.kitchens.learn(cooking.job, wholeSecondsBetween(cooking.startedAt, *order.readyAt));
    if (!order.dueAt)
        --m_queues[order.restaurantId];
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
        const auto known = m_lessons.dishes.of(m_city.view().dishes().at(ticket->dishId));
        const bool timed = known && known->trust > 0;
        allTimed = allTimed && timed && ticket->startedAt;
        if (timed && ticket->startedAt)
            lastDone = std::max<Time>(lastDone, *ticket->startedAt + known->time);
        else if (timed)
            cooking.leastLeft = std::max(cooking.leastLeft, known->time);
    }
    cooking.expectedAt = allTimed ? lastDone : std::max(lastDone, cooking.predictedAt);
}

Time KitchenWatch::expectedAt(const Order& order) const
{
    const auto* cooking = m_cooking.find(order.id);
    return cooking ? std::max(cooking->expectedAt, *order.promisedReadyAt) : *order.promisedReadyAt;
}

Seconds KitchenWatch::predict(const Restaurant& restaurant, std::span<const Dish* const> dishes,
                              bool queues) const
{
    if (m_city.settings().trustReadyTimes)
        return restaurant.prepTime;
    const auto* queue = queues ? m_queues.find(restaurant.id) : nullptr;
    return m_lessons.kitchens.predict({restaurant.id, restaurant.prepTime, queue ? *queue : 0,
                                       static_cast<int>(dishes.size()), m_lessons.dishes.slowestOf(dishes)});
}

Time KitchenWatch::readyAt(const Order& order, Time now) const
{
    if (order.readyAt)
        return *order.readyAt;
    const bool trusted = m_city.settings().trustReadyTimes;
    if (const auto* cooking = m_cooking.find(order.id)) {
        return trusted ? std::max(*order.promisedReadyAt, now)
                       : std::max<Time>(cooking->expectedAt, now + cooking->leastLeft);
    }
    const auto* queue = m_queues.find(order.restaurantId);
    const tracking::KitchenJob job{order.restaurantId,
                                   m_city.view().restaurants().at(order.restaurantId).prepTime,
                                   queue ? *queue : 0, order.itemCount};
    return std::max(now, order.startAt) + (trusted ? job.word : m_lessons.kitchens.predict(job));
}

} // namespace tiffin::service
