#pragma once

#include "ui/forms/form_dialog.h"

namespace tiffin::ui {

/// The version, where this user's files are, and whose libraries and data Tiffin uses.
class AboutDialog : public FormDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
};

} // namespace tiffin::ui
