#pragma once

#include "protocol/directory.h"
#include "ui/forms/form_dialog.h"

namespace tiffin::ui {

/// Gives a courier the device id for a tracker app, or takes it away.
class TrackerDialog : public FormDialog {
    Q_OBJECT

public:
    TrackerDialog(Client& client, const Courier& courier, QWidget* parent);

private:
    void showOnce(const QString& courier, const QString& deviceId) const;
};

} // namespace tiffin::ui
