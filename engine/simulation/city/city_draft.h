#pragma once

#include "simulation/city/place_names.h"
#include "simulation/city/quarters.h"
#include "simulation/city/street_sketch.h"

namespace tiffin::simulation {

/// A generated city while it is being drawn.
struct CityDraft {
    const Terrain& terrain;
    PlaceNames names;
    StreetSketch sketch;
    geo::StreetMap map;

    /// Whether there is room for a house or a park: in town, and so far from the river and the main roads.
    bool isFreeLand(geo::Point point, Metres margin) const
    {
        return terrain.remoteness(point) < 0.98 &&
               std::abs(terrain.riverOffset(point)) > Terrain::embankment + margin.value &&
               !sketch.isNearMainRoad(point, margin);
    }
};

/// The ring roads, the arterials, the diagonal avenues and the embankments.
void drawMainRoads(CityDraft& draft, const Lattice& lattice, Random random);
void drawStreetGrid(CityDraft& draft, const Quarter& quarter, Random random);
/// Cuts the drawn roads back to the town, the parks and a few bridges, and puts them on the map.
void layStreets(CityDraft& draft, const std::vector<Quarter>& quarters, Random random);

void addRiver(CityDraft& draft);
/// Turns some superblocks into parks with a lake, and takes them from the list.
void addLakeParks(CityDraft& draft, std::vector<Superblock>& superblocks, Random random);
void addSmallParks(CityDraft& draft, Quarter& quarter, Random random);
void addBuildings(CityDraft& draft, const Quarter& quarter, Random random);

} // namespace tiffin::simulation
