#pragma once

#include "protocol/billing.h"
#include "ui/forms/form_dialog.h"
#include "ui/widgets/refresher.h"

class QStackedWidget;

namespace tiffin::ui {

class BillTermsForm;
class PartsPanel;
class RecordTable;
class AmountSheet;

/// A table's bill, from its preview to its last payment. It follows what others do to the same table
/// meanwhile.
class BillDialog : public FormDialog {
    Q_OBJECT

public:
    /// The visit must be live.
    BillDialog(Client& client, VisitId visit, QWidget* parent);
    /// A bill that is over, to read, print or refund.
    BillDialog(Client& client, const PaidBill& paid, QWidget* parent);

private:
    BillDialog(Client& client, const Visit& visit, BillId bill, QWidget* parent);

    void addButtons();
    void note(const Event& event);
    void reload();
    void present(Result<BillRecord> record);
    void presentButtons();
    const VisitItem* chosenItem() const;

    void askToMake();
    void split(SplitKind kind, int ways);
    void askToComp();
    void askToRefund();

    /// Sends a command and stays open.
    template <Message M>
    void act(M command);

    Client& m_client;
    Actor m_staff;
    VisitId m_visit;
    /// The latest that was made and not reopened.
    BillId m_bill;
    std::optional<BillRecord> m_record;
    int m_asked = 0;
    RecordTable* m_items;
    AmountSheet* m_sums;
    QStackedWidget* m_side;
    BillTermsForm* m_terms;
    PartsPanel* m_parts;
    QPushButton* m_comp = nullptr;
    QPushButton* m_reopen = nullptr;
    QPushButton* m_refund = nullptr;
    QPushButton* m_print = nullptr;
    QPushButton* m_pdf = nullptr;
    Refresher m_refresher;
};

} // namespace tiffin::ui
