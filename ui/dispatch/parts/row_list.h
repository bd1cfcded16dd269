#pragma once

#include "core/ids.h"
#include "ui/widgets/empty_state.h"

#include <QListView>
#include <QTimer>

namespace tiffin::ui {

/// A list of rows of one height, which paints them itself and leaves it to its owner to know which are
/// picked. Once scrolled, it stays on the rows that it shows as others come and go above them.
class RowList : public QListView {
    Q_OBJECT

public:
    void setModel(QAbstractItemModel* model) override;
    void setEmptyState(EmptyState state);
    /// Puts the keyboard's cursor on a row and scrolls to it: to the middle, if it was far. Does nothing for
    /// -1.
    void reveal(int row);
    /// Whether the pointer is moving over it. Rows should then keep their places, or a click lands on
    /// another.
    bool isAimedAt() const { return m_aiming.isActive(); }

signals:
    void aimEnded();

protected:
    /// Extend runs from the cursor's last row to this one.
    enum class Pick : std::uint8_t { Only, Toggle, Extend };

    RowList(int rowHeight, QWidget* parent);

    virtual void paintRow(QPainter& painter, const QRect& box, int row) const = 0;
    virtual bool isPicked(int row) const = 0;
    virtual void pick(int row, Pick how) = 0;
    virtual void dragPicked() {}
    virtual bool takesDrop(int /*row*/, const std::vector<OrderId>& /*orders*/) const { return false; }
    virtual void takeDrop(int /*row*/, const std::vector<OrderId>& /*orders*/) {}

    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void updateGeometries() override;

private:
    /// -1 below the last.
    int rowAt(QPoint point) const;
    int rowAfterKey(int key) const;
    void moveCursorTo(int row);
    void hover(std::optional<QPoint> point, bool dropping = false);
    void noteRowsInSight();
    void keepRowsInSight();

    int m_rowHeight;
    EmptyState m_emptyState;
    std::optional<QPoint> m_pointer;
    QTimer m_aiming;
    bool m_dropping = false;
    std::optional<QPoint> m_pressedAt;
    /// A press on one of several picked rows may start a drag of them all, so it picks only on release.
    QPersistentModelIndex m_picksOnRelease;
    std::vector<std::pair<QPersistentModelIndex, int>> m_inSight;
};

} // namespace tiffin::ui
