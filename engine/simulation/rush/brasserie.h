#pragma once

#include "protocol/dining.h"
#include "simulation/rush/venues.h"

/// The demo's restaurant with a dining room. Its kitchen and its deliveries are those of any venue.
namespace tiffin::simulation::brasserie {

/// With about 80 rounds from its tables, its kitchen gets 140 orders an hour.
constexpr int deliveriesPerHour = 60;

/// The categories of its menu.
constexpr auto starters = "Starters";
constexpr auto mains = "Mains";
constexpr auto desserts = "Desserts";
constexpr auto drinks = "Drinks";

Venue venueAt(const geo::Address& address, int ordersPerHour);
std::vector<PlannedTable> floorPlan();

} // namespace tiffin::simulation::brasserie
