#pragma once

#include "ui/widgets/dialog.h"

namespace tiffin::ui {

/// The photo that a courier took at a door. It deletes itself on closing.
class PhotoDialog : public Dialog {
    Q_OBJECT

public:
    PhotoDialog(int orderNumber, const QByteArray& jpeg, QWidget* parent);
};

} // namespace tiffin::ui
