#pragma once

#include <compare>
#include <cstdint>
#include <functional>

namespace tiffin {

/// The key of a row within its city. Ids count up from 1, so a default one names nothing.
template <class Tag>
struct Id {
    std::int64_t value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
};

using AccountId = Id<struct AccountTag>;
using CityId = Id<struct CityTag>;
using CourierId = Id<struct CourierTag>;
using CustomerId = Id<struct CustomerTag>;
using DecisionId = Id<struct DecisionTag>;
using DishId = Id<struct DishTag>;
using OfferId = Id<struct OfferTag>;
using OrderId = Id<struct OrderTag>;
using RestaurantId = Id<struct RestaurantTag>;
using StationId = Id<struct StationTag>;
using TicketId = Id<struct TicketTag>;
using TimerId = Id<struct TimerTag>;
using TripId = Id<struct TripTag>;
using WebhookId = Id<struct WebhookTag>;

} // namespace tiffin

template <class Tag>
struct std::hash<tiffin::Id<Tag>> {
    std::size_t operator()(tiffin::Id<Tag> id) const noexcept { return static_cast<std::size_t>(id.value); }
};
