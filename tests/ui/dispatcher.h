#pragma once

#include "client/simulation_controls.h"
#include "tests/support/town.h"
#include "ui/shell/main_window.h"

namespace tiffin::test {

/// Remembers what it is told, for a town whose clock is wound by hand.
class NotedControls : public SimulationControls {
public:
    double speed() const override { return m_speed; }
    void setSpeed(double speed) override { note(m_speed, speed); }
    bool isPaused() const override { return m_paused; }
    void setPaused(bool paused) override { note(m_paused, paused); }
    bool isHeld() const override { return m_held; }
    void setHeld(bool held) override { note(m_held, held); }
    bool isTakenOver(RestaurantId /*restaurant*/) const override { return false; }
    void setTakenOver(RestaurantId /*restaurant*/, bool /*takenOver*/) override {}
    QStringList notes() const override { return sentences; }

    QStringList sentences;

private:
    template <class Value>
    void note(Value& kept, Value value)
    {
        kept = value;
        emit changed();
    }

    double m_speed = 10;
    bool m_paused = false;
    bool m_held = false;
};

/// A person at the console of a town, who reads the screen and uses its real widgets. Asking for something
/// that is not on the screen throws, which fails the test. Every model runs under QAbstractItemModelTester.
class Dispatcher {
public:
    /// Opens the console at 1366 by 768.
    explicit Dispatcher(Town& town, SimulationControls* controls = nullptr);
    /// The same on any engine, which `settle` lets answer.
    Dispatcher(Client& client, SimulationControls* controls, std::function<void()> settle);

    /// Waits until the screen shows the present.
    void look();

    /// The visible widget of this name; null if there is none.
    QWidget* find(const QString& name) const;
    QWidget& widget(const QString& name) const;
    /// The words of each row of a list, from the top.
    QStringList rowsOf(const QString& list) const;
    /// The first word of each row of the order list: "#2", "#1".
    QStringList listedOrders() const;
    /// All that a sheet says, a row to a line.
    QString read(const QString& sheet) const;
    /// The notice or refusal on show, if any.
    QString toast() const;
    /// The names of the inspector's buttons.
    QStringList actions() const;
    /// "#12"
    QString numberOf(OrderId order) const;

    /// Each of these looks before and after.
    void click(const QString& button);
    /// Clicks the first row of a list or a sheet that has these words.
    void clickRow(const QString& listOrSheet, const QString& words, Qt::KeyboardModifiers modifiers = {});
    void select(OrderId order, Qt::KeyboardModifiers modifiers = {});
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void dropOnRow(const std::vector<OrderId>& orders, const QString& list, const QString& words);
    void dropOnMap(const std::vector<OrderId>& orders, CourierId courier);

    ui::MainWindow window;

private:
    /// The viewport that holds the row, and the row's middle, scrolled into sight.
    std::pair<QWidget*, QPoint> locate(const QString& listOrSheet, const QString& words);
    void drop(const std::vector<OrderId>& orders, QWidget& target, QPoint point);

    std::function<void()> m_settle;
    Town* m_town = nullptr;
};

} // namespace tiffin::test

/// Like QVERIFY, but shows the text when the part is missing.
#define TIFFIN_SAYS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
