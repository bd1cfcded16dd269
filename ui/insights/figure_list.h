#pragma once

#include "ui/insights/chart.h"

#include <QWidget>

namespace tiffin::ui {

class RecordTable;

/// The style sheet of a table that lies on a card.
inline constexpr auto seeThroughTable =
    "QTableView, QHeaderView, QHeaderView::section { background: transparent; }"
    "QHeaderView::section { padding-right: 0; }";

/// Shows a table of figures whose columns may change. One click opens a row, as it does a bar.
class FigureList : public QWidget {
    Q_OBJECT

public:
    explicit FigureList(QWidget* parent = nullptr);

    void present(const FigureTable& figures);
    void setSearch(const QString& search);

signals:
    /// `column` is that of the click, or 0 for Enter.
    void opened(std::int64_t id, int column);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    RecordTable* m_table = nullptr;
    QString m_search;
};

} // namespace tiffin::ui
