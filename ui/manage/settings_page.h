#pragma once

#include "ui/forms/page.h"

class QScrollArea;

namespace tiffin {
class Client;
}

namespace tiffin::ui {

class SettingsForm;

/// The city's settings. They follow others' changes until the user makes one.
class SettingsPage : public FormPage {
    Q_OBJECT

public:
    explicit SettingsPage(Client& client);

private:
    void load();
    void follow();
    void showEdited();
    void save();

    Client& m_client;
    SettingsForm* m_form;
    QScrollArea* m_scroll;
    QPushButton* m_editCity;
    QPushButton* m_discard;
    QPushButton* m_save;
};

} // namespace tiffin::ui
