#include "ui/widgets/selection.h"

namespace tiffin::ui {

bool Selection::contains(OrderId order) const
{
    return std::ranges::find(m_picked.orders, order) != m_picked.orders.end();
}

void Selection::selectOrders(std::vector<OrderId> orders)
{
    pick({.orders = std::move(orders)});
}

void Selection::toggleOrder(OrderId order)
{
    auto orders = m_picked.orders;
    if (std::erase(orders, order) == 0)
        orders.push_back(order);
    selectOrders(std::move(orders));
}

void Selection::selectCourier(CourierId courier)
{
    pick({.courier = courier});
}

void Selection::selectRestaurant(RestaurantId restaurant)
{
    pick({.restaurant = restaurant});
}

void Selection::selectDecision(DecisionId decision, std::vector<OrderId> orders)
{
    pick({.orders = std::move(orders), .decision = decision});
}

void Selection::clear()
{
    pick({});
}

void Selection::pick(Picked picked)
{
    if (picked == m_picked)
        return;
    m_picked = std::move(picked);
    emit changed();
}

} // namespace tiffin::ui
