#include "app/console_session.h"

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
}

void ConsoleSession::offerToLeave(const QString& text, const std::function<void()>& leave)
{
    auto* action = window().workspaceMenu().addAction(ui::themedIcon(ui::Icon::Door), text, this, leave);
    action->setObjectName("leaveWorkspace");
}

} // namespace tiffin::app
