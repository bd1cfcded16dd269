#include "dining/bill_sums.h"

#include "catalog/taxes.h"

#include <QCoreApplication>

namespace tiffin::dining {
namespace {

struct BillSumText {
    Q_DECLARE_TR_FUNCTIONS(Bills)
};

Error badSplit(const QString& message)
{
    return {ErrorCode::Invalid, message};
}

bool isCharged(const VisitItem& item)
{
    return item.state != ItemState::Cancelled && !item.comped;
}

/// Each item's shares, by payer.
using SharesByItem = std::map<ItemId, std::vector<std::int64_t>>;

Result<SharesByItem> sharesOf(std::span<const VisitItem> items, const std::vector<SplitBill::Payer>& payers)
{
    constexpr int mostShares = 999;
    SharesByItem shares;
    for (std::size_t payer = 0; payer < payers.size(); ++payer) {
        if (payers[payer].items.empty())
            return badSplit(BillSumText::tr("Part %1 has no dish.").arg(payer + 1));
        for (const auto& share : payers[payer].items) {
            const auto item = std::ranges::find(items, share.itemId, &VisitItem::id);
            if (item == items.end() || !isCharged(*item))
                return badSplit(BillSumText::tr("One of the dishes is not charged on this bill."));
            if (share.shares < 1 || share.shares > mostShares)
                return badSplit(BillSumText::tr("A share of %1 must be from 1 to 999.").arg(item->name));
            shares.try_emplace(item->id, payers.size()).first->second[payer] += share.shares;
        }
    }
    return shares;
}

/// What each payer's dishes cost with their own tax and service, in millionths of a minor unit. The discount
/// takes the same share of all, so it changes no proportion.
Result<std::vector<std::int64_t>> weighByItem(const Bill& bill, std::span<const VisitItem> items,
                                              const std::vector<SplitBill::Payer>& payers)
{
    const auto shares = sharesOf(items, payers);
    TIFFIN_TRY(shares);
    std::vector<std::int64_t> weights(payers.size());
    for (const auto& item : items) {
        if (!isCharged(item))
            continue;
        const auto shared = shares->find(item.id);
        if (shared == shares->end())
            return badSplit(BillSumText::tr("Nobody pays for %1 yet.").arg(item.name));
        const auto markUp =
            Rate::whole + bill.serviceRate.millionths + (bill.taxIncluded ? 0 : item.taxRate.millionths);
        const auto costs = (item.unitPrice * item.quantity * markUp).split(shared->second);
        for (std::size_t payer = 0; payer < weights.size(); ++payer)
            weights[payer] += costs[payer].minor;
    }
    return weights;
}

Result<std::vector<std::int64_t>> weigh(const Bill& bill, std::span<const VisitItem> items,
                                        const SplitBill& how, int paidParts)
{
    if (how.split == SplitKind::OnePayer)
        return std::vector<std::int64_t>{1};
    const auto ways = how.split == SplitKind::Equally ? how.ways : std::ssize(how.payers);
    if (ways < 1 || ways > SplitBill::mostParts - paidParts)
        return badSplit(BillSumText::tr("A bill has from 1 to %1 parts.").arg(SplitBill::mostParts));
    if (how.split == SplitKind::Equally)
        return std::vector<std::int64_t>(static_cast<std::size_t>(ways), 1);
    if (paidParts > 0)
        return Error{
            ErrorCode::Conflict,
            BillSumText::tr(
                "Part of this bill is paid, so the rest can only be split equally or go to one payer.")};
    return weighByItem(bill, items, how.payers);
}

} // namespace

Result<Bill> addUp(std::span<const VisitItem> items, const BillTerms& terms, Currency currency)
{
    const Error tooLarge{ErrorCode::Invalid, BillSumText::tr("The bill's total is too large.")};
    const Money zero{0, currency};
    Bill bill{.comped = zero,
              .discountRate = terms.discountRate,
              .serviceRate = terms.serviceRate,
              .taxIncluded = terms.taxIncluded};
    catalog::Sales sales(currency);
    for (const auto& item : items) {
        if (isCharged(item))
            sales.add(item);
        else if (item.state != ItemState::Cancelled)
            bill.comped += item.unitPrice * item.quantity;
        if (sales.subtotal().minor > Money::limit)
            return tooLarge;
    }
    bill.subtotal = sales.subtotal();
    bill.discount = bill.subtotal.share(terms.discountRate) + terms.discount;
    bill.discount.minor = std::min(bill.discount.minor, bill.subtotal.minor);
    bill.serviceCharge = (bill.subtotal - bill.discount).share(terms.serviceRate);
    bill.taxes = sales.taxes(bill.discount, terms.taxIncluded);
    bill.tax = catalog::taxOf(bill.taxes, currency);
    bill.total = bill.subtotal - bill.discount + bill.serviceCharge + (terms.taxIncluded ? zero : bill.tax);
    if (bill.total.minor > Money::limit)
        return tooLarge;
    bill.parts = {{.amount = bill.total, .tip = zero}};
    return bill;
}

BillTerms termsOf(const Bill& bill)
{
    return {bill.discountRate, bill.discountRate == Rate() ? bill.discount : Money(), bill.serviceRate,
            bill.taxIncluded};
}

Result<std::vector<BillPart>> cut(const Bill& bill, std::span<const VisitItem> items, const SplitBill& how)
{
    auto parts = bill.parts;
    std::erase_if(parts, [](const BillPart& part) { return !part.paidAt; });
    const auto weights = weigh(bill, items, how, static_cast<int>(parts.size()));
    TIFFIN_TRY(weights);
    for (const auto amount : outstanding(bill).split(*weights)) {
        auto& part = parts.emplace_back(BillPart{.amount = amount, .tip = {0, bill.total.currency}});
        if (how.split == SplitKind::ByItem)
            part.items = how.payers[parts.size() - 1].items;
    }
    return parts;
}

} // namespace tiffin::dining
