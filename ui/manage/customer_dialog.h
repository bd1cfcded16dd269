#pragma once

#include "protocol/directory.h"
#include "ui/forms/form_dialog.h"

namespace tiffin::ui {

class PlaceField;

/// Adds a customer, or edits one who has an id.
class CustomerDialog : public FormDialog {
    Q_OBJECT

public:
    CustomerDialog(Client& client, Actor actor, CustomerEntry customer, QWidget* parent);

signals:
    void saved(tiffin::CustomerId customer);

private:
    void save();

    Client& m_client;
    Actor m_actor;
    CustomerEntry m_before;
    QLineEdit* m_name;
    QLineEdit* m_phone;
    PlaceField* m_place;
    QLineEdit* m_note;
};

} // namespace tiffin::ui
