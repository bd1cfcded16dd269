#include "app/desktop/workspace_log.h"

#include "store/connection.h"
#include "workspaces/workspace.h"

namespace tiffin::app {

void logNewsOf(const workspaces::Workspace& workspace)
{
    // A store that is down fails in the same words several times a second.
    const auto log = [last = std::make_shared<QString>()](const QString& news) {
        if (std::exchange(*last, news) != news)
            qInfo().noquote() << news;
    };
    log("Opened " + store::displayName(workspace.database()));
    std::ranges::for_each(workspace.notes(), log);
    QObject::connect(&workspace, &workspaces::Workspace::noted, &workspace, log);
    QObject::connect(&workspace, &workspaces::Workspace::storeFailed, &workspace,
                     [log](const Error& error) { log(error.message); });
}

} // namespace tiffin::app
