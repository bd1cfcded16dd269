#pragma once

#include "ui/insights/chart.h"

#include <QWidget>

#include <memory>

namespace tiffin::ui {

class ChartDrawing;

/// A chart that reads out the category under the pointer, or the one that the arrow keys have reached.
class ChartPlot : public QWidget {
    Q_OBJECT

public:
    explicit ChartPlot(QWidget* parent = nullptr);
    ~ChartPlot() override;

    void present(const Chart& chart);
    const Chart& chart() const { return m_chart; }
    void setInvitation(const QString& invitation) { m_invitation = invitation; }
    const ChartDrawing& drawing();

signals:
    void opened(int category, int series);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void mark(int category, int series = -1);
    void paintReadout(QPainter& painter);
    QSize readoutSize() const;

    Chart m_chart;
    QString m_invitation;
    /// Null after a change of figures, size or theme.
    std::unique_ptr<ChartDrawing> m_drawing;
    int m_marked = -1;
    int m_markedSeries = -1;
};

} // namespace tiffin::ui
