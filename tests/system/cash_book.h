#pragma once

#include "tests/system/order_book.h"

namespace tiffin::store {
class Transaction;
}

namespace tiffin::test {

class Rig;

/// The money that changes hands: what couriers collect and settle, and what tables order, pay and get back.
class CashBook {
public:
    void follow(const Occurrence& occurrence, const OrderBook& orders);
    /// For accepted commands that leave no event.
    void follow(const Request& command, const std::any& reply);

    /// Holds the couriers' balances and the bills' refunds that have changed since the last call against the
    /// database.
    void checkChanged(store::Transaction& tx);
    /// The closing reports of all the days between two times must add up to all that was sold and refunded.
    void checkClosingReports(Rig& rig, const OrderBook& orders, Time from, Time until) const;

private:
    /// Since the last settlement.
    struct Purse {
        Minor cash = 0;
        Minor tips = 0;
        Minor corrections = 0;
    };
    struct PaidBill {
        RestaurantId restaurant;
        /// With tips.
        Minor paid = 0;
        Minor refunded = 0;
    };

    Purse& purseOf(CourierId courier);

    std::map<CourierId, Purse> m_purses;
    std::map<BillId, PaidBill> m_bills;
    std::set<CourierId> m_changedPurses;
    std::set<BillId> m_changedBills;
};

} // namespace tiffin::test
