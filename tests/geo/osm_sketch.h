#pragma once

#include "formats/osm.h"

#include <QTemporaryDir>

namespace tiffin::test {

/// A small OpenStreetMap file, drawn in metres. Tags are written `key=value|key=value`.
class OsmSketch {
public:
    using Line = std::vector<geo::Point>;

    /// A node that ways name but the file lacks, as in a clipped extract.
    static constexpr geo::Point missing{-1, -1};

    void node(geo::Point point, const QString& tags);
    /// Gives its id. Ways meet wherever they share a point.
    int way(const Line& line, const QString& tags = {});
    int outline(const geo::Box& box, const QString& tags = {});
    void multipolygon(const std::vector<int>& ways, const QString& tags);
    /// Claims these bounds, and lays a street along them.
    void frame(const geo::Box& box);
    /// Puts the ways before the nodes, and the high ids first.
    void unsort() { m_isUnsorted = true; }

    QByteArray xml() const;
    /// In a format as libosmium names it, such as `pbf` or `osm.gz`.
    QByteArray encoded(const char* format) const;

    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Gives the path.
    QString save(const QString& name, const QByteArray& bytes) const;
    /// With its points put back in the sketch's own metres.
    geo::StreetMap read() const;

private:
    Line m_points;
    QStringList m_elements;
    QString m_bounds;
    bool m_isUnsorted = false;
    QTemporaryDir m_folder;
};

/// Whether an area of that kind covers the point.
bool isCovered(const geo::StreetMap& map, geo::AreaKind kind, geo::Point point);

} // namespace tiffin::test
