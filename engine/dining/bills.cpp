#include "dining/bills.h"

#include "catalog/cities.h"
#include "catalog/refunds.h"
#include "core/local_text.h"
#include "dining/bill_sums.h"
#include "dining/items.h"
#include "dining/visits.h"
#include "store/mapping.h"

#include <QCoreApplication>

namespace tiffin::dining {
namespace {

struct BillText {
    Q_DECLARE_TR_FUNCTIONS(Bills)
};

Result<Bill> findBill(store::Transaction& tx, BillId id)
{
    auto bill = tx.find<Bill>(id);
    if (!bill || tx.actsForAnother(Role::Restaurant, bill->restaurantId))
        return Error{ErrorCode::NotFound, BillText::tr("There is no such bill.")};
    return std::move(*bill);
}

Result<Bill> lockBill(store::Transaction& tx, BillId id)
{
    const auto bill = findBill(tx, id);
    TIFFIN_TRY(bill);
    tx.lock<Visit>(bill->visitId);
    return *tx.lock<Bill>(id);
}

Result<Bill> lockOpenBill(store::Transaction& tx, BillId id, std::optional<int> version)
{
    auto bill = lockBill(tx, id);
    TIFFIN_TRY(bill);
    if (bill->state == BillState::Paid)
        return Error{ErrorCode::Conflict, BillText::tr("This bill has already been paid.")};
    if (bill->state == BillState::Reopened)
        return Error{ErrorCode::Stale,
                     BillText::tr("A manager has withdrawn this bill. Look at the table again.")};
    if (version.value_or(bill->version) != bill->version)
        return Error{ErrorCode::Stale,
                     BillText::tr("Someone else has just split this bill. Look at its parts again.")};
    return bill;
}

Result<std::size_t> indexOfPart(const Bill& bill, int part)
{
    if (part < 1 || part > std::ssize(bill.parts))
        return Error{ErrorCode::NotFound, BillText::tr("This bill has no part %1.").arg(part)};
    return static_cast<std::size_t>(part - 1);
}

/// Cuts an unpaid part down to an amount. The rest goes last, so that no other part's number changes.
Result<> cutPartDown(store::Transaction& tx, Bill& bill, std::size_t index, Money amount)
{
    const auto whole = bill.parts[index].amount;
    if (amount.minor == whole.minor)
        return {};
    if (amount.minor <= 0 || amount.minor > whole.minor) {
        return Error{ErrorCode::Invalid,
                     BillText::tr("The amount must be above nothing and at most %1. Anything more is a tip.")
                         .arg(localAmount(whole))};
    }
    if (std::ssize(bill.parts) >= SplitBill::mostParts)
        return Error{ErrorCode::Invalid,
                     BillText::tr("A bill has from 1 to %1 parts.").arg(SplitBill::mostParts)};
    tx.change(bill, [&](Bill& cut) {
        ++cut.version;
        cut.parts.push_back({whole - amount, std::exchange(cut.parts[index].items, {}), {0, whole.currency}});
        cut.parts[index].amount = amount;
    });
    return {};
}

std::vector<VisitItem> coveredItems(store::Transaction& tx, VisitId visit)
{
    auto items = itemsOf(tx, visit);
    std::erase_if(items, [](const VisitItem& item) { return item.state == ItemState::Cancelled; });
    return items;
}

Result<Bill> draftBill(store::Transaction& tx, const Visit& visit, std::span<const VisitItem> items,
                       const BillTerms& terms)
{
    auto bill = addUp(items, terms, tx.city().currency);
    TIFFIN_TRY(bill);
    bill->restaurantId = visit.restaurantId;
    bill->visitId = visit.id;
    bill->madeBy = tx.actor();
    bill->madeAt = tx.now();
    return bill;
}

/// Only a manager may comp a dish, which would mean little if a waiter could discount it away.
Result<> checkDiscountIsTheirsToGive(store::Transaction& tx, const Bill& bill)
{
    const auto account = tx.actor().accountId;
    if (!account || bill.discount.minor <= bill.subtotal.share(25_percent).minor ||
        !tx.value<AccountId>("SELECT id FROM accounts WHERE city_id = :city AND id = ? AND kind = 'waiter'",
                             *account))
        return {};
    return Error{ErrorCode::Forbidden, BillText::tr("A discount of more than 25% needs a manager.")};
}

/// `Asked` is PreviewBill or MakeBill.
template <class Asked>
Result<Bill> draftAsAsked(store::Transaction& tx, const Visit& visit, std::span<const VisitItem> items,
                          const Asked& asked)
{
    if (asked.discountRate != Rate() && asked.discount != Money())
        return Error{ErrorCode::Invalid,
                     BillText::tr("Give the discount as a rate or as an amount, not as both.")};
    const auto restaurant = tx.get<Restaurant>(visit.restaurantId);
    auto bill = draftBill(tx, visit, items,
                          {asked.discountRate, asked.discount,
                           asked.serviceRate.value_or(restaurant.serviceCharge), restaurant.taxIncluded});
    if (bill && asked.discount.minor > bill->subtotal.minor)
        return Error{ErrorCode::Invalid, BillText::tr("The discount is more than the dishes cost.")};
    return bill;
}

Result<> withdrawBill(store::Transaction& tx, Bill& bill)
{
    if (std::ranges::any_of(bill.parts, [](const BillPart& part) { return part.paidAt.has_value(); }))
        return Error{ErrorCode::Conflict,
                     BillText::tr("Part of this bill is paid. Undo its payments first.")};
    tx.change(bill, [&](Bill& withdrawn) {
        withdrawn.state = BillState::Reopened;
        withdrawn.closedAt = tx.now();
    });
    return {};
}

Result<> markComped(store::Transaction& tx, VisitItem item, const CompItem& command)
{
    if (item.state != ItemState::Served)
        return Error{ErrorCode::Conflict,
                     BillText::tr("%1 has not been served, so cancel it instead.").arg(item.name)};
    if (item.comped == command.reason.has_value()) {
        return Error{ErrorCode::Conflict,
                     (item.comped ? BillText::tr("%1 is already comped.") : BillText::tr("%1 is not comped."))
                         .arg(item.name)};
    }
    const int portions = command.quantity.value_or(item.quantity);
    if (portions < 1 || portions > item.quantity) {
        return Error{ErrorCode::Invalid, BillText::tr("The quantity of %1 must be from 1 to %2.")
                                             .arg(item.name, QString::number(item.quantity))};
    }
    if (portions < item.quantity) {
        tx.change(item, [&](VisitItem& rest) { rest.quantity -= portions; });
        item.quantity = portions;
        item.lineNumber = nextLineNumber(tx, item.visitId);
        item = tx.add(item);
    }
    tx.change(item, [&](VisitItem& marked) {
        marked.comped = command.reason.has_value();
        marked.reason = command.reason;
    });
    return {};
}

} // namespace

Result<BillRecord> previewBill(store::Transaction& tx, const PreviewBill& query)
{
    const auto visit = findVisit(tx, query.visitId);
    TIFFIN_TRY(visit);
    auto items = coveredItems(tx, visit->id);
    auto bill = draftAsAsked(tx, *visit, items, query);
    TIFFIN_TRY(bill);
    return BillRecord{std::move(*bill), *visit, std::move(items)};
}

Result<BillRecord> getBill(store::Transaction& tx, const GetBill& query)
{
    const auto bill = findBill(tx, query.billId);
    TIFFIN_TRY(bill);
    return BillRecord{*bill, tx.get<Visit>(bill->visitId), coveredItems(tx, bill->visitId),
                      tx.select<BillRefund>("bill_id = ? ORDER BY id", bill->id)};
}

Result<Bill> makeBill(store::Transaction& tx, Visit& visit, const MakeBill& command)
{
    const auto items = coveredItems(tx, visit.id);
    if (items.empty())
        return Error{ErrorCode::Conflict,
                     BillText::tr("Table %1 has had nothing to pay for.").arg(visit.tables)};
    const auto unserved =
        std::ranges::find_if(items, [](const VisitItem& item) { return item.state != ItemState::Served; });
    if (unserved != items.end())
        return Error{ErrorCode::Conflict,
                     BillText::tr("%1 has not been served. Serve or cancel it first.").arg(unserved->name)};
    const auto bill = draftAsAsked(tx, visit, items, command);
    TIFFIN_TRY(bill);
    TIFFIN_TRY(checkDiscountIsTheirsToGive(tx, *bill));
    startBilling(tx, visit);
    return tx.add(*bill);
}

Result<Bill> splitBill(store::Transaction& tx, const SplitBill& command)
{
    auto bill = lockOpenBill(tx, command.billId, command.version);
    TIFFIN_TRY(bill);
    auto parts = cut(*bill, itemsOf(tx, bill->visitId), command);
    TIFFIN_TRY(parts);
    tx.change(*bill, [&](Bill& split) {
        ++split.version;
        split.split = command.split;
        split.parts = std::move(*parts);
    });
    return bill;
}

Result<Bill> payPart(store::Transaction& tx, const PayPart& command)
{
    auto bill = lockOpenBill(tx, command.billId, command.version);
    TIFFIN_TRY(bill);
    const auto index = indexOfPart(*bill, command.part);
    TIFFIN_TRY(index);
    if (const auto& taker = bill->parts[*index].takenBy) {
        return Error{ErrorCode::Conflict,
                     BillText::tr("%1 has already marked part %2 paid.")
                         .arg(taker->name.isEmpty() ? catalog::nameOf(tx, *taker) : taker->name,
                              QString::number(command.part))};
    }
    if (command.amount)
        TIFFIN_TRY(cutPartDown(tx, *bill, *index, *command.amount));
    tx.change(*bill, [&](Bill& paid) {
        auto& part = paid.parts[*index];
        part = {part.amount, part.items, command.tip, command.method, tx.now(), tx.actor()};
        if (outstanding(paid).minor == 0) {
            paid.state = BillState::Paid;
            paid.closedAt = tx.now();
        }
    });
    return bill;
}

Result<Bill> correctPayment(store::Transaction& tx, const CorrectPayment& command)
{
    auto bill = lockBill(tx, command.billId);
    TIFFIN_TRY(bill);
    if (bill->state != BillState::Paid)
        return Error{ErrorCode::Conflict,
                     BillText::tr("This bill is not wholly paid. Undo the payment and take it again.")};
    const auto index = indexOfPart(*bill, command.part);
    TIFFIN_TRY(index);
    // A part of nothing need not have been marked for its bill to close.
    if (!bill->parts[*index].paidAt)
        return Error{ErrorCode::Conflict, BillText::tr("Part %1 is not paid.").arg(command.part)};
    const auto taken = bill->total + tipsOn(*bill) - bill->parts[*index].tip + command.tip;
    if (taken.minor < refundedOf(tx, *bill).minor)
        return Error{ErrorCode::Conflict,
                     BillText::tr("With that tip, more would have been refunded than was paid.")};
    tx.change(*bill, [&](Bill& corrected) {
        corrected.parts[*index].method = command.method;
        corrected.parts[*index].tip = command.tip;
    });
    return bill;
}

Result<Bill> undoPayment(store::Transaction& tx, const UndoPayment& command)
{
    auto bill = lockOpenBill(tx, command.billId, command.version);
    TIFFIN_TRY(bill);
    const auto index = indexOfPart(*bill, command.part);
    TIFFIN_TRY(index);
    if (!bill->parts[*index].paidAt)
        return Error{ErrorCode::Conflict, BillText::tr("Part %1 is not paid.").arg(command.part)};
    tx.change(*bill, [&](Bill& unpaid) {
        auto& part = unpaid.parts[*index];
        part = {part.amount, part.items};
    });
    return bill;
}

Result<Done> reopenBill(store::Transaction& tx, const ReopenBill& command)
{
    auto bill = lockOpenBill(tx, command.billId, std::nullopt);
    TIFFIN_TRY(bill);
    TIFFIN_TRY(withdrawBill(tx, *bill));
    auto visit = tx.get<Visit>(bill->visitId);
    stopBilling(tx, visit);
    return Done{};
}

Result<Done> compItem(store::Transaction& tx, const CompItem& command)
{
    const auto seen = tx.find<VisitItem>(command.itemId);
    if (!seen)
        return Error{ErrorCode::NotFound, BillText::tr("There is no such item.")};
    auto visit = lockVisit(tx, seen->visitId);
    TIFFIN_TRY(visit);
    const auto item = findItem(tx, *visit, command.itemId);
    TIFFIN_TRY(item);
    TIFFIN_TRY(markComped(tx, *item, command));
    raiseVersion(tx, *visit);
    for (auto& former : tx.lockAll<Bill>("visit_id = ? AND state = 'open'", visit->id)) {
        TIFFIN_TRY(withdrawBill(tx, former));
        const auto afresh = draftBill(tx, *visit, itemsOf(tx, visit->id), termsOf(former));
        TIFFIN_TRY(afresh);
        tx.add(*afresh);
    }
    return Done{};
}

Result<BillRefund> refundBill(store::Transaction& tx, const RefundBill& command)
{
    const auto bill = lockBill(tx, command.billId);
    TIFFIN_TRY(bill);
    if (bill->state != BillState::Paid)
        return Error{ErrorCode::Conflict, BillText::tr("Only a bill that is wholly paid can be refunded.")};
    TIFFIN_TRY(catalog::checkRefund(command.amount, bill->total + tipsOn(*bill), refundedOf(tx, *bill)));
    return tx.add(
        BillRefund{{}, bill->restaurantId, bill->id, command.amount, command.reason, tx.actor(), tx.now()});
}

Money refundedOf(store::Transaction& tx, const Bill& bill)
{
    Money sum{0, tx.city().currency};
    for (const auto& refund : tx.select<BillRefund>("bill_id = ?", bill.id))
        sum += refund.amount;
    return sum;
}

} // namespace tiffin::dining

// Last, since lupdate would file the texts that follow it under the wrong context.
template struct tiffin::store::Mapping<tiffin::BillRefund>;
