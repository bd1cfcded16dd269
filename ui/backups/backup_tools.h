#pragma once

#include "client/restore_outlook.h"
#include "core/progress.h"
#include "protocol/backups.h"

namespace tiffin::ui {

/// What names files on this computer, and so is no message. A console on another computer has none of it.
struct BackupTools {
    /// The folder and the backups of a workspace, which need not open.
    std::function<BackupState(const QString& database)> list;
    /// Called off the window's thread.
    std::function<Result<RestoreOutlook>(const QString& file, const QString& database, const Progress&)>
        foresee;
    /// Closes the console, restores, and opens it again.
    std::function<void(const QString& file, const QString& database)> restore;
};

/// The open workspace, on the computer that runs it.
struct LocalWorkspace {
    QString database;
    BackupTools tools;
    /// An empty folder is the usual one.
    std::function<Result<>(const ScheduleBackups&, const QString& folder)> reschedule;
    QString usualFolder;
};

} // namespace tiffin::ui
