#pragma once

#include "protocol/orders.h"
#include "ui/widgets/dialog.h"

namespace tiffin::ui {

/// Asks why an order is rejected, cancelled or failed. Show it with `open()`; it deletes itself on closing.
class ReasonDialog : public Dialog {
    Q_OBJECT

public:
    /// `orders` names them, as in "#12". The reasons on offer are those that suit the move to `to`.
    ReasonDialog(Status to, const QString& orders, QWidget* parent);

    /// Puts a widget between the title and the reasons, such as what the move will do to other orders.
    void addDetail(QWidget* detail);

signals:
    void reasonGiven(tiffin::EndReason reason, const QString& note);
};

} // namespace tiffin::ui
