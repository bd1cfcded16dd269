#include "protocol/printing.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<SavePrinter>();
template const MessageType& messageType<RemovePrinter>();
template const MessageType& messageType<TestPrinter>();
template const MessageType& messageType<PrintTickets>();
template const MessageType& messageType<PrintReceipt>();
template const MessageType& messageType<PrintBill>();
template const MessageType& messageType<PrintReport>();
template const MessageType& messageType<GetTicketSlip>();
template const MessageType& messageType<GetReceiptSlip>();
template const MessageType& messageType<GetBillSlip>();
template const MessageType& messageType<ClearPrinter>();
template const MessageType& messageType<GetJobSlip>();
template const MessageType& messageType<ClaimPrintJob>();
template const MessageType& messageType<SettlePrintJob>();
template const MessageType& messageType<ReportPrinterFault>();

} // namespace tiffin
