#pragma once

#include "ui/cities/city_list.h"
#include "ui/shell/view.h"

#include <QObject>

#include <memory>

namespace tiffin::ui {
class MainWindow;
}

namespace tiffin::app {

/// A console's window, and whatever runs behind it.
class ConsoleSession : public QObject {
    Q_OBJECT

public:
    virtual ui::MainWindow& window() = 0;
    void show(ui::View view);
    /// Replaces the window with a new one on the same view, as a change of language needs.
    void reopen();

signals:
    /// It should give way to the welcome page, which shows the problem if there is one.
    void ended(const QString& problem = {});
    /// It should give way to this backup of its workspace.
    void restoreAsked(const QString& file, const QString& database);

protected:
    /// Makes a new window, and gives up the old one.
    virtual std::unique_ptr<ui::MainWindow> replaceWindow() = 0;
    /// Gives the window its city switcher, which shows while the source lists several cities. `change` is
    /// called from the event loop, so it may replace the window.
    void offerCities(ui::CityList::Source source, CityId shown, const std::function<void(CityId)>& change);
    /// Shows the present window where the old one was.
    void showInPlaceOf(const ui::MainWindow& old, ui::View view = ui::View::Dispatch);
    /// Puts the way back to the welcome page in the window's menu.
    void offerToLeave(const QString& text, const std::function<void()>& leave);
};

} // namespace tiffin::app
