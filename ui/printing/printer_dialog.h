#pragma once

#include "ui/forms/form_dialog.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace tiffin::ui {

/// Changes a printer, or adds it if it has no id.
class PrinterDialog : public FormDialog {
    Q_OBJECT

public:
    PrinterDialog(Client& client, const Printer& printer, QWidget* parent);

signals:
    void saved(tiffin::PrinterId printer);

private:
    QCheckBox* addChoice(const char* name, const QString& label, const QString& text, bool on,
                         const QString& hint = {});
    void save();

    Client& m_client;
    Printer m_printer;
    QLineEdit* m_name;
    QLineEdit* m_host;
    QSpinBox* m_port;
    QSpinBox* m_columns;
    QComboBox* m_codePage;
    QCheckBox* m_receipts;
    QCheckBox* m_everyOrder;
    QCheckBox* m_here;
};

} // namespace tiffin::ui
