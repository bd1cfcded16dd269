#pragma once

#include "core/result.h"
#include "core/time.h"

#include <QStringList>

namespace tiffin {

/// What is in the place that a backup is restored to.
TIFFIN_ENUM(Replaced, Nothing, SameWorkspace, AnotherWorkspace, Unreadable)

/// What restoring a backup would do.
struct RestoreOutlook {
    /// For a file that is a workspace and no backup, the time of its last change.
    Time takenAt;
    std::vector<QString> cities;
    std::int64_t orders = 0;
    /// What `tiffin check` finds in the backup.
    std::vector<QString> problems;
    Replaced replaced = Replaced::Nothing;
    /// What the workspace has and the backup has not, in the cities that could be read.
    std::int64_t lostOrders = 0;
    std::int64_t lostEvents = 0;
    std::vector<QString> lostCities;
    std::vector<QString> unreadCities;
    TIFFIN_FIELDS(takenAt, cities, orders, problems, replaced, lostOrders, lostEvents, lostCities,
                  unreadCities)

    /// A sentence for each.
    QStringList consequences() const;
};

/// What was done beyond putting the backup in place.
struct RestoreReport {
    /// Where that which was replaced now is. Empty if there was nothing.
    QString keptAs;
    /// Each live order is in one of these three, by its number.
    std::vector<int> heldOrders;
    std::vector<int> unacceptedOrders;
    std::vector<int> standingOrders;
    int droppedPrintJobs = 0;
    int revokedKeys = 0;
    int erasedCustomers = 0;
    /// Those of the customers to be erased again who have a live order in the backup, by the order's number.
    std::vector<int> unerasedOrders;
    TIFFIN_FIELDS(keptAs, heldOrders, unacceptedOrders, standingOrders, droppedPrintJobs, revokedKeys,
                  erasedCustomers, unerasedOrders)

    /// A sentence for each thing that a person should know or do.
    QStringList notes() const;
};

} // namespace tiffin
