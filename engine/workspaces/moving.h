#pragma once

#include "core/fields.h"
#include "core/ids.h"
#include "core/progress.h"
#include "core/result.h"

namespace tiffin::workspaces {

struct Moved {
    QString city;
    /// Its id where it is now. It changes only on joining a workspace in which the old one is taken.
    CityId cityId;
    CityId formerId;
    /// Without their passwords.
    QString from;
    QString to;
    /// The database was another workspace's, to which the city now belongs.
    bool joined = false;
    /// It stays so until somebody starts it.
    bool stopped = false;
    /// Of the copy that this run verified. Zero and empty if it only finished an earlier one, or had nothing
    /// to do.
    int tables = 0;
    std::int64_t rows = 0;
    QString logDigest;
    TIFFIN_FIELDS(city, cityId, formerId, from, to, joined, stopped, tables, rows, logDigest)
};

/// Moves a city that no server runs to the database `target`, which is made if it is a missing file.
///
/// The source is sealed, copied in one transaction, and compared with its copy; the route changes last. No
/// row of the source is changed or removed. Wherever it ends, by a cancel, a failure or a kill, the same call
/// finishes it.
Result<Moved> moveCity(const QString& home, std::optional<CityId> city, const QString& target,
                       const Progress& progress = {});

} // namespace tiffin::workspaces
