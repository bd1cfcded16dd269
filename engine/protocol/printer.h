#pragma once

#include "core/time.h"
#include "protocol/message.h"

namespace tiffin {

TIFFIN_ENUM(CodePage, Cp437, Cp850, Cp852, Cp858, Cp866, Windows1252)
TIFFIN_ENUM(PrinterFault, Unreachable, NoPaper, CoverOpen, Broken)

/// An ESC/POS printer on the network. Live until it is removed.
struct Printer {
    static constexpr std::string_view table = "printers";
    static constexpr std::string_view liveWhen = "removed = 0";
    PrinterId id;
    RestaurantId restaurantId;
    QString name;
    QString host;
    int port = 9100;
    /// Characters in a line: 32 on 58 mm paper, and 42 or 48 on 80 mm.
    int columns = 42;
    CodePage codePage = CodePage::Cp858;
    /// Whether receipts and bills go to it.
    bool receipts = false;
    /// Whether each order's receipt prints unasked, as the order is accepted.
    bool everyOrder = false;
    std::optional<PrinterFault> fault;
    std::optional<Time> faultSince;
    bool removed = false;
    TIFFIN_FIELDS(id, restaurantId, name, host, port, columns, codePage, receipts, everyOrder, fault,
                  faultSince, removed)

    bool isLive() const { return !removed; }
};

TIFFIN_ENUM(SlipKind, Ticket, Void, Change, Receipt, Bill, Report, Test)

/// Something to print, written with the change that causes it. It names what it prints by id, and is live
/// until it has been printed or discarded.
struct PrintJob {
    static constexpr std::string_view table = "print_jobs";
    static constexpr std::string_view liveWhen = "closed_at IS NULL";
    PrintJobId id;
    RestaurantId restaurantId;
    PrinterId printerId;
    SlipKind kind = SlipKind::Ticket;
    std::vector<TicketId> ticketIds;
    std::optional<OrderId> orderId;
    std::optional<BillId> billId;
    /// It may have been printed before, and says so.
    bool copy = false;
    Time madeAt;
    /// Until then one sender has it, and no other prints it.
    std::optional<Time> claimedUntil;
    /// Goes up with each claim, so that a sender whose claim has lapsed cannot release a later one.
    int claims = 0;
    bool discarded = false;
    std::optional<Time> closedAt;
    TIFFIN_FIELDS(id, restaurantId, printerId, kind, ticketIds, orderId, billId, copy, madeAt, claimedUntil,
                  claims, discarded, closedAt)

    bool isLive() const { return !closedAt; }
};

} // namespace tiffin
