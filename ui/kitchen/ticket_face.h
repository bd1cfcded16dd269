#pragma once

#include "ui/kitchen/ticket_card.h"
#include "ui/restaurant/live_restaurant.h"

#include <QCoreApplication>

namespace tiffin::ui {

/// Puts the tickets of one card into words, as things stand now.
class TicketFace {
    Q_DECLARE_TR_FUNCTIONS(TicketFace)

public:
    /// There is at least one ticket.
    TicketFace(const LiveRestaurant& live, KitchenPost post, std::vector<const Ticket*> tickets);

    TicketCard card(const CardKey& key) const;

private:
    QString title() const;
    Chip taker() const;
    Chip timer() const;
    Chip holdTimer(const Ticket& ticket) const;
    std::vector<Chip> banners() const;
    DishLine lineOf(const Ticket& ticket) const;
    QString changeOf(const Ticket& ticket) const;
    QString noteOn(int lineNumber) const;
    std::vector<CookStep> stepsOf(const Ticket& ticket) const;
    void chooseButton(TicketCard& card) const;
    bool isVoid() const;
    bool isHeld() const;

    const LiveRestaurant& m_live;
    const LiveView& m_view;
    KitchenPost m_post;
    std::vector<const Ticket*> m_tickets;
    /// Of those, the waiting and the cooking, in the order of the queue.
    std::vector<const Ticket*> m_open;
    const Order* m_order;
    const OrderDetails* m_details;
    const Visit* m_visit;
    const VisitDetails* m_visitDetails;
    Time m_now;
};

/// Who takes an order away and when, in a few words.
Chip takerOf(const LiveRestaurant& live, const Order& order);

} // namespace tiffin::ui
