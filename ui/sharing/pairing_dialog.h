#pragma once

#include "protocol/access.h"
#include "ui/forms/form_dialog.h"

class QButtonGroup;

namespace tiffin::ui {

class CopyField;
class QrView;

/// Shows a new pairing code with its link and the time that it has left, and says when a device has used it.
class PairingDialog : public FormDialog {
    Q_OBJECT

public:
    PairingDialog(Client& client, const Account& account, QWidget* parent);
    /// These two make the account if there is none.
    PairingDialog(Client& client, const Courier& courier, QWidget* parent);
    PairingDialog(Client& client, const Restaurant& restaurant, QWidget* parent);

private:
    template <Message M>
    PairingDialog(Client& client, const QString& title, M command, QWidget* parent);

    void layOut();
    void take(const Result<PairingCode>& code);
    void lookForDevice(const Account& account);
    void present();
    QString advice(bool forConsole) const;

    Client& m_client;
    std::function<void()> m_renew;
    std::optional<PairingCode> m_code;
    std::optional<QString> m_pairedWith;
    QString m_shownLink;
    QWidget* m_choice;
    QButtonGroup* m_targets;
    QrView* m_qr;
    Label* m_advice;
    Label* m_text;
    Label* m_standing;
    CopyField* m_link;
};

} // namespace tiffin::ui
