#include "store/backup_shelf.h"

#include "core/user_folders.h"
#include "protocol/json.h"
#include "store/whereabouts.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryFile>
#include <QTimeZone>

namespace tiffin::store {
namespace {

struct ShelfText {
    Q_DECLARE_TR_FUNCTIONS(Backups)
};

constexpr QLatin1String stampFormat("yyyyMMdd'T'HHmmsszzz");
constexpr QLatin1String settingsName("/schedule.json");

QString stemFor(const QString& database)
{
    const auto name = database.contains("://") ? displayName(database) : lastingPath(database);
    const auto hash = QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
    return (database.contains("://") ? "postgresql" : QFileInfo(name).completeBaseName().left(40)) + u'-' +
           QString::fromLatin1(hash);
}

bool isAsItWasLeft(const QString& path, const BackupEntry& entry)
{
    if (QFileInfo(path + "-wal").size() > 0 || QFileInfo::exists(path + "-lock"))
        return false;
    const auto connection = connect(path, IfMissing::Refuse);
    std::optional<BackupLabel> label;
    return connection &&
           transact(**connection, Access::Read, [&] { label = BackupLabel::of(**connection); }) && label &&
           !label->workedIn && label->kind == entry.kind && label->takenAt <= entry.takenAt &&
           entry.takenAt - label->takenAt < 1s;
}

} // namespace

BackupShelf::BackupShelf(const QString& database)
    : m_onServer(database.contains("://")),
      m_stem(stemFor(database)),
      m_usualFolder(dataFolder() + "/backups/" + m_stem)
{
}

BackupShelf::Settings BackupShelf::settings() const
{
    if (QFile file(m_usualFolder + settingsName); file.open(QFile::ReadOnly)) {
        if (const auto saved = json::decode<Settings>(file.readAll(), {}); saved && saved->schedule.check())
            return *saved;
    }
    return {{.enabled = !m_onServer}};
}

Result<> BackupShelf::save(const Settings& settings) const
{
    TIFFIN_TRY(settings.schedule.check());
    if (!settings.folder.isEmpty() && settings.folder != this->settings().folder &&
        (!QDir::isAbsolutePath(settings.folder) || !QTemporaryFile(settings.folder + "/.tiffin").open())) {
        return Error{ErrorCode::BadFile,
                     ShelfText::tr("%1 is not a folder that Tiffin can write in.").arg(settings.folder)};
    }
    TIFFIN_TRY(makeUsualFolder());
    QSaveFile file(m_usualFolder + settingsName);
    if (!file.open(QFile::WriteOnly) || file.write(json::encode(settings) + '\n') < 0 || !file.commit()) {
        return Error{ErrorCode::BadFile,
                     ShelfText::tr("Cannot write %1. %2").arg(file.fileName(), file.errorString() + u'.')};
    }
    return {};
}

Result<> BackupShelf::makeUsualFolder() const
{
    if (!QDir().mkpath(m_usualFolder))
        return Error{ErrorCode::BadFile, ShelfText::tr("Cannot make the folder %1.").arg(m_usualFolder)};
    QFile::setPermissions(m_usualFolder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {};
}

QString BackupShelf::folder() const
{
    const auto chosen = settings().folder;
    return chosen.isEmpty() ? m_usualFolder : chosen;
}

QString BackupShelf::nameFor(BackupKind kind, Time at) const
{
    const auto utc = QDateTime::fromMSecsSinceEpoch(at.time_since_epoch().count(), QTimeZone::utc());
    return m_stem + u'-' + QLocale::c().toString(utc, QString(stampFormat)) + "Z-" +
           QString::fromStdString(nameOf(kind)) + ".db";
}

std::vector<BackupEntry> BackupShelf::list() const
{
    const QRegularExpression ours(u'^' + QRegularExpression::escape(m_stem) +
                                  "-(\\d{8})T(\\d{9})Z-([a-z_]+)\\.db$");
    std::vector<BackupEntry> entries;
    for (const auto& file : QDir(folder()).entryInfoList(QDir::Files | QDir::Hidden | QDir::NoSymLinks)) {
        const auto match = ours.match(file.fileName());
        const auto kind = enumNamed<BackupKind>(match.captured(3).toStdString());
        const QDateTime at(QDate::fromString(match.captured(1), "yyyyMMdd"),
                           QTime::fromString(match.captured(2), "HHmmsszzz"), QTimeZone::utc());
        if (kind && at.date().isValid())
            entries.push_back({file.fileName(), *kind, Time(Millis(at.toMSecsSinceEpoch())), file.size()});
    }
    std::ranges::sort(entries, std::greater(), &BackupEntry::name);
    return entries;
}

Result<QString> BackupShelf::placeFor(const BackupLabel& label) const
{
    const QDir place(folder());
    if (place.path() == m_usualFolder)
        TIFFIN_TRY(makeUsualFolder());
    else if (!place.exists())
        return Error{ErrorCode::BadFile,
                     ShelfText::tr("The backups' folder %1 is missing.").arg(place.path())};
    auto at = label.takenAt;
    while (place.exists(nameFor(label.kind, at)))
        at += 1ms;
    return place.filePath(nameFor(label.kind, at));
}

void BackupShelf::prune(const BackupLabel& newest) const
{
    const QDir place(folder());
    int room = settings().schedule.keep;
    for (const auto& entry : list()) {
        // Those from a clock that ran ahead must not push out the true ones.
        if (entry.kind == newest.kind && entry.takenAt < newest.takenAt + 1s && --room < 0 &&
            isAsItWasLeft(place.filePath(entry.name), entry))
            QFile::remove(place.filePath(entry.name));
    }
    const auto longAgo = QDateTime::currentDateTimeUtc().addDays(-1);
    for (const auto& file : place.entryInfoList(QDir::Files | QDir::Hidden | QDir::NoSymLinks)) {
        if (file.fileName().startsWith(m_stem + u'-') &&
            file.fileName().contains(".db" + BackupDraft::mark) && file.lastModified() < longAgo)
            QFile::remove(file.filePath());
    }
}

} // namespace tiffin::store
