#pragma once

#include "client/drill.h"
#include "core/random.h"
#include "core/time.h"

namespace tiffin::simulation {

/// One spell of a city's trade, such as the rush itself or a lunch in the weeks before it.
struct Sitting {
    Time startsAt;
    Time lastOrderAt = Time::max();
    int ordersPerHour = 0;
    /// How many of the fleet come.
    int couriers = 0;
    /// Zero is the rush itself. Each earlier sitting has luck of its own.
    std::uint64_t number = 0;
    /// What goes wrong a little way into it.
    std::optional<Drill> trouble;

    bool isPast() const { return number > 0; }
    Random vary(const Random& luck) const { return isPast() ? luck.fork(1000 + number) : luck; }
};

/// The lunches and dinners of the three weeks before a rush, oldest first.
std::vector<Sitting> sittingsBefore(const Sitting& rush, Random random);

} // namespace tiffin::simulation
