#pragma once

#include "ui/insights/chart.h"

/// A report's figures and tables as a screen and paper show them.
namespace tiffin::ui {

/// What a figure opens: its orders, or its one order.
struct Opening {
    QString figure;
    std::variant<ReportDrill, OrderId> subject;
};

struct Exhibit {
    Chart chart;
    /// Where in the report it came from: its table, the row of each category, and the column of each series.
    std::size_t table = 0;
    std::vector<std::size_t> rows;
    std::vector<std::size_t> columns;
};

/// `before` is the same report for an earlier period. Totals are set against it only if this period is
/// `complete`, since part of a day always falls short of a whole one.
std::vector<Headline> headlinesOf(const CityReport& report, const CityReport* before, bool complete);
/// Of the tables that are drawn, and of the first rows of each list that names a column to draw.
std::vector<Exhibit> chartsOf(const CityReport& report);
/// A row's id is its index.
FigureTable tableOf(const ReportTable& table);
/// With no column, those of the whole row.
std::optional<Opening> openingOf(const ReportTable& table, std::size_t row,
                                 std::optional<std::size_t> column = {});

} // namespace tiffin::ui
