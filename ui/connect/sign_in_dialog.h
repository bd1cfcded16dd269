#pragma once

#include "client/pairing.h"
#include "ui/forms/form_dialog.h"

namespace tiffin::ui {

/// Asks where another computer's Tiffin is, and for a pairing code or a password.
class SignInDialog : public FormDialog {
    Q_OBJECT

public:
    /// `link` is one or more addresses or pairing links, and may be empty.
    SignInDialog(const QString& link, QWidget* parent);

    /// Shows a certificate that nobody vouches for. Going on pins it.
    void askToTrust(const QString& address, const QString& fingerprint);

signals:
    /// It is busy from then on.
    void given(const tiffin::Credentials& credentials);

private:
    void showFields();
    void give();

    QLineEdit* m_link;
    QPushButton* m_byCode;
    QPushButton* m_byPassword;
    QWidget* m_ways;
    QLineEdit* m_code;
    QLineEdit* m_login;
    QLineEdit* m_password;
    Label* m_warning;
    Label* m_fingerprint;
    /// The certificates that have been asked about, by address.
    std::map<QString, QString> m_shown;
};

} // namespace tiffin::ui
