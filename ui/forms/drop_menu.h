#pragma once

#include <QtCore/qnamespace.h>

class QMenu;
class QWidget;

namespace tiffin::ui {

/// Opens a menu under a widget, in line with one of its edges. From right to left the edges are swapped.
void dropMenu(QMenu& menu, const QWidget& from, Qt::Alignment edge = Qt::AlignLeft);

} // namespace tiffin::ui
