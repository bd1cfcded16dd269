#pragma once

#include "ui/dispatch/parts/sheet_row.h"
#include "ui/widgets/empty_state.h"

#include <QAbstractScrollArea>

namespace tiffin::ui {

/// A page of rows. They are values and not widgets, so a live page can be made afresh several times a second
/// without flicker. Those that act answer to a click, or to the arrows and Enter.
class Sheet : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Sheet(QWidget* parent = nullptr);

    /// Keeps the scroll position.
    void setRows(SheetRows rows);
    const SheetRows& rows() const { return m_rows; }
    /// Shown in the room that the rows leave.
    void setEmptyState(std::optional<EmptyState> state);
    void setSideMargin(int pixels);
    void scrollToTop();

    /// All that it says, a row to a line.
    QString words() const;
    /// In the viewport's coordinates.
    QRect boxOf(int row) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    /// -1 if there is none.
    int rowAt(QPoint point) const;
    bool acts(int row) const;
    void act(int row);
    bool stepCursor(int direction);

    SheetRows m_rows;
    /// Where each row starts, and where the last ends.
    std::vector<int> m_tops{0};
    std::optional<EmptyState> m_emptyState;
    int m_margin = 14;
    int m_hovered = -1;
    int m_cursor = -1;
};

} // namespace tiffin::ui
