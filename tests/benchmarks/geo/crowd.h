#pragma once

#include "tests/geo/made_up_maps.h"

namespace tiffin::test {

/// 100,000 couriers in 30 x 30 km, and the places from which the nearest 40 are sought.
struct Crowd {
    static constexpr std::size_t wanted = 40;

    Crowd()
    {
        constexpr geo::Box city{{-15'000, -15'000}, {15'000, 15'000}};
        Random random(1);
        std::ranges::generate(couriers, [&] { return pointIn(city, random); });
        std::ranges::generate(centres, [&] { return pointIn(city, random); });
    }

    geo::Point nextCentre() { return centres[asked++ % centres.size()]; }

    std::vector<geo::Point> couriers = std::vector<geo::Point>(100'000);
    std::vector<geo::Point> centres = std::vector<geo::Point>(100'000);
    std::size_t asked = 0;
};

} // namespace tiffin::test
