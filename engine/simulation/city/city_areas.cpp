#include "simulation/bearing.h"
#include "simulation/city/city_draft.h"

namespace tiffin::simulation {
namespace {

using geo::AreaKind;

constexpr Metres lakeParkRoom = 330_m;
/// Buildings are only a backdrop, so a metropolis has them in its middle alone.
constexpr Metres buildingsReach = 3400_m;

/// The strip along the river between two offsets, each a function of x.
template <class North, class South>
Line riverStrip(const Terrain& terrain, double reach, North north, South south)
{
    const int steps = static_cast<int>(reach / 40);
    Line outline;
    for (int step = -steps; step <= steps; ++step)
        outline.push_back(terrain.besideRiver(step * 40.0, north(step * 40.0)));
    for (int step = steps; step >= -steps; --step)
        outline.push_back(terrain.besideRiver(step * 40.0, south(step * 40.0)));
    outline.push_back(outline.front());
    return terrain.bendRing(outline);
}

void addLakePark(CityDraft& draft, const Superblock& block, Random& random)
{
    const auto centre = block.centre();
    const Random shape(random.next());
    const auto lake = draft.terrain.bendRing(loopAround(centre, 185_m, 0.22, shape));
    const geo::Street path{.rank = geo::RoadRank::Path, .motors = false};
    const auto shoreWalk = loopAround(centre, 250_m, 0.17, shape);
    draft.sketch.draw({path, shoreWalk});

    Line outline;
    for (std::size_t side = 0; side < block.corners.size(); ++side) {
        const auto corner = block.corners[side];
        outline.push_back(corner + directionOf(corner, centre) * 26);
        const auto next = block.corners[(side + 1) % block.corners.size()];
        const auto gate = corner + (next - corner) * random.between(0.3, 0.7);
        const auto shore = *std::ranges::min_element(
            shoreWalk, {}, [gate](geo::Point point) { return geo::squaredDistance(point, gate); });
        const auto beyond = directionOf(shore, gate) * 3;
        draft.sketch.draw({path, {shore - beyond, gate + beyond}});
    }
    outline.push_back(outline.front());
    draft.map.areas.push_back({AreaKind::Park, draft.names.park(), {draft.terrain.bendRing(outline), lake}});
    draft.map.areas.push_back({AreaKind::Water, draft.names.lake(), {lake}});
}

bool hasRoomForPark(const CityDraft& draft, const Quarter& quarter, const geo::Box& park)
{
    const auto isNear = [&](const geo::Box& other) {
        return geo::distance(quarter.at(other.centre()), quarter.at(park.centre())) < 650_m;
    };
    const auto isFree = [&](geo::Point point) {
        return quarter.contains(point) && draft.isFreeLand(point, 38_m);
    };
    return std::ranges::none_of(quarter.parks, isNear) &&
           std::ranges::all_of(finelyDivided(quarter.outlineOf(park, 10_m)), isFree);
}

/// One side of a block: `street` and `inward` are across the grid, at its street and toward its middle.
void addRowOfBuildings(CityDraft& draft, const Quarter& quarter, geo::Point street, double inward,
                       Random& random)
{
    const double length = geo::distance({}, quarter.along).value;
    const double depth = geo::distance({}, quarter.across).value;
    const int lots = static_cast<int>(length / (quarter.downtown ? 38 : 33));
    const double frontage = (length - 18) / lots / length;
    for (int lot = 0; lot < lots; ++lot) {
        const double start = street.x + 9 / length + lot * frontage;
        const double front = street.y + inward * (quarter.downtown ? 9 : random.between(8, 12)) / depth;
        const double back =
            front + inward * (quarter.downtown ? random.between(28, 38) : random.between(18, 27)) / depth;
        const auto box = geo::including({{start, front}, {start, front}}, {start + frontage, back});
        const auto middle = quarter.at(box.centre());
        if (random.chance(0.1) || geo::distance({}, middle) > buildingsReach || !quarter.contains(middle) ||
            quarter.isInPark(middle) || !draft.isFreeLand(middle, 28_m))
            continue;
        const Metres gap{quarter.downtown ? 1 : random.between(1.5, 4)};
        draft.map.areas.push_back(
            {AreaKind::Building, {}, {draft.terrain.bendRing(quarter.outlineOf(box, gap))}});
    }
}

} // namespace

void addRiver(CityDraft& draft)
{
    const auto& terrain = draft.terrain;
    const double inTown = terrain.extent().max.x * 0.97;
    const auto shore = [&terrain](double side) {
        return [&terrain, side](double x) { return side * terrain.riverHalfWidth(x); };
    };
    for (const double side : {1.0, -1.0}) {
        const auto verge = [side](double) { return side * (Terrain::embankment - 9); };
        draft.map.areas.push_back({AreaKind::Park, {}, {riverStrip(terrain, inTown, verge, shore(side))}});
    }
    draft.map.areas.push_back(
        {AreaKind::Water, draft.names.river(), {riverStrip(terrain, inTown + 6000, shore(1), shore(-1))}});
}

void addLakeParks(CityDraft& draft, std::vector<Superblock>& superblocks, Random random)
{
    const auto hasRoom = [&](const Superblock& block) {
        const auto isDry = [&](geo::Point point) {
            const double offset = draft.terrain.riverOffset(point);
            return std::abs(offset) > Terrain::embankment &&
                   offset * draft.terrain.riverOffset(block.centre()) > 0;
        };
        const auto& [a, b, c, d] = block.corners;
        return draft.terrain.remoteness(block.centre()) < 0.88 &&
               draft.isFreeLand(block.centre(), lakeParkRoom) &&
               std::ranges::all_of(finelyDivided({a, b, c, d, a}), isDry);
    };
    const auto wanted = 1 + superblocks.size() / 60;
    const auto mostTries = 4 * superblocks.size();
    for (std::size_t made = 0, tries = 0; made < wanted && tries < mostTries; ++tries) {
        const auto block =
            superblocks.begin() + 1 + static_cast<std::ptrdiff_t>(random.below(superblocks.size() - 1));
        if (!hasRoom(*block))
            continue;
        addLakePark(draft, *block, random);
        superblocks.erase(block);
        ++made;
    }
}

void addSmallParks(CityDraft& draft, Quarter& quarter, Random random)
{
    const auto wanted = (quarter.superblocks.size() + 1) / 2;
    for (int tries = 0; tries < 60 && quarter.parks.size() < wanted; ++tries) {
        const geo::Point corner{std::floor(random.between(quarter.span.min.x, quarter.span.max.x)),
                                std::floor(random.between(quarter.span.min.y, quarter.span.max.y))};
        const geo::Point blocks{std::floor(random.between(1, 2.6)), std::floor(random.between(1.5, 4.5))};
        const geo::Box park{corner, corner + blocks};
        if (!hasRoomForPark(draft, quarter, park))
            continue;
        quarter.parks.push_back(park);
        draft.map.areas.push_back(
            {AreaKind::Park, draft.names.park(), {draft.terrain.bendRing(quarter.outlineOf(park, 9_m))}});
    }
}

void addBuildings(CityDraft& draft, const Quarter& quarter, Random random)
{
    if (geo::distance({}, quarter.centre).value > buildingsReach.value + 2000)
        return;
    for (int row = static_cast<int>(quarter.span.min.y) - 1; row < quarter.span.max.y; ++row) {
        for (int column = static_cast<int>(quarter.span.min.x) - 1; column < quarter.span.max.x; ++column) {
            const geo::Point corner{static_cast<double>(column), static_cast<double>(row)};
            addRowOfBuildings(draft, quarter, corner, 1, random);
            addRowOfBuildings(draft, quarter, corner + geo::Point{0, 1}, -1, random);
        }
    }
}

} // namespace tiffin::simulation
