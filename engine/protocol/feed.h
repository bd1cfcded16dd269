#pragma once

#include "core/id_map.h"
#include "core/location.h"
#include "core/result.h"

namespace tiffin {

/// Why an order needs a person, least urgent first.
TIFFIN_ENUM(Attention, None, KitchenBehind, Unaccepted, Late, OnHold, OffRoute, Stationary, CourierSilent,
            NoCourier)

/// What is expected of a live order.
struct Estimate {
    OrderId orderId;
    /// Predicted until the food is ready, and then the fact.
    Time readyAt;
    /// When its courier reaches the restaurant and gets the food. None without a courier, and after pickup.
    std::optional<Time> courierAt;
    std::optional<Time> pickupAt;
    /// At the door, smoothed. For a collection, the ready time.
    Time arrivalAt;
    Attention attention = Attention::None;
    /// It is on hold or nobody is on shift, so `arrivalAt` supposes a courier whom nobody will send.
    bool stalled = false;
    TIFFIN_FIELDS(orderId, readyAt, courierAt, pickupAt, arrivalAt, attention, stalled)

    /// The arrival that a person may be told.
    std::optional<Time> expectedArrival() const { return stalled ? std::nullopt : std::optional(arrivalAt); }
};

/// The latest values of what changes too often to be an event.
struct Feed {
    Time at;
    /// Each courier's last known place, however old, until it expires.
    IdMap<CourierId, Fix> positions;
    IdMap<OrderId, Estimate> estimates;
    /// Why the database takes no changes, for as long as that lasts.
    std::optional<Error> obstacle;
};

} // namespace tiffin
