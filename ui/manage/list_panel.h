#pragma once

#include "client/client.h"
#include "ui/forms/record_table.h"
#include "ui/widgets/refresher.h"

class QBoxLayout;
class QPushButton;

namespace tiffin::ui {

/// A table in a frame, under a search field and the buttons that act on the chosen row.
class ListPanel : public QWidget {
    Q_OBJECT

public:
    using RowAction = std::function<void(std::int64_t id)>;

    /// `name` is the table's object name.
    ListPanel(const char* name, const QString& searchPrompt, std::vector<RecordColumn> columns);

    RecordTable& table() const { return *m_table; }
    QLineEdit& search() const { return *m_search; }
    /// Has the search field filter the rows that the table holds.
    void searchInPlace();
    /// Chooses a row, clearing a search that hides it.
    void reveal(std::int64_t id);

    void addTool(QWidget* tool);
    /// It is enabled while a row is chosen.
    void addRowTool(QPushButton* button, RowAction act);
    /// The same for Edit, which Enter and a double click also do, and for Remove, which Delete also does.
    void addEdit(const char* name, const RowAction& edit);
    void addRemove(const char* name, const QString& text, const RowAction& remove);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    RecordTable* m_table;
    QLineEdit* m_search;
    QBoxLayout* m_tools;
};

/// Marks the refresher dirty whenever a row of one of these kinds changes.
template <class... Rows>
void followRows(Refresher& refresher, const Client& client)
{
    QObject::connect(&client, &Client::viewReset, &refresher, &Refresher::markDirty);
    QObject::connect(&client, &Client::eventApplied, &refresher, [&refresher](const Event& event) {
        if (std::ranges::any_of(event.changes, [](const Change& change) {
                return (std::holds_alternative<Rows>(change.row) || ...);
            }))
            refresher.markDirty();
    });
}

} // namespace tiffin::ui
