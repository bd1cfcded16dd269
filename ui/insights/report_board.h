#pragma once

#include "ui/insights/exhibits.h"
#include "ui/widgets/empty_state.h"

#include <QScrollArea>

class QBoxLayout;
class QGridLayout;

namespace tiffin::ui {

class ChartCard;
class HeadlineRow;
class Label;
class ListCard;

/// A report's headlines, charts, lists and notes. It keeps its cards from one report to the next, so that a
/// refresh loses neither the focus nor the place.
class ReportBoard : public QScrollArea {
    Q_OBJECT

public:
    explicit ReportBoard(QWidget* parent = nullptr);

    void present(CityReport report, std::vector<Headline> headlines);
    /// Shows this in place of a report.
    void setEmptyState(EmptyState state);

signals:
    void opened(const tiffin::ui::Opening& opening);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void presentCharts();
    void presentLists();
    void open(std::size_t table, std::size_t row, std::optional<std::size_t> column);

    CityReport m_report;
    std::vector<Exhibit> m_exhibits;
    /// The table that each list shows.
    std::vector<std::size_t> m_listed;
    EmptyState m_empty;
    HeadlineRow* m_headlines;
    QGridLayout* m_grid;
    QBoxLayout* m_listColumn;
    Label* m_notes;
    std::vector<ChartCard*> m_charts;
    std::vector<ListCard*> m_lists;
};

} // namespace tiffin::ui
