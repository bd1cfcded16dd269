#pragma once

#include "protocol/bill.h"

namespace tiffin {

struct CountedSum {
    int count = 0;
    Money amount;
    TIFFIN_FIELDS(count, amount)

    void add(Money more, int times = 1)
    {
        count += times;
        amount += more;
    }
};

/// What a day's bills, or its orders of one kind, came to. The sums from `sales` to `tips`, less the
/// discounts, make `total`; that and `unsupplied` are what the four methods took.
struct Takings {
    /// Paid bills or completed orders, at the menu's prices and without comps.
    CountedSum sales;
    Money discounts;
    Money serviceCharges;
    Money deliveryFees;
    Money packagingFees;
    /// The part of the tax that prices did not include.
    Money taxAdded;
    Money tips;
    Money total;
    /// Paid in advance for lines that were voided and orders that did not arrive.
    Money unsupplied;
    CountedSum cash;
    CountedSum card;
    CountedSum other;
    CountedSum prepaid;
    CountedSum refunds;
    /// By rising rate. Each base is without its tax.
    std::vector<TaxLine> taxes;
    /// These two count portions.
    CountedSum voids;
    CountedSum comps;
    /// Orders that were rejected or cancelled, or failed.
    CountedSum cancelled;
    TIFFIN_FIELDS(sales, discounts, serviceCharges, deliveryFees, packagingFees, taxAdded, tips, total,
                  unsupplied, cash, card, other, prepaid, refunds, taxes, voids, comps, cancelled)

    void addTax(TaxLine line, bool included);
    Money taken() const { return cash.amount + card.amount + other.amount + prepaid.amount; }
    Takings& operator+=(const Takings& more);
};

struct ClosingReport {
    QString day;
    Time from;
    Time until;
    Takings dineIn;
    Takings delivery;
    Takings collection;
    Takings all;
    /// What had begun by the day's end and is still not over, and so is in no day's sums yet.
    int openVisits = 0;
    int openOrders = 0;
    TIFFIN_FIELDS(day, from, until, dineIn, delivery, collection, all, openVisits, openOrders)
};

/// A bill or an order counts on the business day that it ended, and a refund on the day that it was given.
struct GetClosingReport {
    static constexpr MessageInfo info{"get_closing_report",
                                      "GET /v1/restaurants/{restaurant_id}/closing-report",
                                      {Role::Restaurant, Role::Administrator}};
    using Reply = ClosingReport;
    RestaurantId restaurantId;
    /// As "2026-12-24". Empty is the present one.
    QString day;
    TIFFIN_FIELDS(restaurantId, day)
};

} // namespace tiffin
