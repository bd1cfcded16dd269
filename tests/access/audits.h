#pragma once

#include <QStringList>

class QWidget;

namespace tiffin::test {

// Each gives a line for every fault that it finds in a window that is on show.

/// Controls that a screen reader meets with no name, no role, or the name of their neighbour.
QStringList faultsOfNames(QWidget& window);
/// Painted words that a screen reader does not meet at all.
QStringList faultsOfSilence(QWidget& window);
/// Presses Tab round the window and Shift+Tab back. Faults are a control that is missed and has no key, a
/// trap, a step against the order of reading, and a focus that cannot be seen.
QStringList faultsOfKeyboard(QWidget& window);
/// Text that is under WCAG AA on what is really painted beneath it, unless its control is disabled.
QStringList faultsOfContrast(QWidget& window);
/// Pictures that have fewer pixels than the screen has where they are drawn.
QStringList faultsOfSharpness(QWidget& window);

/// Its class and object name, after those of its nearest named ancestor.
QString describe(const QWidget& widget);

} // namespace tiffin::test
