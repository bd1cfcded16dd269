#pragma once

#include "protocol/message.h"

namespace tiffin {

/// Corrects what was given when the city was founded. Its currency stays, since every amount is in it.
struct EditCity {
    static constexpr MessageInfo info{"edit_city", "POST /v1/settings/city", {Role::Administrator}};
    using Reply = Done;
    std::optional<QString> name;
    std::optional<QString> timeZone;
    std::optional<QString> country;
    TIFFIN_FIELDS(name, timeZone, country)
};

} // namespace tiffin
