#pragma once

#include "ui/dining/plan_draft.h"

#include <QWidget>

namespace tiffin::ui {

/// One area of a draft on its grid. A table is moved by dragging or with Ctrl and the arrows, and resized by
/// its corner or with Shift and the arrows.
class PlanCanvas : public QWidget {
    Q_OBJECT

public:
    explicit PlanCanvas(PlanDraft& draft, QWidget* parent = nullptr);

    const QString& area() const { return m_area; }
    /// The index of a table of the draft, in this area.
    std::optional<std::size_t> chosen() const { return m_chosen; }
    void showArea(const QString& area, std::optional<std::size_t> chosen);
    QRectF boxOfTable(std::size_t index) const;

signals:
    /// The draft or the choice has changed.
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        QPointF from;
        TableSpot spot;
        bool resizes = false;
        bool moved = false;
    };

    std::vector<std::size_t> tablesHere() const;
    QRectF handleBox() const;
    void fit();
    void chooseToward(QPoint direction);
    void place(TableSpot from, QPoint by, bool resizes);

    PlanDraft& m_draft;
    QString m_area;
    std::optional<std::size_t> m_chosen;
    std::optional<Drag> m_drag;
    double m_square = 16;
};

} // namespace tiffin::ui
