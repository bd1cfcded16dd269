#pragma once

#include "ui/insights/chart.h"

#include <QFrame>

class QPushButton;
class QStackedLayout;

namespace tiffin::ui {

class ChartPlot;
class FigureList;
class Label;

/// A chart under its title, with a button that turns it into a table of the same figures.
class ChartCard : public QFrame {
    Q_OBJECT

public:
    explicit ChartCard(QWidget* parent = nullptr);

    /// Call it as often as the figures may have changed.
    void present(const Chart& chart);
    const Chart& chart() const;
    /// Says what a click does, such as "Click for its orders". Without it the chart does not invite one.
    void setInvitation(const QString& invitation);
    void showTable(bool shown);

signals:
    /// A click or Enter, on the chart or in its table. `series` is -1 unless one bar among several, or
    /// one cell, was hit.
    void opened(int category, int series);

private:
    Label* m_title;
    Label* m_note;
    QPushButton* m_asTable;
    QStackedLayout* m_faces;
    ChartPlot* m_plot;
    FigureList* m_table;
};

} // namespace tiffin::ui
