#pragma once

#include "core/ids.h"

#include <QObject>

#include <optional>
#include <vector>

namespace tiffin::ui {

/// What the user has picked, shared by every view: some orders, a courier, a restaurant or a decision.
///
/// Picking one kind drops the others, but a decision comes with its orders. What is picked may have left the
/// live view since.
class Selection : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const std::vector<OrderId>& orders() const { return m_picked.orders; }
    std::optional<CourierId> courier() const { return m_picked.courier; }
    std::optional<RestaurantId> restaurant() const { return m_picked.restaurant; }
    std::optional<DecisionId> decision() const { return m_picked.decision; }
    bool contains(OrderId order) const;
    bool isEmpty() const { return m_picked == Picked{}; }

    void selectOrder(OrderId order) { selectOrders({order}); }
    void selectOrders(std::vector<OrderId> orders);
    /// Adds the order to those selected, or takes it out.
    void toggleOrder(OrderId order);
    void selectCourier(CourierId courier);
    void selectRestaurant(RestaurantId restaurant);
    void selectDecision(DecisionId decision, std::vector<OrderId> orders);
    void clear();

signals:
    void changed();

private:
    struct Picked {
        std::vector<OrderId> orders;
        std::optional<CourierId> courier;
        std::optional<RestaurantId> restaurant;
        std::optional<DecisionId> decision;

        bool operator==(const Picked&) const = default;
    };

    void pick(Picked picked);

    Picked m_picked;
};

} // namespace tiffin::ui
