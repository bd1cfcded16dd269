#include "dining/closing.h"

#include "catalog/restaurants.h"
#include "dining/bill_sums.h"
#include "dining/bills.h"
#include "dining/visits.h"
#include "store/paging.h"

namespace tiffin::dining {
namespace {

CountedSum& tallyOf(Takings& takings, PaymentMethod method)
{
    if (method == PaymentMethod::Cash)
        return takings.cash;
    return method == PaymentMethod::Card ? takings.card : takings.other;
}

void addBill(Takings& takings, const Bill& bill)
{
    takings.sales.add(bill.subtotal);
    takings.discounts += bill.discount;
    takings.serviceCharges += bill.serviceCharge;
    takings.taxAdded += bill.taxIncluded ? Money() : bill.tax;
    takings.tips += tipsOn(bill);
    takings.total += bill.total + tipsOn(bill);
    for (const auto& line : bill.taxes)
        takings.addTax(line, bill.taxIncluded);
    for (const auto& part : bill.parts) {
        if (part.method)
            tallyOf(takings, *part.method).add(part.amount + part.tip);
    }
}

bool isSound(store::Transaction& tx, const Bill& bill)
{
    const auto again = addUp(itemsOf(tx, bill.visitId), termsOf(bill), tx.city().currency);
    if (!again || again->subtotal != bill.subtotal || again->tax != bill.tax || again->total != bill.total)
        return false;
    Money parts;
    for (const auto& part : bill.parts)
        parts += part.amount;
    const bool paid = bill.state == BillState::Paid;
    return parts == bill.total && paid != tx.get<Visit>(bill.visitId).isLive() &&
           (!paid || outstanding(bill).minor == 0) &&
           refundedOf(tx, bill).minor <= (bill.total + tipsOn(bill)).minor;
}

} // namespace

Result<Paged<PaidBill>> listPaidBills(store::Transaction& tx, const ListPaidBills& query)
{
    const auto day = catalog::businessDayOf(tx, query.restaurantId, query.day);
    TIFFIN_TRY(day);
    const auto before = store::pageBound(query.cursor, query.limit, ListPaidBills::mostAtOnce);
    TIFFIN_TRY(before);
    const auto bills =
        store::pageOf(tx.select<Bill>("restaurant_id = ? AND state = 'paid' AND closed_at >= ? AND closed_at "
                                      "< ? AND id + 0 < ? ORDER BY id + 0 DESC LIMIT ?",
                                      query.restaurantId, day->from, day->until, *before, query.limit + 1),
                      query.limit);
    Paged<PaidBill> page{.next = bills.next};
    for (const auto& bill : bills.items) {
        const auto visit = tx.get<Visit>(bill.visitId);
        page.items.push_back({bill, visit.number, visit.tables, refundedOf(tx, bill)});
    }
    return page;
}

void addTakings(store::Transaction& tx, RestaurantId restaurant, ClosingReport& report)
{
    auto& takings = report.dineIn;
    for (const auto& bill :
         tx.select<Bill>("restaurant_id = ? AND state = 'paid' AND closed_at >= ? AND closed_at < ?",
                         restaurant, report.from, report.until)) {
        addBill(takings, bill);
        for (const auto& item : tx.select<VisitItem>("visit_id = ? AND comped = 1", bill.visitId))
            takings.comps.add(item.unitPrice * item.quantity, item.quantity);
    }
    for (const auto& item :
         tx.select<VisitItem>("restaurant_id = ? AND state = 'cancelled' AND ended_at >= ? AND ended_at < ?",
                              restaurant, report.from, report.until))
        takings.voids.add(item.unitPrice * item.quantity, item.quantity);
    for (const auto& refund : tx.select<BillRefund>("restaurant_id = ? AND at >= ? AND at < ?", restaurant,
                                                    report.from, report.until))
        takings.refunds.add(refund.amount);
    report.openVisits = *tx.value<int>("SELECT COUNT(*) FROM visits WHERE city_id = :city AND closed_at IS "
                                       "NULL AND restaurant_id = ? AND seated_at < ?",
                                       restaurant, report.until);
}

std::vector<std::int64_t> faultyBills(store::Transaction& tx)
{
    std::vector<std::int64_t> faulty;
    for (BillId last;;) {
        const auto bills = tx.select<Bill>("id > ? AND state <> 'reopened' ORDER BY id LIMIT 1000", last);
        if (bills.empty())
            return faulty;
        for (const auto& bill : bills) {
            if (!isSound(tx, bill))
                faulty.push_back(bill.id.value);
        }
        last = bills.back().id;
    }
}

} // namespace tiffin::dining
