#pragma once

#include "net/api/site.h"

namespace tiffin::net {

/// Signing in and out, pairing and passwords. They go after the messages' plain routes, since the replies
/// that hold the site's address take the place of some.
void addAccessRoutes(Site& site);

} // namespace tiffin::net
