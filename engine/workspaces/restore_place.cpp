#include "workspaces/restore_place.h"

#include "catalog/cities.h"
#include "shards/halts.h"
#include "shards/ownership.h"
#include "store/city_tables.h"
#include "store/migrations.h"
#include "store/whereabouts.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <unistd.h>

namespace tiffin::workspaces {
namespace {

struct PlaceText {
    Q_DECLARE_TR_FUNCTIONS(Restore)
};

/// It can be read, and says that a later Tiffin wrote it. Going back to an earlier one needs its backup.
bool isOfALaterTiffin(const QString& file)
{
    const auto connection = store::connect(file, store::IfMissing::Refuse);
    bool later = false;
    return connection &&
           store::transact(**connection, store::Access::Read,
                           [&] { later = store::formatOf(**connection) > store::currentFormat(); }) &&
           later;
}

QString identityIn(store::Connection& connection)
{
    QString id;
    connection.run("SELECT id FROM home_identity", {},
                   [&](const store::Cursor& row) { id = QString::fromUtf8(row.text(0)); });
    return id;
}

std::int64_t eventsIn(store::Connection& connection)
{
    std::int64_t events = 0;
    connection.run("SELECT value FROM counters WHERE name = 'events'", {},
                   [&](const store::Cursor& row) { events += row.integer(0); });
    return events;
}

Error stillRunning(const QString& name)
{
    return {ErrorCode::Conflict,
            PlaceText::tr("%1 is running. Close every console and server of the workspace first.").arg(name)};
}

/// Whoever restores may not be the user who runs the workspace. Only root can give a file away.
void handOver(const QString& file, const QFileInfo& old)
{
    const auto name = QFile::encodeName(file);
    if (chown(name.constData(), old.ownerId(), old.groupId()) != 0)
        std::ignore = chown(name.constData(), static_cast<uid_t>(-1), old.groupId());
    QFile::setPermissions(file, old.permissions() | QFile::ReadOwner | QFile::WriteOwner);
}

} // namespace

Result<std::unique_ptr<RestorePlace>> RestorePlace::open(const QString& database, Hold hold)
{
    std::unique_ptr<RestorePlace> place(new RestorePlace(database));
    const bool isFile = !database.contains("://");
    if (isFile && !QFileInfo::exists(database)) {
        if (hold == Hold::Alone)
            TIFFIN_TRY(place->holdName());
        return place;
    }
    // An upgrade takes the same lock.
    TIFFIN_TRY(place->openHome());
    if (hold == Hold::Looking)
        return place;
    if (isFile) {
        auto lock = store::WorkspaceLock::take(database, store::WorkspaceLock::Purpose::Restore);
        TIFFIN_TRY(lock);
        place->m_fileLock = std::move(*lock);
    }
    TIFFIN_TRY(place->holdCities());
    return place;
}

Result<> RestorePlace::openHome()
{
    const bool isFile = !m_database.contains("://");
    if (isFile && QFileInfo(m_database).isFile() && QFileInfo(m_database).size() == 0) {
        m_unreadable = true;
        return {};
    }
    auto home = store::open(m_database, store::IfMissing::Create);
    if (!home) {
        m_unreadable = isFile && (home.error().code == ErrorCode::Damaged || isOfALaterTiffin(m_database));
        return m_unreadable ? Result<>() : home.error();
    }
    auto read = store::transact(**home, store::Access::Read, [&] {
        m_unreadable = !(*home)->findDamage().empty();
        if (!m_unreadable)
            m_routes = shards::readRoutes(**home, m_database);
    });
    m_unreadable |= !read && isFile && read.error().code == ErrorCode::Damaged;
    if (m_unreadable)
        return {};
    m_home = std::move(*home);
    return read;
}

store::Connection* RestorePlace::connectionTo(const shards::CityRoute& route)
{
    if (route.isAtHome())
        return m_home.get();
    const auto [shard, isNew] = m_shards.try_emplace(route.database);
    if (isNew) {
        if (auto opened = shards::openDatabaseOf(route))
            shard->second = std::move(*opened);
    }
    return shard->second.get();
}

/// A program may still run the file that was moved or deleted from here, with its log under this name.
Result<> RestorePlace::holdName()
{
    auto lock = store::LockFile::take(store::lastingPath(m_database) + "-lock");
    // Where no file can be made, copying the backup fails and says why.
    if (!lock)
        return {};
    m_nameLock = std::move(*lock);
    return m_nameLock ? Result<>() : stillRunning(m_database);
}

Result<> RestorePlace::holdCities()
{
    for (const auto& route : m_routes) {
        auto* connection = route.departed ? nullptr : connectionTo(route);
        if (!connection)
            continue;
        auto lock =
            shards::CityLock::take(*connection, route.database, route.city, shards::CityLock::Purpose::Move);
        TIFFIN_TRY(lock);
        if (!*lock)
            return stillRunning(route.name);
        m_cityLocks.push_back(std::move(*lock));
    }
    return {};
}

/// A shard takes only a backup of itself, since its home has given out its cities' ids.
Result<> RestorePlace::refuseStrangeShard(store::Connection& backup)
{
    std::optional<shards::Owner> owner;
    TIFFIN_TRY(store::transact(*m_home, store::Access::Read, [&] {
        if (identityIn(*m_home) != identityIn(backup))
            owner = shards::ownerOf(*m_home);
    }));
    if (!owner)
        return {};
    return Error{ErrorCode::Invalid,
                 PlaceText::tr("%1 is a shard of the workspace %2, and this is no backup of that shard.")
                     .arg(store::displayName(m_database), owner->name)};
}

Result<std::map<CityId, LostStretch>> RestorePlace::compare(store::Connection& backup,
                                                            RestoreOutlook& outlook)
{
    std::map<CityId, LostStretch> stretches;
    outlook.replaced = m_unreadable ? Replaced::Unreadable : Replaced::Nothing;
    if (!holdsWorkspace())
        return stretches;
    TIFFIN_TRY(refuseStrangeShard(backup));
    bool same = false;
    std::vector<shards::CityRoute> coming;
    TIFFIN_TRY(store::transact(*m_home, store::Access::Read, [&] {
        same = identityIn(*m_home) == identityIn(backup) && !identityIn(backup).isEmpty();
        coming = shards::readRoutes(backup, {});
        m_eventsSeen = eventsIn(*m_home);
    }));
    for (const auto& route : m_routes) {
        const auto next = std::ranges::find(coming, route.city, &shards::CityRoute::city);
        // A backup of the home alone leaves its shards as they are.
        if (route.departed ||
            (next != coming.end() && !route.isAtHome() && next->databaseId == route.databaseId))
            continue;
        auto* present = connectionTo(route);
        LostStretch lost;
        if (!present || !store::transact(*present, store::Access::Read, [&] {
                store::allowLongWork(*present);
                lost = LostStretch::between(backup, *present, City{route.city});
            })) {
            outlook.unreadCities.push_back(route.name);
            continue;
        }
        same = same || lost.related;
        outlook.lostOrders += lost.orders;
        outlook.lostEvents += lost.events;
        if (!lost.related)
            outlook.lostCities.push_back(route.name);
        stretches[route.city] = std::move(lost);
    }
    outlook.replaced = same ? Replaced::SameWorkspace : Replaced::AnotherWorkspace;
    return stretches;
}

Result<> RestorePlace::receive(store::BackupDraft& copy, RestoreReport& report)
{
    return m_home ? replaceRows(copy.connection()) : replaceFile(copy, report);
}

Result<> RestorePlace::replaceRows(store::Connection& copy)
{
    auto& home = *m_home;
    std::vector<shards::CityRoute> routes;
    bool changed = false;
    TIFFIN_TRY(store::transact(home, store::Access::Write, [&] {
        store::allowLongWork(home);
        shards::lockIdentity(home);
        changed = eventsIn(home) != m_eventsSeen;
        if (changed)
            return;
        const auto lastCity = shards::lastCityId(home);
        for (const auto city : catalog::listCities(home))
            store::removeCity(home, city);
        store::copyHomeTables(copy, home);
        for (const auto city : catalog::listCities(copy))
            store::copyAndCompare(copy, city, home);
        shards::reserveIdsUpTo(home, lastCity);
        routes = shards::readRoutes(home, m_database);
    }));
    if (changed) {
        return Error{
            ErrorCode::Conflict,
            PlaceText::tr("Nothing was restored, since the workspace was changed meanwhile. Try again.")};
    }
    retireShards(routes);
    return {};
}

/// Seals their rows as a move does, for `tiffin sweep`. No route leads to them, so a failure does no harm.
void RestorePlace::retireShards(const std::vector<shards::CityRoute>& routes)
{
    for (const auto& old : m_routes) {
        const bool stays = std::ranges::any_of(routes, [&](const shards::CityRoute& route) {
            return route.city == old.city && route.databaseId == old.databaseId;
        });
        auto* shard = old.isAtHome() || old.departed || stays ? nullptr : connectionTo(old);
        if (shard) {
            std::ignore = store::transact(*shard, store::Access::Write, [&] {
                shards::saveHalt(*shard, old.city, {.stage = shards::MoveStage::Left});
            });
        }
    }
}

Result<> RestorePlace::replaceFile(store::BackupDraft& copy, RestoreReport& report) const
{
    const auto file = store::lastingPath(m_database);
    if (const QFileInfo old(file); old.exists())
        handOver(copy.path(), old);
    const auto aside = file + ".unreadable-" +
                       QLocale::c().toString(QDateTime::currentDateTimeUtc(), "yyyyMMdd'T'HHmmsszzz'Z'");
    QStringList moved;
    Result<> done;
    // SQLite would apply a log that was left behind to the new file.
    for (const auto* ending : {"", "-wal", "-shm", "-journal"}) {
        QFile old(file + ending);
        if (!done || !old.exists())
            continue;
        if (old.rename(aside + ending))
            moved << ending;
        else
            done = Error{ErrorCode::BadFile,
                         PlaceText::tr("Cannot set %1 aside: %2.").arg(old.fileName(), old.errorString())};
    }
    if (done)
        done = copy.publish(std::nullopt, store::BackupDraft::IfTaken::Refuse);
    for (const auto& ending : done ? QStringList() : moved)
        QFile::rename(aside + ending, file + ending);
    if (done && m_unreadable)
        report.keptAs = aside;
    return done;
}

} // namespace tiffin::workspaces
