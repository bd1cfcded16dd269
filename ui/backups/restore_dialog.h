#pragma once

#include "ui/backups/backup_tools.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/job.h"

class QComboBox;

namespace tiffin::ui {

class PathField;

/// Chooses a backup, checks it, says what would be lost, and only then offers to restore it.
class RestoreDialog : public FormDialog {
    Q_OBJECT

public:
    /// `open` is the city on the screen, if the workspace is open. Otherwise another place may be chosen, and
    /// times are this computer's.
    RestoreDialog(BackupTools tools, const QString& database, const City* open, QWidget* parent);

    /// One of the workspace's own.
    void choose(const QString& file);

private:
    QString file() const;
    QString moment(Time time) const;
    void listBackups();
    void startOver();
    void submit();
    void foresee(const Result<RestoreOutlook>& outlook);

    BackupTools m_tools;
    std::optional<City> m_city;
    PathField* m_place;
    QComboBox* m_known;
    PathField* m_other;
    Label* m_heading;
    Label* m_outlook;
    QString m_listedFor;
    bool m_checked = false;
    Job m_job;
};

} // namespace tiffin::ui
