#pragma once

#include "core/progress.h"
#include "store/backup_draft.h"

#include <atomic>

namespace tiffin::workspaces {

struct BackupOrder {
    /// The workspace's home. A shard gives a backup of its own cities.
    QString database;
    /// Empty is a new file on the workspace's shelf.
    QString file;
    store::BackupLabel label{BackupKind::Manual, SystemClock().now()};
    store::BackupDraft::IfTaken ifTaken = store::BackupDraft::IfTaken::Refuse;
    /// Whether a city whose shard cannot be reached keeps its route, and does not fail the backup.
    bool passesOverOutages = false;
    /// Once another thread sets it, the backup soon fails.
    const std::atomic<bool>* stopping = nullptr;
};

struct BackupReport {
    QString file;
    Time takenAt;
    std::int64_t bytes = 0;
    int cities = 0;
    std::int64_t orders = 0;
    std::int64_t events = 0;
    /// What `tiffin check` finds in the copy, and so in the workspace. The copy is kept all the same.
    std::vector<QString> problems;
    TIFFIN_FIELDS(file, takenAt, bytes, cities, orders, events, problems)
};

/// Copies every city into one SQLite file that opens as a workspace, while they run. Each database is read at
/// one moment. The file gets its name only once it is whole and checked.
Result<BackupReport> takeBackup(const BackupOrder& order, const Progress& progress = {});

/// Whether `file` is the SQLite database at `database`, or one of its side files, by any name.
bool belongsToDatabase(const QString& file, const QString& database);

} // namespace tiffin::workspaces
