#pragma once

#include "core/ids.h"
#include "protocol/table_kind.h"

#include <QDialog>

namespace tiffin {
class Client;
}

namespace tiffin::ui {

/// Saves a table as CSV or as a workbook. It deletes itself when it closes.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Client& client, TableKind kind, QWidget* parent = nullptr);

    /// Keeps a menu or orders to one restaurant's.
    void setRestaurant(RestaurantId restaurant);
    /// As the file's name ends: .csv or .xlsx.
    void saveAs(const QString& path);

signals:
    void exported(const QString& summary);
};

} // namespace tiffin::ui
