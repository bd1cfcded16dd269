#pragma once

#include "service/lessons.h"
#include "service/live_city.h"

namespace tiffin::service {

/// Predicts when each live order's food will be ready, and learns from how it turns out.
class KitchenWatch {
public:
    KitchenWatch(const LiveCity& city, Lessons& lessons) : m_city(city), m_lessons(lessons) {}

    /// Takes up the orders that were live when the engine started. It learns nothing from those.
    void reset();
    /// Call it once the city has taken the event.
    void note(const Event& event);

    /// Predicted, or the fact once the food is ready.
    Time readyAt(const Order& order, Time now) const;
    /// How long the kitchen would take over an order of these dishes, behind its present queue or not.
    Seconds predict(const Restaurant& restaurant, std::span<const Dish* const> dishes, bool queues) const;
    /// When an accepted order was due to be ready, which may be past.
    Time expectedAt(const Order& order) const;

private:
    /// An order that is accepted and not yet ready.
    struct Cooking {
        Time expectedAt;
        /// What its dishes that are not started will take.
        Seconds leastLeft{};
        Time predictedAt;
        Time startedAt;
        tracking::KitchenJob job;
        bool teaches = false;
        std::vector<TicketId> tickets;
    };

    void begin(const Order& order, std::vector<TicketId> tickets, bool teaches);
    void end(const Order& order);
    void followTickets(Cooking& cooking) const;

    const LiveCity& m_city;
    Lessons& m_lessons;
    IdMap<OrderId, Cooking> m_cooking;
    /// How many orders that are wanted now each kitchen has in hand.
    IdMap<RestaurantId, int> m_queues;
};

} // namespace tiffin::service
