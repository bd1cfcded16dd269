#pragma once

#include <QDialog>

namespace tiffin::ui {

/// The photo that a courier took at a door. It deletes itself on closing.
class PhotoDialog : public QDialog {
    Q_OBJECT

public:
    PhotoDialog(int orderNumber, const QByteArray& jpeg, QWidget* parent);
};

} // namespace tiffin::ui
