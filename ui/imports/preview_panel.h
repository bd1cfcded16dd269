#pragma once

#include "protocol/catalog.h"
#include "protocol/tables.h"

#include <QWidget>

class QListWidget;

namespace tiffin::ui {

class Label;
class RecordTable;

/// An import's rows as they are understood ("preview"), above its errors and warnings by line ("remarks").
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    explicit PreviewPanel(TableKind kind, QWidget* parent = nullptr);

    /// `read` are the columns that the file has.
    void present(const ImportReport& report, const std::vector<Column>& read, const City& city);
    /// Why there are no rows to show.
    void refuse(const QString& reason);

private:
    void showRows(const ImportReport& report, const std::vector<Column>& read, const City& city);
    void showRemarks(const ImportReport& report);

    TableKind m_kind;
    RecordTable* m_rows;
    Label* m_remarksTitle;
    QListWidget* m_remarks;
};

} // namespace tiffin::ui
