#pragma once

#include "geo/street_map.h"
#include "protocol/catalog.h"

#include <memory>

namespace tiffin {

/// What the wizard or `tiffin init` has gathered for a new city.
struct WorkspacePlan {
    /// A SQLite file, which is made if it is missing, or a postgresql:// URL.
    QString database;
    City city;
    /// Null leaves the city on straight-line times.
    std::shared_ptr<const geo::StreetMap> map;
    /// Those of the map's that become restaurants.
    std::vector<geo::Eatery> eateries;
};

} // namespace tiffin
