#pragma once

#include "core/ids.h"
#include "protocol/table_kind.h"

#include <QDialog>

namespace tiffin {
class Client;
}

namespace tiffin::ui {

/// Takes a CSV file or a workbook, shows its rows as they are understood, and imports all of them or none.
/// It deletes itself when it closes.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Client& client, TableKind kind, QWidget* parent = nullptr);

    /// Whose dishes or orders the rows are, where they do not say.
    void setRestaurant(RestaurantId restaurant);
    void openFile(const QString& path);

signals:
    /// With a sentence that says what was added and changed.
    void imported(const QString& summary);
};

} // namespace tiffin::ui
