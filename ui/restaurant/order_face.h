#pragma once

#include "ui/restaurant/card_face.h"
#include "ui/restaurant/live_restaurant.h"

#include <QCoreApplication>

namespace tiffin::ui {

/// Puts a live order into a card's words, as things stand now.
class OrderFace {
    Q_DECLARE_TR_FUNCTIONS(OrderFace)

public:
    OrderFace(const LiveRestaurant& live, const Order& order);

    /// The card at the counter. Its dishes are the order's tickets, or `lines` where it has none.
    CardFace atCounter(std::span<const OrderLine> lines) const;

    /// Who takes the food away, and when they will be here.
    CardFact courier() const;

private:
    /// The customer's note on the whole order.
    void addNotes(CardFace& face) const;
    void flagIfSoldOut(CardFace& face, DishId id) const;
    /// A dish with its options and the customer's note on it.
    void addDish(CardFace& face, CardLine dish, const std::vector<QString>& options, int lineNumber) const;
    void setTimer(CardFace& face) const;
    void setAcceptTimer(CardFace& face) const;
    void setCookingTimer(CardFace& face) const;
    CardFact bill() const;

    const LiveRestaurant& m_live;
    const LiveView& m_view;
    const Order& m_order;
    const OrderDetails* m_details;
    const Estimate* m_estimate;
    Time m_now;
};

/// How much of the time from `start` to `end` has gone: over 1 once it has run out.
double shareGone(Time start, Time end, Time now);

} // namespace tiffin::ui
