#pragma once

#include "protocol/pay.h"
#include "ui/forms/form_dialog.h"

class QCheckBox;

namespace tiffin::ui {

class Sheet;

class CorrectionDialog : public FormDialog {
    Q_OBJECT

public:
    CorrectionDialog(Client& client, CourierId courier, const QString& name, QWidget* parent);
};

/// Shows a balance and settles exactly that. If it has changed meanwhile, it shows the new one.
class SettleDialog : public FormDialog {
    Q_OBJECT

public:
    SettleDialog(Client& client, Balance balance, QWidget* parent);

signals:
    void settled(const tiffin::Settlement& settlement);

private:
    void present();
    void settle();

    Client& m_client;
    Balance m_balance;
    Sheet* m_sums;
    QCheckBox* m_signOff;
};

} // namespace tiffin::ui
