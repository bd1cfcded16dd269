#pragma once

#include "core/time.h"

#include <QStringList>

namespace tiffin::test {

/// A workspace that uses every table: Pune at home in the middle of its second evening, and Goa in a shard.
struct FullWorkspace {
    /// When Pune's engine stopped.
    Time now;
    /// What is worth asking of it, as `Reading::ask` takes them.
    QStringList questions;
};

/// Has the real engine write home.db and shard.db in a folder. The test's database must be SQLite.
FullWorkspace writeFullWorkspace(const QString& folder);

} // namespace tiffin::test
