#pragma once

#include "core/ids.h"
#include "protocol/backups.h"
#include "store/upgrade.h"

namespace tiffin::store {

/// What a backup says of itself, in a table that no workspace has.
struct BackupLabel {
    BackupKind kind = BackupKind::Manual;
    Time takenAt;
    /// Somebody has since opened it as a workspace and changed it.
    bool workedIn = false;

    /// None for a database that is no backup. It throws StoreError.
    static std::optional<BackupLabel> of(Connection& connection);
};

/// A copy of one database in a SQLite file that only its owner can read. It lies beside its destination under
/// a temporary name, and is removed unless it is published.
class BackupDraft {
public:
    enum class IfTaken : std::uint8_t { Refuse, Replace };
    /// What stands between the destination's name and six random letters.
    static constexpr QLatin1String mark{".partial-"};

    /// All that a database holds at one moment, in its own format. Its writers are not held up. The source
    /// and the copy `heed` the flag.
    static Result<std::unique_ptr<BackupDraft>> of(Connection& source, const QString& destination,
                                                   const Upgrade& known = {},
                                                   const std::atomic<bool>* stopping = nullptr);
    /// A copy of a backup, brought up to date. The backup is not changed, and may be read-only.
    static Result<std::unique_ptr<BackupDraft>> ofBackup(const QString& file, const QString& destination);
    ~BackupDraft();

    const QString& path() const { return m_path; }
    Connection& connection() const { return *m_connection; }

    Result<> refuseDamage() const;
    /// Gives it its name, once it is all on the disk. Without a label it is an ordinary workspace.
    Result<> publish(std::optional<BackupLabel> label, IfTaken ifTaken);

private:
    explicit BackupDraft(QString destination) : m_destination(std::move(destination)) {}

    Result<> begin(std::int64_t bytes);
    Result<> copyFile(Connection& source);
    Result<> copyTables(Connection& source, Upgrade known, const std::atomic<bool>* stopping);
    Error failure(const QString& cause) const;

    QString m_destination;
    /// Empty once it is published.
    QString m_path;
    std::unique_ptr<Connection> m_connection;
};

/// `copyCity`, and then the copy read back. It throws StoreError if that differs.
void copyAndCompare(Connection& from, CityId city, Connection& to);

} // namespace tiffin::store
