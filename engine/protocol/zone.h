#pragma once

#include "protocol/message.h"
#include "protocol/settings.h"

namespace tiffin {

/// A part of a city. Live until it is removed.
struct Zone {
    static constexpr std::string_view table = "zones";
    static constexpr std::string_view liveWhen = "removed = 0";
    ZoneId id;
    QString name;
    /// A point is inside when an odd number of these surround it, so a ring within a ring is a hole.
    std::vector<std::vector<GeoPoint>> rings;
    /// None is the city's.
    std::optional<Money> deliveryFee;
    /// The least that a delivery's dishes may cost.
    Money minimumOrder;
    std::optional<Time> pausedUntil;
    /// None is the city's.
    std::optional<DispatchMode> dispatchMode;
    bool removed = false;
    /// Guards edits: it goes up whenever the zone is saved.
    int version = 1;
    TIFFIN_FIELDS(id, name, rings, deliveryFee, minimumOrder, pausedUntil, dispatchMode, removed, version)

    bool isLive() const { return !removed; }
    bool isPaused(Time now) const { return pausedUntil && now < *pausedUntil; }
};

TIFFIN_ENUM(ConditionKind, LongerQuotes, SlowTravel, ShorterRadius, NoIntake, RoadClosed)

/// What a dispatcher has declared for the city or a zone. Live until its time, or until it is lifted.
struct Condition {
    static constexpr std::string_view table = "conditions";
    static constexpr std::string_view liveWhen = "ended_at IS NULL";
    ConditionId id;
    ConditionKind kind = ConditionKind::LongerQuotes;
    /// None is the whole city.
    std::optional<ZoneId> zoneId;
    /// Its cause or its street in a few words, such as "Rain".
    QString label;
    /// Each kind uses one of these four: what quotes gain, the share that travel times gain, the delivery
    /// radius, and the stretches of road.
    Seconds extra{};
    Rate slowdown;
    Metres radius;
    std::vector<std::vector<GeoPoint>> roads;
    /// The planner, for longer quotes that an escalated order has caused.
    Actor setBy;
    Time setAt;
    Time until;
    std::optional<Time> endedAt;
    TIFFIN_FIELDS(id, kind, zoneId, label, extra, slowdown, radius, roads, setBy, setAt, until, endedAt)

    bool isLive() const { return !endedAt; }
    bool holdsAt(Time time) const { return isLive() && time < until; }
};

} // namespace tiffin
