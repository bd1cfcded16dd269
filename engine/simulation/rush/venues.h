#pragma once

#include "simulation/rush/cuisines.h"
#include "simulation/rush/lots.h"

namespace tiffin::simulation {

/// A restaurant as it really is.
struct Venue {
    QString name;
    QString address;
    geo::Point point;
    const Cuisine* cuisine = nullptr;
    double ordersPerHour = 0;
    double priceLevel = 1;
    /// Its cooking times, as a multiple of the recipes'.
    double slowness = 1;
    /// The tickets that one station can cook at once.
    int burners = 0;
    /// What it says that an order takes, which for some is always wrong.
    Seconds word{};
    bool autoAccept = false;
    /// A courier's time here apart from waiting for the food: parking, queueing and packing.
    Seconds service{};
};

/// New eateries, most of them huddled along the main roads, and more of them toward the middle of the map.
std::vector<geo::Eatery> inventEateries(const AddressBook& shops, std::size_t count, Random random);

/// Gives each eatery a kitchen, its habits and a share of the demand. One with no name gets one.
std::vector<Venue> venuesOf(const std::vector<geo::Eatery>& eateries, int ordersPerHour, Random random);

} // namespace tiffin::simulation
