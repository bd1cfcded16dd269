#pragma once

#include "protocol/billing.h"

#include <span>

/// The arithmetic of a bill.
namespace tiffin::dining {

/// What a bill holds besides its items. The service charge is a share of what is left after the discount, and
/// carries no tax.
struct BillTerms {
    /// One of these two.
    Rate discountRate;
    Money discount;
    Rate serviceRate;
    bool taxIncluded = false;
};

/// The sums of the items that are not cancelled, as one part. A discount is cut down to the subtotal.
Result<Bill> addUp(std::span<const VisitItem> items, const BillTerms& terms, Currency currency);
BillTerms termsOf(const Bill& bill);

/// The parts that are paid, and then the rest cut as asked. Together they are exactly the total.
Result<std::vector<BillPart>> cut(const Bill& bill, std::span<const VisitItem> items, const SplitBill& how);

} // namespace tiffin::dining
