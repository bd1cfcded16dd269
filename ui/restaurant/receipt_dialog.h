#pragma once

#include "protocol/counter.h"
#include "ui/bills/amount_sheet.h"
#include "ui/forms/form_dialog.h"
#include "ui/widgets/refresher.h"

namespace tiffin::ui {

class RecordTable;

/// An order's receipt with what has been adjusted beside it, live or past. Here a line is voided or
/// substituted, and a refund is recorded.
class ReceiptDialog : public FormDialog {
    Q_OBJECT

public:
    ReceiptDialog(Client& client, const Order& order, const QString& customer, QWidget* parent);

private:
    void addButtons();
    void reload();
    void presentButtons();
    std::vector<AmountRow> sums() const;
    std::vector<AmountRow> changes() const;
    QString describe(const Adjustment& adjustment) const;
    void adjustChosen(AdjustmentKind kind);
    void askToRefund();

    Client& m_client;
    Actor m_staff;
    OrderRecord m_record;
    RecordTable* m_lines;
    AmountSheet* m_sums;
    AmountSheet* m_changes;
    QPushButton* m_void = nullptr;
    QPushButton* m_substitute = nullptr;
    QPushButton* m_refund = nullptr;
    Refresher m_refresher;
};

} // namespace tiffin::ui
