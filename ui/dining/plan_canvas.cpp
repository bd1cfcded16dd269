#include "ui/dining/plan_canvas.h"

#include "ui/dining/table_drawing.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/transcript.h"
#include "ui/widgets/wording.h"

#include <QKeyEvent>
#include <QPainter>

namespace tiffin::ui {
namespace {

constexpr QPointF canvasOrigin(16, 16);

} // namespace

PlanCanvas::PlanCanvas(PlanDraft& draft, QWidget* parent) : QWidget(parent), m_draft(draft)
{
    setAccessibleDescription(
        tr("The arrow keys choose a table. With Ctrl they move it, and with Shift they resize it."));
    speakItems(this, QAccessible::Canvas, [this] {
        SpokenItems items;
        for (const auto index : tablesHere()) {
            const auto& table = m_draft.tables()[index];
            items.push_back({Wording::dotted({table.name, tr("%n seat(s)", nullptr, table.seats),
                                              m_draft.overlapsAnother(index) ? tr("Overlaps") : QString()}),
                             boxOfTable(index).toRect(), QAccessible::ListItem, index == m_chosen});
        }
        return items.empty() ? transcriptOf(*this) : items;
    });
    setObjectName("planCanvas");
    setAccessibleName(tr("Floor plan"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 240);
}

void PlanCanvas::showArea(const QString& area, std::optional<std::size_t> chosen)
{
    m_area = area;
    m_chosen = chosen;
    m_drag.reset();
    fit();
}

std::vector<std::size_t> PlanCanvas::tablesHere() const
{
    std::vector<std::size_t> here;
    for (std::size_t index = 0; index < m_draft.tables().size(); ++index) {
        if (m_draft.tables()[index].area == m_area)
            here.push_back(index);
    }
    return here;
}

QRectF PlanCanvas::boxOfTable(std::size_t index) const
{
    return boxOf(m_draft.tables()[index].spot, canvasOrigin, m_square);
}

QRectF PlanCanvas::handleBox() const
{
    return m_chosen ? QRectF(boxOfTable(*m_chosen).bottomRight() - QPointF(7, 7), QSizeF(14, 14)) : QRectF();
}

void PlanCanvas::fit()
{
    // There is always room to drag a table farther out, after which the plan shrinks to make more.
    constexpr int spare = 4;
    QSize extent(44, 28);
    for (const auto index : tablesHere()) {
        const auto& spot = m_draft.tables()[index].spot;
        extent = extent.expandedTo({spot.x + spot.width + spare, spot.y + spot.height + spare});
    }
    m_square = std::min((width() - 2 * canvasOrigin.x()) / extent.width(),
                        (height() - 2 * canvasOrigin.y()) / extent.height());
    update();
}

void PlanCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    fit();
}

void PlanCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), 8, theme().panel, hasFocus() ? theme().outline : theme().line);
    const auto here = tablesHere();
    if (here.empty()) {
        paintEmptyState(
            painter, rect(),
            {Icon::Dining, tr("No tables here yet"), tr("Add a table, then drag it to where it stands.")});
        return;
    }
    const auto squaresIn = [&](int pixels) {
        return std::min(dining_limits::planSide,
                        static_cast<int>((pixels - 1.5 * canvasOrigin.x()) / m_square));
    };
    for (int row = 0; row <= squaresIn(height()); ++row) {
        for (int column = 0; column <= squaresIn(width()); ++column)
            painter.fillRect(QRectF(canvasOrigin + QPointF(column, row) * m_square, QSizeF(2, 2)),
                             theme().outline);
    }
    for (const auto index : here) {
        const auto& table = m_draft.tables()[index];
        const bool overlaps = m_draft.overlapsAnother(index);
        const TableFace face{.name = table.name,
                             .word = overlaps ? tr("Overlaps") : tr("%n seat(s)", nullptr, table.seats),
                             .tone = overlaps ? Tone::Danger : Tone::Neutral,
                             .shape = table.spot.shape,
                             .seats = table.seats};
        paintTable(painter, boxOfTable(index), m_square, face, index == m_chosen);
    }
    if (m_chosen)
        paintBox(painter, handleBox(), 4, theme().ink(Tone::Accent), theme().panel);
}

void PlanCanvas::place(TableSpot from, QPoint by, bool resizes)
{
    constexpr int side = dining_limits::planSide;
    if (resizes) {
        from.width = std::clamp(from.width + by.x(), dining_limits::smallestTable, side - from.x);
        from.height = std::clamp(from.height + by.y(), dining_limits::smallestTable, side - from.y);
    } else {
        from.x = std::clamp(from.x + by.x(), 0, side - from.width);
        from.y = std::clamp(from.y + by.y(), 0, side - from.height);
    }
    m_draft.edit(*m_chosen).spot = from;
    update();
}

void PlanCanvas::chooseToward(QPoint direction)
{
    const auto here = tablesHere();
    if (!m_chosen) {
        m_chosen = here.empty() ? std::nullopt : std::optional(here.front());
        return;
    }
    std::vector<QRectF> boxes(here.size());
    std::ranges::transform(here, boxes.begin(), [this](std::size_t index) { return boxOfTable(index); });
    const auto from = static_cast<std::size_t>(std::ranges::find(here, *m_chosen) - here.begin());
    m_chosen = here[boxToward(boxes, from, direction).value_or(from)];
}

void PlanCanvas::keyPressEvent(QKeyEvent* event)
{
    const auto direction = directionOf(event->key());
    if (direction.isNull()) {
        QWidget::keyPressEvent(event);
        return;
    }
    const bool resizes = event->modifiers().testFlag(Qt::ShiftModifier);
    if (m_chosen && (resizes || event->modifiers().testFlag(Qt::ControlModifier))) {
        if (!event->isAutoRepeat())
            m_draft.remember();
        place(m_draft.tables()[*m_chosen].spot, direction, resizes);
    } else {
        chooseToward(direction);
    }
    fit();
    speakCurrentItem(this);
    emit changed();
}

void PlanCanvas::mousePressEvent(QMouseEvent* event)
{
    const auto at = event->position();
    const bool resizes = m_chosen && handleBox().adjusted(-6, -6, 6, 6).contains(at);
    if (!resizes) {
        m_chosen.reset();
        for (const auto index : tablesHere()) {
            if (boxOfTable(index).contains(at))
                m_chosen = index;
        }
    }
    update();
    emit changed();
    if (m_chosen)
        m_drag = Drag{at, m_draft.tables()[*m_chosen].spot, resizes};
}

void PlanCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag)
        return;
    const auto by = ((event->position() - m_drag->from) / m_square).toPoint();
    if (by.isNull() && !m_drag->moved)
        return;
    if (!std::exchange(m_drag->moved, true))
        m_draft.remember();
    place(m_drag->spot, by, m_drag->resizes);
}

void PlanCanvas::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_drag.reset();
    fit();
    emit changed();
}

} // namespace tiffin::ui
