#pragma once

#include "protocol/events.h"

namespace tiffin {

/// What other systems are told, by `GET /v1/events` and by webhooks. The log's format may change; this keeps
/// its names. It holds no customer's details.
struct PublicEvent {
    /// One event of the log gives any number of these, whose places start at its sequence times this.
    static constexpr std::int64_t idsPerSequence = 1'000'000;
    /// The kind of the log's event with which a city goes on from a backup.
    static constexpr std::string_view restoreKind = "restore_backup";

    struct OrderState {
        OrderId id;
        int number = 0;
        OrderKind kind = OrderKind::Meal;
        Status status = Status::Placed;
        Assignment assignment = Assignment::Unassigned;
        int version = 0;
        Money total;
        std::optional<EndReason> reason;
        /// Nobody reported this step.
        bool inferred = false;
        TIFFIN_FIELDS(id, number, kind, status, assignment, version, total, reason, inferred)
    };
    struct DishState {
        DishId id;
        QString name;
        Money price;
        bool available = false;
        std::optional<int> stock;
        TIFFIN_FIELDS(id, name, price, available, stock)
    };
    struct RestaurantState {
        QString name;
        std::optional<Time> pausedUntil;
        QString openingHours;
        TIFFIN_FIELDS(name, pausedUntil, openingHours)
    };
    struct CourierState {
        QString name;
        bool onShift = false;
        TIFFIN_FIELDS(name, onShift)
    };

    /// Goes up within a city, and is the same whenever the event is read.
    std::int64_t id = 0;
    /// Such as `order.accepted`.
    QString type;
    Time at;
    CityId cityId;
    Actor actor;
    std::optional<OrderId> orderId;
    std::optional<RestaurantId> restaurantId;
    std::optional<CourierId> courierId;
    std::optional<OrderState> order;
    std::optional<DishState> dish;
    std::optional<RestaurantState> restaurant;
    std::optional<CourierState> courier;
    TIFFIN_FIELDS(id, type, at, cityId, actor, orderId, restaurantId, courierId, order, dish, restaurant,
                  courier)

    /// Where it is in the log, which cursors count. It is the id until the city is restored from a backup,
    /// when ids leap past those that were lost.
    std::int64_t place = 0;

    /// The cursor that follows all that the log has up to this sequence.
    static constexpr std::int64_t endOf(std::int64_t sequence) { return (sequence + 1) * idsPerSequence - 1; }
    bool isFor(const Caller& caller) const;
    QByteArray toJson() const;
};

/// Every `type` that there is.
std::vector<QString> publicEventTypes();

struct PublicEvents {
    std::vector<PublicEvent> items;
    /// What to ask after next. There is more while it is less than `endOf` the city's sequence.
    std::int64_t cursor = 0;
    TIFFIN_FIELDS(items, cursor)
};

/// The public events with places over `after`, from up to 200 events of the log. There may be none in them.
struct ReadPublicEvents {
    static constexpr MessageInfo info{"read_public_events", "GET /v1/log", {Role::System}};
    using Reply = PublicEvents;
    std::int64_t after = 0;
    TIFFIN_FIELDS(after)
};

/// The cursor from which whoever last heard this id goes on. One that a restore has lost leads to the
/// restore.
struct FindPublicEvent {
    static constexpr MessageInfo info{"find_public_event", "GET /v1/log/place", {Role::System}};
    /// None if the log has not come so far.
    using Reply = std::optional<std::int64_t>;
    std::int64_t lastHeard = 0;
    TIFFIN_FIELDS(lastHeard)
};

} // namespace tiffin
