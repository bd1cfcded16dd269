#include "app/desktop/console_session.h"

#include "ui/cities/city_switcher.h"
#include "ui/kitchen/kitchen_view.h"
#include "ui/shell/main_window.h"
#include "ui/shell/top_bar.h"
#include "ui/widgets/icons.h"

#include <QMenu>
#include <QScreen>

namespace tiffin::app {

void ConsoleSession::show(ui::View view)
{
    window().resize(window().size().boundedTo(window().screen()->availableSize()));
    window().restoreWindows();
    window().show();
    // With no window manager, nothing else would give it the keyboard.
    window().activateWindow();
    window().showView(view);
    if (const auto* kitchen = window().findChild<ui::KitchenView*>(); kitchen && kitchen->isVisible())
        window().setWindowState(window().windowState() | Qt::WindowFullScreen);
}

void ConsoleSession::reopen()
{
    const auto old = replaceWindow();
    showInPlaceOf(*old, old->shownView());
}

void ConsoleSession::offerCities(ui::CityList::Source source, CityId shown,
                                 const std::function<void(CityId)>& change)
{
    auto& console = window();
    auto* cities = new ui::CityList(std::move(source), shown, &console);
    connect(cities, &ui::CityList::chosen, this, change, Qt::QueuedConnection);
    connect(cities, &ui::CityList::changed, &console, [cities, &console] {
        if (cities->entries().size() > 1 && !console.findChild<ui::CitySwitcher*>()) {
            console.findChild<ui::TopBar*>()->setSwitcher(
                new ui::CitySwitcher(*cities, console, console.workspaceMenu()));
        }
    });
}

void ConsoleSession::showInPlaceOf(const ui::MainWindow& old, ui::View view)
{
    window().restoreGeometry(old.saveGeometry());
    show(view);
}

void ConsoleSession::offerToLeave(const QString& text, const std::function<void()>& leave)
{
    auto* action = window().workspaceMenu().addAction(ui::themedIcon(ui::Icon::Door), text, this, leave);
    action->setObjectName("leaveWorkspace");
}

} // namespace tiffin::app
