#pragma once

#include "tests/system/occurrence.h"
#include "tests/system/sums.h"

namespace tiffin::test {

/// What every order holds and costs, worked out from the commands that were accepted and from the menus.
class OrderBook {
public:
    struct Entry {
        std::vector<SoldLine> lines;
        /// A parcel's.
        Minor goods = 0;
        Rate discount;
        bool taxIncluded = false;
        Minor fees = 0;
        Minor tip = 0;
        bool forCash = false;
        /// The order with which its money came: itself, unless it sends again one that was paid in advance.
        OrderId paidWith;
        Minor paid = 0;
        Minor refunded = 0;
        /// What voids have added to its total, as one of a cent's worth can when a discount is rounded
        /// afresh.
        Minor roundedUp = 0;
        /// As the last event had it.
        Order order;

        Minor total() const;
    };

    /// Checks the totals of the orders that it changes.
    void follow(const Occurrence& occurrence);
    const Entry& at(OrderId order) const { return m_entries.at(order); }
    const IdMap<OrderId, Entry>& entries() const { return m_entries; }

private:
    Entry open(const Occurrence& occurrence, const Order& order) const;
    void refund(const Entry& entry, Minor amount);

    IdMap<OrderId, Entry> m_entries;
};

/// A dish with these options, at the price on the menu.
SoldLine lineFromMenu(const LiveView& view, DishId dish, int quantity, const std::vector<QString>& options);

} // namespace tiffin::test
