#pragma once

#include "protocol/orders.h"

/// Reports. Each is headline figures and tables, some of which are drawn as charts, so that the screen, the
/// spreadsheet and the PDF have one source. Titles come in the engine's language.
namespace tiffin {

TIFFIN_ENUM(ReportKind, Delivery, Stages, Fleet, Estimates, Restaurants, Couriers, Overrides)

/// Which orders count: those that have ended, by when they were placed.
struct ReportFilter {
    static constexpr int mostDays = 366;
    /// The first and the last local day, as "2026-12-01". An empty `to` is today, and an empty `from` makes
    /// the period seven days.
    QString from;
    QString to;
    /// On the wall clock of each day: 11 and 14 are 11:00 to 13:59, and 22 and 2 are the night's four hours.
    int fromHour = 0;
    int toHour = 24;
    /// Of the drop-off.
    std::optional<ZoneId> zoneId;
    std::optional<RestaurantId> restaurantId;
    std::optional<CourierId> courierId;
    TIFFIN_FIELDS(from, to, fromHour, toHour, zoneId, restaurantId, courierId)

    bool operator==(const ReportFilter&) const = default;
};

/// What is known of an order that has ended. An order to which a measure does not apply has no value for it,
/// and a yes or no is 1 or 0.
TIFFIN_ENUM(Measure, Completed, Cancelled, Ending, ClickToDoor, Late, Accepting, Preparing, AwaitingPickup,
            OtherStops, LastRide, TripSize, Pooled, OfferAccepted, ArrivalError, PickupArrivalError,
            ReadyError, PromiseError, Sales, Preparation, CourierWait, Rating, OutOfStock, Override,
            ExpectedGain, OverrideGain)

/// The orders behind a number: those of the filter that have the measure, within the bounds if it has any.
struct ReportDrill {
    ReportFilter filter;
    Measure measure = Measure::Completed;
    /// Both are included. Spans are in seconds, and money is in minor units.
    std::optional<std::int64_t> least;
    std::optional<std::int64_t> most;
    TIFFIN_FIELDS(filter, measure, least, most)
};

/// - Day, Moment: text, as "2026-12-01" and as "2026-12-01 19:30:00" on the city's clocks.
/// - Share: from 0 to 1.
/// - Ratio: a small number that is shown with two decimals, such as a rating.
TIFFIN_ENUM(ReportUnit, Text, Day, Moment, Count, Minutes, Hours, Share, Ratio, Money)

/// Has the one part that its unit calls for, or none where there is nothing to measure.
struct ReportCell {
    QString text;
    std::optional<double> number;
    std::optional<Money> amount;
    TIFFIN_FIELDS(text, number, amount)
};

TIFFIN_ENUM(Better, Neither, Lower, Higher)

struct ReportFigure {
    /// For programs and for the columns of files: "click_to_door_mean".
    QString name;
    QString title;
    /// Its definition, in a sentence.
    QString meaning;
    ReportUnit unit = ReportUnit::Count;
    ReportCell value;
    std::optional<ReportDrill> drill;
    Better better = Better::Neither;
    TIFFIN_FIELDS(name, title, meaning, unit, value, drill, better)
};

/// Main columns share a unit and the chart's first axis. One that is Beside is a line on a second axis. Each
/// Low and the High at the same place among its kind are the edges of a band, the outer one first.
TIFFIN_ENUM(ReportPlot, None, Main, Beside, Low, High)

struct ReportColumn {
    QString name;
    QString title;
    QString meaning;
    ReportUnit unit = ReportUnit::Count;
    ReportPlot plot = ReportPlot::None;
    /// With one, a cell of this column opens other orders than its row does. See `drillOf`.
    std::optional<Measure> measure;
    std::optional<std::int64_t> least;
    std::optional<std::int64_t> most;
    TIFFIN_FIELDS(name, title, meaning, unit, plot, measure, least, most)
};

struct ReportRow {
    /// One for each column.
    std::vector<ReportCell> cells;
    std::optional<ReportDrill> drill;
    /// For a row that is about one order, in place of a drill.
    std::optional<OrderId> orderId;
    TIFFIN_FIELDS(cells, drill, orderId)
};

/// None is shown as a table.
TIFFIN_ENUM(ReportChart, None, Lines, Bars, StackedBars)

/// Its first column names the rows, and is a chart's horizontal axis.
struct ReportTable {
    QString name;
    QString title;
    QString meaning;
    ReportChart chart = ReportChart::None;
    std::vector<ReportColumn> columns;
    std::vector<ReportRow> rows;
    /// How many more there are beyond `GetReport::mostRows`.
    int rowsLeftOut = 0;
    TIFFIN_FIELDS(name, title, meaning, chart, columns, rows, rowsLeftOut)
};

struct CityReport {
    ReportKind kind = ReportKind::Delivery;
    QString title;
    /// As it was applied: with both days, and for a restaurant with its own id.
    ReportFilter filter;
    /// How many ended orders the filter lets through.
    std::int64_t orders = 0;
    /// A delivery time is always followed by the share cancelled.
    std::vector<ReportFigure> figures;
    /// The first is the main one.
    std::vector<ReportTable> tables;
    /// What a reader should know, such as what the filter could not narrow.
    std::vector<QString> notes;
    TIFFIN_FIELDS(kind, title, filter, orders, figures, tables, notes)
};

/// A restaurant gets only the reports that are `isOpenToRestaurants`, of its own orders, and may not name a
/// courier.
struct GetReport {
    static constexpr MessageInfo info{"get_report",
                                      "GET /v1/reports/{kind}",
                                      {Role::Administrator, Role::Dispatcher, Role::Restaurant},
                                      {.slow = true}};
    static constexpr int everyRow = 1'000'000;
    using Reply = CityReport;
    ReportKind kind = ReportKind::Delivery;
    ReportFilter filter;
    /// In a table of restaurants or couriers, the busiest first, or of overrides, the newest first.
    int mostRows = 1000;
    TIFFIN_FIELDS(kind, filter, mostRows)
};

struct ReportedOrder {
    OrderId id;
    int number = 0;
    Time placedAt;
    Status status = Status::Delivered;
    std::optional<EndReason> reason;
    QString restaurantName;
    /// Empty for an order that had none, and in a restaurant's list.
    QString courierName;
    /// Minutes, for a delivery that was wanted now and arrived.
    std::optional<double> clickToDoor;
    Money total;
    /// The drill's measure, in `unitOf(measure)`. A yes or no is text.
    ReportCell value;
    TIFFIN_FIELDS(id, number, placedAt, status, reason, restaurantName, courierName, clickToDoor, total,
                  value)
};

/// Newest first.
struct ListReportOrders {
    static constexpr MessageInfo info{"list_report_orders",
                                      "GET /v1/report-orders",
                                      {Role::Administrator, Role::Dispatcher, Role::Restaurant},
                                      {.slow = true}};
    static constexpr int mostAtOnce = 1000;
    using Reply = Paged<ReportedOrder>;
    ReportDrill drill;
    int limit = 100;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(drill, limit, cursor)
};

constexpr bool isOpenToRestaurants(ReportKind kind)
{
    return kind == ReportKind::Delivery || kind == ReportKind::Stages || kind == ReportKind::Restaurants;
}

QString titleOf(ReportKind kind);
QString titleOf(Measure measure);
/// Text for a yes or no, an ending and a kind of override.
ReportUnit unitOf(Measure measure);
/// The orders behind one cell, or one point of a chart.
std::optional<ReportDrill> drillOf(const ReportRow& row, const ReportColumn& column);

} // namespace tiffin
