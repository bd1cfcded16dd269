#pragma once

#include "protocol/printer.h"
#include "protocol/slip.h"

namespace tiffin {

/// Adds a printer, or changes the one that is named.
struct SavePrinter {
    static constexpr MessageInfo info{
        "save_printer", "POST /v1/restaurants/{restaurant_id}/printers", {Role::Restaurant}};
    static constexpr int fewestColumns = 24;
    static constexpr int mostColumns = 64;
    using Reply = Printer;
    RestaurantId restaurantId;
    std::optional<PrinterId> printerId;
    QString name;
    QString host;
    int port = 9100;
    int columns = 42;
    CodePage codePage = CodePage::Cp858;
    bool receipts = false;
    bool everyOrder = false;
    TIFFIN_FIELDS(restaurantId, printerId, name, host, port, columns, codePage, receipts, everyOrder)
};

/// Refused while a station uses it or jobs wait for it.
struct RemovePrinter {
    static constexpr MessageInfo info{
        "remove_printer", "POST /v1/printers/{printer_id}/removal", {Role::Restaurant}};
    using Reply = Done;
    PrinterId printerId;
    TIFFIN_FIELDS(printerId)
};

struct TestPrinter {
    static constexpr MessageInfo info{
        "test_printer", "POST /v1/printers/{printer_id}/test", {Role::Restaurant}};
    using Reply = PrintJob;
    PrinterId printerId;
    TIFFIN_FIELDS(printerId)
};

/// Prints a copy of tickets of one order or visit: on their station's printer if they share one that has a
/// printer, or else on the one for receipts.
struct PrintTickets {
    static constexpr MessageInfo info{"print_tickets",
                                      "POST /v1/tickets/print",
                                      {Role::Restaurant, Role::Dispatcher},
                                      {.waiter = true, .kitchenScreen = true}};
    using Reply = PrintJob;
    std::vector<TicketId> ticketIds;
    TIFFIN_FIELDS(ticketIds)
};

/// Like a bill and a report, it is refused as `NotFound` where no printer takes receipts.
struct PrintReceipt {
    static constexpr MessageInfo info{"print_receipt",
                                      "POST /v1/orders/{order_id}/print",
                                      {Role::Restaurant, Role::Dispatcher},
                                      {.waiter = true}};
    using Reply = PrintJob;
    OrderId orderId;
    TIFFIN_FIELDS(orderId)
};

struct PrintBill {
    static constexpr MessageInfo info{
        "print_bill", "POST /v1/bills/{bill_id}/print", {Role::Restaurant}, {.waiter = true}};
    using Reply = PrintJob;
    BillId billId;
    TIFFIN_FIELDS(billId)
};

/// Prints a report that a screen has worded on the restaurant's printer for receipts.
struct PrintReport {
    static constexpr MessageInfo info{
        "print_report", "POST /v1/restaurants/{restaurant_id}/printed-reports", {Role::Restaurant}};
    using Reply = PrintJob;
    RestaurantId restaurantId;
    Slip slip;
    TIFFIN_FIELDS(restaurantId, slip)
};

/// The slip of these tickets of one order or visit.
struct GetTicketSlip {
    static constexpr MessageInfo info{"get_ticket_slip",
                                      "GET /v1/slips/tickets",
                                      {Role::Restaurant, Role::Dispatcher},
                                      {.waiter = true, .kitchenScreen = true}};
    using Reply = Slip;
    std::vector<TicketId> ticketIds;
    TIFFIN_FIELDS(ticketIds)
};

struct GetReceiptSlip {
    static constexpr MessageInfo info{"get_receipt_slip",
                                      "GET /v1/orders/{order_id}/slip",
                                      {Role::Restaurant, Role::Dispatcher},
                                      {.waiter = true}};
    using Reply = Slip;
    OrderId orderId;
    TIFFIN_FIELDS(orderId)
};

struct GetBillSlip {
    static constexpr MessageInfo info{
        "get_bill_slip", "GET /v1/bills/{bill_id}/slip", {Role::Restaurant}, {.waiter = true}};
    using Reply = Slip;
    BillId billId;
    TIFFIN_FIELDS(billId)
};

/// Sends jobs that wait for a printer to another, or discards them if none is named.
struct ClearPrinter {
    static constexpr MessageInfo info{"clear_printer",
                                      "POST /v1/printers/{printer_id}/clearance",
                                      {Role::Restaurant},
                                      {.waiter = true, .kitchenScreen = true}};
    using Reply = Done;
    PrinterId printerId;
    std::vector<PrintJobId> jobIds;
    std::optional<PrinterId> toPrinter;
    TIFFIN_FIELDS(printerId, jobIds, toPrinter)
};

/// What a waiting job prints.
struct GetJobSlip {
    static constexpr MessageInfo info{"get_job_slip",
                                      "GET /v1/print-jobs/{job_id}/slip",
                                      {Role::Restaurant},
                                      {.waiter = true, .kitchenScreen = true}};
    using Reply = Slip;
    PrintJobId jobId;
    TIFFIN_FIELDS(jobId)
};

/// Takes a printer's oldest job for one sender. A job whose last claim lapsed becomes a copy.
struct ClaimPrintJob {
    static constexpr MessageInfo info{"claim_print_job",
                                      "POST /v1/print-jobs/{job_id}/claim",
                                      {Role::Restaurant},
                                      {.waiter = true, .kitchenScreen = true}};
    static constexpr Seconds lifetime = 30s;
    using Reply = PrintJob;
    PrintJobId jobId;
    PrinterId printerId;
    TIFFIN_FIELDS(jobId, printerId)
};

/// Unsent: no byte of it left. Unknown: some or all did, and the printer did not confirm it.
TIFFIN_ENUM(PrintOutcome, Printed, Unsent, Unknown)

/// Ends a claim.
struct SettlePrintJob {
    static constexpr MessageInfo info{"settle_print_job",
                                      "POST /v1/print-jobs/{job_id}/outcome",
                                      {Role::Restaurant},
                                      {.waiter = true, .kitchenScreen = true}};
    using Reply = Done;
    PrintJobId jobId;
    /// The job's `claims` as the sender got it.
    int claim = 0;
    PrintOutcome outcome = PrintOutcome::Printed;
    TIFFIN_FIELDS(jobId, claim, outcome)
};

/// Says why a printer takes no job. The fault lasts while jobs wait, and ends when one prints.
struct ReportPrinterFault {
    static constexpr MessageInfo info{"report_printer_fault",
                                      "POST /v1/printers/{printer_id}/fault",
                                      {Role::Restaurant},
                                      {.waiter = true, .kitchenScreen = true}};
    using Reply = Done;
    PrinterId printerId;
    PrinterFault fault = PrinterFault::Unreachable;
    TIFFIN_FIELDS(printerId, fault)
};

} // namespace tiffin
