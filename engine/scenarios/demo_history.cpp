#include "scenarios/demo_history.h"

#include "client/packed_layout.h"
#include "client/suggested_zones.h"
#include "scenarios/scratch_folder.h"
#include "scenarios/simulated_day.h"
#include "service/engine.h"
#include "store/connection.h"

#include <QCoreApplication>
#include <QCryptographicHash>

#include <filesystem>

namespace tiffin::scenarios {
namespace {

struct HistoryText {
    Q_DECLARE_TR_FUNCTIONS(DemoHistory)
};

QString historyNameOf(const simulation::World& world)
{
    const auto description = world.describePast();
    if (description.isEmpty())
        return {};
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(description);
    hash.addData(QByteArray::number(qint64(presentLayout())));
    for (const auto& info : QDir(":/sql").entryInfoList(QDir::Files, QDir::Name)) {
        if (QFile schema(info.filePath()); schema.open(QFile::ReadOnly))
            hash.addData(&schema);
    }
    return "history-" + QString::fromLatin1(hash.result().toHex().first(16));
}

Result<> liveSitting(SimulatedDay& day, const simulation::World& sitting, const Progress& progress,
                     double done)
{
    const auto step = HistoryText::tr("Simulating the demo's earlier weeks");
    while (!day.isOver()) {
        if (progress && !progress(step, done))
            return Error{ErrorCode::Stopped, HistoryText::tr("Stopped. Nothing was kept.")};
        TIFFIN_TRY(day.runUntil(day.now() + 1min));
    }
    const auto latest = day.now() + 10min;
    while (sitting.hasCouriersToCome() && day.now() < latest)
        TIFFIN_TRY(day.step());
    return {};
}

Result<> livePast(const simulation::World& world, const QString& database, const Progress& progress)
{
    auto past = world.past();
    // The genetic search would treble the wait.
    const DayOptions options{.database = database, .policy = Policy::Matching, .threads = 1, .scratch = true};
    const auto started = SimulatedDay::start(*past.front(), options);
    TIFFIN_TRY(started);
    auto& day = **started;
    day.client().send(Actor::administrator(), suggestedZones(day.client()));
    for (std::size_t index = 0; index < past.size(); ++index) {
        const double done = static_cast<double>(index) / static_cast<double>(past.size());
        if (index > 0) {
            TIFFIN_TRY(day.goOnWith(*past[index]));
            past[index - 1].reset();
        }
        TIFFIN_TRY(liveSitting(day, *past[index], progress, done));
    }
    return day.idleUntil(world.startsAt() - 1min);
}

/// Nobody will repeat those requests, and every byte is copied at each start.
Result<> shrinkHistory(const QString& database)
{
    const auto connection = store::connect(database, store::IfMissing::Refuse);
    TIFFIN_TRY(connection);
    try {
        (*connection)->script("DELETE FROM requests; VACUUM");
    } catch (const store::StoreError& error) {
        return error.toError();
    }
    return {};
}

} // namespace

QString historyDatabaseIn(const QString& folder)
{
    return folder + "/demo.db";
}

QString findHistory(const simulation::World& world, const QStringList& shelves)
{
    const auto name = historyNameOf(world);
    for (const auto& shelf : shelves) {
        if (auto folder = shelf + u'/' + name;
            !name.isEmpty() && QFileInfo::exists(historyDatabaseIn(folder)))
            return folder;
    }
    return {};
}

Result<> shelveHistory(const simulation::World& world, const QString& shelf, int kept,
                       const Progress& progress)
{
    const auto name = historyNameOf(world);
    if (name.isEmpty()) {
        return Error{
            ErrorCode::Invalid,
            HistoryText::tr(
                "A recorded day and a city of over 1,000 couriers or restaurants have no earlier weeks.")};
    }
    if (!findHistory(world, {shelf}).isEmpty())
        return {};
    const auto scratch = ScratchFolder::makeIn(shelf);
    TIFFIN_TRY(scratch);
    const auto database = historyDatabaseIn((*scratch)->path());
    TIFFIN_TRY(livePast(world, database, progress));
    TIFFIN_TRY(shrinkHistory(database));
    // Another program may have been first.
    if (!QDir().rename((*scratch)->path(), shelf + u'/' + name) && findHistory(world, {shelf}).isEmpty())
        return Error{ErrorCode::BadFile, HistoryText::tr("Cannot write to %1.").arg(shelf)};
    for (const auto& old :
         QDir(shelf).entryInfoList({"history-*"}, QDir::Dirs | QDir::NoSymLinks, QDir::Time).mid(kept)) {
        if (QFileInfo::exists(historyDatabaseIn(old.filePath())))
            QDir(old.filePath()).removeRecursively();
    }
    return {};
}

Result<> copyHistory(const QString& history, const QString& folder)
{
    for (const auto& info : QDir(history).entryInfoList(QDir::Files)) {
        const auto copy = folder + u'/' + info.fileName();
        // Unlike QFile's, this copy does not wait for the disk.
        std::error_code failure;
        std::filesystem::copy_file(info.filesystemFilePath(), QFileInfo(copy).filesystemFilePath(), failure);
        if (failure || !QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner)) {
            return Error{ErrorCode::BadFile,
                         HistoryText::tr("Cannot copy the demo's earlier weeks to %1: %2.")
                             .arg(folder, QString::fromStdString(failure.message()))};
        }
    }
    return {};
}

} // namespace tiffin::scenarios
