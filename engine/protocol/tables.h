#pragma once

#include "core/location.h"
#include "protocol/message.h"
#include "protocol/table_kind.h"

/// Imports and exports. A table travels as text, and the engine says what the text means.
namespace tiffin {

TIFFIN_ENUM(Column, Name, Lat, Lon, Address, Phone, OpeningHours, Restaurant, Price, Category, Station, Stock,
            Vehicle, Capacity, DeviceId, Customer, Reference, Items, Due, Notes, Payment, Status, Number,
            Placed, Total)

/// Those that an import reads, the required ones first.
const std::vector<Column>& importedColumns(TableKind kind);
const std::vector<Column>& exportedColumns(TableKind kind);
bool holdsNumbers(Column column);
/// Says which required column is not among these, if any.
Result<> checkColumns(TableKind kind, const std::vector<Column>& columns, bool restaurantChosen);

struct TableRow {
    /// In the file, for messages.
    int line = 0;
    /// One for each of the table's columns, as people spell them.
    std::vector<QString> cells;
    /// The cells that a workbook holds as numbers, in which a point is never between thousands.
    std::vector<Column> exact;
    /// Where the sender found the address on the street map, or else why they did not.
    std::optional<GeoPoint> found;
    QString doubt;
    /// Why the sender could not read the row. It is then one of the errors.
    QString fault;
    TIFFIN_FIELDS(line, cells, exact, found, doubt, fault)
};

/// Other commands wait while an import is written, and an order costs the most.
constexpr int mostRowsOf(TableKind kind)
{
    return kind == TableKind::Orders ? 5000 : 20'000;
}

struct GivenTable {
    TableKind kind = TableKind::Restaurants;
    /// A field whose column is not here is left as it is.
    std::vector<Column> columns;
    std::vector<TableRow> rows;
    /// For the rows of a menu or of orders that name none.
    QString restaurant;
    /// The same by id, which comes first.
    std::optional<RestaurantId> restaurantId;
    /// The middle of the street map, by which coordinates that cannot be meant are told.
    std::optional<GeoPoint> centre;
    TIFFIN_FIELDS(kind, columns, rows, restaurant, restaurantId, centre)
};

/// An error or a warning.
struct Remark {
    int line = 0;
    std::optional<Column> column;
    QString message;
    TIFFIN_FIELDS(line, column, message)
};

TIFFIN_ENUM(RowOutcome, Added, Changed, Unchanged, Skipped, Bad)

struct UnderstoodRow {
    int line = 0;
    RowOutcome outcome = RowOutcome::Bad;
    /// One for each of `importedColumns`: numbers with a point, phones in E.164 and times in RFC 3339. What
    /// is not understood stays as it was given.
    std::vector<QString> cells;
    TIFFIN_FIELDS(line, outcome, cells)
};

struct ImportCounts {
    int added = 0;
    int changed = 0;
    int unchanged = 0;
    int skipped = 0;
    TIFFIN_FIELDS(added, changed, unchanged, skipped)
};

struct ImportReport {
    std::vector<UnderstoodRow> rows;
    std::vector<Remark> errors;
    std::vector<Remark> warnings;
    ImportCounts counts;
    TIFFIN_FIELDS(rows, errors, warnings, counts)
};

/// Does all that ImportTable does, and then undoes it. The report holds customers' details and device ids, so
/// it is not kept.
struct PreviewImport {
    static constexpr MessageInfo info{"preview_import",
                                      "POST /v1/imports/preview",
                                      {Role::Administrator, Role::Dispatcher, Role::Restaurant},
                                      {.secret = true, .bulk = true}};
    using Reply = ImportReport;
    GivenTable table;
    TIFFIN_FIELDS(table)
};

/// Imports every row or none. A dispatcher may import orders, and a restaurant its own menu and orders.
struct ImportTable {
    static constexpr MessageInfo info{"import_table",
                                      "POST /v1/imports",
                                      {Role::Administrator, Role::Dispatcher, Role::Restaurant},
                                      {.bulk = true}};
    using Reply = ImportCounts;
    GivenTable table;
    TIFFIN_FIELDS(table)
};

struct ExportedRow {
    /// One for each of `exportedColumns`.
    std::vector<QString> cells;
    TIFFIN_FIELDS(cells)
};

/// In the order in which the rows were added. Erased customers' orders are left out.
struct ExportTable {
    static constexpr MessageInfo info{
        "export_table", "GET /v1/exports/{kind}", {Role::Administrator, Role::Dispatcher, Role::Restaurant}};
    static constexpr int mostAtOnce = 1000;
    using Reply = Paged<ExportedRow>;
    TableKind kind = TableKind::Restaurants;
    /// Keeps a menu or orders to one restaurant's.
    std::optional<RestaurantId> restaurantId;
    /// Keeps orders to those placed from then on.
    std::optional<Time> since;
    int limit = mostAtOnce;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(kind, restaurantId, since, limit, cursor)
};

/// "3 added, 1 changed, 12 already there".
QString describe(const ImportCounts& counts);

} // namespace tiffin
