#include "ui/restaurant/live_restaurant.h"

namespace tiffin::ui {
namespace {

template <class Row, class Key>
void gatherIds(std::set<Key>& ids, const IdMap<Key, Row>& table, RestaurantId restaurant)
{
    ids.clear();
    for (const auto& row : table) {
        if (row.restaurantId == restaurant)
            ids.insert(row.id);
    }
}

template <class Row, class Key>
void updateIds(std::set<Key>& ids, const Event& event, RestaurantId restaurant)
{
    event.forEachPut<Row>([&](const Row& row) {
        if (row.restaurantId == restaurant)
            ids.insert(row.id);
    });
    event.forEachRemoval<Row>([&](Key id) { ids.erase(id); });
}

} // namespace

LiveRestaurant::LiveRestaurant(const Client& client) : m_client(client)
{
    connect(&client, &Client::eventApplied, this, &LiveRestaurant::take);
    connect(&client, &Client::viewReset, this, [this] {
        if (m_following)
            readCity();
    });
}

void LiveRestaurant::follow(RestaurantId restaurant)
{
    if (m_following && restaurant == m_id)
        return;
    m_id = restaurant;
    m_following = true;
    readCity();
}

void LiveRestaurant::rest()
{
    m_following = false;
    m_orders.clear();
    m_tickets.clear();
    m_dishes.clear();
    m_acceptBy.clear();
}

std::vector<const Ticket*> LiveRestaurant::ticketsOf(OrderId order) const
{
    auto found = tickets();
    std::erase_if(found, [&](const Ticket* ticket) { return ticket->orderId != order; });
    std::ranges::sort(found, {}, &Ticket::lineNumber);
    return found;
}

std::optional<Time> LiveRestaurant::acceptBy(OrderId order) const
{
    const auto found = m_acceptBy.find(order);
    return found == m_acceptBy.end() ? std::nullopt : std::optional(found->second);
}

void LiveRestaurant::readCity()
{
    const auto& view = m_client.view();
    gatherIds(m_orders, view.orders(), m_id);
    gatherIds(m_tickets, view.tickets(), m_id);
    gatherIds(m_dishes, view.dishes(), m_id);
    m_acceptBy.clear();
    for (const auto& timer : view.rows<Timer>())
        note(timer);
}

void LiveRestaurant::take(const Event& event)
{
    if (!m_following)
        return;
    updateIds<Order>(m_orders, event, m_id);
    updateIds<Ticket>(m_tickets, event, m_id);
    updateIds<Dish>(m_dishes, event, m_id);
    event.forEachPut<Timer>([this](const Timer& timer) { note(timer); });
    event.forEachRemoval<Order>([this](OrderId order) { m_acceptBy.erase(order); });
}

void LiveRestaurant::note(const Timer& timer)
{
    if (const OrderId order{timer.subject};
        timer.kind == TimerKind::AcceptTimeout && m_orders.contains(order))
        m_acceptBy[order] = timer.dueAt;
}

IdMap<RestaurantId, int> liveOrderCounts(const LiveView& view)
{
    IdMap<RestaurantId, int> counts;
    for (const auto& restaurant : view.restaurants())
        counts[restaurant.id] = 0;
    for (const auto& order : view.orders())
        ++counts[order.restaurantId];
    return counts;
}

std::optional<RestaurantId> busiestRestaurant(const LiveView& view)
{
    if (view.restaurants().empty())
        return std::nullopt;
    IdMap<RestaurantId, int> counts;
    for (const auto& order : view.orders())
        counts[order.restaurantId] += order.status < Status::PickedUp ? 1 : 0;
    for (const auto& visit : view.rows<Visit>())
        ++counts[visit.restaurantId];
    return std::ranges::max_element(view.restaurants(), {},
                                    [&](const Restaurant& restaurant) { return counts[restaurant.id]; })
        ->id;
}

} // namespace tiffin::ui
