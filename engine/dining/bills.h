#pragma once

#include "protocol/billing.h"
#include "store/transaction.h"

/// A visit's bill, which the visit's lock guards.
namespace tiffin::dining {

Result<BillRecord> previewBill(store::Transaction& tx, const PreviewBill& query);
Result<BillRecord> getBill(store::Transaction& tx, const GetBill& query);

/// The visit must be locked, and have no bill yet.
Result<Bill> makeBill(store::Transaction& tx, Visit& visit, const MakeBill& command);
Result<Bill> splitBill(store::Transaction& tx, const SplitBill& command);
/// If the bill comes back paid, the caller closes its visit.
Result<Bill> payPart(store::Transaction& tx, const PayPart& command);
Result<Bill> correctPayment(store::Transaction& tx, const CorrectPayment& command);
Result<Bill> undoPayment(store::Transaction& tx, const UndoPayment& command);
Result<Done> reopenBill(store::Transaction& tx, const ReopenBill& command);
Result<Done> compItem(store::Transaction& tx, const CompItem& command);
Result<BillRefund> refundBill(store::Transaction& tx, const RefundBill& command);

Money refundedOf(store::Transaction& tx, const Bill& bill);

} // namespace tiffin::dining
