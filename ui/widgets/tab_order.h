#pragma once

#include <QList>

class QWidget;

namespace tiffin::ui {

/// Where Tab stops within a widget, in the order of its layouts. Qt's own order is that in which widgets were
/// made, which is seldom that in which they are read.
QList<QWidget*> tabStopsOf(const QWidget& part);

/// Gives the keyboard to the next stop of a window, or to the one before, scrolls to it and rings it. It is
/// the body of a window's `focusNextPrevChild`.
bool tabOnward(QWidget& window, bool forward);

/// Puts a part after the rest of its window, such as a map that would interrupt a form.
void tabLastTo(QWidget* part);

} // namespace tiffin::ui
