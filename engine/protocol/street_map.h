#pragma once

#include "protocol/message.h"

namespace tiffin {

/// Gives the city a new street map. A map is too large for a request, so no engine answers this: only the
/// program that has read one sends it, through a door of its own.
struct ChangeStreetMap {
    static constexpr MessageInfo info{"change_street_map", "POST /v1/street_map", {Role::Administrator}};
    using Reply = Done;
    TIFFIN_FIELDS()
};

} // namespace tiffin
