#pragma once

#include "shards/city_lock.h"
#include "shards/routing.h"
#include "store/backup_draft.h"
#include "store/lock_file.h"
#include "store/workspace_lock.h"
#include "workspaces/lost_stretch.h"

namespace tiffin::workspaces {

/// The database that a backup is to replace, with its shards. It may be missing, empty or damaged.
class RestorePlace {
public:
    /// Alone keeps every console and server off it, and fails if one is on it.
    enum class Hold : std::uint8_t { Looking, Alone };

    /// Refuses another program's database.
    static Result<std::unique_ptr<RestorePlace>> open(const QString& database, Hold hold);

    bool holdsWorkspace() const { return !m_routes.empty(); }
    /// Fills in the outlook's losses, and gives those of each city that can be read.
    Result<std::map<CityId, LostStretch>> compare(store::Connection& backup, RestoreOutlook& outlook);
    /// Puts the copy in its place, or fails and changes nothing. An unreadable file is kept beside it.
    Result<> receive(store::BackupDraft& copy, RestoreReport& report);

private:
    explicit RestorePlace(QString database) : m_database(std::move(database)) {}

    Result<> openHome();
    Result<> holdName();
    Result<> holdCities();
    /// Null if it cannot be reached.
    store::Connection* connectionTo(const shards::CityRoute& route);
    Result<> refuseStrangeShard(store::Connection& backup);
    Result<> replaceRows(store::Connection& copy);
    Result<> replaceFile(store::BackupDraft& copy, RestoreReport& report) const;
    void retireShards(const std::vector<shards::CityRoute>& routes);

    QString m_database;
    bool m_unreadable = false;
    /// When it was compared. An import takes no lock, and may add more.
    std::int64_t m_eventsSeen = 0;
    std::unique_ptr<store::WorkspaceLock> m_fileLock;
    /// In its stead, where the file is missing.
    std::unique_ptr<store::LockFile> m_nameLock;
    /// Null for a file that is missing or unreadable.
    std::unique_ptr<store::Connection> m_home;
    std::map<QString, std::unique_ptr<store::Connection>> m_shards;
    std::vector<shards::CityRoute> m_routes;
    std::vector<std::unique_ptr<shards::CityLock>> m_cityLocks;
};

} // namespace tiffin::workspaces
