#pragma once

#include "protocol/dispatch.h"

namespace tiffin {

/// The last four stand for several of the others that have one cause.
TIFFIN_ENUM(AlertKind, Late, OnHold, NotAccepted, KitchenBehind, OffRoute, Stationary, CourierSilent,
            NoCourier, NotCheckedIn, ManyLate, RoadBlocked, ManySilent, ShortOfCouriers)
TIFFIN_ENUM(Urgency, Watch, Soon, Now)

TIFFIN_ENUM(RemedyKind, Assign, HandOver, Message, Relieve, Hold, Release, Accept, PushBack, PauseRestaurant,
            Cancel, Bonus, OpenPool, LongerQuotes, StopIntake, CloseRoad, CheckIn)

/// One order given to one courier.
struct Reassignment {
    OrderVersion order;
    CourierId courierId;
    TIFFIN_FIELDS(order, courierId)
};

/// What a dispatcher could do about an alert. It only describes: the ordinary commands carry it out.
struct Remedy {
    RemedyKind kind = RemedyKind::Assign;
    std::vector<OrderVersion> orders;
    /// For Assign, in the sequence in which they were worked out.
    std::vector<Reassignment> reassignments;
    /// Who takes the load over, is written to, goes off shift, or is freed by a hold.
    std::vector<CourierId> couriers;
    /// How much later the food is promised, or how much longer the quotes are.
    Seconds extra{};
    /// How long a pause or a condition lasts.
    Seconds lasts{};
    /// For each order.
    Money bonus;

    /// When the last of the orders would arrive, and how much sooner they would, added up. It may be
    /// negative.
    std::optional<Time> arrivalAt;
    std::optional<Seconds> saves;
    /// The most that it would delay any other order.
    Seconds delays{};
    /// The orders that a pause would turn away, or the idle couriers whom a bonus or the pool could draw.
    int reach = 0;
    TIFFIN_FIELDS(kind, orders, reassignments, couriers, extra, lasts, bonus, arrivalAt, saves, delays, reach)
};

/// Something that needs a dispatcher. Each order that needs attention is in exactly one.
struct Alert {
    /// It names the cause, and stays the same for as long as the alert lasts.
    QString key;
    AlertKind kind = AlertKind::Late;
    Urgency urgency = Urgency::Watch;
    Time since;
    /// The latest first. A very large alert lists only some, and counts all.
    std::vector<OrderId> orderIds;
    int orderCount = 0;
    std::vector<CourierId> courierIds;
    int courierCount = 0;
    std::optional<RestaurantId> restaurantId;
    /// The zone's or the district's name. Empty is the whole city.
    QString area;
    std::optional<ZoneId> zoneId;
    /// The stretch that couriers off route should have ridden, from where they left it.
    std::vector<GeoPoint> road;
    /// How long the wait, the silence or the standstill has lasted, or how late the latest order is.
    Seconds span{};
    /// How far a courier is from the way to their stop.
    Metres astray;
    /// The best first. None if nothing would help.
    std::vector<Remedy> remedies;
    std::optional<Actor> claimedBy;
    std::optional<Time> snoozedUntil;
    /// How many have not checked in. `restaurantId` is the one that is longest overdue.
    int restaurantCount = 0;
    TIFFIN_FIELDS(key, kind, urgency, since, orderIds, orderCount, courierIds, courierCount, restaurantId,
                  area, zoneId, road, span, astray, remedies, claimedBy, snoozedUntil, restaurantCount)
};

/// An alert's place in the list, which still holds once the alert has cleared.
struct AlertRank {
    Urgency urgency = Urgency::Watch;
    /// It goes up as the number of orders quadruples.
    int size = 0;
    Time since;
    QString key;
    TIFFIN_FIELDS(urgency, size, since, key)
};

struct AlertList {
    /// The most pressing first.
    std::vector<Alert> items;
    int open = 0;
    int snoozed = 0;
    /// How many come before these.
    int above = 0;
    /// What to give as `after` for the next page. None on the last.
    std::optional<AlertRank> next;
    TIFFIN_FIELDS(items, open, snoozed, above, next)
};

struct ListAlerts {
    static constexpr MessageInfo info{"list_alerts", "GET /v1/alerts", {Role::Dispatcher}};
    static constexpr int longest = 200;
    using Reply = AlertList;
    /// Those that are snoozed, in place of the others.
    bool snoozed = false;
    int limit = 30;
    std::optional<AlertRank> after;
    TIFFIN_FIELDS(snoozed, limit, after)
};

/// Tells other dispatchers that this one is dealing with an alert. Sending it again renews the claim.
struct ClaimAlert {
    static constexpr MessageInfo info{"claim_alert", "POST /v1/alerts/claim", {Role::Dispatcher}};
    static constexpr Seconds lasts = 10min;
    using Reply = Done;
    QString alert;
    /// False gives the claim up.
    bool claim = true;
    TIFFIN_FIELDS(alert, claim)
};

/// Takes an alert off every dispatcher's list for a while.
struct SnoozeAlert {
    static constexpr MessageInfo info{"snooze_alert", "POST /v1/alerts/snooze", {Role::Dispatcher}};
    static constexpr Seconds longest = 1h;
    using Reply = Done;
    QString alert;
    /// Zero brings it back.
    Seconds span = 5min;
    TIFFIN_FIELDS(alert, span)
};

/// Drops the claims and snoozes that have run out, or whose alerts have cleared.
struct ClearAlertMarks {
    static constexpr MessageInfo info{"clear_alert_marks", "POST /v1/alerts/clearing", {Role::System}};
    using Reply = Done;
    std::vector<AlertMarkId> marks;
    /// One that was made or renewed after this stays.
    Time markedBy;
    TIFFIN_FIELDS(marks, markedBy)
};

} // namespace tiffin
