#include "protocol/tables.h"

#include "protocol/message_type.h"

#include <QCoreApplication>

namespace tiffin {
namespace {

struct TableText {
    Q_DECLARE_TR_FUNCTIONS(Tables)
};

} // namespace

const std::vector<Column>& importedColumns(TableKind kind)
{
    using enum Column;
    static const std::array<std::vector<Column>, 4> columns{
        {{Name, Lat, Lon, Address, Phone, OpeningHours},
         {Name, Price, Restaurant, Category, Station, Stock},
         {Name, Phone, Vehicle, Capacity, DeviceId},
         {Restaurant, Customer, Phone, Lat, Lon, Address, Reference, Items, Due, Notes, Payment, Status}}};
    return columns[static_cast<std::size_t>(kind)];
}

const std::vector<Column>& exportedColumns(TableKind kind)
{
    using enum Column;
    // Only a hash of a device id is stored.
    static const std::vector couriers{Name, Phone, Vehicle, Capacity};
    static const auto orders = [] {
        auto columns = importedColumns(TableKind::Orders);
        columns.insert(columns.end(), {Number, Placed, Total});
        return columns;
    }();
    return kind == TableKind::Couriers ? couriers
           : kind == TableKind::Orders ? orders
                                       : importedColumns(kind);
}

bool holdsNumbers(Column column)
{
    using enum Column;
    return std::ranges::count(std::array{Lat, Lon, Price, Stock, Capacity, Number, Total}, column) > 0;
}

Result<> checkColumns(TableKind kind, const std::vector<Column>& columns, bool restaurantChosen)
{
    const auto has = [&](Column column) { return std::ranges::count(columns, column) > 0; };
    const bool ofRestaurant = kind == TableKind::Menu || kind == TableKind::Orders;
    const bool placed = kind == TableKind::Restaurants || kind == TableKind::Orders;
    QStringList missing;
    const auto need = [&](Column column, bool needed) {
        if (needed && !has(column))
            missing.push_back(QString::fromStdString(nameOf(column)));
    };
    need(Column::Name, kind != TableKind::Orders);
    need(Column::Price, kind == TableKind::Menu);
    need(Column::Customer, kind == TableKind::Orders);
    need(Column::Phone, kind == TableKind::Couriers || kind == TableKind::Orders);
    need(Column::Lat, has(Column::Lon));
    need(Column::Lon, has(Column::Lat));
    if (placed && !has(Column::Lat) && !has(Column::Lon) && !has(Column::Address))
        missing.push_back(TableText::tr("address (or lat and lon)"));
    if (!missing.isEmpty()) {
        return Error{ErrorCode::Invalid,
                     TableText::tr("No column is known as %1. Add it, or say which column it is.")
                         .arg(missing.join(TableText::tr(", nor as ")))};
    }
    if (ofRestaurant && !restaurantChosen && !has(Column::Restaurant)) {
        return Error{ErrorCode::Invalid,
                     TableText::tr("The file does not say which restaurant it is for. Choose the restaurant, "
                                   "or add a column named restaurant.")};
    }
    return {};
}

QString describe(const ImportCounts& counts)
{
    QStringList parts{TableText::tr("%1 added").arg(counts.added)};
    if (counts.changed > 0)
        parts.push_back(TableText::tr("%1 changed").arg(counts.changed));
    if (counts.unchanged > 0)
        parts.push_back(TableText::tr("%1 already there").arg(counts.unchanged));
    if (counts.skipped > 0)
        parts.push_back(TableText::tr("%1 skipped").arg(counts.skipped));
    return parts.join(", ");
}

template const MessageType& messageType<PreviewImport>();
template const MessageType& messageType<ImportTable>();
template const MessageType& messageType<ExportTable>();

} // namespace tiffin
