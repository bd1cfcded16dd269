#pragma once

#include "core/random.h"
#include "geo/point_index.h"
#include "geo/road_graph.h"

namespace tiffin::simulation {

/// Tells where on a map a door could be.
class BuildingLand {
public:
    /// Both must outlive it.
    BuildingLand(const geo::StreetMap& map, const geo::RoadGraph& graph);

    /// On the map, and within a short walk for every vehicle kind.
    bool isReached(geo::Point point) const;
    /// Reached, and in no park or water.
    bool isFree(geo::Point point) const;

    /// Numbered lots on both sides of the streets of these ranks, or of any street if those have too few. Not
    /// all are free.
    std::vector<geo::Address> lotsAlong(geo::RoadRank largest, geo::RoadRank smallest, Metres spacing) const;

private:
    const geo::StreetMap& m_map;
    const geo::RoadGraph& m_graph;
    std::vector<std::pair<geo::Box, const geo::Area*>> m_openSpaces;
};

/// Addresses, found by place. Checking one is costly, so only those that are about to be used are checked.
class AddressBook {
public:
    using Check = std::function<bool(geo::Point)>;

    AddressBook() = default;
    AddressBook(std::vector<geo::Address> addresses, Check usable);

    bool hasAny() const;
    /// These need a book that has any.
    const geo::Address& any(Random& random) const;
    const geo::Address& nearestTo(geo::Point point) const { return *nearestTo(point, 1).front(); }
    std::vector<const geo::Address*> nearestTo(geo::Point point, std::size_t count) const;
    /// One about so far away in any direction, or nearer where the map is too small for that.
    const geo::Address& around(geo::Point centre, Metres distance, Random& random) const;

private:
    std::vector<geo::Address> m_addresses;
    Check m_usable;
    geo::PointIndex m_index;
};

/// "12 Elm Street".
QString addressLine(const geo::Address& address);

} // namespace tiffin::simulation
