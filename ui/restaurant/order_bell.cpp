#include "ui/restaurant/order_bell.h"

#include "ui/widgets/chime.h"

namespace tiffin::ui {

OrderBell::OrderBell(const Client& client, std::function<bool()> isWanted, QObject* parent)
    : QObject(parent), m_client(client), m_isWanted(std::move(isWanted)), m_chime(new Chime("counter", this))
{
    m_watch.setInterval(1s);
    connect(&m_watch, &QTimer::timeout, this, &OrderBell::check);
    connect(&client, &Client::viewReset, this, &OrderBell::readCity);
    connect(&client, &Client::eventApplied, this, [this](const Event& event) {
        const auto before = m_unanswered.size();
        event.forEachPut<Order>([this](const Order& order) { note(order); });
        if (m_unanswered.size() != before)
            check();
    });
}

void OrderBell::follow(RestaurantId restaurant)
{
    if (std::exchange(m_restaurant, restaurant) != restaurant)
        readCity();
    check();
}

void OrderBell::check()
{
    const bool due = std::ranges::any_of(
        m_unanswered, [this](const auto& order) { return order.second <= m_client.now(); });
    m_chime->repeat(due && m_isWanted() ? std::optional(Sound::Order) : std::nullopt);
    if (m_unanswered.empty())
        m_watch.stop();
    else if (!m_watch.isActive())
        m_watch.start();
}

void OrderBell::readCity()
{
    m_unanswered.clear();
    for (const auto& order : m_client.view().orders())
        note(order);
    check();
}

void OrderBell::note(const Order& order)
{
    if (order.restaurantId == m_restaurant && order.status == Status::Placed)
        m_unanswered[order.id] = order.startAt;
    else
        m_unanswered.erase(order.id);
}

} // namespace tiffin::ui
