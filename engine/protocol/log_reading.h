#pragma once

#include "protocol/events.h"

namespace tiffin {

struct LogStretch {
    /// Not a field, since it never leaves the process: the server filters it for each caller.
    std::vector<Event> events;
    TIFFIN_FIELDS()
};

/// Events as the database has them, which may be further than this engine has followed.
struct ReadLogStretch {
    static constexpr MessageInfo info{"read_log_stretch", "GET /v1/log/stretch", {Role::System}};
    using Reply = LogStretch;
    std::int64_t after = 0;
    int limit = 0;
    TIFFIN_FIELDS(after, limit)
};

} // namespace tiffin
