#pragma once

#include "protocol/directory.h"
#include "ui/forms/form_dialog.h"

class QComboBox;
class QSpinBox;

namespace tiffin::ui {

/// Adds a courier, or edits one who has an id.
class CourierDialog : public FormDialog {
    Q_OBJECT

public:
    CourierDialog(Client& client, Courier courier, QWidget* parent);

signals:
    void saved(tiffin::CourierId courier);

private:
    void save();

    Client& m_client;
    Courier m_before;
    QLineEdit* m_name;
    QLineEdit* m_phone;
    QComboBox* m_vehicle;
    QSpinBox* m_capacity;
    QComboBox* m_employer;
};

} // namespace tiffin::ui
