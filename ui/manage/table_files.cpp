#include "ui/manage/table_files.h"

#include "ui/imports/export_dialog.h"
#include "ui/imports/import_dialog.h"
#include "ui/widgets/toast.h"

#include <QPushButton>

namespace tiffin::ui {

namespace {

template <class Dialog>
void openOn(QPushButton* button, const TableFiles& files, void (Dialog::*finished)(const QString&))
{
    QObject::connect(button, &QPushButton::clicked, &files.toast, [files, finished] {
        auto* dialog = new Dialog(files.client, files.kind, files.toast.parentWidget());
        if (const auto restaurant = files.restaurant ? files.restaurant() : std::nullopt)
            dialog->setRestaurant(*restaurant);
        QObject::connect(dialog, finished, &files.toast,
                         [toast = &files.toast](const QString& summary) { toast->tell(summary); });
        dialog->open();
    });
}

} // namespace

void TableFiles::importOn(QPushButton* button) const
{
    openOn(button, *this, &ImportDialog::imported);
}

void TableFiles::exportOn(QPushButton* button) const
{
    openOn(button, *this, &ExportDialog::exported);
}

} // namespace tiffin::ui
