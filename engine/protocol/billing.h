#pragma once

#include "protocol/bill.h"
#include "protocol/dining_room.h"

/// Making, splitting and settling the bill of a visit.
namespace tiffin {

/// Money given back on a paid bill.
struct BillRefund {
    static constexpr std::string_view table = "bill_refunds";
    AdjustmentId id;
    RestaurantId restaurantId;
    BillId billId;
    Money amount;
    AdjustmentReason reason = AdjustmentReason::Other;
    Actor actor;
    Time at;
    TIFFIN_FIELDS(id, restaurantId, billId, amount, reason, actor, at)
};

struct BillRecord {
    Bill bill;
    Visit visit;
    /// What it covers, in the order of their lines: comped items, but no cancelled one.
    std::vector<VisitItem> items;
    std::vector<BillRefund> refunds;
    TIFFIN_FIELDS(bill, visit, items, refunds)
};

/// What is still to pay of a bill's total.
Money outstanding(const Bill& bill);
Money tipsOn(const Bill& bill);

/// The bill that MakeBill would make if all that is not cancelled were served. It has no id.
struct PreviewBill {
    static constexpr MessageInfo info{"preview_bill",
                                      "GET /v1/visits/{visit_id}/bill-preview",
                                      {Role::Restaurant, Role::System},
                                      {.waiter = true}};
    using Reply = BillRecord;
    VisitId visitId;
    Rate discountRate;
    Money discount;
    std::optional<Rate> serviceRate;
    TIFFIN_FIELDS(visitId, discountRate, discount, serviceRate)
};

/// Freezes a visit's sums, for one payer until it is split. Every item must be served or cancelled.
struct MakeBill {
    static constexpr MessageInfo info{
        "make_bill", "POST /v1/visits/{visit_id}/bill", {Role::Restaurant}, {.waiter = true}};
    using Reply = Bill;
    VisitId visitId;
    /// The visit's version that the sender saw. If given, a dish added since then is not billed unseen.
    std::optional<int> version;
    /// One of these two.
    Rate discountRate;
    Money discount;
    /// None is the restaurant's usual one.
    std::optional<Rate> serviceRate;
    /// First marks what remains as served.
    bool serveRest = false;
    TIFFIN_FIELDS(visitId, version, discountRate, discount, serviceRate, serveRest)
};

/// Cuts what is unpaid into new parts. Parts that are paid stay, and then it cannot be split by item.
struct SplitBill {
    struct Payer {
        std::vector<ItemShare> items;
        TIFFIN_FIELDS(items)
    };

    static constexpr MessageInfo info{
        "split_bill", "POST /v1/bills/{bill_id}/split", {Role::Restaurant}, {.waiter = true}};
    static constexpr int mostParts = 50;
    using Reply = Bill;
    BillId billId;
    int version = 1;
    SplitKind split = SplitKind::Equally;
    /// For an equal split.
    int ways = 2;
    /// For a split by item. Each item that is charged goes to one of them at least.
    std::vector<Payer> payers;
    TIFFIN_FIELDS(billId, version, split, ways, payers)
};

/// Marks a part paid. When nothing is outstanding the visit closes and its tables go to cleaning.
struct PayPart {
    static constexpr MessageInfo info{
        "pay_part", "POST /v1/bills/{bill_id}/payments", {Role::Restaurant}, {.waiter = true}};
    using Reply = Bill;
    BillId billId;
    int version = 1;
    /// Counted from 1.
    int part = 1;
    PaymentMethod method = PaymentMethod::Cash;
    Money tip;
    /// None is the whole part. What a smaller amount leaves becomes the bill's last part.
    std::optional<Money> amount;
    TIFFIN_FIELDS(billId, version, part, method, tip, amount)
};

/// Puts right the method and the tip of a part of a paid bill. Its amount and its day stay.
struct CorrectPayment {
    static constexpr MessageInfo info{
        "correct_payment", "POST /v1/bills/{bill_id}/payments/correction", {Role::Restaurant}};
    using Reply = Bill;
    BillId billId;
    int part = 1;
    PaymentMethod method = PaymentMethod::Cash;
    Money tip;
    TIFFIN_FIELDS(billId, part, method, tip)
};

/// Takes back a part that was marked paid by mistake, while its bill is open.
struct UndoPayment {
    static constexpr MessageInfo info{
        "undo_payment", "POST /v1/bills/{bill_id}/payments/undo", {Role::Restaurant}};
    using Reply = Bill;
    BillId billId;
    int version = 1;
    int part = 1;
    TIFFIN_FIELDS(billId, version, part)
};

/// Withdraws a bill of which nothing is paid, so that its party can order again.
struct ReopenBill {
    static constexpr MessageInfo info{
        "reopen_bill", "POST /v1/bills/{bill_id}/reopening", {Role::Restaurant}};
    using Reply = Done;
    BillId billId;
    TIFFIN_FIELDS(billId)
};

/// Makes a served dish free of charge. An unpaid bill is made afresh on its terms, for one payer.
struct CompItem {
    static constexpr MessageInfo info{"comp_item", "POST /v1/visit-items/{item_id}/comp", {Role::Restaurant}};
    using Reply = Done;
    ItemId itemId;
    /// None charges for the dish again.
    std::optional<ItemReason> reason;
    /// None is every portion.
    std::optional<int> quantity;
    TIFFIN_FIELDS(itemId, reason, quantity)
};

/// Records money given back on a paid bill. All its refunds together are at most its total and tips.
struct RefundBill {
    static constexpr MessageInfo info{"refund_bill", "POST /v1/bills/{bill_id}/refunds", {Role::Restaurant}};
    using Reply = BillRefund;
    BillId billId;
    Money amount;
    AdjustmentReason reason = AdjustmentReason::Other;
    TIFFIN_FIELDS(billId, amount, reason)
};

struct GetBill {
    static constexpr MessageInfo info{
        "get_bill", "GET /v1/bills/{bill_id}", {Role::Restaurant, Role::System}, {.waiter = true}};
    using Reply = BillRecord;
    BillId billId;
    TIFFIN_FIELDS(billId)
};

struct PaidBill {
    Bill bill;
    /// The visit's.
    int number = 0;
    QString tables;
    Money refunded;
    TIFFIN_FIELDS(bill, number, tables, refunded)
};

/// The bills that were paid in a business day, latest first.
struct ListPaidBills {
    static constexpr MessageInfo info{
        "list_paid_bills", "GET /v1/restaurants/{restaurant_id}/bills", {Role::Restaurant}};
    static constexpr int mostAtOnce = 500;
    using Reply = Paged<PaidBill>;
    RestaurantId restaurantId;
    /// As "2026-12-24". Empty is the present one.
    QString day;
    int limit = 100;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(restaurantId, day, limit, cursor)
};

} // namespace tiffin
