#pragma once

#include "ui/insights/chart_scale.h"

#include <memory>

class QGraphicsScene;

namespace tiffin::ui {

/// A chart laid out at one size with its legend and its axes' words, for a screen or for paper.
class ChartDrawing {
public:
    ChartDrawing(Chart chart, const Theme& colours, QSize size);
    ~ChartDrawing();

    void paint(QPainter& painter) const;
    /// The mark that stands for a series in a legend.
    void paintSwatch(QPainter& painter, const QRect& box, std::size_t series) const;

    /// The strip of the plot that belongs to a category.
    QRectF stripOf(int category) const;
    /// -1 if there is none.
    int categoryAt(QPoint point) const;
    /// -1 unless the point is on one bar among several.
    int seriesAt(QPoint point) const;

private:
    /// Gives the height that it takes.
    int placeLegend();
    void placePlot(int top);
    void paintScale(QPainter& painter, const ChartScale& scale, bool second) const;
    void paintCategories(QPainter& painter) const;

    Chart m_chart;
    const Theme& m_colours;
    QSize m_size;
    ChartScale m_first;
    std::optional<ChartScale> m_second;
    std::vector<std::pair<std::size_t, QRect>> m_legend;
    QRect m_plot;
    std::unique_ptr<QGraphicsScene> m_scene;
};

} // namespace tiffin::ui
