#pragma once

#include "ui/forms/form_dialog.h"
#include "ui/forms/record_model.h"
#include "ui/widgets/refresher.h"

class QComboBox;

namespace tiffin::ui {

class RecordTable;

/// The jobs that wait for a printer, to send to another or to discard.
class QueueDialog : public FormDialog {
    Q_OBJECT

public:
    QueueDialog(Client& client, const Printer& printer, QWidget* parent);

private:
    void addRemedies(const Printer& printer);
    void refresh();
    RecordRow rowOf(const PrintJob& job) const;
    QString subjectOf(const PrintJob& job) const;
    void discard(const std::vector<PrintJobId>& jobs);

    Client& m_client;
    PrinterId m_printer;
    Actor m_actor;
    /// As they are shown, so that none goes unseen.
    std::vector<PrintJobId> m_jobs;
    Label* m_advice;
    RecordTable* m_table;
    QComboBox* m_other;
    std::vector<QPushButton*> m_remedies;
    Refresher m_refresher;
};

} // namespace tiffin::ui
