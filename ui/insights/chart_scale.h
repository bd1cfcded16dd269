#pragma once

#include "ui/insights/chart.h"

namespace tiffin::ui {

/// An axis of round marks that takes in zero and every value.
struct ChartScale {
    double low = 0;
    double step = 1;
    int steps = 1;
    /// Words the marks.
    Reading sample;

    double high() const { return low + step * steps; }
    QString mark(int index) const { return sample.markAt(low + step * index); }
};

ChartScale firstScaleOf(const Chart& chart);
/// None if no series asks for one. Its marks fall on the first scale's lines.
std::optional<ChartScale> secondScaleOf(const Chart& chart);

/// Where the series' value starts and ends along its scale. A stacked one starts where those below it end.
std::pair<double, double> reachOf(const Chart& chart, std::size_t series, std::size_t category);

} // namespace tiffin::ui
