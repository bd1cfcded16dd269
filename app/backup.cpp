#include "app/command.h"
#include "app/output.h"
#include "app/terminal_progress.h"
#include "protocol/json.h"
#include "store/backup_shelf.h"
#include "workspaces/backing_up.h"
#include "workspaces/restoring.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>

namespace tiffin::app {
namespace {

struct BackupText {
    Q_DECLARE_TR_FUNCTIONS(BackupCommands)
};

TIFFIN_ENUM(Scheduling, On, Off)

struct ShelfListing {
    BackupSchedule schedule;
    QString folder;
    std::vector<BackupEntry> backups;
    TIFFIN_FIELDS(schedule, folder, backups)
};

struct RestoreListing {
    bool restored = false;
    RestoreOutlook outlook;
    std::optional<RestoreReport> report;
    TIFFIN_FIELDS(restored, outlook, report)
};

QString workspaceIn(const Arguments& arguments)
{
    if (!arguments.has("db"))
        throw WrongCall{BackupText::tr("Name the database with --db.")};
    return arguments.text("db");
}

QString timeInWords(Time time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()).toString("yyyy-MM-dd HH:mm:ss t");
}

QString sizeInWords(std::int64_t bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

void declareBackup(Arguments& arguments)
{
    arguments.addOption("db", "DB", BackupText::tr("The workspace: a SQLite file or a postgresql:// URL"));
    arguments.addOption(
        "out", "FILE", BackupText::tr("The backup (default: a new file in the workspace's backups' folder)"));
    arguments.addFlag("replace", BackupText::tr("Replace a file that is already there"));
    arguments.addFlag("json", BackupText::tr("Print what was backed up as one JSON object"));
}

int runBackup(const Arguments& arguments)
{
    using IfTaken = store::BackupDraft::IfTaken;
    const workspaces::BackupOrder order{.database = workspaceIn(arguments),
                                        .file = arguments.text("out"),
                                        .ifTaken =
                                            arguments.has("replace") ? IfTaken::Replace : IfTaken::Refuse};
    const auto report = workspaces::takeBackup(order, terminalProgress());
    if (!report)
        return fail(report.error());
    if (order.file.isEmpty() && report->problems.empty())
        store::BackupShelf(order.database).prune(order.label);
    if (arguments.has("json")) {
        printJson(json::encode(*report));
    } else {
        print({{BackupText::tr("Backup"), report->file},
               {BackupText::tr("Size"), sizeInWords(report->bytes)},
               {BackupText::tr("Cities"), QString::number(report->cities)},
               {BackupText::tr("Orders"), QString::number(report->orders)},
               {BackupText::tr("Events"), QString::number(report->events)}});
    }
    if (report->problems.empty())
        return exitDone;
    return fail(
        {ErrorCode::Conflict,
         BackupText::tr("The backup is saved, but its records do not agree, so keep the older ones. %1")
             .arg(report->problems.front())});
}

void declareBackups(Arguments& arguments)
{
    arguments.addOption("db", "DB", BackupText::tr("The workspace: a SQLite file or a postgresql:// URL"));
    arguments.addOption("schedule", "on|off", BackupText::tr("Whether consoles and servers take backups"));
    arguments.addOption("every", "HOURS", BackupText::tr("How often they do"));
    arguments.addOption("keep", "N", BackupText::tr("How many are kept"));
    arguments.addOption("folder", "DIR", BackupText::tr("Where they go"));
    arguments.addFlag("json", BackupText::tr("Print the schedule and the list as one JSON object"));
}

/// None if the flags change nothing.
std::optional<store::BackupShelf::Settings> settingsIn(const Arguments& arguments,
                                                       store::BackupShelf::Settings settings)
{
    ScheduleBackups change;
    if (const auto scheduling = arguments.choice<Scheduling>("schedule"))
        change.enabled = scheduling == Scheduling::On;
    if (const auto hours =
            arguments.whole("every", BackupSchedule::shortest / 1h, BackupSchedule::longest / 1h))
        change.every = *hours * 1h;
    if (const auto keep = arguments.whole("keep", 1, BackupSchedule::mostKept))
        change.keep = static_cast<int>(*keep);
    if (arguments.has("folder"))
        settings.folder = QFileInfo(arguments.text("folder")).absoluteFilePath();
    else if (!change.enabled && !change.every && !change.keep)
        return std::nullopt;
    settings.schedule = change.appliedTo(settings.schedule);
    return settings;
}

int runBackups(const Arguments& arguments)
{
    const auto database = workspaceIn(arguments);
    const store::BackupShelf shelf(database);
    const auto settings = settingsIn(arguments, shelf.settings());
    // A mistyped name would take or show a schedule that nothing follows. A lost file still has its shelf.
    if (settings || (!database.contains("://") && !QFileInfo(database).isFile() &&
                     !QFileInfo::exists(shelf.usualFolder()))) {
        if (const auto there = store::connect(database, store::IfMissing::Refuse); !there)
            return fail(there.error());
    }
    if (settings) {
        if (const auto saved = shelf.save(*settings); !saved)
            return fail(saved.error());
    }
    const ShelfListing listing{shelf.settings().schedule, shelf.folder(), shelf.list()};
    if (listing.folder != shelf.usualFolder() && !QFileInfo(listing.folder).isDir())
        tell(BackupText::tr("The backups' folder %1 is missing.").arg(listing.folder));
    if (arguments.has("json")) {
        printJson(json::encode(listing));
        return exitDone;
    }
    const auto hours = static_cast<int>(listing.schedule.every / 1h);
    print({{BackupText::tr("Schedule"), listing.schedule.enabled
                                            ? BackupText::tr("Every %n hour(s)", nullptr, hours)
                                            : BackupText::tr("Off")},
           {BackupText::tr("Keep"), QString::number(listing.schedule.keep)},
           {BackupText::tr("Folder"), listing.folder}});
    for (const auto& backup : listing.backups) {
        print(
            QStringList{timeInWords(backup.takenAt), sizeInWords(backup.bytes).rightJustified(9), backup.name}
                .join("  "));
    }
    return exitDone;
}

void declareRestore(Arguments& arguments)
{
    arguments.addPositional("FILE", BackupText::tr("The backup"));
    arguments.addOption("db", "DB",
                        BackupText::tr("The workspace to replace, or a new file or an empty database"));
    arguments.addFlag("yes", BackupText::tr("Go ahead though something is lost"));
    arguments.addFlag("dry-run", BackupText::tr("Only check the backup, and say what would be lost"));
    arguments.addFlag("as-it-is",
                      BackupText::tr("Nothing has happened since the backup, so hold no order and "
                                     "drop no print job"));
    arguments.addFlag("json", BackupText::tr("Print what was lost and done as one JSON object"));
}

void printRestore(const Arguments& arguments, const RestoreListing& listing)
{
    if (arguments.has("json"))
        return printJson(json::encode(listing));
    print(BackupText::tr("The backup is of %1.").arg(timeInWords(listing.outlook.takenAt)));
    print(listing.outlook.consequences().join(u'\n'));
    if (listing.report)
        print((QStringList{BackupText::tr("The backup is restored.")} + listing.report->notes()).join(u'\n'));
}

int runRestore(const Arguments& arguments)
{
    const workspaces::RestoreOrder order{arguments.positional(0), workspaceIn(arguments),
                                         arguments.has("as-it-is")};
    const auto progress = terminalProgress();
    if (arguments.has("dry-run") || !arguments.has("yes")) {
        const auto outlook = workspaces::foreseeRestore(order, progress);
        if (!outlook)
            return fail(outlook.error());
        const bool harmless = outlook->replaced == Replaced::Nothing && outlook->problems.empty();
        if (arguments.has("dry-run") || !harmless) {
            printRestore(arguments, {false, *outlook});
            return arguments.has("dry-run")
                       ? exitDone
                       : fail({ErrorCode::Conflict,
                               BackupText::tr("Nothing was restored. To go ahead, add --yes.")});
        }
    }
    const auto restored = workspaces::restoreBackup(order, progress);
    if (!restored)
        return fail(restored.error());
    printRestore(arguments, {true, restored->outlook, restored->report});
    return exitDone;
}

} // namespace

std::vector<Command> backupCommands()
{
    return {{"backup", BackupText::tr("Copies a whole workspace into one file, while it runs"),
             "--db DB [--out FILE] [OPTIONS]", "--db coop.db --out coop-monday.db", declareBackup, runBackup},
            {"backups", BackupText::tr("Lists a workspace's backups, and sets their schedule"),
             "--db DB [OPTIONS]", "--db coop.db --every 3 --folder /mnt/backups", declareBackups, runBackups},
            {"restore", BackupText::tr("Puts a backup in place of a workspace, and keeps what it replaces"),
             "FILE --db DB [OPTIONS]", "coop-monday.db --db coop.db --yes", declareRestore, runRestore}};
}

} // namespace tiffin::app
