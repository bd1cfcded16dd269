#pragma once

#include "core/progress.h"
#include "store/city_tables.h"
#include "store/migrations.h"
#include "tests/engine/expect.h"
#include "tests/promises/records.h"
#include "workspaces/city_upkeep.h"

namespace tiffin::test {

inline std::unique_ptr<store::Connection> reach(const QString& database)
{
    return kept(store::open(database, store::IfMissing::Refuse));
}

inline std::int64_t numberIn(const QString& database, std::string_view sql)
{
    std::int64_t number = -1;
    kept(store::connect(database, store::IfMissing::Refuse))->run(sql, {}, [&](const store::Cursor& row) {
        number = row.integer(0);
    });
    return number;
}

inline std::int64_t ordersIn(const QString& database)
{
    return numberIn(database, "SELECT COUNT(*) FROM orders");
}

inline store::CityDigest contentOf(const QString& database, CityId city = {1})
{
    const auto connection = reach(database);
    connection->begin(store::Access::Read);
    return store::digestOf(*connection, city);
}

inline QString problemsIn(const QString& home)
{
    const auto report = kept(workspaces::checkWorkspace(home));
    return QStringList(report.problems.begin(), report.problems.end()).join(u' ');
}

inline QString filesIn(const QString& folder)
{
    return QDir(folder).entryList(QDir::Files | QDir::Hidden, QDir::Name).join(u' ');
}

/// Overwrites the middle of a file that nothing has open.
inline void spoil(const QString& file)
{
    auto bytes = bytesIn(file);
    std::fill(bytes.begin() + 4096, bytes.begin() + bytes.size() / 2, '\x5a');
    saveBytes(file, bytes);
}

/// Goes on until the step of that name.
inline Progress upTo(const QString& last)
{
    return [last](const QString& step, double) { return step != last; };
}

} // namespace tiffin::test
