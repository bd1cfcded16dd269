#pragma once

#include "service/lessons.h"
#include "service/live_city.h"

#include <set>

namespace tiffin::service {

/// Predicts when each live order's food will be ready, and learns from how it turns out.
class KitchenWatch {
public:
    /// How an order that no cook has begun stands.
    struct Waiting {
        /// When its tickets first reached their stations, or will.
        Time since;
        /// While they wait for its courier.
        std::optional<Time> heldUntil;
    };

    KitchenWatch(const LiveCity& city, Lessons& lessons) : m_city(city), m_lessons(lessons) {}

    /// Takes up the orders that were live when the engine started. It learns nothing from those.
    void reset();
    /// Call it once the city has taken the event.
    void note(const Event& event);

    /// Predicted, or the fact once the food is ready. For an order that waits for its courier it is as if
    /// the cooks began now, so that the hold never makes the courier later.
    Time readyAt(const Order& order, Time now) const;
    /// How long the kitchen would take over an order of these dishes, behind its present queue or not.
    Seconds predict(const Restaurant& restaurant, std::span<const Dish* const> dishes, bool queues) const;
    /// When an accepted order was due to be ready, which may be past.
    Time expectedAt(const Order& order) const;
    /// How much later than it could have its kitchen starts it, for its courier's sake.
    Millis holdOf(const Order& order) const;
    /// None once it is under way, and for an order without tickets.
    std::optional<Waiting> waitingOf(const Order& order) const;

private:
    /// An order that is accepted and not yet ready, or that is recalled.
    struct Cooking {
        Time expectedAt;
        /// What its dishes that are not started will take.
        Seconds leastLeft{};
        Time predictedAt;
        /// A hold for the courier puts it back.
        Time startedAt;
        std::optional<Time> heldUntil;
        tracking::KitchenJob job;
        bool teaches = false;
        /// It counts in its kitchen's queue.
        bool queued = false;
        std::vector<TicketId> tickets;
    };

    void noteTicket(const Ticket& ticket, const Event& event);
    void noteTableTicket(const Ticket& ticket);
    void begin(const Order& order, std::vector<TicketId> tickets, bool teaches);
    void end(const Order& order);
    void setQueued(Cooking& cooking, bool queued);
    /// Predicts it afresh from when its tickets arrive.
    void schedule(const Order& order, Cooking& cooking);
    void followTickets(Cooking& cooking) const;
    int queueOf(RestaurantId restaurant) const;
    tracking::CookingTime slowestOf(std::span<const Dish* const> dishes) const;

    const LiveCity& m_city;
    Lessons& m_lessons;
    IdMap<OrderId, Cooking> m_cooking;
    /// Kept until their orders end.
    IdMap<OrderId, Millis> m_holds;
    /// How many orders that are wanted now each kitchen has in hand, and its tables' open tickets.
    IdMap<RestaurantId, int> m_queues;
    IdMap<RestaurantId, std::set<TicketId>> m_tableTickets;
};

} // namespace tiffin::service
