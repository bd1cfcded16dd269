#pragma once

#include "client/client.h"

#include <map>
#include <set>

namespace tiffin::ui {

/// One restaurant's part of the live view. It reads the city once and then follows events, so that a refresh
/// costs the same in a metropolis as in a village.
class LiveRestaurant : public QObject {
public:
    explicit LiveRestaurant(const Client& client);

    void follow(RestaurantId restaurant);
    /// Keeps the id but no rows, and ignores events until the next `follow`.
    void rest();

    const Client& client() const { return m_client; }
    RestaurantId id() const { return m_id; }
    /// Null while there is none to follow.
    const Restaurant* restaurant() const { return m_client.view().restaurants().find(m_id); }

    /// Each in the order of its ids. The pointers last until the next event.
    std::vector<const Order*> orders() const { return rows(m_orders, m_client.view().orders()); }
    std::vector<const Ticket*> tickets() const { return rows(m_tickets, m_client.view().tickets()); }
    std::vector<const Dish*> dishes() const { return rows(m_dishes, m_client.view().dishes()); }

    /// In the order of the lines.
    std::vector<const Ticket*> ticketsOf(OrderId order) const;
    /// When the engine will cancel an order that nobody has accepted.
    std::optional<Time> acceptBy(OrderId order) const;

private:
    template <class Row, class Key>
    static std::vector<const Row*> rows(const std::set<Key>& ids, const IdMap<Key, Row>& table)
    {
        std::vector<const Row*> found;
        for (const auto id : ids) {
            if (const auto* row = table.find(id))
                found.push_back(row);
        }
        return found;
    }

    void readCity();
    void take(const Event& event);
    void note(const Timer& timer);

    const Client& m_client;
    RestaurantId m_id;
    bool m_following = false;
    std::set<OrderId> m_orders;
    std::set<TicketId> m_tickets;
    std::set<DishId> m_dishes;
    std::map<OrderId, Time> m_acceptBy;
};

/// How many live orders each restaurant has. It reads every order in the city.
IdMap<RestaurantId, int> liveOrderCounts(const LiveView& view);
/// The one with the most orders and parties under its roof; none if the city has no restaurant.
std::optional<RestaurantId> busiestRestaurant(const LiveView& view);

} // namespace tiffin::ui
