#pragma once

#include "tests/support/town.h"
#include "ui/shell/main_window.h"

#include <QWidget>

namespace tiffin::ui {
class OrderForm;
}

namespace tiffin::test {

/// Laxmi Road runs east through the origin with numbers 1 to 20, and Karve Road lies 600 m north of it.
std::shared_ptr<const geo::StreetMap> twoStreets();

/// Sends keys to whichever widget has the keyboard, and counts them.
class Typist {
public:
    void type(const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Types, and presses Enter.
    void enter(const QString& text = {});

    /// A chord counts as one.
    int keystrokes = 0;
};

/// Somebody at the console of a town with one cyclist on shift, who takes orders by phone.
class CallTaker : public Typist {
public:
    explicit CallTaker(std::shared_ptr<const geo::StreetMap> map = twoStreets());

    void openForm();
    /// Opens the form and gives a new customer and their door, which leaves the keyboard after the address.
    void beginOrder();
    /// Waits for the form to close, and gives the newest order.
    OrderRecord placed();

    /// Null if none is open.
    ui::OrderForm* form() const;
    template <class Widget = QWidget>
    Widget& find(const QString& name) const
    {
        auto* found = window.findChild<Widget*>(name);
        if (!found)
            throw std::runtime_error("there is no " + name.toStdString());
        return *found;
    }
    QString text(const QString& name) const { return find(name).property("text").toString(); }
    /// The object name of the widget that has the keyboard.
    static QString focus();
    /// The rows of the open list, or of the basket.
    QStringList rows(const QString& list) const;
    QString errors() const;

    Town town;
    ui::MainWindow window;
};

} // namespace tiffin::test
