#pragma once

#include "ui/backups/backup_tools.h"
#include "ui/forms/form_dialog.h"

namespace tiffin::ui {

/// How often backups are taken, how many are kept and, for a local workspace, where.
class ScheduleDialog : public FormDialog {
    Q_OBJECT

public:
    ScheduleDialog(Client& client, const BackupState& state, const std::optional<LocalWorkspace>& local,
                   QWidget* parent);
};

} // namespace tiffin::ui
