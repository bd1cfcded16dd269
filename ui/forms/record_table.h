#pragma once

#include "ui/forms/record_model.h"
#include "ui/widgets/empty_state.h"

#include <QTableView>

class QLineEdit;

namespace tiffin::ui {

class ColumnFitter;

/// A table of plain text with one chosen row, which stays chosen as rows come, go and move. A click on a
/// heading sorts it; until then the rows are in the order given.
class RecordTable : public QTableView {
    Q_OBJECT

public:
    explicit RecordTable(std::vector<RecordColumn> columns, QWidget* parent = nullptr);

    void setRows(std::vector<RecordRow> rows);
    void setSearch(const QString& search);
    /// What it shows when it has no rows. It words a search that finds none by itself.
    void setEmptyState(EmptyState state);
    const RecordModel& records() const { return *m_model; }

    std::optional<std::int64_t> chosen() const;
    /// Chooses the row and scrolls to it, if it is listed.
    void choose(std::int64_t id);

signals:
    void chosenChanged();
    /// Enter or a double click.
    void opened(std::int64_t id);
    /// The Delete key.
    void removalAsked(std::int64_t id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void keepingChoice(const std::function<void()>& change);
    void tellChoice();

    RecordModel* m_model;
    ColumnFitter* m_fitter = nullptr;
    EmptyState m_empty;
    std::optional<std::int64_t> m_told;
    bool m_changing = false;
};

/// A search field above a table. Down and Enter go on to the table's first row. It does not filter: connect
/// its `textChanged` to `RecordTable::setSearch`, or to a query.
QLineEdit* makeSearchField(const QString& placeholder, RecordTable* table);

} // namespace tiffin::ui
