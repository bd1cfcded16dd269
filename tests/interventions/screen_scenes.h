#pragma once

#include "tests/interventions/scenes.h"
#include "tests/ui/dispatcher.h"

#include <QApplication>

namespace tiffin::test {

/// Selects the orders that a filter lets through, and takes the filter off again, all by keyboard.
inline void findOrders(Dispatcher& user, const QString& words)
{
    user.press(Qt::Key_O, Qt::AltModifier);
    user.press(Qt::Key_L, Qt::ControlModifier);
    user.type(words);
    user.press(Qt::Key_Return);
    user.press(Qt::Key_A, Qt::ControlModifier);
    user.press(Qt::Key_L, Qt::ControlModifier);
    user.press(Qt::Key_Escape);
}

inline void findCourier(Dispatcher& user, const QString& name)
{
    user.press(Qt::Key_C, Qt::AltModifier);
    user.press(Qt::Key_L, Qt::ControlModifier);
    user.type(name);
    user.press(Qt::Key_Return);
    user.press(Qt::Key_L, Qt::ControlModifier);
    user.press(Qt::Key_Escape);
}

inline void tabTo(Dispatcher& user, const QString& field)
{
    for (int presses = 0; QApplication::focusWidget() != &user.widget(field); ++presses) {
        if (presses > 8)
            throw std::runtime_error("Tab does not reach " + field.toStdString());
        user.press(Qt::Key_Tab);
    }
}

} // namespace tiffin::test
