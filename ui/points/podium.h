#pragma once

#include "protocol/points.h"
#include "ui/widgets/empty_state.h"

#include <QWidget>

namespace tiffin::ui {

/// A board's first three on their steps, and any other rows in a list below them.
class Podium : public QWidget {
    Q_OBJECT

public:
    explicit Podium(QWidget* parent = nullptr);

    /// The row of `own` stands out.
    void present(std::vector<BoardRow> rows, RestaurantId own = {});
    void setEmptyState(EmptyState state);
    const std::vector<BoardRow>& rows() const { return m_rows; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintStep(QPainter& painter, const BoardRow& row, const QRect& column) const;
    void paintRow(QPainter& painter, const BoardRow& row, const QRect& box) const;

    std::vector<BoardRow> m_rows;
    RestaurantId m_own;
    EmptyState m_empty;
};

} // namespace tiffin::ui
