#include "ui/insights/chart_plot.h"

#include "ui/insights/chart_drawing.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/language_choice.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/transcript.h"
#include "ui/widgets/wording.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyle>

namespace tiffin::ui {

namespace {

constexpr int readoutLine = 18;
constexpr int readoutMargin = 9;
constexpr int readoutSwatch = 18;

QString readingOf(const Chart& chart, std::size_t category)
{
    QStringList words{chart.categories[category].fullName()};
    for (const auto& each : chart.series)
        words
            << ChartPlot::tr("%1: %2", "a figure's caption and value").arg(each.name, each.textAt(category));
    return Wording::dotted(words);
}

} // namespace

ChartPlot::ChartPlot(QWidget* parent) : QWidget(parent)
{
    speakItems(this, QAccessible::Chart, [this] {
        if (isBlank(m_chart))
            return transcriptOf(*this);
        SpokenItems items;
        for (int index = 0; index < std::ssize(m_chart.categories); ++index)
            items.push_back({readingOf(m_chart, static_cast<std::size_t>(index)),
                             drawing().stripOf(index).toRect(), QAccessible::ListItem, index == m_marked,
                             [this, index] { emit opened(index, -1); }});
        return items;
    });
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumSize(220, 120);
    onThemeChange(this, [this] { m_drawing.reset(); });
}

ChartPlot::~ChartPlot() = default;

void ChartPlot::present(const Chart& chart)
{
    m_chart = chart;
    m_drawing.reset();
    setAccessibleName(chart.title);
    mark(m_marked, -1);
    update();
}

const ChartDrawing& ChartPlot::drawing()
{
    if (!m_drawing)
        m_drawing = std::make_unique<ChartDrawing>(m_chart, theme(), size());
    return *m_drawing;
}

bool ChartPlot::event(QEvent* event)
{
    const auto type = event->type();
    if (type == QEvent::Resize) {
        m_drawing.reset();
    } else if (type == QEvent::FocusOut || (type == QEvent::Leave && !hasFocus())) {
        m_markedSeries = -1;
        // The keyboard comes back to the same place from the orders that it opened.
        mark(type == QEvent::FocusOut ? m_marked : -1);
    } else if (type == QEvent::FocusIn) {
        mark(std::max(m_marked, 0));
    }
    return QWidget::event(event);
}

void ChartPlot::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (isBlank(m_chart)) {
        paintEmptyState(painter, rect(), {Icon::Chart, tr("Nothing to show"), tr("None in this period.")});
        return;
    }
    const bool marked = m_marked >= 0 && (hasFocus() || underMouse());
    if (marked)
        paintBox(painter, drawing().stripOf(m_marked), 4, theme().hover,
                 hasFocus() ? theme().ink(Tone::Accent) : QColor());
    drawing().paint(painter);
    if (marked)
        paintReadout(painter);
}

void ChartPlot::mouseMoveEvent(QMouseEvent* event)
{
    if (!isBlank(m_chart))
        mark(drawing().categoryAt(event->pos()), drawing().seriesAt(event->pos()));
    setCursor(m_marked >= 0 && !m_invitation.isEmpty() ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ChartPlot::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton && m_marked >= 0)
        emit opened(m_marked, m_markedSeries);
}

void ChartPlot::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int last = static_cast<int>(m_chart.categories.size()) - 1;
    if (key == backKey() || key == Qt::Key_Up)
        mark(std::max(m_marked - 1, 0));
    else if (key == onwardKey() || key == Qt::Key_Down)
        mark(m_marked + 1);
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        mark(key == Qt::Key_Home ? 0 : last);
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_marked >= 0)
        emit opened(m_marked, -1);
    else
        QWidget::keyPressEvent(event);
}

void ChartPlot::mark(int category, int series)
{
    m_marked = isBlank(m_chart) ? -1 : std::min(category, static_cast<int>(m_chart.categories.size()) - 1);
    m_markedSeries = series;
    const auto description =
        m_marked < 0 ? QString() : readingOf(m_chart, static_cast<std::size_t>(m_marked));
    if (description != accessibleDescription()) {
        setAccessibleDescription(description);
        speakCurrentItem(this);
    }
    update();
}

QSize ChartPlot::readoutSize() const
{
    const auto index = static_cast<std::size_t>(m_marked);
    double widest = std::max(textWidth(m_chart.categories[index].fullName(), fontOf(TextStyle::Strong)),
                             textWidth(m_invitation, fontOf(TextStyle::Caption)));
    for (const auto& series : m_chart.series) {
        widest = std::max(widest, readoutSwatch + textWidth(series.name, fontOf(TextStyle::Small)) + 16 +
                                      textWidth(series.textAt(index), fontOf(12, QFont::DemiBold)));
    }
    const int lines = static_cast<int>(m_chart.series.size()) + (m_invitation.isEmpty() ? 1 : 2);
    return QSize(qCeil(widest) + 2 * readoutMargin, lines * readoutLine + 2 * readoutMargin - 4)
        .boundedTo(size());
}

void ChartPlot::paintReadout(QPainter& painter)
{
    const auto index = static_cast<std::size_t>(m_marked);
    const auto strip = drawing().stripOf(m_marked).toRect();
    QRect box({}, readoutSize());
    const bool roomAfter = strip.right() + 8 + box.width() <= width();
    const bool roomBelow = strip.bottom() + 4 + box.height() <= height();
    QPoint wanted(roomAfter ? strip.right() + 8 : strip.left() - 8 - box.width(), strip.top());
    if (m_chart.sideways)
        wanted = {isRightToLeft() ? 0 : width(),
                  roomBelow ? strip.bottom() + 4 : strip.top() - 4 - box.height()};
    box.moveTo(std::clamp(wanted.x(), 0, width() - box.width()),
               std::clamp(wanted.y(), 0, height() - box.height()));
    paintBox(painter, box, 7, theme().panel, theme().outline);

    const auto placed = [&](const QRect& part) { return QStyle::visualRect(layoutDirection(), box, part); };
    QRect line(box.x() + readoutMargin, box.y() + readoutMargin - 2, box.width() - 2 * readoutMargin,
               readoutLine);
    paintText(painter, line, m_chart.categories[index].fullName(), fontOf(TextStyle::Strong), theme().text);
    const int foot = box.bottom() - (m_invitation.isEmpty() ? 0 : readoutLine);
    for (std::size_t series = 0; series < m_chart.series.size() && line.bottom() + readoutLine <= foot;
         ++series) {
        line.translate(0, readoutLine);
        drawing().paintSwatch(painter, line, series);
        const int used = paintText(painter, line, m_chart.series[series].textAt(index),
                                   fontOf(12, QFont::DemiBold), theme().text, Qt::AlignRight);
        paintText(painter, placed(line.adjusted(readoutSwatch, 0, -used - 8, 0)), m_chart.series[series].name,
                  fontOf(TextStyle::Small),
                  std::cmp_equal(series, m_markedSeries) ? theme().text : theme().mutedText);
    }
    paintText(painter, line.translated(0, readoutLine), m_invitation, fontOf(TextStyle::Caption),
              theme().ink(Tone::Accent));
}

} // namespace tiffin::ui
