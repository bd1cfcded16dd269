#pragma once

#include "client/what_if.h"
#include "ui/widgets/empty_state.h"

#include <QWidget>

class QBoxLayout;
class QDate;
class QScrollArea;

namespace tiffin::ui {

class ChartCard;
class Label;
class RecordTable;

/// "Fri 15 May 2026"
QString wordsForDay(QDate date);

/// A what-if's answer: what it comes to in words, the real day beside the re-runs, and the same by hour.
class ComparisonPane : public QWidget {
    Q_OBJECT

public:
    ComparisonPane();

    /// What it shows until it has an answer.
    void setEmptyState(EmptyState state);
    void present(const WhatIfQuestion& question, const WhatIfAnswer& answer);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void presentFigures(const WhatIfAnswer& answer);
    void fitFigures();
    void presentHours(const City& city, const WhatIfAnswer& answer);

    EmptyState m_empty;
    QScrollArea* m_scroll;
    Label* m_title;
    Label* m_conclusion;
    RecordTable* m_figures;
    ChartCard* m_waits;
    ChartCard* m_losses;
    Label* m_notes;
    QBoxLayout* m_columns;
    QBoxLayout* m_charts;
};

} // namespace tiffin::ui
