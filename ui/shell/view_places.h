#pragma once

#include "ui/shell/view.h"

#include <QObject>

#include <map>
#include <memory>

class QStackedWidget;

namespace tiffin {
class Client;
}

namespace tiffin::ui {

class ViewWindow;

/// Where each view is: not yet made, in the console's window, or in one of its own.
class ViewPlaces : public QObject {
    Q_OBJECT

public:
    /// `make` is called once for each view, when it is first needed.
    ViewPlaces(Client& client, QWidget& console, QStackedWidget& stack, std::function<QWidget*(View)> make);
    ~ViewPlaces() override;

    QWidget& widgetOf(View view);
    /// Null while the view is in the console's window.
    ViewWindow* windowOf(View view) const;
    /// The detached view that has the keyboard, if one does.
    std::optional<View> activeDetached() const;
    /// The views that the account may use and that are not detached. There is always one.
    std::vector<View> atHome() const;

    /// Does nothing to the last view at home.
    void detach(View view);
    void bringBack(View view);

    /// Puts the windows and the dividers where they were left, and from now on remembers where they are.
    /// Gives the view that the console's own window showed.
    View restore();

signals:
    void detached(tiffin::ui::View view);
    void broughtBack(tiffin::ui::View view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followDividers(View view);
    void remember() const;

    Client& m_client;
    QWidget& m_console;
    QStackedWidget& m_stack;
    std::function<QWidget*(View)> m_make;
    std::map<View, QWidget*> m_widgets;
    std::map<View, std::unique_ptr<ViewWindow>> m_windows;
    bool m_remembers = false;
};

} // namespace tiffin::ui
