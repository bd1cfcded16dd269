#pragma once

#include "core/ids.h"
#include "store/connection.h"

#include <atomic>

namespace tiffin::service {

struct CheckReport {
    int cities = 0;
    std::int64_t orders = 0;
    std::int64_t events = 0;
    /// A sentence for each kind of difference that was found.
    std::vector<QString> problems;
    TIFFIN_FIELDS(cities, orders, events, problems)
};

/// Verifies the database's files, and recomputes from its source all that is stored twice. It writes nothing,
/// and engines may be running meanwhile. Once another thread sets `stopping`, it soon fails.
Result<CheckReport> check(store::Connection& connection, const std::optional<std::vector<CityId>>& only = {},
                          const std::atomic<bool>* stopping = nullptr);

} // namespace tiffin::service
