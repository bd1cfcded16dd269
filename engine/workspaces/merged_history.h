#pragma once

#include "workspaces/city_roll.h"

#include <set>

namespace tiffin::workspaces {

struct HistorySources {
    QString home;
    std::vector<shards::CityRoute> routes;
    /// The databases that are known not to answer, and so are not waited for.
    std::set<QString> silent;

    static HistorySources of(const CityRoll::Reading& roll);
};

/// A page of the orders of a customer of the city `asked`, from just the cities that the directory names for
/// their phone. It waits for the databases, but only three seconds for any.
Result<CustomerHistoryPage> readMergedHistory(const HistorySources& sources, CityId asked,
                                              const GetCustomerHistory& query);

} // namespace tiffin::workspaces
