#pragma once

#include "service/check.h"
#include "store/migrations.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

namespace tiffin::test {

/// "done", or the refusal's code, so that a failed comparison shows it.
template <class T>
QString outcomeOf(const Result<T>& result)
{
    return result ? "done" : QString::fromStdString(nameOf(result.error().code));
}

template <class T>
QString refusalOf(const Result<T>& result)
{
    return result ? "done" : result.error().message;
}

/// A connection that goes around the engine, as another program's would.
inline std::unique_ptr<store::Connection> connectTo(const Town& town)
{
    return std::move(store::open(town.database().location(), store::IfMissing::Refuse).value());
}

inline std::int64_t countRows(const Town& town, const std::string& from)
{
    std::int64_t count = 0;
    connectTo(town)->run("SELECT COUNT(*) FROM " + from, {},
                         [&](const store::Cursor& row) { count = row.integer(0); });
    return count;
}

/// What `tiffin check` finds; empty if nothing.
inline QString problemsIn(const Town& town)
{
    const auto report = service::check(*connectTo(town));
    return report ? QStringList(report->problems.begin(), report->problems.end()).join(u' ')
                  : report.error().message;
}

inline CitySettings withoutOffers()
{
    return {.offers = false};
}

} // namespace tiffin::test
