#pragma once

#include "core/fields.h"

namespace tiffin::ui {

TIFFIN_ENUM(View, Dispatch, Restaurant, Kitchen, Manage)

} // namespace tiffin::ui
