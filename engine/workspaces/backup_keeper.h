#pragma once

#include "store/backup_shelf.h"
#include "workspaces/errand.h"

namespace tiffin::workspaces {

/// Takes a workspace's backups as they fall due or are asked for, on a thread of its own, and prunes the old
/// ones. Any thread may call it.
class BackupKeeper {
public:
    /// Told of each backup that fails, on the keeper's thread.
    using Listener = std::function<void(const QString& trouble)>;

    /// The first scheduled backup waits for `grace`, so that the program starts first. With none, only those
    /// that are asked for are taken.
    BackupKeeper(const QString& database, const Clock& clock, std::optional<Millis> grace, Listener listener);
    /// Gives up a backup that is under way.
    ~BackupKeeper();

    /// From memory, so it does not wait for a disk that hangs.
    BackupState state() const;
    void backUpNow();
    /// With no folder, that stays as it is. An empty one is the usual.
    Result<> reschedule(const ScheduleBackups& change, const std::optional<QString>& folder = {});

    static std::vector<const MessageType*> messageTypes();
    /// To one of those.
    AnyReply answer(const Request& request);

private:
    class Rounds;

    std::shared_ptr<Rounds> m_rounds;
    Errand<bool> m_errand;
};

} // namespace tiffin::workspaces
