#include "simulation/city/generated_city.h"

#include "simulation/city/city_draft.h"

namespace tiffin::simulation {
namespace {

/// Its name goes among its houses, which its centre need not be.
void nameDistrict(CityDraft& draft, const Quarter& quarter)
{
    const auto& terrain = draft.terrain;
    std::optional<geo::Point> best;
    for (const auto& block : quarter.superblocks) {
        const auto spot = block.centre();
        if (terrain.remoteness(spot) < 0.95 && std::abs(terrain.riverOffset(spot)) > Terrain::embankment &&
            (!best || geo::distance(spot, quarter.centre) < geo::distance(*best, quarter.centre)))
            best = spot;
    }
    if (best)
        draft.map.districts.push_back(
            {quarter.downtown ? "Downtown" : draft.names.district(), terrain.bend(*best)});
}

} // namespace

geo::StreetMap generateCity(double squareKilometres, std::uint64_t seed)
{
    Random seeds(seed);
    const auto fresh = [&seeds] { return Random(seeds.next()); };
    const Terrain terrain(squareKilometres, fresh());
    const Lattice lattice(terrain, fresh());
    CityDraft draft{terrain,
                    PlaceNames(fresh()),
                    StreetSketch(terrain),
                    {.projection = geo::Projection({40.2, -91.4}), .madeUp = true}};
    draft.map.name = draft.names.town();

    addRiver(draft);
    drawMainRoads(draft, lattice, fresh());
    auto superblocks = lattice.superblocks();
    addLakeParks(draft, superblocks, fresh());
    auto quarters = quartersOf(std::move(superblocks), fresh());
    for (auto& quarter : quarters) {
        addSmallParks(draft, quarter, fresh());
        addBuildings(draft, quarter, fresh());
        nameDistrict(draft, quarter);
    }
    for (const auto& quarter : quarters)
        drawStreetGrid(draft, quarter, fresh());
    layStreets(draft, quarters, fresh());

    for (const auto node : draft.map.nodes)
        draft.map.bounds = geo::including(draft.map.bounds, node);
    return std::move(draft.map);
}

} // namespace tiffin::simulation
