#pragma once

#include "client/live_view.h"
#include "protocol/feed.h"

#include <QCoreApplication>

namespace tiffin::ui {

/// The translated words for what the engine holds, so that every screen says a thing the same way.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString of(Status status);
    static QString of(OrderKind kind);
    static QString of(Payment payment);
    static QString of(EndReason reason);
    static QString of(Role role);
    static QString of(Vehicle vehicle);
    /// Empty for None.
    static QString of(Attention attention);
    /// A person's or a restaurant's name where there is one, or else the role.
    static QString of(const Actor& actor, const LiveView& view);
    /// The verb on the button that moves an order to `to`: "Accept", "Mark ready".
    static QString move(Status to);

    static QString courier(CourierId id, const LiveView& view);
    static QString restaurant(RestaurantId id, const LiveView& view);
    /// Says so if the customer has been erased. `details` may be null.
    static QString customer(const OrderDetails* details);

    /// "#12"
    static QString orderNumber(int number);
    /// "#12, #15", for those of the orders that are live.
    static QString orderNumbers(std::span<const OrderId> orders, const LiveView& view);
    /// "3 items"
    static QString items(int count);

    /// "19:42" and "19:42:07" in the city's zone.
    static QString clock(Time time, const City& city);
    static QString clockWithSeconds(Time time, const City& city);
    /// "40 s", "12 min", "1 h 05 min". The sign is dropped.
    static QString duration(Millis span);
    /// "4:07", for a running timer. The sign is dropped.
    static QString stopwatch(Millis span);
    /// "in 5 min", "now", "3 min ago"
    static QString relative(Time time, Time now);
    /// "350 m", "2.4 km"
    static QString distance(Metres distance);
    static QString money(Money amount);
    /// Parts set off by middle dots, without those that are empty.
    static QString dotted(QStringList parts);
};

} // namespace tiffin::ui
