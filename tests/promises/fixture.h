#pragma once

#include "core/time.h"
#include "store/upgrade.h"

#include <QDir>
#include <QJsonValue>

namespace tiffin::test {

/// A folder such as format-1: a workspace as that format's Tiffin wrote it, and what it must read as.
class Fixture {
public:
    struct Answer {
        QString question;
        QJsonValue answer;
    };

    explicit Fixture(const QString& folder) : m_folder(folder) {}

    /// The oldest format first.
    static std::vector<Fixture> all();
    /// Writes one of the present format.
    static Fixture record(const QString& folder);
    /// Copies it into the folder of promises. One that is there stays, unless this is forced.
    bool keepIn(const QDir& promises, bool forced) const;

    int format() const;
    QString name() const { return m_folder.dirName(); }
    /// Puts home.db and shard.db in a folder.
    void unpack(const QString& folder) const;
    /// Puts the console's settings and pairings in the user's folder, and gives what they must read as.
    QString unpackSettings() const;

    Time now() const;
    std::vector<Answer> answers() const;
    QStringList emptyTables() const;
    /// The tables of `file`, home.db or shard.db, whose rows a database lacks in the recorded columns. In a
    /// database that has gathered both, only the cities' own tables can be compared.
    QStringList changedTables(const QString& file, const QString& database, bool gathered = false) const;
    /// The files up to its format that were changed, added or removed since.
    QStringList changedMigrations(const std::vector<store::MigrationFile>& files) const;

private:
    std::vector<QStringList> linesOf(const QString& name) const;

    QDir m_folder;
};

/// What this build reads in the user's settings.
QString settingsAsRead();

} // namespace tiffin::test
