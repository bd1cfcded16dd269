#pragma once

#include "client/hosting.h"

#include <QPointer>
#include <QWidget>

namespace tiffin::ui {

class Label;

/// What stands in for a console that was closed while devices depend on it. It asks first, and then offers
/// the console back, or an end. It is a window because not every desktop has a tray.
class ServingWindow : public QWidget {
    Q_OBJECT

public:
    /// It watches the console from now on. Both must outlive it.
    ServingWindow(QWidget& console, Hosting& hosting);

    void reopenConsole();

signals:
    /// The user wants the program to end, and has been warned.
    void quitAsked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void askOnClosing();
    void showFollowers();

    QWidget& m_console;
    Hosting& m_hosting;
    Label* m_followers;
    QPointer<QWidget> m_question;
};

} // namespace tiffin::ui
