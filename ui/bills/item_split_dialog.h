#pragma once

#include "protocol/billing.h"
#include "ui/forms/form_dialog.h"

class QScrollArea;
class QSpinBox;

namespace tiffin::ui {

/// Gives each dish of a bill to one payer or shares it among several. It begins with the split that the bill
/// has, or else with the guests' seats.
class ItemSplitDialog : public FormDialog {
    Q_OBJECT

public:
    ItemSplitDialog(Client& client, const BillRecord& record, QWidget* parent);

private:
    struct Dealt {
        VisitItem item;
        /// By payer.
        std::vector<int> shares;
    };

    void takeParts();
    void takeSeats();
    void setPayers(int count);
    void layOut();
    QPushButton* makeShareButton(std::size_t row, std::size_t payer);
    void deal(Dealt& row, std::size_t payer);
    void showShares();
    SplitBill split() const;

    Bill m_bill;
    int m_guests;
    std::vector<Dealt> m_rows;
    /// The seat of each payer, if they came from the seats.
    std::vector<int> m_seats;
    QSpinBox* m_payers;
    QScrollArea* m_sheet;
    std::vector<Label*> m_names;
    std::vector<Label*> m_sums;
    /// Row by row.
    std::vector<QPushButton*> m_buttons;
};

} // namespace tiffin::ui
