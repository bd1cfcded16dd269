#include "ui/backups/schedule_dialog.h"

#include "ui/backups/words.h"
#include "ui/setup/path_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include <set>

namespace tiffin::ui {

ScheduleDialog::ScheduleDialog(Client& client, const BackupState& state,
                               const std::optional<LocalWorkspace>& local, QWidget* parent)
    : FormDialog(tr("The schedule of backups"), tr("Save"), parent)
{
    auto* enabled = form().addRow({}, new QCheckBox(tr("Back up on a schedule")));
    enabled->setObjectName("backupsEnabled");
    enabled->setChecked(state.schedule.enabled);

    auto* every = form().addRow(tr("How often"), new QComboBox,
                                tr("One that is missed is taken when Tiffin next runs."));
    every->setObjectName("backupsEvery");
    every->setMaximumWidth(220);
    for (const auto span : std::set<Seconds>{1h, 3h, 6h, 12h, 24h, 7 * 24h, state.schedule.every})
        every->addItem(BackupWording::every(span), qlonglong{span.count()});
    every->setCurrentIndex(every->findData(qlonglong{state.schedule.every.count()}));
    every->setEnabled(state.schedule.enabled);
    connect(enabled, &QCheckBox::toggled, every, &QWidget::setEnabled);

    auto* keep =
        form().addRow(tr("Keep"), new QSpinBox,
                      tr("So many scheduled backups, and as many taken by hand. Those from before an "
                         "upgrade or a restore stay until you delete them."));
    keep->setObjectName("backupsKept");
    keep->setMaximumWidth(110);
    keep->setRange(1, BackupSchedule::mostKept);
    keep->setValue(state.schedule.keep);

    PathField* folder = nullptr;
    if (local) {
        folder = form().addRow(tr("Folder"), new PathField("backupsFolder", PathField::Purpose::Folder, {}),
                               tr("Another disk is safest. Earlier backups stay where they are."));
        folder->line().setPlaceholderText(tr("The usual folder"));
        folder->line().setText(state.folder == local->usualFolder ? QString() : state.folder);
    }

    connect(this, &FormDialog::submitted, this, [=, this, &client] {
        const ScheduleBackups change{enabled->isChecked(), Seconds(every->currentData().toLongLong()),
                                     keep->value()};
        if (!local)
            return send(client, Actor::administrator(), change);
        const auto saved = local->reschedule(change, folder->path());
        saved ? accept() : refuse(saved.error().message);
    });
}

} // namespace tiffin::ui
