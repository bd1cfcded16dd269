#include "ui/backups/restore_dialog.h"

#include "core/local_text.h"
#include "ui/backups/words.h"
#include "ui/setup/path_field.h"
#include "ui/sharing/words.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>

namespace tiffin::ui {

RestoreDialog::RestoreDialog(BackupTools tools, const QString& database, const City* open, QWidget* parent)
    : FormDialog(tr("Restore a backup"), {}, parent),
      m_tools(std::move(tools)),
      m_city(open ? std::optional(*open) : std::nullopt),
      m_place(new PathField("restorePlace", PathField::Purpose::Save, tr("Tiffin workspaces (*.db)"))),
      m_known(new QComboBox),
      m_other(new PathField("backupFile", PathField::Purpose::Open, tr("Tiffin backups (*.db)"))),
      m_heading(new Label({}, TextStyle::Strong)),
      m_outlook(new Label)
{
    setMinimumWidth(580);
    form().setLabelWidth(90);
    form().addRow(tr("Workspace"), m_place, tr("The one to replace, or a new file or an empty database."));
    form().setRowVisible(m_place, !open);
    m_place->line().setText(database);
    m_known->setObjectName("knownBackups");
    form().addRow(tr("Backup"), m_known);
    form().addRow(tr("File"), m_other);
    m_outlook->setObjectName("restoreOutlook");
    for (auto* label : {m_heading, m_outlook}) {
        label->setWordWrap(true);
        form().addWide(label);
    }
    auto* progress = new JobBar(m_job);
    // The dialog's own button cancels.
    progress->findChild<QWidget*>("cancelJob")->hide();
    form().addWide(progress);

    listBackups();
    connect(m_place, &PathField::chosen, this, &RestoreDialog::listBackups);
    connect(&m_place->line(), &QLineEdit::textChanged, this, &RestoreDialog::startOver);
    connect(&m_other->line(), &QLineEdit::textChanged, this, &RestoreDialog::startOver);
    connect(m_known, &QComboBox::currentIndexChanged, this, &RestoreDialog::startOver);
    connect(&m_job, &Job::runningChanged, this, &FormDialog::setBusy);
    connect(this, &FormDialog::submitted, this, &RestoreDialog::submit);
    startOver();
}

void RestoreDialog::choose(const QString& file)
{
    m_known->setCurrentIndex(std::max(m_known->findData(file), 0));
}

QString RestoreDialog::file() const
{
    return m_known->currentData().isNull() ? m_other->path() : m_known->currentData().toString();
}

QString RestoreDialog::moment(Time time) const
{
    return m_city
               ? AccessWording::moment(time, *m_city)
               : localMoment(QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()), DateForm::Date);
}

void RestoreDialog::listBackups()
{
    if (std::exchange(m_listedFor, m_place->path()) == m_place->path() && m_known->count() > 0)
        return;
    m_known->clear();
    const auto shelf = m_listedFor.isEmpty() ? BackupState() : m_tools.list(m_listedFor);
    for (const auto& backup : shelf.backups) {
        m_known->addItem(Wording::dotted({moment(backup.takenAt), BackupWording::of(backup.kind)}),
                         QDir(shelf.folder).filePath(backup.name));
    }
    m_known->addItem(tr("Another file"));
    m_known->setCurrentIndex(m_other->path().isEmpty() ? 0 : m_known->count() - 1);
    form().setRowVisible(m_known, m_known->count() > 1);
}

void RestoreDialog::startOver()
{
    m_job.abandon();
    setBusy(false);
    m_checked = false;
    form().setRowVisible(m_other, m_known->currentData().isNull());
    m_heading->hide();
    m_outlook->setText(tr("Tiffin first checks the backup and says what would be lost."));
    m_outlook->setTone(Tone::Neutral);
    primaryButton().setText(tr("Check the backup"));
    setVariant(&primaryButton(), Variant::Primary);
    primaryButton().setDefault(true);
}

void RestoreDialog::submit()
{
    form().check(!m_place->path().isEmpty(), m_place, tr("Choose where the workspace is, or is to be."));
    form().check(!file().isEmpty(), m_other, tr("Choose the backup's file."));
    if (form().hasErrors())
        return;
    if (m_checked) {
        accept();
        return m_tools.restore(file(), m_place->path());
    }
    m_job.start(std::bind_front(m_tools.foresee, file(), m_place->path()),
                std::bind_front(&RestoreDialog::foresee, this));
}

void RestoreDialog::foresee(const Result<RestoreOutlook>& outlook)
{
    if (!outlook)
        return refuse(outlook.error().message);
    m_checked = true;
    auto sentences = outlook->consequences();
    if (m_city)
        sentences << tr("The console closes meanwhile, and phones and screens wait for it.");
    m_heading->setText(tr("Back to %1").arg(moment(outlook->takenAt)));
    m_heading->show();
    m_outlook->setText(sentences.join(u'\n'));
    m_outlook->setTone(std::nullopt);
    primaryButton().setText(tr("Restore"));
    setVariant(&primaryButton(), Variant::Danger);
    // The Enter that asked for the check must not also restore.
    cancelButton().setDefault(true);
    cancelButton().setFocus();
}

} // namespace tiffin::ui
