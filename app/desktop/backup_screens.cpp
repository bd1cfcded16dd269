#include "app/desktop/backup_screens.h"

#include "store/backup_shelf.h"
#include "ui/backups/backup_notice.h"
#include "ui/backups/backups_page.h"
#include "ui/shell/main_window.h"
#include "workspaces/restoring.h"

namespace tiffin::app {

ui::BackupTools backupTools(std::function<void(const QString& file, const QString& database)> restore)
{
    const auto list = [](const QString& database) {
        const store::BackupShelf shelf(database);
        return BackupState{.folder = shelf.folder(), .backups = shelf.list()};
    };
    const auto foresee = [](const QString& file, const QString& database, const Progress& progress) {
        return workspaces::foreseeRestore({file, database}, progress);
    };
    return {list, foresee, std::move(restore)};
}

void addBackups(ui::MainWindow& window, Client& client, const std::optional<ui::LocalWorkspace>& local)
{
    if (client.caller().kind != AccountKind::Administrator)
        return;
    window.addSection({"backups", ui::BackupsPage::tr("Backups"), ui::Icon::Download,
                       [&client, local] { return new ui::BackupsPage(client, local); }});
    auto* notice = new ui::BackupNotice(client);
    window.addNotice(notice);
    QObject::connect(notice, &ui::BackupNotice::detailsAsked, &window,
                     [&window] { window.showSection("backups"); });
}

} // namespace tiffin::app
