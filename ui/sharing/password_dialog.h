#pragma once

#include "ui/forms/form_dialog.h"

namespace tiffin::ui {

/// Changes the password of whoever is signed in on another machine's engine.
class PasswordDialog : public FormDialog {
    Q_OBJECT

public:
    PasswordDialog(Client& client, QWidget* parent);
};

} // namespace tiffin::ui
