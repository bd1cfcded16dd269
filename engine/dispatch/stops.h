#pragma once

#include "protocol/fleet.h"

#include <QVarLengthArray>

#include <limits>
#include <span>

namespace tiffin::dispatch {

/// A position in one of the snapshot's lists.
using Index = std::uint32_t;
inline constexpr Index nobody = std::numeric_limits<Index>::max();

/// Whole seconds: a span, or a moment counted from the snapshot's.
using Secs = std::int32_t;
inline constexpr Secs never = 100'000'000;

inline constexpr double impossible = std::numeric_limits<double>::infinity();
/// Costs closer than this are equal, so that rounding cannot make a search go round in circles.
inline constexpr double negligible = 1e-6;

struct PlanStop {
    Index order = nobody;
    StopKind kind = StopKind::Pickup;
    /// Not yet committed.
    bool planned = true;

    /// Which place and vehicle `leg` was looked up for. A stop that is copied into another route keeps both,
    /// so only the legs that changed are looked up again.
    std::uint32_t legKey = nobody;
    Secs leg = 0;

    /// The rest is set by `timeRoute`. This is the hand-over.
    Secs at = 0;
    /// How much later that is than if the courier had set off for this order alone.
    Secs delay = 0;
    /// At a pickup, the route's riding so far. At a drop-off, the order's riding beyond the direct way.
    Secs riding = 0;

    bool isPickup() const { return kind == StopKind::Pickup; }
};

} // namespace tiffin::dispatch

// Lets Qt's arrays copy stops as bytes.
Q_DECLARE_TYPEINFO(tiffin::dispatch::PlanStop, Q_PRIMITIVE_TYPE);

namespace tiffin::dispatch {

struct Stops : QVarLengthArray<PlanStop, 6> {
    using QVarLengthArray::QVarLengthArray;
    Stops() = default;
    Stops(const Stops&) = default;
    Stops(Stops&&) = default;
    Stops& operator=(const Stops&) = default;
    /// Qt 6.4's own loses this array's heap block when it takes the other's.
    Stops& operator=(Stops&& other) noexcept { return *this = std::as_const(other); }
    ~Stops() = default;
};
using StopSpan = std::span<const PlanStop>;

/// Where a trip lies in a route: its pickups in a row begin at `begin` and end at `doors`.
struct TripRange {
    int begin = 0;
    int doors = 0;
    int end = 0;

    StopSpan of(const Stops& stops) const { return {stops.data() + begin, stops.data() + end}; }
    bool isBatch() const { return end - doors > 1; }
};

inline StopSpan spanOf(const Stops& stops)
{
    return {stops.data(), static_cast<std::size_t>(stops.size())};
}

inline void append(Stops& stops, StopSpan more)
{
    stops.append(more.data(), static_cast<qsizetype>(more.size()));
}

/// The trip that starts at `begin`, with so many orders in the bag already. It ends when the bag is empty.
inline TripRange tripFrom(const Stops& stops, int begin, int carried)
{
    TripRange trip{begin, begin, begin};
    while (trip.doors < stops.size() && stops[trip.doors].isPickup())
        ++trip.doors;
    for (int load = carried; trip.end < stops.size();) {
        load += stops[trip.end++].isPickup() ? 1 : -1;
        if (load <= 0)
            break;
    }
    return trip;
}

/// A route's trips in turn, for a courier who sets off with `carried` orders.
QVarLengthArray<TripRange, 8> tripsIn(const Stops& stops, int carried);
/// The trip that delivers an order of the route.
TripRange tripWith(const Stops& stops, int carried, Index order);

/// How many orders are in the bag before the first stop.
int loadOf(const Stops& stops);

Stops tripOf(Index order);
/// The stops that are not yet committed.
Stops plannedIn(StopSpan stops);
/// The orders that are not yet committed, in drop-off sequence.
std::vector<Index> plannedOrders(StopSpan stops);
Stops without(const Stops& stops, Index order);
Stops without(const Stops& stops, StopSpan taken);
/// The stop of an order that is known to have one.
const PlanStop& stopOf(StopSpan stops, Index order, StopKind kind);

} // namespace tiffin::dispatch
