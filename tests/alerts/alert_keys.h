#pragma once

#include "tests/ui/dispatcher.h"

/// What a dispatcher does with the list of alerts, by keyboard alone. Not finding the words throws.
namespace tiffin::test {

/// The first alert's line that has these words; empty if none has.
QString alertSaying(Dispatcher& user, const QString& words);
/// Alt+A, and down to the alert.
void goToAlert(Dispatcher& user, const QString& words);
/// Takes the item with these words from the menu that is open.
void chooseFromMenu(Dispatcher& user, const QString& words);
/// Enter if the remedy is the alert's best, or else from among its others.
void applyRemedy(Dispatcher& user, const QString& alert, const QString& remedy);
/// Saves the window in both themes, if TIFFIN_TEST_SCREENSHOTS names a folder.
void keepPicture(Dispatcher& user, const QString& name);

} // namespace tiffin::test
