#pragma once

#include <QAccessible>
#include <QRect>

#include <functional>
#include <vector>

class QWidget;

namespace tiffin::ui {

/// A thing that a widget paints, as a screen reader meets it.
struct SpokenItem {
    QString text;
    /// In the widget's coordinates.
    QRect box;
    QAccessible::Role role = QAccessible::StaticText;
    /// The keyboard's cursor is on it.
    bool current = false;
    /// What a click does, if anything.
    std::function<void()> act;
};

using SpokenItems = std::vector<SpokenItem>;

/// Gives a widget a role, and what it paints as accessible children. `items` is called only when a screen
/// reader asks.
void speakItems(QWidget* widget, QAccessible::Role role, std::function<SpokenItems()> items);

/// The same for a widget that is only read: its items are the lines that it gives to `paintText`.
void speakPaintedWords(QWidget* widget, QAccessible::Role role = QAccessible::Grouping);

/// Has a screen reader say the current item of a widget that has the keyboard, once its cursor has moved.
void speakCurrentItem(QWidget* widget);

/// Has a screen reader say this now, wherever the keyboard is.
void announce(QWidget* source, const QString& text);

} // namespace tiffin::ui
