#pragma once

#include "core/fields.h"

namespace tiffin {

/// What a table that is imported or exported holds.
TIFFIN_ENUM(TableKind, Restaurants, Menu, Couriers, Orders)

} // namespace tiffin
