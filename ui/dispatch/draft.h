#pragma once

#include "core/ids.h"

#include <optional>
#include <vector>

namespace tiffin::ui {

enum class Intent : std::uint8_t { Assign, Batch, Split, Unassign, Hold, Release, Reorder };

/// An override that the dispatcher has in mind.
struct Draft {
    Intent intent = Intent::Assign;
    std::vector<OrderId> orders;
    /// None takes the best.
    std::optional<CourierId> courier;
};

} // namespace tiffin::ui
