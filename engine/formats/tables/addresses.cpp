#include "formats/tables/shaping.h"
#include "geo/address_index.h"
#include "protocol/validation.h"

#include <QCoreApplication>

namespace tiffin::formats {
namespace {

struct FinderText {
    Q_DECLARE_TR_FUNCTIONS(AddressFinder)
};

} // namespace

AddressFinder::AddressFinder(std::shared_ptr<const geo::StreetMap> map, QString country)
    : m_map(std::move(map)), m_country(std::move(country))
{
}

Result<GeoPoint> AddressFinder::find(const QString& address)
{
    if (const auto known = m_found.find(address); known != m_found.end())
        return known->second;
    if (!m_index)
        m_index = std::make_shared<geo::AddressIndex>(*m_map, m_country);
    if (m_index->isEmpty())
        return Error{ErrorCode::NotFound,
                     FinderText::tr("This city has no street map to find an address on.")};
    const auto match = m_index->resolve(address);
    return m_found.emplace(address, match ? Result<GeoPoint>(match->location) : match.error()).first->second;
}

Result<> AddressFinder::locate(GivenTable& table, const Progress& progress)
{
    if (!m_map->streets.empty())
        table.centre = m_map->projection.toGlobe({0, 0});
    const auto textOf = [&](const TableRow& row, Column column) {
        const auto found = std::ranges::find(table.columns, column);
        return found == table.columns.end() ? QString() : row.cells[found - table.columns.begin()];
    };
    double done = 0;
    for (auto& row : table.rows) {
        const auto address = textOf(row, Column::Address);
        ++done;
        if (address.isEmpty() || !textOf(row, Column::Lat).isEmpty() || !textOf(row, Column::Lon).isEmpty())
            continue;
        if (progress && !progress(FinderText::tr("Finding addresses"), done / table.rows.size()))
            return readingStopped();
        if (const auto place = find(address.simplified()))
            row.found = *place;
        else
            row.doubt = place.error().message.left(Validator::longestText);
    }
    return {};
}

} // namespace tiffin::formats
