#include "workflows/slips.h"

#include "core/language.h"
#include "dining/bills.h"
#include "orders/records.h"
#include "printing/jobs.h"
#include "printing/printers.h"
#include "printing/receipt_slips.h"
#include "printing/slip_words.h"
#include "printing/ticket_slip.h"

namespace tiffin::workflows {
namespace {

Result<Slip> getReceiptSlip(store::Transaction& tx, const GetReceiptSlip& query)
{
    const auto record = orders::getOrder(tx, {query.orderId});
    TIFFIN_TRY(record);
    return printing::receiptSlip(*record, tx.get<Restaurant>(record->order.restaurantId), tx.city());
}

Result<Slip> getBillSlip(store::Transaction& tx, const GetBillSlip& query)
{
    const auto record = dining::getBill(tx, {query.billId});
    TIFFIN_TRY(record);
    return printing::billSlip(*record, tx.get<Restaurant>(record->bill.restaurantId), tx.city());
}

Result<PrintJob> printReceipt(store::Transaction& tx, const PrintReceipt& command)
{
    const auto record = orders::getOrder(tx, {command.orderId});
    TIFFIN_TRY(record);
    const auto changedAt = record->adjustments.empty() ? Time() : record->adjustments.back().at;
    return printing::enqueueReceipt(tx, record->order.restaurantId,
                                    {.kind = SlipKind::Receipt, .orderId = command.orderId}, changedAt);
}

Result<PrintJob> printBill(store::Transaction& tx, const PrintBill& command)
{
    const auto record = dining::getBill(tx, {command.billId});
    TIFFIN_TRY(record);
    auto changedAt = record->refunds.empty() ? Time() : record->refunds.back().at;
    for (const auto& part : record->bill.parts)
        changedAt = std::max(changedAt, part.paidAt.value_or(Time()));
    return printing::enqueueReceipt(tx, record->bill.restaurantId,
                                    {.kind = SlipKind::Bill, .billId = command.billId}, changedAt);
}

Result<Slip> slipOfJob(store::Transaction& tx, const PrintJob& job)
{
    switch (job.kind) {
    case SlipKind::Receipt:
        return getReceiptSlip(tx, {*job.orderId});
    case SlipKind::Bill:
        return getBillSlip(tx, {*job.billId});
    case SlipKind::Report:
        return printing::reportOf(tx, job);
    case SlipKind::Test:
        return printing::testSlip(tx.get<Printer>(job.printerId), tx.get<Restaurant>(job.restaurantId),
                                  printing::dayAndTime(tx.city(), job.madeAt));
    default:
        return printing::ticketSlip(tx, job.ticketIds, job.kind);
    }
}

Result<Slip> getJobSlip(store::Transaction& tx, const GetJobSlip& query)
{
    const auto job = printing::findWaitingJob(tx, query.jobId);
    TIFFIN_TRY(job);
    // Whichever console claims a job, the kitchen reads the same words.
    const SpokenIn own({});
    auto slip = slipOfJob(tx, *job);
    if (slip && job->copy)
        printing::markAsCopy(*slip);
    return slip;
}

} // namespace

void addPrintingHandlers(store::Handlers& handlers)
{
    handlers.add(printing::savePrinter);
    handlers.add(printing::removePrinter);
    handlers.add(printing::testPrinter);
    handlers.add(printing::printTickets);
    handlers.add(printReceipt);
    handlers.add(printBill);
    handlers.add(printing::printReport);
    handlers.add(printing::getTicketSlip);
    handlers.add(getReceiptSlip);
    handlers.add(getBillSlip);
    handlers.add(getJobSlip);
    handlers.add(printing::clearPrinter);
    handlers.add(printing::claimJob);
    handlers.add(printing::settleJob);
    handlers.add(printing::reportFault);
}

} // namespace tiffin::workflows
