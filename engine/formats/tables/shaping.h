#pragma once

#include "formats/tables/layout.h"

namespace tiffin::geo {
struct StreetMap;
class AddressIndex;
} // namespace tiffin::geo

namespace tiffin::formats {

/// A sheet made ready for the engine.
struct ShapedTable {
    GivenTable table;
    /// The titles of the columns that are not read.
    QStringList ignored;
    std::vector<Remark> warnings;
    /// Rows that are left out of the table, such as a total or an archived dish.
    int skipped = 0;

    /// Adds what was found here to what the engine found.
    void complete(ImportReport& report) const;
};

/// Refuses a layout that reads two columns as one. Whether any is missing is for `checkColumns` to say.
Result<ShapedTable> shapeTable(const Sheet& sheet, const Layout& layout, TableKind kind);

/// Finds the addresses of rows that have no coordinates. It indexes the map when it first needs to.
class AddressFinder {
public:
    AddressFinder(std::shared_ptr<const geo::StreetMap> map, QString country);

    Result<> locate(GivenTable& table, const Progress& progress = {});

private:
    Result<GeoPoint> find(const QString& address);

    std::shared_ptr<const geo::StreetMap> m_map;
    QString m_country;
    std::shared_ptr<const geo::AddressIndex> m_index;
    std::map<QString, Result<GeoPoint>> m_found;
};

} // namespace tiffin::formats
