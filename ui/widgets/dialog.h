#pragma once

#include <QDialog>

namespace tiffin::ui {

/// What every dialog is: Tab follows its layout.
class Dialog : public QDialog {
    Q_OBJECT

public:
    using QDialog::QDialog;

protected:
    bool focusNextPrevChild(bool next) override;
};

} // namespace tiffin::ui
