#pragma once

#include "protocol/account.h"
#include "protocol/bill.h"
#include "protocol/catalog.h"
#include "protocol/desk_rows.h"
#include "protocol/dining_room.h"
#include "protocol/fleet.h"
#include "protocol/kitchen.h"
#include "protocol/orders.h"
#include "protocol/printer.h"
#include "protocol/standing_rows.h"
#include "protocol/timers.h"
#include "protocol/zone.h"

#include <variant>

namespace tiffin {

/// The small rows that events carry and live views hold.
using LiveRow =
    std::variant<Order, OrderDetails, Ticket, Route, Offer, Courier, Restaurant, Station, Dish, Timer, City,
                 Account, DiningTable, Booking, BookingDetails, Visit, VisitDetails, VisitItem, Bill, Printer,
                 PrintJob, Zone, Condition, AlertMark, CourierMessage, SideTrip, Scorecard, NightlyCheck>;

/// Calls `visit(Row{})` for each kind of live row.
template <class Visitor>
void forEachRowType(Visitor visit)
{
    [&]<class... Rows>(const std::variant<Rows...>*) {
        (visit(Rows{}), ...);
    }(static_cast<const LiveRow*>(nullptr));
}

/// A row's new value, or its removal from the live view. A removed row has only its id. A row that ends, such
/// as a delivered order, comes as its last value and then its removal.
struct Change {
    LiveRow row;
    bool removed = false;
};

/// What one command did.
struct Event {
    static constexpr int currentFormat = 1;

    CityId cityId;
    /// Gapless within the city, and in commit order.
    std::int64_t sequence = 0;
    Time at;
    Actor actor;
    QString requestId;
    /// The command's name.
    std::string kind;
    int format = currentFormat;
    std::vector<Change> changes;

    /// Calls `visit(row)` for each new value of one kind of row.
    template <class Row, class Visit>
    void forEachPut(Visit&& visit) const
    {
        for (const auto& change : changes) {
            if (const auto* row = std::get_if<Row>(&change.row); row && !change.removed)
                visit(*row);
        }
    }

    /// Calls `visit(id)` for each row of one kind that left the live view.
    template <class Row, class Visit>
    void forEachRemoval(Visit&& visit) const
    {
        for (const auto& change : changes) {
            if (const auto* row = std::get_if<Row>(&change.row); row && change.removed)
                visit(row->id);
        }
    }
};

/// A city's live rows as they stood after one event.
struct LiveSnapshot {
    std::int64_t sequence = 0;
    std::vector<Transition> transitions;
    std::vector<LiveRow> rows;
};

} // namespace tiffin
