#pragma once

#include "ui/forms/form_dialog.h"

class QComboBox;

namespace tiffin::ui {

/// Corrects the city's name, country and time zone.
class CityDialog : public FormDialog {
    Q_OBJECT

public:
    CityDialog(Client& client, QWidget* parent);

private:
    void showLocalTime();
    void save();

    Client& m_client;
    City m_before;
    QLineEdit* m_name;
    QComboBox* m_country;
    QComboBox* m_zone;
};

} // namespace tiffin::ui
