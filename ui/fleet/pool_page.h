#pragma once

#include "ui/fleet/fleet_page.h"

namespace tiffin::ui {

/// The orders that no courier has accepted, those in the open pool first, and their bonuses.
class PoolPage : public FleetPage {
    Q_OBJECT

public:
    explicit PoolPage(Desk& desk);

signals:
    /// The chosen order is now the selection, and should be shown on the map.
    void orderAsked();

protected:
    void refresh() override;

private:
    const Order* orderOf(std::int64_t id) const { return view().orders().find(OrderId{id}); }
    RecordRow rowOf(const Order& order) const;
    RecordCell standingOf(const Order& order) const;
    void askBonus(const QString& title, const std::vector<OrderId>& orders, Money present);
    void askBonusForPool();
};

} // namespace tiffin::ui
