#pragma once

#include <QIODevice>

#include <set>

namespace tiffin::store {

/// What a write-ahead log holds, by SQLite's file format.
struct LogSurvey {
    /// Commits that were acknowledged cannot be read. SQLite would drop them without a word, as it drops the
    /// unfinished end that a crash leaves.
    bool broken = false;
    qint64 pageSize = 0;
    /// The database's length after the last commit; zero if there is none.
    qint64 databasePages = 0;
    std::set<qint64> pages;

    /// Whether a database file of this length, with the log, has every page.
    bool completes(qint64 fileSize) const;
};

/// Damage to the last commit alone looks like a write that a power cut tore, and passes.
LogSurvey surveyLog(QIODevice& log);

} // namespace tiffin::store
