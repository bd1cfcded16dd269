#pragma once

#include "client/live_view.h"
#include "protocol/dispatch.h"
#include "protocol/voice.h"
#include "ui/dispatch/parts/sheet_row.h"

#include <QCoreApplication>

namespace tiffin::ui {

class Desk;

/// The dispatcher's words for the planner's reasons, and for how orders and couriers stand.
class Phrases {
    Q_DECLARE_TR_FUNCTIONS(Phrases)

public:
    /// An arrival that moves by less than this has not changed.
    static constexpr Seconds leastChange = 15s;

    static QString of(CostKind kind);
    static QString meaningOf(CostKind kind);
    static QString of(Policy policy);
    static QString of(DispatchMode mode);
    static QString of(Motive motive);
    /// "Saves 6 min · delays a meal by 2 min", or why the batch was not made.
    static QString of(const BatchVerdict& verdict);
    /// "New: #12, #15 · No longer theirs: #9"
    static QString of(const Briefing& briefing, const LiveView& view);
    /// "#12, #15", live or not.
    static QString numbersOf(const std::vector<Order>& orders);
    /// "4.2"
    static QString cost(double minutes);
    /// The fact once it has ended, and until then what is expected, if anything is.
    static std::optional<Time> arrivalOf(const Order& order, const Desk& desk);
    /// "5 min later", "40 s sooner", "No change"
    static QString change(Millis span);

    /// Who has the order, or why nobody does.
    static QString courierOf(const Order& order, const LiveView& view);
    /// What the courier is doing.
    static Chip stateOf(const Courier& courier, const Desk& desk);

    /// Items that stand for a live order, a courier and a stop. They do nothing until given an `act`.
    static SheetRow itemOf(const Order& order, const Desk& desk);
    static SheetRow itemOf(const Courier& courier, const Desk& desk);
    static SheetRow itemOf(const Stop& stop, const Desk& desk);
    static SheetRow itemOf(const SideTrip& trip, const Desk& desk);
};

/// Every order of the trip: those that the decision gave, and then those that they joined.
std::vector<OrderId> ordersOf(const Decision& decision);
/// A suggested trip as the decision that it would be.
Decision decisionOf(const AssignTrip& trip);

} // namespace tiffin::ui
