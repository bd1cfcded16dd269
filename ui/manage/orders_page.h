#pragma once

#include "ui/forms/page.h"

namespace tiffin {
class Client;
}

namespace tiffin::ui {

/// Orders to and from spreadsheets.
class OrdersPage : public FormPage {
    Q_OBJECT

public:
    explicit OrdersPage(Client& client);

private:
    void addCard(const QString& title, const QString& text, QPushButton* button);
};

} // namespace tiffin::ui
