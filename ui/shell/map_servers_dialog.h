#pragma once

#include "ui/forms/form_dialog.h"

namespace tiffin::ui {

/// Names the servers of this computer's map tiles and online address search.
class MapServersDialog : public FormDialog {
    Q_OBJECT

public:
    explicit MapServersDialog(QWidget* parent);
};

} // namespace tiffin::ui
