#pragma once

#include "protocol/access.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/job.h"

class QCheckBox;
class QComboBox;

namespace tiffin::ui {

/// Adds an account, or edits one that has an id, with its password.
class AccountDialog : public FormDialog {
    Q_OBJECT

public:
    AccountDialog(Client& client, Account account, QWidget* parent);

signals:
    void saved(const tiffin::Account& account);

private:
    AccountKind kind() const;
    void showFieldsOfKind();
    bool check();
    void hashAndSave();
    void save(const std::optional<QString>& passwordHash);
    void finish(const Result<Account>& account, const std::optional<QString>& passwordHash);

    Client& m_client;
    /// Once it has been added, a second try edits it.
    Account m_account;
    QComboBox* m_kind;
    QLineEdit* m_name;
    QComboBox* m_restaurant;
    QComboBox* m_courier;
    QLineEdit* m_login;
    QLineEdit* m_password;
    QLineEdit* m_again;
    QCheckBox* m_allCities;
    Job m_hashing;
};

/// A list of the view's restaurants or couriers by name, with each one's id as its data.
template <class Row>
QComboBox* makeRowChoice(const char* name, const LiveView& view);

} // namespace tiffin::ui
