#pragma once

#include "dispatch/candidates.h"
#include "tests/dispatch/made_up_city.h"

namespace tiffin::test {

/// 30 orders and 40 idle couriers, each of whom may be given one single or paired trip.
struct SmallCity {
    static constexpr std::uint64_t seeds = 20;

    explicit SmallCity(std::uint64_t seed);

    /// What a policy's plan adds to the cost of planning nothing.
    double costUnder(Policy policy) const;

    Sketch sketch;
    const dispatch::Tuning tuning{.tripsAhead = 1};
    dispatch::Problem problem;
};

} // namespace tiffin::test
