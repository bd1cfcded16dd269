#pragma once

#include "ui/backups/backup_tools.h"

namespace tiffin {
class Client;
}

namespace tiffin::ui {
class MainWindow;
}

namespace tiffin::app {

ui::BackupTools backupTools(std::function<void(const QString& file, const QString& database)> restore);

/// Gives an administrator's console the Backups page, and the notice of a failure.
void addBackups(ui::MainWindow& window, Client& client, const std::optional<ui::LocalWorkspace>& local = {});

} // namespace tiffin::app
