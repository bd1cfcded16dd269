#include "simulation/city/generated_city.h"

#include "simulation/city/city_draft.h"

namespace tiffin::simulation {

geo::StreetMap generateCity(double squareKilometres, std::uint64_t seed)
{
    Random seeds(seed);
    const auto fresh = [&seeds] { return Random(seeds.next()); };
    const Terrain terrain(squareKilometres, fresh());
    const Lattice lattice(terrain, fresh());
    CityDraft draft{
        terrain, PlaceNames(fresh()), StreetSketch(terrain), {.projection = geo::Projection({40.2, -91.4})}};
    draft.map.name = draft.names.town();

    addRiver(draft);
    drawMainRoads(draft, lattice, fresh());
    auto superblocks = lattice.superblocks();
    addLakeParks(draft, superblocks, fresh());
    auto quarters = quartersOf(std::move(superblocks), fresh());
    for (auto& quarter : quarters) {
        addSmallParks(draft, quarter, fresh());
        addBuildings(draft, quarter, fresh());
        if (terrain.remoteness(quarter.centre) < 0.95 &&
            std::abs(terrain.riverOffset(quarter.centre)) > 100) {
            draft.map.districts.push_back(
                {quarter.downtown ? "Downtown" : draft.names.district(), terrain.bend(quarter.centre)});
        }
    }
    for (const auto& quarter : quarters)
        drawStreetGrid(draft, quarter, fresh());
    layStreets(draft, quarters, fresh());

    for (const auto node : draft.map.nodes)
        draft.map.bounds = geo::including(draft.map.bounds, node);
    return std::move(draft.map);
}

} // namespace tiffin::simulation
