#pragma once

#include "protocol/fleet.h"
#include "protocol/orders.h"
#include "ui/dispatch/parts/filter_bar.h"

#include <set>

namespace tiffin::ui {

class Desk;

/// Narrows the order list by text, status, attention, zone and restaurant.
class OrderSieve : public FilterBar {
    Q_OBJECT

public:
    explicit OrderSieve(const Desk& desk);

    /// A test of an order by the present choices, to be used at once.
    std::function<bool(const Order&)> test() const;

private:
    bool mentions(const Order& order, const QString& text) const;
    bool touches(const Order& order, ZoneId zone) const;

    const Desk& m_desk;
    QComboBox* m_status;
    QComboBox* m_attention;
    QComboBox* m_zone;
    QComboBox* m_restaurant;
};

/// Narrows the couriers' timelines by text, state, vehicle and zone, and sorts them.
class CourierSieve : public FilterBar {
    Q_OBJECT

public:
    explicit CourierSieve(const Desk& desk);

    /// Drops those that do not pass, and sorts the rest.
    void sift(std::vector<CourierId>& couriers) const;

private:
    enum class State : std::uint8_t {
        Late,
        Silent,
        Offered,
        Carrying,
        OnBreak,
        OnSideTrip,
        Unread,
        OffShift,
        ByVoice
    };
    enum class Sorting : std::uint8_t { Name, FreeSoonest, MostLate };

    /// Those with a side trip or an unread message, where that is the state, so that no courier searches for
    /// theirs.
    std::set<CourierId> namedBy(State state) const;
    bool isIn(const Courier& courier, const Route& route, State state,
              const std::set<CourierId>& named) const;
    bool mentions(const Courier& courier, const Route& route, const QString& text) const;
    /// How far past its due time the route's worst order is expected. Below zero, none is late.
    Millis latenessOf(const Route& route) const;
    void sort(std::vector<CourierId>& couriers, Sorting sorting) const;

    const Desk& m_desk;
    QComboBox* m_state;
    QComboBox* m_vehicle;
    QComboBox* m_zone;
    QComboBox* m_sorting;
};

} // namespace tiffin::ui
