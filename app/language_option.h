#pragma once

#include "app/command.h"

namespace tiffin::app {

/// Takes `--language L` out of the words, wherever it stands, and gives L. It is read before the others,
/// whose help and refusals are in that language.
std::optional<QString> takeLanguage(QStringList& words);

/// Without a wish, a window speaks the language that was last chosen in one, and any other command the
/// system's. What prints JSON speaks English.
Result<> speak(const std::optional<QString>& wish, bool windowed, bool json);

/// Only for the help.
void declareLanguage(Arguments& arguments);

} // namespace tiffin::app
