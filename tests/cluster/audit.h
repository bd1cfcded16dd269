#pragma once

#include "tests/cluster/crowd.h"

namespace tiffin::test {

/// What is wrong, by the promise that it breaks.
using Findings = std::map<QString, QStringList>;

/// Holds the clients' record against the only city of a database.
Findings audit(const CrowdRecord& record, const QString& database);

} // namespace tiffin::test
