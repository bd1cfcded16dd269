#include "simulation/rush/kitchens.h"

#include "protocol/cooking.h"
#include "simulation/rush/chance.h"

namespace tiffin::simulation {
namespace {

/// How long something is on a kitchen's screen before a cook acts on it.
constexpr auto glance = 20s;

template <class Key>
void addOnce(std::vector<Key>& ids, Key id)
{
    if (std::ranges::find(ids, id) == ids.end())
        ids.push_back(id);
}

bool waitsAtCounter(const Order& order)
{
    return order.status == Status::Placed || (order.status == Status::Ready && !order.isDelivery());
}

} // namespace

Kitchens::Kitchens(RushStage& stage, Random random)
    : m_stage(stage),
      m_counterLuck(random.fork(1)),
      m_cookingLuck(random.fork(2)),
      m_agenda(stage.setting.venues.size()),
      m_kitchens(stage.setting.venues.size())
{
    stage.follow([this](const Event& event) {
        event.forEachPut<Order>([this](const Order& order) { notice(order); });
        event.forEachPut<Ticket>([this](const Ticket& ticket) { notice(ticket); });
    });
}

void Kitchens::notice(const Order& order)
{
    if (const auto* venue = m_stage.venueOf(order.restaurantId); venue && waitsAtCounter(order)) {
        addOnce(m_kitchens[*venue].orders, order.id);
        m_agenda.wake(*venue, m_stage.now());
    }
}

void Kitchens::notice(const Ticket& ticket)
{
    const auto* venue = m_stage.venueOf(ticket.restaurantId);
    if (!venue || !ticket.isLive() || ticket.state == TicketState::Ready)
        return;
    addOnce(m_kitchens[*venue].tickets, ticket.id);
    m_agenda.wake(*venue, m_stage.now() + glance);
}

void Kitchens::setTakenOver(RestaurantId restaurant, bool takenOver)
{
    m_takenOver[restaurant] = takenOver;
    if (const auto* venue = m_stage.venueOf(restaurant))
        m_agenda.wake(*venue, m_stage.now());
}

void Kitchens::act()
{
    while (const auto venue = m_agenda.nextDue(m_stage.now())) {
        if (m_takenOver[m_stage.restaurantOf(*venue)])
            continue;
        serveCounter(*venue);
        cook(*venue);
    }
}

bool Kitchens::isDue(std::size_t venue, Time at)
{
    if (at > m_stage.now())
        m_agenda.wake(venue, at);
    return at <= m_stage.now();
}

void Kitchens::serveCounter(std::size_t venue)
{
    const auto& orders = m_stage.view().orders();
    auto& waiting = m_kitchens[venue].orders;
    std::erase_if(waiting,
                  [&](OrderId id) { return !orders.contains(id) || !waitsAtCounter(orders.at(id)); });
    for (const auto id : waiting) {
        const auto& order = orders.at(id);
        auto luck = streamOf(m_counterLuck, id);
        if (order.status == Status::Placed) {
            answer(venue, order);
        } else if (isDue(venue, order.readyAt.value_or(order.placedAt) + spanBetween(luck, 30s, 6min))) {
            m_stage.send(m_agenda, venue, Actor::restaurant(order.restaurantId),
                         MoveOrder{id, Status::Ready, Status::Delivered});
        }
    }
}

void Kitchens::answer(std::size_t venue, const Order& order)
{
    auto luck = streamOf(m_counterLuck, order.id);
    const bool overlooked = luck.chance(0.02);
    if (!isDue(venue,
               order.placedAt + (overlooked ? spanBetween(luck, 1min, 6min) : spanBetween(luck, 8s, 50s))))
        return;
    MoveOrder command{order.id, Status::Placed, Status::Accepted};
    if (luck.chance(0.008)) {
        command.to = Status::Rejected;
        command.reason = luck.chance(0.5) ? EndReason::TooBusy : EndReason::OutOfStock;
    }
    m_stage.send(m_agenda, venue, Actor::restaurant(order.restaurantId), std::move(command));
}

void Kitchens::cook(std::size_t venue)
{
    const auto& tickets = m_stage.view().tickets();
    auto& mine = m_kitchens[venue].tickets;
    std::erase_if(mine, [&](TicketId id) {
        return !tickets.contains(id) || tickets.at(id).state == TicketState::Ready;
    });

    AcknowledgeVoids voids;
    AcknowledgeChanges changes;
    FinishTickets finished;
    std::vector<const Ticket*> queue;
    std::vector<StationId> burning;
    for (const auto id : mine) {
        const auto& ticket = tickets.at(id);
        if (ticket.change)
            changes.ticketIds.push_back(id);
        if (ticket.state == TicketState::Voided) {
            voids.ticketIds.push_back(id);
        } else if (ticket.state == TicketState::Waiting) {
            if (ticket.hold != TicketHold::Course && isDue(venue, ticket.arrivesAt + glance))
                queue.push_back(&ticket);
        } else if (isDue(venue, *ticket.startedAt + cookingTime(venue, ticket))) {
            finished.ticketIds.push_back(id);
        } else {
            burning.push_back(ticket.stationId);
        }
    }

    StartTickets started;
    std::ranges::sort(queue,
                      [](const Ticket* first, const Ticket* second) { return comesBefore(*first, *second); });
    for (const auto* ticket : queue) {
        if (std::ranges::count(burning, ticket->stationId) < m_stage.setting.venues[venue].burners) {
            started.ticketIds.push_back(ticket->id);
            burning.push_back(ticket->stationId);
        }
    }

    const auto sendIfAny = [&](auto& command) {
        if (!command.ticketIds.empty())
            m_stage.send(m_agenda, venue, Actor::restaurant(m_stage.restaurantOf(venue)), std::move(command));
    };
    sendIfAny(voids);
    sendIfAny(changes);
    sendIfAny(finished);
    sendIfAny(started);
}

Seconds Kitchens::cookingTime(std::size_t venue, const Ticket& ticket) const
{
    const auto& kitchen = m_stage.setting.venues[venue];
    const auto& dishes = m_stage.dishesOf(ticket.restaurantId);
    const auto dish = static_cast<std::size_t>(std::ranges::find(dishes, ticket.dishId) - dishes.begin());
    const auto& recipe = kitchen.cuisine->recipes[dish < dishes.size() ? dish : 0];

    auto luck = streamOf(m_cookingLuck, ticket.id);
    const double portions = 1 + 0.08 * std::min(ticket.quantity - 1, 10);
    const auto usual = roundSeconds(60 * recipe.minutes * kitchen.slowness * portions * scatter(luck, 0.12));
    const bool remade = recipe.course == Course::Main && luck.chance(0.04);
    return remade ? usual + spanBetween(luck, 4min, 12min) : usual;
}

} // namespace tiffin::simulation
