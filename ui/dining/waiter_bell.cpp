#include "ui/dining/waiter_bell.h"

namespace tiffin::ui {
namespace {

/// True if it has just begun to hold.
template <class Key>
bool begins(std::set<Key>& holding, Key key, bool holds)
{
    if (holds)
        return holding.insert(key).second;
    holding.erase(key);
    return false;
}

} // namespace

WaiterBell::WaiterBell(const Client& client) : m_client(client)
{
    connect(&client, &Client::eventApplied, this, &WaiterBell::take);
    connect(&client, &Client::viewReset, this, [this] {
        if (const auto sound = catchUp())
            emit rung(*sound);
    });
}

void WaiterBell::follow(RestaurantId restaurant)
{
    if (std::exchange(m_restaurant, restaurant) != restaurant)
        catchUp();
}

bool WaiterBell::isNews(const Ticket& ticket)
{
    return ticket.restaurantId == m_restaurant &&
           begins(m_ready, ticket.id,
                  ticket.visitId && ticket.isLive() && ticket.state == TicketState::Ready);
}

bool WaiterBell::isNews(const Visit& visit)
{
    if (visit.restaurantId != m_restaurant)
        return false;
    const bool calls = begins(m_calling, visit.id, visit.isLive() && visit.waiterCalledAt);
    return begins(m_askingForBill, visit.id, visit.isLive() && visit.billAskedAt) || calls;
}

std::optional<Sound> WaiterBell::catchUp()
{
    std::optional<Sound> sound;
    for (const auto& ticket : m_client.view().tickets())
        sound = isNews(ticket) ? Sound::Ready : sound;
    for (const auto& visit : m_client.view().rows<Visit>())
        sound = isNews(visit) ? Sound::Alert : sound;
    return sound;
}

void WaiterBell::take(const Event& event)
{
    std::optional<Sound> sound;
    event.forEachPut<Ticket>([&](const Ticket& ticket) { sound = isNews(ticket) ? Sound::Ready : sound; });
    event.forEachPut<Visit>([&](const Visit& visit) { sound = isNews(visit) ? Sound::Alert : sound; });
    if (sound)
        emit rung(*sound);
}

} // namespace tiffin::ui
