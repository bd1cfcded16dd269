#pragma once

#include "protocol/printing.h"
#include "store/transaction.h"

/// The queue of each printer.
namespace tiffin::printing {

/// Puts a job, of which only the kind and the subject need be given, at the end of a printer's queue.
PrintJob enqueue(store::Transaction& tx, const Printer& printer, PrintJob job);
/// A receipt or a bill, marked as a copy if it has been printed since it last changed.
Result<PrintJob> enqueueReceipt(store::Transaction& tx, RestaurantId restaurant, PrintJob job,
                                Time changedAt);
/// A job that still waits. Another restaurant's is not found.
Result<PrintJob> findWaitingJob(store::Transaction& tx, PrintJobId id);
/// What a report's job was given to print.
Slip reportOf(store::Transaction& tx, const PrintJob& job);

Result<PrintJob> testPrinter(store::Transaction& tx, const TestPrinter& command);
Result<PrintJob> printReport(store::Transaction& tx, const PrintReport& command);
Result<Done> clearPrinter(store::Transaction& tx, const ClearPrinter& command);
Result<PrintJob> claimJob(store::Transaction& tx, const ClaimPrintJob& command);
Result<Done> settleJob(store::Transaction& tx, const SettlePrintJob& command);
Result<Done> reportFault(store::Transaction& tx, const ReportPrinterFault& command);

} // namespace tiffin::printing
