#pragma once

#include "simulation/rush.h"
#include "simulation/rush/venues.h"

namespace tiffin::simulation {

/// All that is settled before a rush begins: the map, the restaurants, the homes and the numbers.
class Setting {
public:
    /// Refuses a map on which no road reaches any door.
    static Result<std::unique_ptr<Setting>> make(geo::StreetMap map, const RushOptions& options);

    /// A restaurant, the busy ones more often, by its index.
    std::size_t drawVenue(Random& random) const;
    /// The home of one of a restaurant's customers.
    const geo::Address& drawHome(const Venue& venue, Random& random) const;
    /// The middle of the demand.
    geo::Point downtown() const;

    std::shared_ptr<const geo::StreetMap> map;
    std::shared_ptr<const geo::RoadGraph> graph;
    std::vector<Venue> venues;
    /// The venue that has a dining room.
    std::optional<std::size_t> brasserie;
    AddressBook homes;
    int ordersPerHour = 0;
    int couriers = 0;
    /// What the map lacked, and what of it no road reaches.
    int eateriesAdded = 0;
    int eateriesLeftOut = 0;
    bool homesAdded = false;

private:
    void settleHomes();
    void openVenues(Random random, bool withBrasserie);
    int couriersNeeded(Random random) const;

    std::unique_ptr<BuildingLand> m_land;
    /// The running sum of the venues' orders an hour.
    std::vector<double> m_demandUpTo;
};

} // namespace tiffin::simulation
