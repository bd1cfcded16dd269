#include "app/desktop/backup_screens.h"
#include "app/desktop/launcher.h"
#include "ui/backups/restore_dialog.h"
#include "ui/setup/notice_bar.h"
#include "ui/setup/recent_workspaces.h"
#include "ui/shell/main_window.h"
#include "workspaces/restoring.h"

namespace tiffin::app {

void Launcher::askForBackup(QString database)
{
    const auto recent = ui::recentWorkspaces();
    if (database.isEmpty() && !recent.empty() && !recent.front().database.startsWith("http"))
        database = recent.front().database;
    const auto tools = backupTools(std::bind_front(&Launcher::restore, this));
    (new ui::RestoreDialog(tools, database, nullptr, &m_welcome))->open();
}

void Launcher::restore(const QString& file, const QString& database)
{
    const bool wasOpen = m_session != nullptr;
    welcome();
    m_welcome.job().start(
        std::bind_front(workspaces::restoreBackup, workspaces::RestoreOrder{file, database}),
        [this, database, wasOpen](const Result<workspaces::Restored>& restored) {
            if (!restored && !wasOpen)
                return welcome(restored.error().message);
            // Orders are waiting, so a workspace that was not replaced opens again too.
            m_lastRestore = restored ? Result<RestoreReport>(restored->report) : restored.error();
            open(database);
        });
}

void Launcher::tellOfRestore()
{
    const auto report = std::exchange(m_lastRestore, std::nullopt);
    if (!report)
        return;
    auto* notice = new ui::NoticeBar("restored", *report ? ui::Icon::Undo : ui::Icon::Alert,
                                     *report ? ui::Tone::Info : ui::Tone::Danger);
    m_session->window().addNotice(notice);
    notice->tell(*report ? (QStringList{tr("The backup is restored.")} + (*report)->notes()).join(u' ')
                         : report->error().message);
}

} // namespace tiffin::app
