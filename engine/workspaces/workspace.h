#pragma once

#include "client/client.h"
#include "core/progress.h"

namespace tiffin::net::redis {
class PositionExchange;
}

namespace tiffin::workspaces {

class BackupKeeper;
class CityClients;
class CityRoll;
class Supervisor;

/// Lets a console or a server start before it backs up.
inline constexpr Millis usualBackupGrace = 30s;

struct WorkspaceOptions {
    /// The home: a SQLite file or a postgresql:// URL.
    QString database;
    /// The only city to run. None runs them all.
    std::optional<CityId> city;
    /// Null is the system's. Another must outlive the workspace, and is read on the engines' threads.
    const Clock* clock = nullptr;
    Progress progress;
    /// Null keeps the positions of couriers in this program alone.
    std::shared_ptr<net::redis::PositionExchange> positions;
    /// How long after opening the first scheduled backup may be taken. None follows no schedule.
    std::optional<Millis> backupsAfter;
};

/// A real workspace at work: each city's engine runs on a thread of its own, on its stored street map and in
/// the database that its route names. Cities that are added, stopped, started or moved meanwhile are
/// followed.
///
/// Only one can be open on a SQLite file, since couriers' positions live in its memory. A BackOffice can work
/// beside it.
class Workspace final : public QObject {
    Q_OBJECT

public:
    /// Any thread may open one. It then belongs to the application's. It fails for the home database and the
    /// cities in it, and goes on without those of any other.
    static Result<std::unique_ptr<Workspace>> open(const WorkspaceOptions& options);
    /// Runs the commands that were sent, and stops. Every client must be gone by then.
    ~Workspace() override;

    const QString& database() const { return m_database; }
    net::redis::PositionExchange* positions() const { return m_positions.get(); }
    BackupKeeper& backups() const { return *m_backups; }
    /// Those that run now, as they were when they opened. There may be none.
    std::vector<City> cities() const;
    /// The city of that id, or else the first that runs. The error says why it does not.
    Result<City> runningCity(std::optional<CityId> wanted = {}) const;
    /// What is amiss but does not stop the rest, such as a damaged map or a city that cannot be reached.
    QStringList notes() const;
    /// Every command and query that the engines answer, in the order of their names.
    const std::vector<const MessageType*>& messageTypes() const { return m_messageTypes; }

    /// Any thread with an event loop may ask, and the clients belong to that thread.
    std::unique_ptr<CityClients> makeClients() const;
    /// The same for a short errand in one of `cities`, which cannot be stopped while this client lasts.
    std::unique_ptr<Client> makeClient(CityId city) const;
    /// Does what is due at the clock's time and waits for it, as the engines do by themselves four times a
    /// second. Clients hear of it through their event loops.
    void advance() const;

signals:
    /// The database failed, and the engine goes on trying. A failure that lasts is told twice a minute.
    void storeFailed(const tiffin::Error& error);
    /// A city has stopped running or runs again, or a backup has failed.
    void noted(const QString& news);

private:
    Workspace();
    Result<> start(const WorkspaceOptions& options);
    Result<> awaitCities(const Progress& progress) const;

    QString m_database;
    const Clock* m_clock = nullptr;
    std::vector<const MessageType*> m_messageTypes;
    std::shared_ptr<net::redis::PositionExchange> m_positions;
    std::shared_ptr<CityRoll> m_roll;
    std::unique_ptr<Supervisor> m_supervisor;
    std::unique_ptr<BackupKeeper> m_backups;
};

} // namespace tiffin::workspaces
