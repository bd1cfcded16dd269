#pragma once

#include "protocol/what_if.h"
#include "simulation/rerun/crowd.h"

namespace tiffin::simulation {

/// A day's customers and kitchens. Each order is placed, accepted and called off when it really was, and
/// takes as long in the kitchen as it did.
class RerunOrders : private Crowd {
public:
    RerunOrders(const PastDay& day, Client& client);

    void act();
    /// None once all are placed.
    std::optional<Time> nextPlacing() const;
    /// The first refusal of an order, if there was one.
    const std::optional<Error>& refusal() const { return m_refusal; }

    /// The record of one of the engine's orders.
    const DayOrder& pastOf(OrderId order) const { return m_day.orders[m_numbers.at(order)]; }
    /// When a live order's food is truly ready, whether or not its kitchen will say so. It moves while the
    /// order is held.
    Time readyAt(const Order& order) const;

private:
    void place(std::size_t number);
    void look(std::size_t number);
    bool callOff(std::size_t number, const Order& order);
    bool cook(std::size_t number, const Order& order);
    Time inKitchenAt(const Order& order) const;
    Millis preparationOf(const DayOrder& past) const;

    const PastDay& m_day;
    std::size_t m_placed = 0;
    /// By the number of their record, and back.
    std::vector<OrderId> m_ids;
    IdMap<OrderId, std::size_t> m_numbers;
    IdMap<OrderId, std::vector<TicketId>> m_tickets;
    std::optional<Error> m_refusal;
};

} // namespace tiffin::simulation
