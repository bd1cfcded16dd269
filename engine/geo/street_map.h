#pragma once

#include "geo/plane.h"

#include <QString>

#include <vector>

namespace tiffin::geo {

/// Largest first. A path is closed to motors, and a motorway to bicycles.
enum class RoadRank : std::uint8_t { Motorway, Primary, Secondary, Tertiary, Residential, Service, Path };

/// A run of street. Streets that share a node meet there.
struct Street {
    QString name;
    RoadRank rank = RoadRank::Residential;
    /// Indexes into StreetMap::nodes.
    std::vector<std::uint32_t> nodes;
    /// Only in the order of its nodes.
    bool oneWay = false;
    bool bicyclesBothWays = false;
    bool motors = true;
    bool bicycles = true;
    bool bridge = false;
    /// Kilometres an hour; zero if unknown.
    std::uint8_t speedLimit = 0;
};

enum class AreaKind : std::uint8_t { Water, Park, Building };

/// Rings filled by the even-odd rule, so that an inner one is a hole.
struct Area {
    AreaKind kind = AreaKind::Water;
    QString name;
    std::vector<std::vector<Point>> rings;
};

/// A river or stream known only by its centre line.
struct Waterway {
    QString name;
    Metres width;
    std::vector<Point> line;
};

struct District {
    QString name;
    Point centre;
};

struct Eatery {
    QString name;
    QString cuisine;
    QString address;
    QString phone;
    /// In OpenStreetMap's syntax.
    QString openingHours;
    Point point;
};

struct Address {
    QString street;
    QString number;
    Point point;
};

/// What is on the ground in one city, read from a file or generated.
struct StreetMap {
    QString name;
    /// A credit that any drawing of this map must show.
    QString attribution;
    Projection projection;
    /// The part that is mapped. Stray streets may run outside it.
    Box bounds;
    std::vector<Point> nodes;
    std::vector<Street> streets;
    std::vector<Area> areas;
    std::vector<Waterway> waterways;
    std::vector<District> districts;
    std::vector<Eatery> eateries;
    std::vector<Address> addresses;
    /// It is not where its coordinates say, so no real map may lie under it.
    bool madeUp = false;
};

} // namespace tiffin::geo
