#include "ui/dispatch/parts/row_list.h"

#include "ui/widgets/empty_list.h"
#include "ui/widgets/order_drag.h"
#include "ui/widgets/painting.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace tiffin::ui {

namespace {

constexpr std::chrono::milliseconds aimLasts(800);

class RowSize final : public QStyledItemDelegate {
public:
    RowSize(int height, QObject* parent) : QStyledItemDelegate(parent), m_height(height) {}
    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {1, m_height}; }

private:
    int m_height;
};

} // namespace

RowList::RowList(int rowHeight, QWidget* parent) : QListView(parent), m_rowHeight(rowHeight)
{
    setItemDelegate(new RowSize(rowHeight, this));
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Qt would follow the cursor wherever a removed row leaves it.
    setAutoScroll(false);
    setMouseTracking(true);
    viewport()->setAcceptDrops(true);
    m_aiming.setSingleShot(true);
    connect(&m_aiming, &QTimer::timeout, this, &RowList::aimEnded);
}

void RowList::setModel(QAbstractItemModel* model)
{
    QListView::setModel(model);
    connect(model, &QAbstractItemModel::layoutAboutToBeChanged, this, &RowList::noteRowsInSight);
    connect(model, &QAbstractItemModel::layoutChanged, this, &RowList::keepRowsInSight);
}

void RowList::setEmptyState(EmptyState state)
{
    m_emptyState = std::move(state);
    viewport()->update();
}

void RowList::reveal(int row)
{
    if (row < 0)
        return;
    moveCursorTo(row);
    executeDelayedItemsLayout();
    auto* bar = verticalScrollBar();
    const int top = row * m_rowHeight;
    const int least = std::min(top, std::max(bar->value(), top + m_rowHeight - viewport()->height()));
    const bool jumps = std::abs(least - bar->value()) > m_rowHeight;
    bar->setValue(jumps ? top - viewport()->height() / m_rowHeight / 2 * m_rowHeight : least);
}

bool RowList::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        hover(std::nullopt);
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto index = model()->index(rowAt(help->pos()), 0);
    QToolTip::showText(help->globalPos(), plainToolTip(index.data().toString()), this, visualRect(index));
    return true;
}

void RowList::paintEvent(QPaintEvent*)
{
    paintIfEmpty(*this, m_emptyState);
    QPainter painter(viewport());
    painter.setLayoutDirection(layoutDirection());
    const int count = model()->rowCount();
    const int scrolled = verticalScrollBar()->value();
    const int hovered = m_pointer ? rowAt(*m_pointer) : -1;
    const bool showsCursor = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    for (int row = scrolled / m_rowHeight; row < count && row * m_rowHeight < scrolled + viewport()->height();
         ++row) {
        const QRect box(0, row * m_rowHeight - scrolled, viewport()->width(), m_rowHeight);
        const auto fill = isPicked(row) ? theme().selected : row == hovered ? theme().hover : QColor();
        const bool ringed = (m_dropping && row == hovered) || (showsCursor && row == currentIndex().row());
        if (fill.isValid() || ringed)
            paintBox(painter, box.adjusted(4, 1, -4, -1), 6, fill,
                     ringed ? theme().ink(Tone::Accent) : QColor());
        if (isPicked(row))
            paintBox(painter,
                     QStyle::visualRect(layoutDirection(), box, {4, box.y() + 6, 3, m_rowHeight - 12}), 1.5,
                     theme().ink(Tone::Accent));
        paintRow(painter, box.adjusted(12, 0, -12, 0), row);
    }
}

void RowList::keyPressEvent(QKeyEvent* event)
{
    const bool control = event->modifiers().testFlag(Qt::ControlModifier);
    const int row = rowAfterKey(event->key());
    if (control && event->key() == Qt::Key_Space && currentIndex().isValid()) {
        pick(currentIndex().row(), Pick::Toggle);
    } else if (row >= 0 && !event->modifiers().testFlag(Qt::AltModifier)) {
        if (control)
            window()->setAttribute(Qt::WA_KeyboardFocusChange);
        else
            pick(row, event->modifiers().testFlag(Qt::ShiftModifier) ? Pick::Extend : Pick::Only);
        reveal(row);
        viewport()->update();
    } else {
        event->ignore();
    }
}

void RowList::mousePressEvent(QMouseEvent* event)
{
    const int row = rowAt(event->pos());
    if (row < 0)
        return;
    window()->setAttribute(Qt::WA_KeyboardFocusChange, false);
    const bool left = event->button() == Qt::LeftButton;
    m_pressedAt = left ? std::optional(event->pos()) : std::nullopt;
    m_picksOnRelease = QModelIndex();
    if (event->modifiers().testFlag(Qt::ControlModifier))
        pick(row, Pick::Toggle);
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        pick(row, Pick::Extend);
    else if (!isPicked(row))
        pick(row, Pick::Only);
    else if (left)
        m_picksOnRelease = model()->index(row, 0);
    moveCursorTo(row);
    viewport()->update();
}

void RowList::mouseMoveEvent(QMouseEvent* event)
{
    hover(event->pos());
    if (m_pressedAt && event->buttons().testFlag(Qt::LeftButton) &&
        (event->pos() - *m_pressedAt).manhattanLength() >= QApplication::startDragDistance()) {
        m_pressedAt.reset();
        m_picksOnRelease = QModelIndex();
        dragPicked();
    }
}

void RowList::mouseReleaseEvent(QMouseEvent*)
{
    m_pressedAt.reset();
    if (const int row = std::exchange(m_picksOnRelease, QModelIndex()).row(); row >= 0)
        pick(row, Pick::Only);
}

void RowList::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!draggedOrders(event->mimeData()).empty());
}

void RowList::dragMoveEvent(QDragMoveEvent* event)
{
    const auto point = event->position().toPoint();
    const int row = rowAt(point);
    const bool takes = row >= 0 && takesDrop(row, draggedOrders(event->mimeData()));
    hover(takes ? std::optional(point) : std::nullopt, takes);
    event->setAccepted(takes);

    constexpr int edge = 8;
    const int step = point.y() < edge ? -edge : point.y() > viewport()->height() - edge ? edge : 0;
    verticalScrollBar()->setValue(verticalScrollBar()->value() + step);
}

void RowList::dragLeaveEvent(QDragLeaveEvent*)
{
    hover(std::nullopt);
}

void RowList::dropEvent(QDropEvent* event)
{
    hover(std::nullopt);
    const int row = rowAt(event->position().toPoint());
    const auto orders = draggedOrders(event->mimeData());
    if (row < 0 || !takesDrop(row, orders))
        return;
    event->acceptProposedAction();
    takeDrop(row, orders);
}

void RowList::updateGeometries()
{
    QListView::updateGeometries();
    verticalScrollBar()->setSingleStep(m_rowHeight / 2);
}

int RowList::rowAt(QPoint point) const
{
    const int row = (point.y() + verticalScrollBar()->value()) / m_rowHeight;
    return point.y() >= 0 && row < model()->rowCount() ? row : -1;
}

int RowList::rowAfterKey(int key) const
{
    const int last = model()->rowCount() - 1;
    const int current = currentIndex().row();
    const int page = std::max(1, viewport()->height() / m_rowHeight - 1);
    // With nothing picked, the first press picks the row under the cursor instead of leaving it.
    const bool leaves =
        current >= 0 && (isPicked(current) || QApplication::keyboardModifiers() != Qt::NoModifier);
    const auto by = [&](int rows) { return std::min(std::max(current + (leaves ? rows : 0), 0), last); };
    switch (key) {
    case Qt::Key_Up:
        return by(-1);
    case Qt::Key_Down:
        return by(1);
    case Qt::Key_PageUp:
        return by(-page);
    case Qt::Key_PageDown:
        return by(page);
    case Qt::Key_Home:
        return std::min(0, last);
    case Qt::Key_End:
        return last;
    default:
        return -1;
    }
}

void RowList::moveCursorTo(int row)
{
    selectionModel()->setCurrentIndex(model()->index(row, 0), QItemSelectionModel::NoUpdate);
}

void RowList::hover(std::optional<QPoint> point, bool dropping)
{
    const auto rowOf = [this](std::optional<QPoint> at) { return at ? rowAt(*at) : -1; };
    if (rowOf(point) != rowOf(m_pointer) || dropping != m_dropping)
        viewport()->update();
    m_pointer = point;
    m_dropping = dropping;
    if (point)
        m_aiming.start(aimLasts);
    else if (isAimedAt())
        m_aiming.start(0);
}

void RowList::noteRowsInSight()
{
    m_inSight.clear();
    // At the top it stays at the top, where whatever is urgent arrives.
    if (verticalScrollBar()->value() == 0)
        return;
    for (int y = 0; y < viewport()->height() && rowAt({0, y}) >= 0; y += m_rowHeight)
        m_inSight.emplace_back(model()->index(rowAt({0, y}), 0), rowAt({0, y}));
}

void RowList::keepRowsInSight()
{
    std::vector<int> shifts;
    for (const auto& [index, formerRow] : std::exchange(m_inSight, {}))
        shifts.push_back(index.row() - formerRow);
    if (shifts.empty())
        return;
    // Any one row may have left for another part of the list, so the list follows most of them.
    std::ranges::sort(shifts);
    const int wanted = verticalScrollBar()->value() + shifts[shifts.size() / 2] * m_rowHeight;
    if (wanted > verticalScrollBar()->maximum())
        executeDelayedItemsLayout();
    verticalScrollBar()->setValue(wanted);
}

} // namespace tiffin::ui
