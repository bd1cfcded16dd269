#pragma once

#include "protocol/actor.h"

#include <QKeySequence>

namespace tiffin::ui {

TIFFIN_ENUM(View, Dispatch, Fleet, Restaurant, Kitchen, Dining, Manage, Insights)

QString titleOf(View view);
QKeySequence keyOf(View view);
/// Those that an account may use. The first is the one that it starts in.
std::vector<View> viewsOf(const Caller& caller);

} // namespace tiffin::ui
