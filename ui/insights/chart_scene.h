#pragma once

#include "ui/insights/chart.h"

#include <memory>

class QGraphicsScene;

namespace tiffin::ui {

/// The share of a category's room that its bars fill.
double barShareOf(const Chart& chart, const QRect& plot);

/// What a series is filled or drawn with.
QColor colourOf(const Chart& chart, std::size_t series, const Theme& colours);

/// The grid, bars, bands and lines as Qt Charts draws them, within `plot`. Qt Charts is given no text, since
/// it takes all text for HTML.
std::unique_ptr<QGraphicsScene> sceneOf(const Chart& chart, const Theme& colours, QSize size,
                                        const QRect& plot);

} // namespace tiffin::ui
