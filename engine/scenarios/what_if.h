#pragma once

#include "client/what_if.h"

namespace tiffin::scenarios {

/// Runs the day again on the real engine, in a nameless temporary database. It knows nothing of the
/// workspace that the day came from.
Result<WhatIfAnswer> runWhatIf(const WhatIfQuestion& question, const Progress& progress = {});
/// The same, after giving the calling thread the lowest priority for good, so that it never keeps a core from
/// live dispatch.
Result<WhatIfAnswer> runWhatIfAside(const WhatIfQuestion& question, const Progress& progress);

/// A question with the day and the map of a city in a database, which it only reads. An empty day is the
/// latest that has orders.
Result<WhatIfQuestion> askAbout(const QString& database, const City& city, const QString& day);

} // namespace tiffin::scenarios
