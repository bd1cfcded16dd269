#include "app/console_session.h"

#include "ui/kitchen/kitchen_view.h"
#include "ui/shell/main_window.h"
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

void ConsoleSession::offerToLeave(const QString& text, const std::function<void()>& leave)
{
    auto* action = window().workspaceMenu().addAction(ui::themedIcon(ui::Icon::Door), text, this, leave);
    action->setObjectName("leaveWorkspace");
}

} // namespace tiffin::app
