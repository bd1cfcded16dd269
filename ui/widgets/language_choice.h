#pragma once

#include <QLocale>

#include <functional>

class QAction;
class QObject;

namespace tiffin::ui {

/// The language that the user last chose, or else the system's.
QLocale chosenLocale();

/// Gives windows that are made from now on the locale's language, formats and direction.
void applyLanguage(const QLocale& locale);

/// One for the system's language and one for each other, of which the one in use is checked. Each remembers
/// its language, applies it and tells those that follow it.
QList<QAction*> makeLanguageActions(QObject* parent);

/// Calls `changed` from the event loop after each choice, so it may replace the window that it was made in.
void onLanguageChoice(const QObject* context, std::function<void()> changed);

/// The arrow keys that lead back and on along a line of text.
Qt::Key backKey();
Qt::Key onwardKey();

} // namespace tiffin::ui
