#include "ui/dispatch/parts/sheet.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace tiffin::ui {

namespace {

constexpr int sheetPadding = 6;

} // namespace

Sheet::Sheet(QWidget* parent) : QAbstractScrollArea(parent)
{
    speakItems(this, QAccessible::List, [this] {
        SpokenItems items;
        for (int row = 0; row < std::ssize(m_rows); ++row)
            items.push_back(
                {m_rows[row].words(), boxOf(row), QAccessible::ListItem, row == m_cursor, m_rows[row].act});
        if (m_emptyState)
            items.push_back({Wording::dotted({m_emptyState->title, m_emptyState->advice}), rect()});
        return items;
    });
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(22);
    viewport()->setMouseTracking(true);
}

void Sheet::setRows(SheetRows rows)
{
    const bool unchanged = std::ranges::equal(m_rows, rows, &SheetRow::looksLike);
    m_rows = std::move(rows);
    if (unchanged)
        return;
    setAccessibleDescription(words());
    arrange();
}

void Sheet::setEmptyState(std::optional<EmptyState> state)
{
    if (std::exchange(m_emptyState, std::move(state)) || m_emptyState)
        viewport()->update();
}

void Sheet::setSideMargin(int pixels)
{
    m_margin = pixels;
    arrange();
}

void Sheet::scrollToTop()
{
    m_cursor = -1;
    m_hovered = -1;
    verticalScrollBar()->setValue(0);
}

QString Sheet::words() const
{
    QStringList lines;
    for (const auto& row : m_rows)
        lines << row.words();
    return lines.join('\n');
}

QRect Sheet::boxOf(int row) const
{
    return {m_margin, sheetPadding + m_tops[row] - verticalScrollBar()->value(),
            viewport()->width() - 2 * m_margin, m_tops[row + 1] - m_tops[row]};
}

QSize Sheet::sizeHint() const
{
    return {300, m_tops.back() + 2 * sheetPadding};
}

bool Sheet::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        m_hovered = -1;
        viewport()->update();
    }
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int index = rowAt(help->pos());
    if (index < 0)
        return true;
    // One line may have been cut short, and wrapped text never is.
    const auto& row = m_rows[index];
    const bool wraps = row.kind == SheetRow::Kind::Note || row.kind == SheetRow::Kind::Callout;
    const auto tip = row.hint.isEmpty() && !wraps ? row.words() : row.hint;
    QToolTip::showText(help->globalPos(), plainToolTip(tip), this, boxOf(index));
    return true;
}

void Sheet::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.setLayoutDirection(layoutDirection());
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const auto box = boxOf(index);
        if (!box.intersects(viewport()->rect()))
            continue;
        const bool hasCursor = hasFocus() && index == m_cursor;
        if (acts(index) && (index == m_hovered || hasCursor))
            paintBox(painter, box.adjusted(-6, 0, 6, 0), 6, theme().hover,
                     hasCursor ? theme().ink(Tone::Accent) : QColor());
        const auto above = index > 0 ? m_rows[index - 1].kind : SheetRow::Kind::Heading;
        if (m_rows[index].kind == SheetRow::Kind::Step &&
            (above == SheetRow::Kind::Step || above == SheetRow::Kind::Aside))
            paintRailAbove(painter, box, above == SheetRow::Kind::Aside ? boxOf(index - 1).height() : 0);
        paintSheetRow(painter, box, m_rows[index]);
    }
    if (m_emptyState)
        paintEmptyState(painter, viewport()->rect().adjusted(0, m_tops.back(), 0, 0), *m_emptyState);
}

void Sheet::resizeEvent(QResizeEvent*)
{
    arrange();
}

void Sheet::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        act(rowAt(event->pos()));
}

void Sheet::mouseMoveEvent(QMouseEvent* event)
{
    if (const int row = rowAt(event->pos()); std::exchange(m_hovered, row) != row) {
        viewport()->setCursor(acts(row) ? Qt::PointingHandCursor : Qt::ArrowCursor);
        viewport()->update();
    }
}

void Sheet::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && acts(m_cursor))
        act(m_cursor);
    else if ((key != Qt::Key_Up && key != Qt::Key_Down) || !stepCursor(key == Qt::Key_Up ? -1 : 1))
        QAbstractScrollArea::keyPressEvent(event);
}

void Sheet::arrange()
{
    const int before = m_tops.back();
    m_tops.assign(1, 0);
    for (const auto& row : m_rows)
        m_tops.push_back(m_tops.back() + heightOf(row, viewport()->width() - 2 * m_margin));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setMaximum(std::max(0, sizeHint().height() - viewport()->height()));
    if (m_tops.back() != before)
        updateGeometry();
    viewport()->update();
}

int Sheet::rowAt(QPoint point) const
{
    const int y = point.y() + verticalScrollBar()->value() - sheetPadding;
    const auto next = std::ranges::upper_bound(m_tops, y);
    return next == m_tops.end() ? -1 : static_cast<int>(next - m_tops.begin()) - 1;
}

bool Sheet::acts(int row) const
{
    return row >= 0 && row < std::ssize(m_rows) && m_rows[row].act;
}

void Sheet::act(int row)
{
    if (!acts(row))
        return;
    // Acting usually replaces the rows.
    const auto effect = m_rows[row].act;
    effect();
}

bool Sheet::stepCursor(int direction)
{
    for (int row = m_cursor + direction; row >= 0 && row < std::ssize(m_rows); row += direction) {
        if (!acts(row))
            continue;
        m_cursor = row;
        const auto box = boxOf(row);
        const int overhang = std::min(box.top(), std::max(0, box.bottom() + 1 - viewport()->height()));
        verticalScrollBar()->setValue(verticalScrollBar()->value() + overhang);
        viewport()->update();
        speakCurrentItem(this);
        return true;
    }
    return false;
}

} // namespace tiffin::ui
