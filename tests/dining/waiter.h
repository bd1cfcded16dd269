#pragma once

#include "ui/dining/dining_view.h"

namespace tiffin::test {

/// A person at the Dining view, who reads it, taps it and types on it. Asking for something that is not on
/// the screen throws, which fails the test.
class Waiter {
public:
    /// Shows the screen at 1280 by 668, which is what a window of 720 leaves it.
    explicit Waiter(ui::DiningView& screen);

    /// Waits until the screen shows the present.
    void look();
    /// By its object name, in the dialog that is open if there is one.
    QWidget& widget(const QString& name) const;
    bool sees(const QString& name) const;
    /// A button's or a label's.
    QString textOf(const QString& name) const;
    /// What the plan says of a table, as "Table 2 · Ready · 12 min".
    QString readTable(const QString& name) const { return widget("table" + name).accessibleName(); }
    QStringList linesOf(const QString& list) const;
    QStringList summonses() const;
    QString toast() const;
    /// Saves the screen, or the dialog on it, where TIFFIN_TEST_SCREENSHOTS names a folder.
    void inspect(const QString& name) const;

    /// Each of these then looks.
    void tap(const QString& name);
    /// The first line of a list that has these words.
    void tapLine(const QString& list, const QString& words);
    void choose(const QString& menuEntry);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// A line break is Enter.
    void type(const QString& text);
    void fill(const QString& field, const QString& text);

private:
    QWidget* front() const;
    QWidget* find(const QString& name) const;

    ui::DiningView& m_screen;
};

} // namespace tiffin::test
