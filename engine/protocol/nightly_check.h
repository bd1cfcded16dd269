#pragma once

#include "protocol/message.h"
#include "protocol/standing_rows.h"

namespace tiffin {

/// Makes the check of the city's records due now. One that is under way begins again, in case its server has
/// stopped.
struct AskForCheck {
    static constexpr MessageInfo info{"ask_for_check", "POST /v1/check", {Role::Administrator}};
    using Reply = Done;
    TIFFIN_FIELDS()
};

struct GetLastCheck {
    static constexpr MessageInfo info{"get_last_check", "GET /v1/check", {Role::Administrator}};
    using Reply = NightlyCheck;
    TIFFIN_FIELDS()
};

/// Takes on the check that is due. Of several servers that send it, one is not refused.
struct BeginCheck {
    static constexpr MessageInfo info{"begin_check", "POST /v1/check/beginning", {Role::System}};
    /// After this, its server is taken to have stopped.
    static constexpr Seconds longest = 2h;
    using Reply = NightlyCheck;
    TIFFIN_FIELDS()
};

struct FinishCheck {
    static constexpr MessageInfo info{"finish_check", "POST /v1/check/result", {Role::System}};
    using Reply = Done;
    /// As `BeginCheck` gave it.
    Time startedAt;
    std::int64_t orders = 0;
    std::int64_t events = 0;
    std::vector<QString> problems;
    TIFFIN_FIELDS(startedAt, orders, events, problems)
};

} // namespace tiffin
