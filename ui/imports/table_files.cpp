#include "ui/imports/table_files.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace tiffin::ui {
namespace {

struct TableFileText {
    Q_DECLARE_TR_FUNCTIONS(TableFiles)
};

void openFileDialog(QFileDialog* dialog, std::function<void(const QString&)> chosen)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parent(), std::move(chosen));
    dialog->open();
}

} // namespace

void askTableToOpen(QWidget* parent, std::function<void(const QString&)> chosen)
{
    auto* dialog = new QFileDialog(parent, TableFileText::tr("Choose a table"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(
        {TableFileText::tr("Tables (*.csv *.tsv *.txt *.xlsx *.xlsm)"), TableFileText::tr("All files (*)")});
    openFileDialog(dialog, std::move(chosen));
}

void askWhereToSaveTable(QWidget* parent, const QString& name, std::function<void(const QString&)> chosen)
{
    auto* dialog = new QFileDialog(parent, TableFileText::tr("Save as"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({TableFileText::tr("Excel workbook (*.xlsx)"), TableFileText::tr("CSV (*.csv)")});
    dialog->setDefaultSuffix("xlsx");
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.contains("*.csv") ? "csv" : "xlsx");
    });
    openFileDialog(dialog, std::move(chosen));
}

} // namespace tiffin::ui
