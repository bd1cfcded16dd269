#include "ui/insights/chart_drawing.h"

#include "ui/insights/chart_scene.h"
#include "ui/widgets/painting.h"

#include <QGraphicsScene>
#include <QGuiApplication>
#include <QPainter>
#include <QStyle>

namespace tiffin::ui {

namespace {

constexpr int axisLineHeight = 18;
constexpr int axisGap = 8;
constexpr int swatchRoom = 16;

/// A chart is laid out from left to right. This gives where a part of it is shown, and the other way round.
QRectF shownIn(const QRectF& whole, QRectF part)
{
    if (QGuiApplication::isRightToLeft())
        part.moveLeft(whole.left() + whole.right() - part.right());
    return part;
}

QRect shownIn(QSize whole, const QRect& part)
{
    return QStyle::visualRect(QGuiApplication::layoutDirection(), {{}, whole}, part);
}

int axisWidthOf(const QString& text)
{
    return qCeil(textWidth(text, fontOf(TextStyle::Caption)));
}

int widestMarkOf(const ChartScale& scale)
{
    int widest = 0;
    for (int index = 0; index <= scale.steps; ++index)
        widest = std::max(widest, axisWidthOf(scale.mark(index)));
    return widest;
}

int widestLabelOf(const Chart& chart)
{
    int widest = 0;
    for (const auto& category : chart.categories)
        widest = std::max(widest, axisWidthOf(category.label));
    return widest;
}

} // namespace

ChartDrawing::ChartDrawing(Chart chart, const Theme& colours, QSize size)
    : m_chart(std::move(chart)),
      m_colours(colours),
      m_size(size),
      m_first(firstScaleOf(m_chart)),
      m_second(secondScaleOf(m_chart))
{
    placePlot(placeLegend());
    m_scene = sceneOf(m_chart, colours, size, m_plot);
}

ChartDrawing::~ChartDrawing() = default;

int ChartDrawing::placeLegend()
{
    QPoint next;
    for (std::size_t index = 0; index < m_chart.series.size(); ++index) {
        if (m_chart.series[index].shape == Series::Shape::Remark)
            continue;
        const int width = std::min(swatchRoom + axisWidthOf(m_chart.series[index].name), m_size.width());
        if (next.x() + width > m_size.width())
            next = {0, next.y() + axisLineHeight};
        m_legend.emplace_back(index, QRect(next, QSize(width, axisLineHeight)));
        next.rx() += width + 10;
    }
    if (m_legend.size() > 1)
        return next.y() + axisLineHeight + 6;
    m_legend.clear();
    return 0;
}

void ChartDrawing::placePlot(int top)
{
    constexpr int tallestStrip = 40;
    const int left =
        m_chart.sideways ? std::min(widestLabelOf(m_chart), m_size.width() * 2 / 5) : widestMarkOf(m_first);
    const int right = m_second           ? widestMarkOf(*m_second) + axisGap
                      : m_chart.sideways ? widestMarkOf(m_first) / 2 + 2
                                         : 2;
    m_plot = QRect({}, m_size).adjusted(left + axisGap, top + axisGap, -right, -axisLineHeight - 4);
    if (m_chart.sideways)
        m_plot.setHeight(
            std::min(m_plot.height(), tallestStrip * static_cast<int>(m_chart.categories.size())));
    m_plot.setSize(m_plot.size().expandedTo({1, 1}));
}

void ChartDrawing::paint(QPainter& painter) const
{
    painter.save();
    painter.setLayoutDirection(QGuiApplication::layoutDirection());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    if (QGuiApplication::isRightToLeft())
        painter.setTransform({-1, 0, 0, 1, static_cast<double>(m_size.width()), 0}, true);
    m_scene->render(&painter, m_scene->sceneRect(), m_scene->sceneRect());
    painter.restore();
    for (const auto& [series, box] : m_legend) {
        paintSwatch(painter, shownIn(m_size, box), series);
        paintText(painter, shownIn(m_size, box.adjusted(swatchRoom, 0, 0, 0)), m_chart.series[series].name,
                  fontOf(TextStyle::Caption), m_colours.mutedText);
    }
    paintScale(painter, m_first, false);
    if (m_second)
        paintScale(painter, *m_second, true);
    paintCategories(painter);
    painter.restore();
}

void ChartDrawing::paintSwatch(QPainter& painter, const QRect& box, std::size_t series) const
{
    const auto shape = m_chart.series[series].shape;
    auto colour = colourOf(m_chart, series, m_colours);
    const int middle = box.y() + box.height() / 2;
    const int left = QGuiApplication::isRightToLeft() ? box.right() - 11 : box.x();
    if (shape == Series::Shape::Line) {
        paintBox(painter, QRect(left, middle - 1, 12, 3), 1.5, colour);
    } else if (shape == Series::Shape::Dashes) {
        painter.fillRect(left, middle - 1, 5, 2, colour);
        painter.fillRect(left + 7, middle - 1, 5, 2, colour);
    } else if (shape != Series::Shape::Remark) {
        // A band is seen through those that come before it.
        for (std::size_t layer = 0; layer <= series; ++layer) {
            if (layer == series || (shape == Series::Shape::Band && m_chart.series[layer].shape == shape))
                paintBox(painter, QRect(left + 1, middle - 5, 10, 10), 2.5, colour);
        }
    }
}

void ChartDrawing::paintScale(QPainter& painter, const ChartScale& scale, bool second) const
{
    const int room = widestMarkOf(scale);
    const int length = m_chart.sideways ? m_plot.width() : m_plot.height();
    const int stride = (m_chart.sideways ? room + axisGap : 14) * scale.steps > length ? 2 : 1;
    for (int index = 0; index <= scale.steps; index += stride) {
        const int along = length * index / scale.steps;
        QRect box(second ? m_plot.right() + axisGap : m_plot.left() - axisGap - room,
                  m_plot.bottom() + 1 - along - axisLineHeight / 2, room, axisLineHeight);
        if (m_chart.sideways)
            box.moveTopLeft({m_plot.left() + along - room / 2, m_plot.bottom() + 4});
        paintText(painter, shownIn(m_size, box), scale.mark(index), fontOf(TextStyle::Caption),
                  m_colours.mutedText,
                  m_chart.sideways ? Qt::AlignHCenter
                  : second         ? Qt::AlignLeft
                                   : Qt::AlignRight);
    }
}

void ChartDrawing::paintCategories(QPainter& painter) const
{
    const auto count = static_cast<int>(m_chart.categories.size());
    const int needed = m_chart.sideways ? 13 : std::min(widestLabelOf(m_chart), 110) + 12;
    const int length = m_chart.sideways ? m_plot.height() : m_plot.width();
    const int stride = std::max(1, (needed * count + length - 1) / length);
    for (int index = 0; index < count; index += stride) {
        const auto& label = m_chart.categories[static_cast<std::size_t>(index)].label;
        const auto strip = shownIn(m_size, stripOf(index).toRect());
        if (m_chart.sideways) {
            paintText(painter, shownIn(m_size, {0, strip.y(), m_plot.left() - axisGap, strip.height()}),
                      label, fontOf(TextStyle::Caption), m_colours.text, Qt::AlignRight);
            continue;
        }
        const int width = std::min({axisWidthOf(label), length * stride / count - 6, m_size.width()});
        const int left = std::clamp(strip.center().x() - width / 2, 0, m_size.width() - width);
        paintText(painter, shownIn(m_size, {left, m_plot.bottom() + 5, width, axisLineHeight}), label,
                  fontOf(TextStyle::Caption), m_colours.mutedText, Qt::AlignHCenter);
    }
}

QRectF ChartDrawing::stripOf(int category) const
{
    const QRectF whole({}, QSizeF(m_size));
    const QRectF plot(m_plot);
    const auto count = static_cast<double>(m_chart.categories.size());
    if (m_chart.sideways)
        return shownIn(whole, {plot.x(), plot.y() + plot.height() * category / count, plot.width(),
                               plot.height() / count});
    return shownIn(
        whole, {plot.x() + plot.width() * category / count, plot.y(), plot.width() / count, plot.height()});
}

int ChartDrawing::categoryAt(QPoint point) const
{
    point = QStyle::visualPos(QGuiApplication::layoutDirection(), {{}, m_size}, point);
    // A category's name counts as part of it.
    const auto reach = m_plot.adjusted(m_chart.sideways ? -m_plot.left() : 0, 0, 0,
                                       m_chart.sideways ? 0 : axisLineHeight + 4);
    const auto count = static_cast<int>(m_chart.categories.size());
    if (!reach.contains(point) || count == 0)
        return -1;
    const auto offset = point - m_plot.topLeft();
    return m_chart.sideways ? offset.y() * count / m_plot.height() : offset.x() * count / m_plot.width();
}

int ChartDrawing::seriesAt(QPoint point) const
{
    const int category = categoryAt(point);
    const auto bars = std::ranges::count_if(m_chart.series, &Series::isBars);
    if (category < 0 || bars < 2)
        return -1;
    const auto strip = stripOf(category);
    const double x =
        (QGuiApplication::isRightToLeft() ? strip.right() - point.x() : point.x() - strip.left()) /
        strip.width();
    const double y = (strip.bottom() - point.y()) / strip.height();
    const double value = m_first.low + (m_chart.sideways ? x : y) * (m_first.high() - m_first.low);
    const int lane = qFloor((((m_chart.sideways ? y : x) - 0.5) / barShareOf(m_chart, m_plot) + 0.5) *
                            static_cast<double>(bars));
    int place = 0;
    for (std::size_t index = 0; index < m_chart.series.size(); ++index) {
        const auto& series = m_chart.series[index];
        if (!series.isBars())
            continue;
        const auto [from, to] = reachOf(m_chart, index, static_cast<std::size_t>(category));
        const bool inLane = series.shape == Series::Shape::Stacked ? lane >= 0 && lane < bars : lane == place;
        if (inLane && value > std::min(from, to) && value <= std::max(from, to))
            return static_cast<int>(index);
        ++place;
    }
    return -1;
}

} // namespace tiffin::ui
