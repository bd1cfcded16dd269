#include "ui/backups/backups_page.h"

#include "core/local_text.h"
#include "ui/backups/restore_dialog.h"
#include "ui/backups/schedule_dialog.h"
#include "ui/backups/words.h"
#include "ui/sharing/words.h"
#include "ui/widgets/label.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QDir>
#include <QPushButton>

namespace tiffin::ui {
namespace {

std::int64_t rowIdOf(const BackupEntry& backup)
{
    return backup.takenAt.time_since_epoch().count() * std::ssize(namesOf<BackupKind>()) +
           static_cast<int>(backup.kind);
}

} // namespace

BackupsPage::BackupsPage(Client& client, std::optional<LocalWorkspace> local)
    : FormPage(tr("Backups"), tr("Whole copies of the workspace, taken while orders go on")),
      m_client(client),
      m_local(std::move(local)),
      m_verdict(new Label({}, TextStyle::Title)),
      m_trouble(new Label),
      m_schedule(mutedLabel({}, TextStyle::Body)),
      m_folder(mutedLabel({}, TextStyle::Body)),
      m_list(new ListPanel("backups", tr("Find a backup"),
                           {{tr("Taken")}, {tr("Age")}, {tr("Kind")}, {tr("Size"), 120, Qt::AlignRight}})),
      m_reschedule(addButton("scheduleBackups", tr("Schedule…"), Icon::Clock)),
      m_backUp(addButton("backUpNow", tr("Back up now"), Icon::Download, Variant::Primary)),
      m_refresher(this, 1s, [this] { refresh(); })
{
    connect(m_backUp, &QPushButton::clicked, this, [this] {
        m_client.send(Actor::administrator(), BackUpNow{}, this, [this](const Result<Done>& reply) {
            reply ? m_refresher.refreshNow() : toast().refuse(reply.error());
        });
    });
    connect(m_reschedule, &QPushButton::clicked, this, [this] {
        auto* dialog = new ScheduleDialog(m_client, m_state, m_local, this);
        connect(dialog, &QDialog::accepted, &m_refresher, &Refresher::refreshNow);
        dialog->open();
    });
    if (m_local) {
        auto* restoring = makeFormButton("restoreBackup", tr("Restore…"), Icon::Undo);
        m_list->addTool(restoring);
        connect(restoring, &QPushButton::clicked, this, [this] { restore(m_list->table().chosen()); });
        connect(&m_list->table(), &RecordTable::opened, this, &BackupsPage::restore);
    } else {
        m_list->addTool(mutedLabel(tr("Backups are restored on the computer that runs the workspace.")));
    }
    m_list->searchInPlace();
    m_list->table().setEmptyState(
        {Icon::Download, tr("No backups yet"), tr("Choose Back up now to take the first.")});
    body().addWidget(makeSummary());
    body().addWidget(m_list, 1);
    setFocusProxy(m_list);
}

QWidget* BackupsPage::makeSummary()
{
    m_verdict->setObjectName("backupVerdict");
    m_trouble->setObjectName("backupTrouble");
    m_trouble->setTone(Tone::Danger);
    m_trouble->setWordWrap(true);
    m_trouble->hide();
    m_schedule->setObjectName("backupSchedule");
    m_schedule->setWordWrap(true);
    auto* card = new QFrame;
    setVariant(card, Variant::Card);
    auto* lines = new QVBoxLayout(card);
    lines->setContentsMargins(16, 14, 16, 16);
    lines->setSpacing(6);
    for (auto* label : {m_verdict, m_trouble, m_schedule, m_folder})
        lines->addWidget(label);
    return card;
}

void BackupsPage::refresh()
{
    m_client.send(Actor::administrator(), GetBackups{}, this, [this](Result<BackupState> state) {
        // Backups are not events, so the page keeps asking for as long as it is shown.
        m_refresher.markDirty();
        m_backUp->setEnabled(state.has_value());
        m_reschedule->setEnabled(state.has_value());
        if (state)
            return present(std::move(*state));
        m_verdict->setText(tr("The backups cannot be shown"));
        m_verdict->setTone(std::nullopt);
        m_schedule->setText(state.error().message);
    });
}

void BackupsPage::present(BackupState state)
{
    m_state = std::move(state);
    const bool troubled = !m_state.trouble.isEmpty();
    if (m_state.running)
        m_verdict->setText(tr("Backing up… Orders go on meanwhile."));
    else if (m_state.backups.empty())
        m_verdict->setText(tr("There is no backup yet"));
    else
        m_verdict->setText(
            tr("Last backup: %1").arg(BackupWording::age(m_state.backups.front().takenAt, m_client.now())));
    m_trouble->setText(m_state.trouble);
    m_trouble->setVisible(troubled);
    m_schedule->setText(describeSchedule());
    m_folder->setText(tr("Folder: %1").arg(leftToRight(m_state.folder)));

    std::vector<RecordRow> rows;
    rows.reserve(m_state.backups.size());
    for (const auto& backup : m_state.backups)
        rows.push_back(rowOf(backup));
    m_list->table().setRows(std::move(rows));
}

QString BackupsPage::describeSchedule() const
{
    if (!m_state.schedule.enabled)
        return tr("The schedule is off, so backups are taken only by hand.");
    QStringList parts{BackupWording::every(m_state.schedule.every),
                      tr("The latest %n are kept", nullptr, m_state.schedule.keep)};
    if (m_state.nextAt && !m_state.running)
        parts << tr("Next: %1").arg(AccessWording::moment(*m_state.nextAt, m_client.view().city()));
    return Wording::dotted(parts);
}

RecordRow BackupsPage::rowOf(const BackupEntry& backup) const
{
    const auto id = rowIdOf(backup);
    const bool routine = backup.kind == BackupKind::Scheduled;
    return {id,
            {{.text = AccessWording::moment(backup.takenAt, m_client.view().city()), .rank = id},
             {BackupWording::age(backup.takenAt, m_client.now()), Tone::Neutral, {}, -id},
             {BackupWording::of(backup.kind), routine ? std::optional(Tone::Neutral) : std::nullopt},
             {.text = locale().formattedDataSize(backup.bytes, 1, QLocale::DataSizeSIFormat),
              .rank = backup.bytes},
             {backup.name}}};
}

void BackupsPage::restore(std::optional<std::int64_t> row)
{
    auto* dialog = new RestoreDialog(m_local->tools, m_local->database, &m_client.view().city(), this);
    if (const auto chosen = std::ranges::find(m_state.backups, row, rowIdOf); chosen != m_state.backups.end())
        dialog->choose(QDir(m_state.folder).filePath(chosen->name));
    dialog->open();
}

} // namespace tiffin::ui
