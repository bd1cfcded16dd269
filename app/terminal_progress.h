#pragma once

#include "core/progress.h"

namespace tiffin::app {

/// Tells of long work on standard error, about once a second. From now on Ctrl+C or SIGTERM cancels the work
/// instead of killing the program; a second one kills it.
Progress terminalProgress();

} // namespace tiffin::app
