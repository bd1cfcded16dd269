#pragma once

#include "core/time.h"

#include <QObject>
#include <QTimer>

#include <functional>

namespace tiffin {
class Client;
}

namespace tiffin::ui {

/// Brings a widget up to date on a timer, and only if something has changed and the widget can be seen. It
/// starts dirty, and a dirty widget is refreshed as it is shown.
class Refresher : public QObject {
    Q_OBJECT

public:
    /// It becomes a child of `widget`, and may as well be a member of it.
    Refresher(QWidget* widget, Millis interval, std::function<void()> refresh);

    /// Takes every event, reset and feed of the client as a change.
    void follow(const Client& client);
    void markDirty();
    /// Refreshes without waiting, such as after the user's own action.
    void refreshNow();
    bool isPending() const { return m_timer.isActive(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_widget;
    std::function<void()> m_refresh;
    QTimer m_timer;
    bool m_dirty = true;
};

} // namespace tiffin::ui
