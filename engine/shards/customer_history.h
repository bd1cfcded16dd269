#pragma once

#include "protocol/cities.h"
#include "store/handlers.h"

namespace tiffin::shards {

/// A place in the order of all cities' orders. A page holds what comes below it.
struct HistoryKey {
    std::int64_t placedAt = std::numeric_limits<std::int64_t>::max();
    std::int64_t city = 0;
    std::int64_t order = 0;

    auto operator<=>(const HistoryKey&) const = default;
};

/// Where the query's page begins, or what is wrong with its cursor or its limit.
Result<HistoryKey> startOf(const GetCustomerHistory& query);
/// In E.164. An erased customer is not found.
Result<QString> phoneOf(store::Transaction& tx, CustomerId customer);
/// The city's share of a page, and one more. None if the city does not know that phone.
std::optional<std::vector<PastOrder>> ordersOf(store::Transaction& tx, const QString& phone, HistoryKey below,
                                               int limit);
/// Sorts the cities' shares and cuts them to one page.
void cutToPage(CustomerHistoryPage& history, int limit);

/// An engine answers for its own city alone. A workspace's clients answer for all.
void addHistoryHandler(store::Handlers& handlers);

} // namespace tiffin::shards
