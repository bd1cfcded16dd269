#pragma once

#include "client/workspace_plan.h"
#include "core/progress.h"

namespace tiffin::workspaces {

/// The console needs no key, and can issue them later.
enum class FirstKey : std::uint8_t { None, Issue, IssueForAllCities };

struct Founded {
    City city;
    /// An administrator's. It cannot be shown again.
    QString apiKey;
    int restaurants = 0;
    /// A sentence for each eatery that could not become a restaurant.
    QStringList leftOut;
};

/// Whether the city could be added to the database, asked before a long read of its map. It adds nothing.
Result<> checkFounding(const QString& database, const City& city);
/// Makes a workspace, or one more city in it. A failure or a cancel leaves nothing of it behind.
Result<Founded> foundWorkspace(const WorkspacePlan& plan, FirstKey key, const Progress& progress = {});
/// The same, with the city in the database `shard` and only its route in the plan's.
Result<Founded> foundInShard(const WorkspacePlan& plan, const QString& shard, FirstKey key,
                             const Progress& progress = {});

/// Gives a city a street map in place of any that it had. Its running engine changes over by itself.
Result<> changeStreetMap(const QString& database, const City& city, const geo::StreetMap& map,
                         const Progress& progress = {});

} // namespace tiffin::workspaces
