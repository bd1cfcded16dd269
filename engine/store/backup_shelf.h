#pragma once

#include "store/backup_draft.h"

namespace tiffin::store {

/// Where this user of this machine keeps one workspace's backups, and on what schedule. None of it is in the
/// workspace, so it is known when that is damaged or in an old format, and a restore does not change it.
class BackupShelf {
public:
    struct Settings {
        BackupSchedule schedule;
        /// Empty is the usual one.
        QString folder;
        TIFFIN_FIELDS(schedule, folder)
    };

    explicit BackupShelf(const QString& database);

    /// Until some are saved, backups are on for a file and off for a server.
    Settings settings() const;
    /// Refuses a folder that cannot be written.
    Result<> save(const Settings& settings) const;
    /// Under the user's data folder. It holds the settings.
    const QString& usualFolder() const { return m_usualFolder; }
    Result<> makeUsualFolder() const;
    QString folder() const;

    /// This workspace's, by their names, newest first.
    std::vector<BackupEntry> list() const;
    /// The path for a new one. A chosen folder that is missing may be an absent disk, and so is not made.
    Result<QString> placeFor(const BackupLabel& label) const;
    /// Removes the oldest of the kind of `newest`, down to the number that is kept, and drafts that a killed
    /// program left. A file stays unless it says inside that it is that backup, and nobody has worked in it.
    void prune(const BackupLabel& newest) const;

private:
    QString nameFor(BackupKind kind, Time at) const;

    bool m_onServer;
    /// What its backups' names begin with.
    QString m_stem;
    QString m_usualFolder;
};

} // namespace tiffin::store
