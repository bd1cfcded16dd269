#pragma once

#include "protocol/actor.h"

namespace tiffin::ui {

TIFFIN_ENUM(View, Dispatch, Restaurant, Kitchen, Manage)

/// Those that an account may use. The first is the one that it starts in.
inline std::vector<View> viewsOf(const Caller& caller)
{
    if (caller.kind == AccountKind::Administrator || caller.kind == AccountKind::Dispatcher)
        return {View::Dispatch, View::Restaurant, View::Kitchen, View::Manage};
    if (caller.kind == AccountKind::Manager || caller.kind == AccountKind::Waiter)
        return {View::Restaurant, View::Kitchen};
    if (caller.kind == AccountKind::KitchenScreen)
        return {View::Kitchen};
    return {};
}

} // namespace tiffin::ui
