#include "formats/osm_streets.h"

#include <charconv>

namespace tiffin::formats::osm {

namespace {

using geo::RoadRank;

struct HighwayKind {
    std::string_view name;
    RoadRank rank;
    /// Where no tag says otherwise.
    bool motors = true;
    bool bicycles = true;
};

constexpr auto highwayKinds = std::to_array<HighwayKind>({
    {"motorway", RoadRank::Motorway, true, false},
    {"trunk", RoadRank::Primary},
    {"primary", RoadRank::Primary},
    {"secondary", RoadRank::Secondary},
    {"tertiary", RoadRank::Tertiary},
    {"unclassified", RoadRank::Residential},
    {"residential", RoadRank::Residential},
    {"living_street", RoadRank::Residential},
    {"road", RoadRank::Residential},
    {"service", RoadRank::Service},
    {"busway", RoadRank::Service, false, false},
    {"cycleway", RoadRank::Path, false},
    {"path", RoadRank::Path, false},
    {"track", RoadRank::Path, false},
    {"pedestrian", RoadRank::Path, false},
    {"footway", RoadRank::Path, false, false},
});

const HighwayKind* kindOf(const Tags& tags)
{
    auto name = tags["highway"];
    if (name.ends_with("_link"))
        name.remove_suffix(5);
    const auto* kind = std::ranges::find(highwayKinds, name, &HighwayKind::name);
    return kind == highwayKinds.end() ? nullptr : kind;
}

bool forbids(std::string_view access)
{
    constexpr auto forbidding = std::to_array<std::string_view>(
        {"no", "private", "permit", "agricultural", "forestry", "military", "emergency", "psv", "bus"});
    return std::ranges::find(forbidding, access) != forbidding.end();
}

/// The vehicle's own tag decides. A general one can close a way to it, but not open one.
bool isAllowed(const Tags& tags, std::initializer_list<std::string_view> ownKeys, bool usually)
{
    if (const auto own = tags.firstOf(ownKeys); !own.empty())
        return !forbids(own);
    return usually && !forbids(tags.firstOf({"vehicle", "access"}));
}

bool runsBackward(const Tags& tags)
{
    return tags.is("oneway", {"-1", "reverse"});
}

bool isOneWay(const Tags& tags)
{
    if (!tags["oneway"].empty())
        return tags.is("oneway", {"yes", "true", "1"}) || runsBackward(tags);
    return tags.is("junction", {"roundabout", "circular"}) || tags["highway"] == "motorway";
}

bool hasContraflow(const Tags& tags)
{
    return tags.is("oneway:bicycle", {"no", "false", "0"}) ||
           std::ranges::any_of(std::array{"cycleway", "cycleway:left", "cycleway:right"},
                               [&](const char* key) { return tags[key].starts_with("opposite"); });
}

std::uint8_t speedLimitOf(const Tags& tags)
{
    const auto text = tags["maxspeed"];
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    const double limit = text.ends_with("mph") ? number * 1.609 : number;
    if (limit <= 0 && tags["highway"] == "living_street")
        return 20;
    return static_cast<std::uint8_t>(std::lround(std::clamp(limit, 0.0, 255.0)));
}

/// These would clutter the map, or draw doors down into a car park.
bool isLeftOut(const Tags& tags, const geo::Street& street)
{
    const bool isUnderground = tags["tunnel"] == "yes" || tags.says("indoor");
    const bool isPavement = tags.is("footway", {"sidewalk", "crossing"});
    return tags["area"] == "yes" ||
           (street.rank == RoadRank::Service && isUnderground && tags["layer"].starts_with('-')) ||
           (!street.motors && !street.bicycles && (isUnderground || isPavement));
}

/// With no nodes yet.
std::optional<geo::Street> streetOf(const Tags& tags)
{
    const auto* kind = kindOf(tags);
    if (!kind)
        return std::nullopt;
    geo::Street street{.name = tags.text({"name", "ref"}), .rank = kind->rank};
    street.oneWay = isOneWay(tags);
    street.bicyclesBothWays = street.oneWay && hasContraflow(tags);
    // Nobody can count on a road whose direction changes with the hour.
    const bool isReversible = tags["oneway"] == "reversible";
    street.motors = kind->rank != RoadRank::Path && !isReversible &&
                    isAllowed(tags, {"motorcar", "motor_vehicle"}, kind->motors);
    street.bicycles = kind->rank != RoadRank::Motorway && !isReversible &&
                      isAllowed(tags, {"bicycle"}, kind->bicycles && !tags.says("motorroad"));
    street.bridge = tags.says("bridge");
    street.speedLimit = speedLimitOf(tags);
    return isLeftOut(tags, street) ? std::nullopt : std::optional(std::move(street));
}

} // namespace

std::vector<GeoPoint> roadNodes(const Extract& extract)
{
    std::vector<GeoPoint> places;
    for (const auto& way : extract.ways) {
        if (const auto street = streetOf(way.tags); !street || !street->motors)
            continue;
        for (const auto id : way.nodes) {
            if (const auto* node = extract.node(id))
                places.push_back(node->location);
        }
    }
    return places;
}

void addStreets(const Sheet& sheet, geo::StreetMap& map)
{
    const auto& extract = sheet.extract();
    std::vector<std::optional<std::uint32_t>> indexOfNode(extract.nodes.size());
    for (const auto& way : extract.ways) {
        auto street = streetOf(way.tags);
        if (!street)
            continue;
        // A clipped way may leave the extract and come back, and no street joins its two parts.
        const auto endRun = [&] {
            if (runsBackward(way.tags))
                std::ranges::reverse(street->nodes);
            if (street->nodes.size() >= 2)
                map.streets.push_back(*street);
            street->nodes.clear();
        };
        for (const auto id : way.nodes) {
            const auto* node = extract.node(id);
            const auto point = sheet.pointOf(node);
            if (!point) {
                endRun();
                continue;
            }
            auto& index = indexOfNode[static_cast<std::size_t>(node - extract.nodes.data())];
            if (!index) {
                index = static_cast<std::uint32_t>(map.nodes.size());
                map.nodes.push_back(*point);
            }
            if (street->nodes.empty() || street->nodes.back() != *index)
                street->nodes.push_back(*index);
        }
        endRun();
    }
}

} // namespace tiffin::formats::osm
