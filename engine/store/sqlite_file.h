#pragma once

#include "store/connection.h"

#include <mutex>

namespace tiffin::store {

/// What all of this program's connections to one SQLite file share. Any thread may use it.
///
/// Closing any descriptor of a file drops every lock that SQLite has on it in this process. So there is just
/// this one, and it stays open for as long as a connection does.
class SqliteFile {
public:
    /// Throws StoreError if the file cannot be read.
    static std::shared_ptr<SqliteFile> at(const QString& path);
    SqliteFile(const SqliteFile&) = delete;
    SqliteFile& operator=(const SqliteFile&) = delete;
    ~SqliteFile();

    qint64 size() const;
    QByteArray head(qsizetype bytes) const;
    /// Whether any connection, of this program or another, has its log open.
    bool isInUse() const;
    /// Holds the lock by which a connection shows that, or lets go of it.
    void showInUse(bool inUse) const;

    /// False if a program has claimed it already, be it this one.
    bool claim();
    void unclaim();

    /// Once one connection has met damage, none of them writes.
    void noteDamage(const std::string& what);
    std::optional<StoreError> damage() const;

private:
    explicit SqliteFile(int descriptor) : m_descriptor(descriptor) {}

    int m_descriptor;
    mutable std::mutex m_mutex;
    bool m_claimed = false;
    std::optional<StoreError> m_damage;
};

/// Holds or frees a shared lock that belongs to this one opening of a file, and not to the process.
void shareByte(int descriptor, qint64 byte, bool held);

/// False only where permissions or a read-only disk forbid it.
bool mayWrite(const QString& path);
/// The same for a database with its side files, which may have to be made.
bool mayWriteDatabase(const QString& path);
/// Differs once the database or its log has been written.
QString stampOf(const QString& path);

/// Full or ReadOnly if that is what an `errno` means.
std::optional<StoreError::Cause> causeOfErrno(int number);

} // namespace tiffin::store
