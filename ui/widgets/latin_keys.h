#pragma once

namespace tiffin::ui {

/// Makes the console's single keys work on a keyboard that types another script. Outside a text field a digit
/// of any script counts as that digit, and a letter as the Latin one on the same key. Number and date fields
/// take any digits.
void installLatinKeys();

} // namespace tiffin::ui
