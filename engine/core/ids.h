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
using AdjustmentId = Id<struct AdjustmentTag>;
using AlertMarkId = Id<struct AlertMarkTag>;
using BillId = Id<struct BillTag>;
using BookingId = Id<struct BookingTag>;
using CityId = Id<struct CityTag>;
using ConditionId = Id<struct ConditionTag>;
using CourierId = Id<struct CourierTag>;
using CourierMessageId = Id<struct CourierMessageTag>;
using CustomerId = Id<struct CustomerTag>;
using DecisionId = Id<struct DecisionTag>;
using DishId = Id<struct DishTag>;
using InterventionId = Id<struct InterventionTag>;
using ItemId = Id<struct ItemTag>;
using OfferId = Id<struct OfferTag>;
using OrderId = Id<struct OrderTag>;
using PrinterId = Id<struct PrinterTag>;
using PrintJobId = Id<struct PrintJobTag>;
using RestaurantId = Id<struct RestaurantTag>;
using SettlementId = Id<struct SettlementTag>;
using ShiftId = Id<struct ShiftTag>;
using SideTripId = Id<struct SideTripTag>;
using StationId = Id<struct StationTag>;
using TableId = Id<struct TableTag>;
using TicketId = Id<struct TicketTag>;
using TimerId = Id<struct TimerTag>;
using TripId = Id<struct TripTag>;
using VisitId = Id<struct VisitTag>;
using WebhookId = Id<struct WebhookTag>;
using ZoneId = Id<struct ZoneTag>;

} // namespace tiffin

template <class Tag>
struct std::hash<tiffin::Id<Tag>> {
    std::size_t operator()(tiffin::Id<Tag> id) const noexcept { return static_cast<std::size_t>(id.value); }
};
