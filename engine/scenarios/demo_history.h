#pragma once

#include "core/progress.h"
#include "simulation/world.h"

/// A demo's earlier weeks take the real engine most of a minute to live through. So they are simulated once
/// and kept on a shelf, in a folder named for the city and the schema, and each demo starts from a copy.
namespace tiffin::scenarios {

/// The database in a history's folder, or in a copy of it.
QString historyDatabaseIn(const QString& folder);

/// The folder of the world's history on the first shelf that has it. Empty if none does.
QString findHistory(const simulation::World& world, const QStringList& shelves);

/// Simulates the world's past and shelves it, unless it is there already. It appears whole or not at all, and
/// the shelf keeps only the newest `kept`.
Result<> shelveHistory(const simulation::World& world, const QString& shelf, int kept,
                       const Progress& progress);

Result<> copyHistory(const QString& history, const QString& folder);

} // namespace tiffin::scenarios
