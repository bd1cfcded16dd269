#pragma once

#include "tests/support/town.h"
#include "ui/shell/main_window.h"

namespace tiffin::test {

/// A person who keeps a town's lists at the real console, in the dialog on top if there is one. Asking for
/// something that is not on the screen throws, which fails the test.
class Keeper {
public:
    /// Opens the Manage view at 1280 by 720.
    explicit Keeper(Town& town);
    /// The same on another client, which `catchUp` brings to the present.
    Keeper(Client& client, std::function<void()> catchUp);

    /// Waits until the screen shows the present.
    void look();
    /// Null if there is none.
    QWidget* dialog() const;
    /// The last visible widget of this name; null if there is none.
    QWidget* find(const QString& name) const;
    QWidget& widget(const QString& name) const;
    /// Each row's cells, joined by " | ".
    QStringList rowsOf(const QString& table) const;
    /// The first cell of the chosen row.
    QString chosenIn(const QString& table) const;
    /// The text of every visible label.
    QString read() const;

    /// Each of these then looks.
    void click(const QString& button);
    void choose(const QString& table, const QString& firstCell);
    /// Replaces what a field holds.
    void fill(const QString& field, const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Saves the dialog on top, or else the window, in both themes, if TIFFIN_TEST_SCREENSHOTS names a
    /// folder.
    void keepPicture(const QString& name);

    ui::MainWindow window;

private:
    const QWidget& front() const;

    std::function<void()> m_catchUp;
};

} // namespace tiffin::test

/// Like QVERIFY, but shows the text when the part is missing.
#define TIFFIN_READS(keeper, part) QVERIFY2((keeper).read().contains(part), qPrintable((keeper).read()))
