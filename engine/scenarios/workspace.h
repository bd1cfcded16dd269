#pragma once

#include "client/client.h"
#include "core/progress.h"

namespace tiffin::scenarios {

class CityThread;
class WorkspaceLock;

struct WorkspaceOptions {
    /// A SQLite file or a postgresql:// URL.
    QString database;
    /// The only city to run. None runs them all.
    std::optional<CityId> city;
    /// Null is the system's. Another must outlive the workspace, and is read on the engines' threads.
    const Clock* clock = nullptr;
    Progress progress;
};

/// The cities of a database, in the order of their ids. It starts nothing and takes no lock.
Result<std::vector<City>> citiesIn(const QString& database);
/// The city of that id, or else the only one. The error lists the choices.
Result<City> chooseCity(const std::vector<City>& cities, std::optional<CityId> wanted);

/// A real database at work: each city's engine runs on a thread of its own, on its stored street map.
///
/// Only one can be open on a SQLite file, since couriers' positions live in its memory. A BackOffice can work
/// beside it.
class Workspace final : public QObject {
    Q_OBJECT

public:
    /// Any thread may open one. It then belongs to the application's.
    static Result<std::unique_ptr<Workspace>> open(const WorkspaceOptions& options);
    /// Runs the commands that were sent, and stops. Every client must be gone by then.
    ~Workspace() override;

    const QString& database() const { return m_database; }
    /// Those that run, as they were at the opening. There is at least one.
    const std::vector<City>& cities() const { return m_cities; }
    /// What was amiss at the opening but did not prevent it, such as a damaged map.
    const QStringList& notes() const { return m_notes; }
    /// Every command and query that the engines answer, in the order of their names.
    const std::vector<const MessageType*>& messageTypes() const { return m_messageTypes; }

    /// A new client of one of `cities`, whose view is already filled. Any thread with an event loop may ask,
    /// and the client belongs to that thread.
    std::unique_ptr<Client> makeClient(CityId city) const;
    /// Does what is due at the clock's time and waits for it, as the engines do by themselves four times a
    /// second. Clients hear of it through their event loops.
    void advance() const;

signals:
    /// The database failed, and the engine goes on trying. A failure that lasts is told twice a minute.
    void storeFailed(const tiffin::Error& error);

private:
    Workspace();
    Result<> start(const WorkspaceOptions& options);

    QString m_database;
    SystemClock m_systemClock;
    std::unique_ptr<WorkspaceLock> m_lock;
    std::vector<City> m_cities;
    QStringList m_notes;
    std::vector<const MessageType*> m_messageTypes;
    std::map<CityId, std::unique_ptr<CityThread>> m_threads;
};

} // namespace tiffin::scenarios
