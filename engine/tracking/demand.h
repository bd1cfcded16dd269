#pragma once

#include "core/ids.h"
#include "core/time.h"

#include <map>
#include <vector>

class QTimeZone;

namespace tiffin::tracking {

inline constexpr auto forecastHorizon = 30min;

/// A city's past orders. Each span includes its start and not its end.
class OrderHistory {
public:
    virtual ~OrderHistory() = default;

    /// None for a city that has had no order.
    virtual std::optional<Time> firstAt() const = 0;
    virtual int count(Time from, Time to) const = 0;
    /// The restaurants of the span's last few thousand. One that was no delivery for now has the id zero.
    virtual std::vector<RestaurantId> sample(Time from, Time to) const = 0;
};

/// How many deliveries for now each restaurant will get in the next half hour.
///
/// The city's total is what this time of day brought on earlier days, scaled by how the last hour compares
/// with theirs; with few such days it leans on the last minutes alone. It is shared out as the last hours'
/// orders were, and those of this time of day, with the very latest counting for more where they break the
/// pattern.
std::map<RestaurantId, double> forecastDemand(const OrderHistory& history, Time now, const QTimeZone& zone);

} // namespace tiffin::tracking
