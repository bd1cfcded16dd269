#include "workspaces/backing_up.h"

#include "catalog/cities.h"
#include "service/check.h"
#include "shards/directory.h"
#include "shards/halts.h"
#include "shards/ownership.h"
#include "shards/routing.h"
#include "store/backup_shelf.h"
#include "store/city_tables.h"
#include "store/migrations.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <filesystem>

namespace tiffin::workspaces {
namespace {

class Backup {
    Q_DECLARE_TR_FUNCTIONS(Backups)

public:
    Backup(const BackupOrder& order, const Progress& progress) : m_order(order), m_progress(progress) {}

    Result<BackupReport> take()
    {
        TIFFIN_TRY(copyHome());
        auto& copy = m_draft->connection();
        std::vector<shards::CityRoute> routes;
        TIFFIN_TRY(store::transact(copy, store::Access::Write, [&] {
            routes = shards::readRoutes(copy, {});
            dropRemnants(routes);
        }));
        for (const auto& route : routes) {
            if (!route.isAtHome() && !route.departed)
                TIFFIN_TRY(bringHome(route));
        }

        TIFFIN_TRY(step(tr("Checking the copy"), 0.6));
        const auto checked = service::check(copy, {}, m_order.stopping);
        TIFFIN_TRY(checked);
        if (!checked->problems.empty())
            TIFFIN_TRY(m_draft->refuseDamage());
        TIFFIN_TRY(step(tr("Saving the backup"), 0.95));
        TIFFIN_TRY(m_draft->publish(m_order.label, m_order.ifTaken));
        return BackupReport{m_file,          m_order.label.takenAt, QFileInfo(m_file).size(), checked->cities,
                            checked->orders, checked->events,       checked->problems};
    }

private:
    Result<> step(const QString& name, double done) const
    {
        if ((m_order.stopping && *m_order.stopping) || (m_progress && !m_progress(name, done)))
            return Error{ErrorCode::Stopped, tr("The backup was interrupted, and nothing was saved.")};
        return {};
    }

    Result<> copyHome()
    {
        const auto routes = shards::routesOf(m_order.database);
        TIFFIN_TRY(routes);
        if (std::ranges::all_of(*routes, &shards::CityRoute::departed) && !m_order.passesOverOutages)
            return shards::chooseRoute(*routes, std::nullopt).error();
        const auto file = m_order.file.isEmpty()
                              ? store::BackupShelf(m_order.database).placeFor(m_order.label)
                              : QFileInfo(m_order.file).absoluteFilePath();
        TIFFIN_TRY(file);
        m_file = *file;
        TIFFIN_TRY(checkDestination(*routes));
        TIFFIN_TRY(step(tr("Copying the workspace"), 0));
        const auto home = store::open(m_order.database, store::IfMissing::Refuse);
        TIFFIN_TRY(home);
        auto draft = store::BackupDraft::of(**home, m_file, {}, m_order.stopping);
        TIFFIN_TRY(draft);
        m_draft = std::move(*draft);
        return {};
    }

    Result<> checkDestination(const std::vector<shards::CityRoute>& routes) const
    {
        const auto refuse = [&](const QString& why) { return Error{ErrorCode::Conflict, why.arg(m_file)}; };
        const auto isThere = [&](const shards::CityRoute& route) {
            return belongsToDatabase(m_file, route.database);
        };
        if (m_order.file.contains("://"))
            return Error{ErrorCode::Invalid, tr("A backup is a file. Name one.")};
        if (belongsToDatabase(m_file, m_order.database) || std::ranges::any_of(routes, isThere))
            return refuse(tr("%1 is part of the workspace itself. Name another file."));
        const QFileInfo file(m_file);
        if (file.exists() && !file.isFile())
            return refuse(tr("%1 is not an ordinary file. Name one."));
        // SQLite would apply that log to the backup.
        if (QFileInfo::exists(m_file + "-wal") || QFileInfo::exists(m_file + "-lock"))
            return refuse(tr("%1 is a database that is in use, or was not closed. Name another file."));
        if (file.exists() && m_order.ifTaken == store::BackupDraft::IfTaken::Refuse)
            return refuse(tr("%1 already exists. Name another file, or add --replace."));
        return {};
    }

    /// Moves leave sealed copies behind. A city that is on its way out is whole, and here it stays.
    void dropRemnants(const std::vector<shards::CityRoute>& routes) const
    {
        auto& copy = m_draft->connection();
        const bool isShard = shards::ownerOf(copy).has_value();
        for (const auto& [city, halt] : shards::readHalts(copy)) {
            const auto route = std::ranges::find(routes, city, &shards::CityRoute::city);
            const bool lives = route != routes.end() && route->isAtHome() &&
                               !(isShard && halt.stage == shards::MoveStage::Left);
            if (lives)
                shards::saveHalt(copy, city, {halt.stopped});
            else if (catalog::findCity(copy, city))
                store::removeCity(copy, city);
        }
    }

    Result<> bringHome(const shards::CityRoute& route) const
    {
        TIFFIN_TRY(step(tr("Copying %1").arg(route.name), 0.3));
        const auto shard = shards::openDatabaseOf(route);
        if (!shard)
            return m_order.passesOverOutages ? Result<>() : shard.error();
        auto& copy = m_draft->connection();
        bool held = false;
        Result<> read;
        auto written = store::transact(copy, store::Access::Write, [&] {
            read = store::transact(**shard, store::Access::Read, [&] {
                if (held = catalog::findCity(**shard, route.city).has_value(); !held)
                    return;
                store::copyAndCompare(**shard, route.city, copy);
                shards::saveHalt(copy, route.city, {shards::readHalts(**shard)[route.city].stopped});
                shards::dropRoute(copy, route.city);
                // It was read at another moment than the city, and fills again by itself.
                shards::dropFromDirectory(copy, route.city);
            });
        });
        TIFFIN_TRY(read);
        if (held || m_order.passesOverOutages)
            return written;
        return Error{ErrorCode::NotFound,
                     tr("%1 does not hold %2.").arg(store::displayName(route.database), route.name)};
    }

    const BackupOrder& m_order;
    const Progress& m_progress;
    QString m_file;
    std::unique_ptr<store::BackupDraft> m_draft;
};

} // namespace

Result<BackupReport> takeBackup(const BackupOrder& order, const Progress& progress)
{
    return Backup(order, progress).take();
}

bool belongsToDatabase(const QString& file, const QString& database)
{
    const auto pathOf = [](const QString& name) {
        std::error_code unknown;
        return std::filesystem::weakly_canonical(QFileInfo(name).filesystemAbsoluteFilePath(), unknown);
    };
    if (database.contains("://"))
        return false;
    std::error_code missing;
    if (std::filesystem::equivalent(pathOf(file), pathOf(database), missing))
        return true;
    const auto name = pathOf(file).native();
    const auto own = pathOf(database).native();
    return name == own || name.starts_with(own + "-lock") ||
           std::ranges::any_of(std::array{"-wal", "-shm", "-journal", ".pem"},
                               [&](const char* ending) { return name == own + ending; });
}

} // namespace tiffin::workspaces
