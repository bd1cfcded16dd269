#pragma once

#include "client/client.h"
#include "protocol/slip.h"

/// Printing and saving, for a button or an action to call. Each tells how it went in a toast on `screen`.
namespace tiffin::ui {

/// One of these three: tickets of one order or visit, an order's receipt, or a bill.
struct SlipSubject {
    std::vector<TicketId> ticketIds;
    std::optional<OrderId> orderId;
    std::optional<BillId> billId;
};

/// As in `printSlip(client, actor, {.orderId = id}, this)`. With no printer to take it, it offers a PDF.
void printSlip(Client& client, const Actor& actor, const SlipSubject& subject, QWidget* screen);
/// Asks where, and saves it there.
void saveSlipAsPdf(Client& client, const Actor& actor, const SlipSubject& subject, QWidget* screen);

/// The same two for a slip that the screen has worded. It must hold nothing personal.
void printReport(Client& client, const Actor& actor, RestaurantId restaurant, const Slip& report,
                 QWidget* screen);
void saveSlipAsPdf(const Slip& slip, QWidget* screen);

} // namespace tiffin::ui
