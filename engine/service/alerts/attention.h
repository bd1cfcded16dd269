#pragma once

#include "protocol/feed.h"
#include "protocol/orders.h"
#include "protocol/settings.h"

namespace tiffin::service {

/// What is known of an order beyond its row.
struct Signs {
    Time arrivalAt;
    /// None, or what is amiss with its courier.
    Attention courier = Attention::None;
    /// What it needed until now.
    Attention before = Attention::None;
    /// When its courier reaches the restaurant, or did.
    std::optional<Time> courierAt;
};

/// Why an order needs a person. A cause comes before its effects, so an order that is late because of its
/// kitchen has the kitchen's reason. Alerts are these reasons, gathered by cause.
Attention attentionFor(const Order& order, const Signs& signs, const CitySettings& settings, Time now);

} // namespace tiffin::service
