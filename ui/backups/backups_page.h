#pragma once

#include "ui/backups/backup_tools.h"
#include "ui/forms/page.h"
#include "ui/manage/list_panel.h"

namespace tiffin::ui {

/// The workspace's backups and their schedule. Only on the computer that runs it can the folder be chosen, or
/// a backup be restored.
class BackupsPage : public FormPage {
    Q_OBJECT

public:
    BackupsPage(Client& client, std::optional<LocalWorkspace> local);

private:
    QWidget* makeSummary();
    void refresh();
    void present(BackupState state);
    QString describeSchedule() const;
    RecordRow rowOf(const BackupEntry& backup) const;
    void restore(std::optional<std::int64_t> row);

    Client& m_client;
    std::optional<LocalWorkspace> m_local;
    BackupState m_state;
    Label* m_verdict;
    Label* m_trouble;
    Label* m_schedule;
    Label* m_folder;
    ListPanel* m_list;
    QPushButton* m_reschedule;
    QPushButton* m_backUp;
    Refresher m_refresher;
};

} // namespace tiffin::ui
