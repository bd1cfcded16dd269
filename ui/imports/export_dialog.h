#pragma once

#include "protocol/tables.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/job.h"

class QComboBox;

namespace tiffin::ui {

class RestaurantChoice;

/// Saves a table as CSV or as a workbook. It deletes itself when it closes.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    ExportDialog(Client& client, TableKind kind, QWidget* parent = nullptr);

    /// Keeps a menu or orders to one restaurant's.
    void setRestaurant(RestaurantId restaurant);
    /// As the file's name ends: .csv or .xlsx.
    void saveAs(const QString& path);

signals:
    void exported(const QString& summary);

private:
    void fetch(const ExportTable& query);
    void write();
    void giveUp(const Error& error);

    Client& m_client;
    TableKind m_kind;
    RestaurantChoice* m_restaurant = nullptr;
    QComboBox* m_period = nullptr;
    Label* m_progress = nullptr;
    QString m_path;
    std::vector<ExportedRow> m_rows;
    Job m_job;
};

} // namespace tiffin::ui
