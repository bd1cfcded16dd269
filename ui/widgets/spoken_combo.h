#pragma once

namespace tiffin::ui {

/// Has every combo box say its accessible name before its choice. On Linux, Qt gives a screen reader only
/// the choice.
void speakComboNames();

} // namespace tiffin::ui
