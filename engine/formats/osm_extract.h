#pragma once

#include "formats/osm.h"

#include <string>
#include <string_view>
#include <vector>

namespace tiffin::formats::osm {

using ObjectId = std::int64_t;

class Tags {
public:
    void add(std::string_view key, std::string_view value);
    bool empty() const { return m_packed.empty(); }

    /// Empty if the key is absent.
    std::string_view operator[](std::string_view key) const;
    /// The value of the first of these keys that is present.
    std::string_view firstOf(std::initializer_list<std::string_view> keys) const;
    bool is(std::string_view key, std::initializer_list<std::string_view> values) const;
    /// Present, and not denied.
    bool says(std::string_view key) const { return !is(key, {"", "no", "false", "0"}); }
    /// On one line, for people to read.
    QString text(std::initializer_list<std::string_view> keys) const;

private:
    /// Keys and values in turn, each ended by a zero.
    std::string m_packed;
};

struct Node {
    ObjectId id = 0;
    GeoPoint location;
};

struct TaggedNode {
    ObjectId id = 0;
    GeoPoint location;
    Tags tags;
};

struct Way {
    ObjectId id = 0;
    std::vector<ObjectId> nodes;
    Tags tags;
};

struct Multipolygon {
    ObjectId id = 0;
    std::vector<ObjectId> ways;
    Tags tags;
};

/// The objects of a file, each list in order of id and with no repeats. They may name objects that are
/// absent.
struct Extract {
    /// The corners that the file says it covers.
    std::optional<std::pair<GeoPoint, GeoPoint>> claimedBounds;
    /// Whether those are an area that was asked for, and so are not to be doubted.
    bool isCropped = false;
    std::vector<Node> nodes;
    std::vector<TaggedNode> taggedNodes;
    std::vector<Way> ways;
    std::vector<Multipolygon> multipolygons;

    const Node* node(ObjectId id) const;
    const Way* way(ObjectId id) const;
};

/// The most nodes that one map may have.
inline constexpr std::size_t mostNodes = 10'000'000;

/// With an area, only the objects in it and just around it.
Result<Extract> readExtract(const QString& path, const std::optional<MapArea>& area,
                            const Progress& progress);
Error readingStopped();

} // namespace tiffin::formats::osm
