#pragma once

#include "core/location.h"
#include "protocol/message.h"

namespace tiffin {

/// A dispatcher's claim on an alert, or their snooze of it. Alerts themselves are worked out, never stored.
struct AlertMark {
    static constexpr std::string_view table = "alert_marks";
    AlertMarkId id;
    /// The alert's key, which names its kind and its cause.
    QString alert;
    std::optional<Actor> claimedBy;
    /// The claimant's console renews it, so it lapses once they have gone.
    std::optional<Time> claimedUntil;
    std::optional<Time> snoozedUntil;
    Time markedAt;
    TIFFIN_FIELDS(id, alert, claimedBy, claimedUntil, snoozedUntil, markedAt)

    bool isClaimed(Time now) const { return claimedUntil && now < *claimedUntil; }
    bool isSnoozed(Time now) const { return snoozedUntil && now < *snoozedUntil; }
};

TIFFIN_ENUM(NewsKind, AddressChanged, NotesChanged, TimeChanged, AwaitRelief, FetchLoad, TakeBack)

/// What a message of the engine's own says, so that a phone can word it in its courier's language.
struct CourierNews {
    NewsKind kind = NewsKind::AddressChanged;
    std::vector<int> orderNumbers;
    /// The other courier, or the restaurant.
    QString name;
    TIFFIN_FIELDS(kind, orderNumbers, name)
};

/// A dispatcher's words to a courier. They may name a customer, so the log refers to them by id alone. Live
/// until the courier has read them.
struct CourierMessage {
    static constexpr std::string_view table = "courier_messages";
    static constexpr std::string_view liveWhen = "read_at IS NULL";
    static constexpr bool erasable = true;
    CourierMessageId id;
    CourierId courierId;
    std::optional<OrderId> orderId;
    QString text;
    Actor sentBy;
    Time sentAt;
    std::optional<Time> readAt;
    /// Empty where a person wrote the text.
    std::vector<CourierNews> news;
    TIFFIN_FIELDS(id, courierId, orderId, text, sentBy, sentAt, readAt, news)

    bool isLive() const { return !readAt; }
};

TIFFIN_ENUM(SideTripKind, TakeOver, Return)

/// A ride that is no order's stop: to another courier for their load, before the route, or to a restaurant
/// with food that could not be delivered, once the bag is otherwise empty. Live until it is done.
struct SideTrip {
    static constexpr std::string_view table = "side_trips";
    static constexpr std::string_view liveWhen = "done_at IS NULL";
    SideTripId id;
    CourierId courierId;
    SideTripKind kind = SideTripKind::TakeOver;
    std::vector<OrderId> orderIds;
    std::vector<int> orderNumbers;
    std::optional<CourierId> fromCourier;
    std::optional<RestaurantId> toRestaurant;
    /// Where to ride to. For a load it is coarse, since its courier may stand at a customer's door.
    GeoPoint place;
    Time madeAt;
    std::optional<Time> doneAt;
    TIFFIN_FIELDS(id, courierId, kind, orderIds, orderNumbers, fromCourier, toRestaurant, place, madeAt,
                  doneAt)

    bool isLive() const { return !doneAt; }
};

} // namespace tiffin
