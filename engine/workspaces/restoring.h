#pragma once

#include "client/restore_outlook.h"
#include "core/progress.h"

namespace tiffin::workspaces {

struct RestoreOrder {
    QString file;
    /// A workspace's home, or a place for one.
    QString database;
    /// Nothing has happened since the backup, so it is put in place row for row.
    bool asItIs = false;
};

struct Restored {
    RestoreOutlook outlook;
    RestoreReport report;
};

/// Checks the backup, and says what restoring it would lose. It changes nothing, and the workspace may be
/// running.
Result<RestoreOutlook> foreseeRestore(const RestoreOrder& order, const Progress& progress = {});

/// Checks the backup, keeps what is in its place, and puts it there, all or nothing. Every city comes to live
/// in the home. It is refused while any program runs the workspace, this one too.
Result<Restored> restoreBackup(const RestoreOrder& order, const Progress& progress = {});

} // namespace tiffin::workspaces
