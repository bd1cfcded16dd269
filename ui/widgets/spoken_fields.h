#pragma once

namespace tiffin::ui {

/// Mends what Qt's own fields say. Above all, a combo box says its accessible name before its choice, which
/// on Linux is otherwise all that a screen reader gets.
void speakFields();

} // namespace tiffin::ui
