#pragma once

#include "protocol/printing.h"
#include "store/transaction.h"

namespace tiffin::printing {

/// A printer is locked before its jobs. Another restaurant's is not found.
Result<Printer> lockPrinter(store::Transaction& tx, PrinterId id);
std::vector<Printer> printersOf(store::Transaction& tx, RestaurantId restaurant);
/// The first that takes receipts, passing over those at fault while another works.
Result<Printer> lockReceiptPrinter(store::Transaction& tx, RestaurantId restaurant);
/// Oldest first.
std::vector<PrintJob> lockJobsOf(store::Transaction& tx, PrinterId printer);
void setFault(store::Transaction& tx, Printer& printer, std::optional<PrinterFault> fault);

Result<Printer> savePrinter(store::Transaction& tx, const SavePrinter& command);
Result<Done> removePrinter(store::Transaction& tx, const RemovePrinter& command);

} // namespace tiffin::printing
