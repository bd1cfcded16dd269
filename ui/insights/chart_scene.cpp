#include "ui/insights/chart_scene.h"

#include "ui/insights/chart_scale.h"
#include "ui/widgets/marks.h"

#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QtCharts/QAreaSeries>
#include <QtCharts/QBarSeries>
#include <QtCharts/QBarSet>
#include <QtCharts/QChart>
#include <QtCharts/QHorizontalBarSeries>
#include <QtCharts/QHorizontalStackedBarSeries>
#include <QtCharts/QLineSeries>
#include <QtCharts/QStackedBarSeries>
#include <QtCharts/QValueAxis>

namespace tiffin::ui {

namespace {

/// The stretches of readings that have values, as points.
std::vector<QList<QPointF>> runsOf(const std::vector<Reading>& readings)
{
    std::vector<QList<QPointF>> runs;
    for (std::size_t index = 0; index < readings.size(); ++index) {
        if (!readings[index].value())
            continue;
        if (index == 0 || !readings[index - 1].value())
            runs.emplace_back();
        runs.back() << QPointF(static_cast<double>(index), *readings[index].value());
    }
    return runs;
}

/// A lone point is drawn as wide as a bar, or it would not be seen.
QLineSeries* lineThrough(QList<QPointF> points, double barShare, QObject* parent)
{
    if (const QPointF half(barShare / 2, 0); points.size() == 1)
        points = {points.first() - half, points.first() + half};
    auto* line = new QLineSeries(parent);
    line->append(points);
    return line;
}

class Plotter {
public:
    Plotter(const Chart& chart, const Theme& colours, double barShare, QChart& target)
        : m_chart(chart), m_colours(colours), m_barShare(barShare), m_target(target)
    {
        m_along = addAxis(chart.sideways ? Qt::AlignLeft : Qt::AlignBottom, -0.5,
                          static_cast<double>(chart.categories.size()) - 0.5);
        const auto first = firstScaleOf(chart);
        m_first = addAxis(chart.sideways ? Qt::AlignBottom : Qt::AlignLeft, first.low, first.high());
        m_first->setVisible(true);
        m_first->setLabelsVisible(false);
        m_first->setLineVisible(false);
        m_first->setTickCount(first.steps + 1);
        m_first->setGridLinePen(QPen(colours.line, 1));
        if (const auto second = secondScaleOf(chart))
            m_second = addAxis(Qt::AlignRight, second->low, second->high());
    }

    void addAll()
    {
        addBars();
        for (std::size_t index = 0; index < m_chart.series.size(); ++index) {
            const auto shape = m_chart.series[index].shape;
            if (shape == Series::Shape::Band)
                addBand(index);
            else if (shape == Series::Shape::Line || shape == Series::Shape::Dashes)
                addLine(index);
        }
        // Each series that is attached stretches its axes to suit itself.
        for (const auto& [axis, range] : m_ranges)
            axis->setRange(range.first, range.second);
    }

private:
    QValueAxis* addAxis(Qt::Alignment side, double low, double high)
    {
        auto* axis = new QValueAxis;
        axis->setRange(low, high);
        axis->setVisible(false);
        m_target.addAxis(axis, side);
        m_ranges.emplace_back(axis, std::pair(low, high));
        return axis;
    }

    void attach(QAbstractSeries* drawn, const Series& series)
    {
        m_target.addSeries(drawn);
        drawn->attachAxis(m_along);
        drawn->attachAxis(series.secondAxis ? m_second : m_first);
    }

    QAbstractBarSeries* makeBars(bool stacked) const
    {
        if (m_chart.sideways && stacked)
            return new QHorizontalStackedBarSeries;
        if (m_chart.sideways)
            return new QHorizontalBarSeries;
        if (stacked)
            return new QStackedBarSeries;
        return new QBarSeries;
    }

    void addBars()
    {
        const auto first = std::ranges::find_if(m_chart.series, &Series::isBars);
        if (first == m_chart.series.end())
            return;
        auto* bars = makeBars(first->shape == Series::Shape::Stacked);
        bars->setBarWidth(m_barShare);
        const auto count = m_chart.categories.size();
        for (std::size_t index = 0; index < m_chart.series.size(); ++index) {
            if (!m_chart.series[index].isBars())
                continue;
            auto* set = new QBarSet({});
            // Sideways, Qt counts from the bottom.
            for (std::size_t place = 0; place < count; ++place) {
                const auto [from, to] = reachOf(m_chart, index, m_chart.sideways ? count - 1 - place : place);
                set->append(to - from);
            }
            set->setBrush(colourOf(m_chart, index, m_colours));
            set->setPen(QPen(Qt::transparent, 0));
            bars->append(set);
        }
        attach(bars, *first);
    }

    void addBand(std::size_t index)
    {
        const auto& series = m_chart.series[index];
        const auto lows = runsOf(series.values);
        const auto highs = runsOf(series.highs);
        for (std::size_t run = 0; run < std::min(lows.size(), highs.size()); ++run) {
            auto* area = new QAreaSeries;
            area->setUpperSeries(lineThrough(highs[run], m_barShare, area));
            area->setLowerSeries(lineThrough(lows[run], m_barShare, area));
            area->setBrush(colourOf(m_chart, index, m_colours));
            area->setPen(QPen(Qt::transparent, 0));
            attach(area, series);
        }
    }

    void addLine(std::size_t index)
    {
        constexpr std::size_t mostDots = 35;
        const auto& series = m_chart.series[index];
        const bool dashed = series.shape == Series::Shape::Dashes;
        for (const auto& run : runsOf(series.values)) {
            // An edge keeps it clear of the bars that it crosses.
            if (std::ranges::any_of(m_chart.series, &Series::isBars)) {
                auto* edge = lineThrough(run, m_barShare, nullptr);
                edge->setPen(QPen(m_colours.card, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                attach(edge, series);
            }
            auto* line = lineThrough(run, m_barShare, nullptr);
            line->setPen(QPen(colourOf(m_chart, index, m_colours), dashed ? 1.5 : 2,
                              dashed ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            line->setPointsVisible(!dashed && run.size() > 1 && series.values.size() <= mostDots);
            line->setMarkerSize(2);
            attach(line, series);
        }
    }

    const Chart& m_chart;
    const Theme& m_colours;
    double m_barShare;
    QChart& m_target;
    std::vector<std::pair<QValueAxis*, std::pair<double, double>>> m_ranges;
    QValueAxis* m_along = nullptr;
    QValueAxis* m_first = nullptr;
    QValueAxis* m_second = nullptr;
};

} // namespace

double barShareOf(const Chart& chart, const QRect& plot)
{
    constexpr double thickest = 64;
    const auto abreast = std::ranges::count(chart.series, Series::Shape::Bars, &Series::shape);
    const auto bars = std::ssize(chart.categories) * std::max<std::ptrdiff_t>(abreast, 1);
    return std::min(0.68,
                    thickest * static_cast<double>(bars) / (chart.sideways ? plot.height() : plot.width()));
}

QColor colourOf(const Chart& chart, std::size_t series, const Theme& colours)
{
    const auto& own = chart.series[series];
    auto ink = colours.ink(own.tone);
    if (own.shape == Series::Shape::Band) {
        ink.setAlphaF(0.17F);
        return ink;
    }
    if (!own.isBars())
        return ink;
    // Bars stand back from a line that is drawn over them, unless they must be told from each other.
    const bool underLine = std::ranges::count(chart.series, Series::Shape::Line, &Series::shape) > 0 &&
                           std::ranges::count_if(chart.series, &Series::isBars) == 1;
    // The light theme's inks are made for text, and are too heavy over a large area.
    return underLine ? markOf(own.tone, colours)
                     : blend(colours.card, ink, colours.kind == ThemeKind::Light ? 0.8 : 0.9);
}

std::unique_ptr<QGraphicsScene> sceneOf(const Chart& chart, const Theme& colours, QSize size,
                                        const QRect& plot)
{
    auto scene = std::make_unique<QGraphicsScene>(QRectF({}, size));
    auto* target = new QChart;
    scene->addItem(target);
    target->setBackgroundVisible(false);
    target->legend()->hide();
    target->setMargins({});
    target->layout()->setContentsMargins(0, 0, 0, 0);
    Plotter(chart, colours, barShareOf(chart, plot), *target).addAll();
    target->resize(size);
    // Half a pixel along, so that the grid's lines are sharp.
    target->setPlotArea(QRectF(plot).translated(0.5, 0.5));
    target->layout()->invalidate();
    target->layout()->activate();
    return scene;
}

} // namespace tiffin::ui
