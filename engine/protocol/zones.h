#pragma once

#include "protocol/zone.h"

namespace tiffin {

/// What can be said of a zone when it is drawn, edited or read from a file.
struct ZoneDraft {
    QString name;
    std::vector<std::vector<GeoPoint>> rings;
    std::optional<Money> deliveryFee;
    Money minimumOrder;
    std::optional<DispatchMode> dispatchMode;
    TIFFIN_FIELDS(name, rings, deliveryFee, minimumOrder, dispatchMode)

    static ZoneDraft of(const Zone& zone)
    {
        return {zone.name, zone.rings, zone.deliveryFee, zone.minimumOrder, zone.dispatchMode};
    }
};

/// Adds a zone, or replaces what is said of one that is still at `zoneVersion`.
struct SaveZone {
    static constexpr MessageInfo info{
        "save_zone", "POST /v1/zones", {Role::Dispatcher, Role::Administrator}, {.bulk = true}};
    using Reply = Zone;
    std::optional<ZoneId> zoneId;
    int zoneVersion = 0;
    ZoneDraft zone;
    TIFFIN_FIELDS(zoneId, zoneVersion, zone)
};

/// Saves all of the zones or none. One with the name of a present zone replaces it.
struct ImportZones {
    struct Outcome {
        int added = 0;
        int replaced = 0;
        TIFFIN_FIELDS(added, replaced)
    };

    static constexpr MessageInfo info{
        "import_zones", "POST /v1/zones/import", {Role::Dispatcher, Role::Administrator}, {.bulk = true}};
    using Reply = Outcome;
    std::vector<ZoneDraft> zones;
    TIFFIN_FIELDS(zones)
};

/// Its conditions end with it. Orders keep the fee that they were placed with.
struct RemoveZone {
    static constexpr MessageInfo info{
        "remove_zone", "POST /v1/zones/{zone_id}/removal", {Role::Dispatcher, Role::Administrator}};
    using Reply = Done;
    ZoneId zoneId;
    TIFFIN_FIELDS(zoneId)
};

/// Refuses deliveries to a zone until a time. None resumes them.
struct PauseZone {
    static constexpr MessageInfo info{
        "pause_zone", "POST /v1/zones/{zone_id}/pause", {Role::Dispatcher, Role::Administrator}};
    using Reply = Done;
    ZoneId zoneId;
    std::optional<Time> until;
    TIFFIN_FIELDS(zoneId, until)
};

struct ListZones {
    static constexpr MessageInfo info{"list_zones", "GET /v1/zones", {Role::Dispatcher, Role::Administrator}};
    using Reply = Paged<Zone>;
    int limit = 100;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(limit, cursor)
};

/// Declares a condition for the city or a zone. It replaces one of its kind for the same ground, except that
/// closed roads add up. Of `extra`, `slowdown`, `radius` and `roads`, it reads the one that its kind uses.
struct SetCondition {
    static constexpr auto longest = std::chrono::days(30);
    static constexpr MessageInfo info{
        "set_condition", "POST /v1/conditions", {Role::Dispatcher, Role::Administrator}, {.bulk = true}};
    using Reply = Condition;
    ConditionKind kind = ConditionKind::LongerQuotes;
    std::optional<ZoneId> zoneId;
    /// Customers may see it in a refusal.
    QString label;
    Seconds extra{};
    Rate slowdown;
    Metres radius;
    /// Lines along the streets. A zone is not needed.
    std::vector<std::vector<GeoPoint>> roads;
    Time until;
    TIFFIN_FIELDS(kind, zoneId, label, extra, slowdown, radius, roads, until)
};

/// Moves a condition's end, either way.
struct ExtendCondition {
    static constexpr MessageInfo info{"extend_condition",
                                      "POST /v1/conditions/{condition_id}/end",
                                      {Role::Dispatcher, Role::Administrator}};
    using Reply = Done;
    ConditionId conditionId;
    Time until;
    TIFFIN_FIELDS(conditionId, until)
};

struct LiftCondition {
    static constexpr MessageInfo info{
        "lift_condition", "POST /v1/conditions/{condition_id}/lift", {Role::Dispatcher, Role::Administrator}};
    using Reply = Done;
    ConditionId conditionId;
    TIFFIN_FIELDS(conditionId)
};

/// Those in force.
struct ListConditions {
    static constexpr MessageInfo info{
        "list_conditions", "GET /v1/conditions", {Role::Dispatcher, Role::Administrator}};
    using Reply = Paged<Condition>;
    int limit = 100;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(limit, cursor)
};

} // namespace tiffin
