#include "formats/osm_ground.h"

#include "formats/osm_rings.h"

namespace tiffin::formats::osm {

namespace {

std::optional<geo::AreaKind> areaKindOf(const Tags& tags)
{
    if (tags["location"] == "underground")
        return std::nullopt;
    if (tags["natural"] == "water" || tags.is("waterway", {"riverbank", "dock"}) ||
        tags.is("landuse", {"reservoir", "basin"}))
        return geo::AreaKind::Water;
    if (tags.says("building"))
        return geo::AreaKind::Building;
    if (tags.is("leisure", {"park", "garden", "common", "golf_course", "pitch", "dog_park"}) ||
        tags.is("landuse", {"grass", "forest", "meadow", "cemetery", "recreation_ground", "village_green",
                            "allotments"}) ||
        tags.is("natural", {"wood", "scrub", "heath", "grassland"}))
        return geo::AreaKind::Park;
    return std::nullopt;
}

std::optional<Metres> waterwayWidthOf(const Tags& tags)
{
    if (!tags.is("waterway", {"river", "canal", "stream"}) || tags.says("tunnel"))
        return std::nullopt;
    if (const double stated = tags.text({"width"}).section(u' ', 0, 0).toDouble(); stated > 0 && stated < 500)
        return Metres{stated};
    if (tags["waterway"] == "stream")
        return 3_m;
    return tags["waterway"] == "river" ? 18_m : 10_m;
}

void addArea(const Sheet& sheet, const Tags& tags, std::span<const Way* const> ways, geo::StreetMap& map)
{
    const auto kind = areaKindOf(tags);
    if (!kind)
        return;
    if (auto rings = ringsOf(sheet, ways); !rings.empty())
        map.areas.push_back({*kind, tags.text({"name"}), std::move(rings)});
}

} // namespace

void addGround(const Sheet& sheet, geo::StreetMap& map)
{
    const auto& extract = sheet.extract();
    std::vector<const Way*> coastlines;
    for (const auto& way : extract.ways) {
        if (way.tags["natural"] == "coastline")
            coastlines.push_back(&way);
        if (way.nodes.front() == way.nodes.back())
            addArea(sheet, way.tags, std::array{&way}, map);
        if (const auto width = waterwayWidthOf(way.tags)) {
            for (auto& run : sheet.runsOf(way.nodes)) {
                if (run.size() >= 2)
                    map.waterways.push_back({way.tags.text({"name"}), *width, std::move(run)});
            }
        }
    }
    for (const auto& multipolygon : extract.multipolygons) {
        std::vector<const Way*> members;
        for (const auto id : multipolygon.ways) {
            const auto* way = extract.way(id);
            if (way && std::ranges::find(members, way) == members.end())
                members.push_back(way);
        }
        addArea(sheet, multipolygon.tags, members, map);
    }
    if (auto sea = seaOf(sheet, coastlines); !sea.empty())
        map.areas.push_back({geo::AreaKind::Water, {}, std::move(sea)});
}

} // namespace tiffin::formats::osm
