#include "workspaces/moving.h"

#include "catalog/cities.h"
#include "protocol/access.h"
#include "service/check.h"
#include "shards/city_lock.h"
#include "shards/directory.h"
#include "shards/halts.h"
#include "shards/ownership.h"
#include "shards/routing.h"
#include "store/city_tables.h"
#include "store/event_log.h"
#include "store/migrations.h"

#include <QCoreApplication>
#include <QUuid>

namespace tiffin::workspaces {
namespace {

using shards::CityLock;
using shards::Halt;
using shards::MoveStage;

/// A transaction that a refusal rolls back.
Result<> writeOrRefuse(store::Connection& connection, const std::function<Result<>()>& work)
{
    Result<> outcome;
    const auto committed = store::transact(connection, store::Access::Write, [&] {
        if (outcome = work(); !outcome)
            throw store::StoreError(store::StoreError::Cause::Other, "rolled back");
    });
    return outcome ? committed : outcome;
}

/// Another workspace's administrators did not choose them.
void confineAccounts(store::Connection& connection, CityId id)
{
    const auto city = catalog::findCity(connection, id).value();
    store::Transaction tx(connection, city, SystemClock().now());
    for (auto& account : tx.lockAll<Account>("all_cities = 1 AND removed = 0 ORDER BY id"))
        tx.change(account, [](Account& edited) { edited.allCities = false; });
    Event event{id, 0, tx.now(), tx.actor(), "move_city", std::string(EditAccount::info.name)};
    event.changes = tx.takeChanges();
    if (!event.changes.empty())
        store::appendEvents(tx, {&event, 1});
}

class CityMove {
    Q_DECLARE_TR_FUNCTIONS(CityMove)

public:
    CityMove(QString home, std::vector<shards::CityRoute> routes, shards::CityRoute route, QString target,
             Progress progress)
        : m_routes(std::move(routes)),
          m_route(std::move(route)),
          m_progress(std::move(progress)),
          m_home{std::move(home)},
          m_source{m_route.database},
          m_target{std::move(target)},
          m_moved{m_route.name, m_route.city, m_route.city, store::displayName(m_source.location),
                  store::displayName(m_target.location)}
    {
    }

    Result<Moved> run()
    {
        TIFFIN_TRY(connect());
        if (m_source.id == m_target.id) {
            m_moved.to = m_moved.from;
            return m_moved;
        }
        const auto standing = copyStands();
        TIFFIN_TRY(standing);
        if (!*standing) {
            TIFFIN_TRY(seal());
            TIFFIN_TRY(copy());
            TIFFIN_TRY(verify());
            TIFFIN_TRY(advance(tr("Handing the city over"), MoveStage::Handed));
        }
        TIFFIN_TRY(takeIntoUse());
        TIFFIN_TRY(advance(tr("Retiring the source"), MoveStage::Left));
        TIFFIN_TRY(switchRoute());
        return m_moved;
    }

    /// Lets the source run again, unless it has given way.
    void withdraw()
    {
        if (std::exchange(m_source.lock, nullptr))
            std::ignore = shards::settleHalt(*m_source.connection, m_source.location, m_route.city);
    }

private:
    struct End {
        QString location;
        std::unique_ptr<store::Connection> connection;
        QString id;
        std::unique_ptr<CityLock> lock;

        Result<> open(store::IfMissing ifMissing)
        {
            auto opened = store::open(location, ifMissing);
            TIFFIN_TRY(opened);
            connection = std::move(*opened);
            const auto identity = shards::identityOf(*connection);
            TIFFIN_TRY(identity);
            id = *identity;
            return {};
        }

        Result<bool> lockCity(CityId city)
        {
            auto taken = CityLock::take(*connection, location, city, CityLock::Purpose::Move);
            TIFFIN_TRY(taken);
            lock = std::move(*taken);
            return lock != nullptr;
        }
    };

    Result<> step(const QString& name, double done) const
    {
        if (m_progress && !m_progress(name, done))
            return Error{ErrorCode::Stopped, tr("The move was interrupted. Run it again to finish it.")};
        return {};
    }

    Result<> connect()
    {
        TIFFIN_TRY(m_home.open(store::IfMissing::Refuse));
        TIFFIN_TRY(shards::refuseShard(*m_home.connection, m_home.location));
        TIFFIN_TRY(m_source.open(store::IfMissing::Refuse));
        const auto alone = m_source.lockCity(m_route.city);
        TIFFIN_TRY(alone);
        if (!*alone &&
            shards::absoluteLocation(m_target.location) != shards::absoluteLocation(m_source.location)) {
            return Error{
                ErrorCode::Conflict,
                tr("%1 is running, or is already being moved. Stop it first with tiffin stop --city %2.")
                    .arg(m_route.name, QString::number(m_route.city.value))};
        }
        TIFFIN_TRY(m_target.open(store::IfMissing::Create));
        TIFFIN_TRY(shards::refuseShard(*m_target.connection, m_target.location, m_home.id));
        // One database cannot give the same lock twice.
        if (*alone && m_source.id == m_target.id && m_target.lockCity(m_route.city).value_or(false)) {
            return Error{ErrorCode::Conflict, tr("%1 is a copy of the database that %2 is in. Name another.")
                                                  .arg(m_moved.to, m_route.name)};
        }
        return store::transact(*m_source.connection, store::Access::Read, [&] {
            m_halt = shards::readHalts(*m_source.connection)[m_route.city];
            m_moved.stopped = m_halt.stopped;
        });
    }

    /// Whether an earlier run handed the city over to a copy that is still there, or has been used.
    Result<bool> copyStands()
    {
        if (!m_halt.isGivenAway())
            return false;
        if (m_halt.otherDatabaseId != m_target.id) {
            return Error{ErrorCode::Conflict, tr("%1 has been handed over to %2. Finish that move first.")
                                                  .arg(m_route.name, m_halt.otherName)};
        }
        m_moved.cityId = m_halt.otherCity;
        TIFFIN_TRY(m_target.lockCity(m_moved.cityId));
        bool stands = false;
        TIFFIN_TRY(store::transact(*m_target.connection, store::Access::Write, [&] {
            m_moved.joined = isForeign(m_moved.cityId);
            const auto halts = shards::readHalts(*m_target.connection);
            const auto copy = halts.find(m_moved.cityId);
            // A swept copy keeps this move's mark. One that was used and has moved on must not be made again.
            stands = copy != halts.end() && !(copy->second.isGivenAway() && copy->second.move == m_halt.move);
        }));
        return stands || m_halt.stage == MoveStage::Left;
    }

    bool isForeign(CityId but = {}) const
    {
        return m_target.id != m_home.id && shards::isOfAnotherWorkspace(*m_target.connection, m_routes, but);
    }

    Result<> seal()
    {
        TIFFIN_TRY(step(tr("Sealing the city"), 0));
        return writeOrRefuse(*m_source.connection, [&]() -> Result<> {
            m_halt = {shards::lockHalt(*m_source.connection, m_route.city).stopped,
                      MoveStage::Leaving,
                      QUuid::createUuid().toString(QUuid::Id128),
                      m_target.id,
                      m_route.city,
                      m_moved.to};
            if (!catalog::findCity(*m_source.connection, m_route.city))
                return Error{ErrorCode::NotFound, tr("%1 does not hold %2.").arg(m_moved.from, m_route.name)};
            shards::saveHalt(*m_source.connection, m_route.city, m_halt);
            return {};
        });
    }

    /// The id that the city takes in the target, cleared of whatever an earlier move left under it.
    Result<CityId> makeRoom()
    {
        auto& target = *m_target.connection;
        shards::lockIdentity(target);
        m_moved.joined = isForeign();
        const auto halts = shards::readHalts(target);
        auto theirs = shards::readRoutes(target, {});
        std::erase_if(theirs, [&](const shards::CityRoute& route) {
            return route.isAtHome() ? halts.at(route.city).isGivenAway()
                                    : route.city == m_route.city && route.databaseId == m_source.id;
        });
        if (m_moved.joined)
            TIFFIN_TRY(shards::checkNameIsFree(theirs, {}, m_route.name, m_route.country));

        for (const auto& [id, halt] : halts) {
            const auto held = catalog::findCity(target, id);
            const bool ownCopy = halt.stage == MoveStage::Arriving && halt.otherDatabaseId == m_source.id &&
                                 halt.otherCity == m_route.city && (m_moved.joined || id == m_route.city);
            const bool remnant = id == m_route.city && halt.stage && halt.stage != MoveStage::Leaving &&
                                 std::ranges::count(theirs, id, &shards::CityRoute::city) == 0 &&
                                 (held ? held->name == m_route.name : !m_moved.joined);
            if (ownCopy || remnant) {
                store::removeCity(target, id);
                shards::saveHalt(target, id, {});
                return id;
            }
        }
        if (!halts.contains(m_route.city) &&
            std::ranges::count(theirs, m_route.city, &shards::CityRoute::city) == 0)
            return m_route.city;
        if (m_moved.joined)
            return CityId{shards::lastCityId(target).value + 1};
        return Error{ErrorCode::Conflict,
                     tr("%1 holds the old copy of another city with the id %2. Remove it "
                        "with tiffin sweep, or name another database.")
                         .arg(m_moved.to, QString::number(m_route.city.value))};
    }

    Result<> copy()
    {
        auto& source = *m_source.connection;
        auto& target = *m_target.connection;
        Result<> going;
        const auto watch = [&](const std::string& table, double done) {
            if (going = step(tr("Copying %1").arg(QString::fromStdString(table)), 0.7 * done); !going)
                throw store::StoreError(store::StoreError::Cause::Other, "interrupted");
        };
        TIFFIN_TRY(writeOrRefuse(target, [&]() -> Result<> {
            const auto id = makeRoom();
            TIFFIN_TRY(id);
            m_moved.cityId = m_halt.otherCity = *id;
            const auto read = store::transact(source, store::Access::Read, [&] {
                m_copied = store::copyCity(source, m_route.city, target, *id, watch);
            });
            TIFFIN_TRY(going);
            TIFFIN_TRY(read);
            shards::saveHalt(
                target, *id,
                {m_halt.stopped, MoveStage::Arriving, m_halt.move, m_source.id, m_route.city, m_moved.from});
            return {};
        }));
        TIFFIN_TRY(m_target.lockCity(m_moved.cityId));
        return {};
    }

    /// Reads one end afresh, and gives its log's digest if its tables are what was copied.
    Result<QString> compare(const End& end, CityId id) const
    {
        store::CityDigest found;
        QString log;
        TIFFIN_TRY(store::transact(*end.connection, store::Access::Read, [&] {
            store::allowLongWork(*end.connection);
            found = store::digestOf(*end.connection, id);
            const City city{id};
            store::Transaction tx(*end.connection, city);
            log = store::digestOfLog(tx);
        }));
        auto copied = m_copied;
        for (const auto& [table, digest] : found)
            copied.try_emplace(table);
        for (const auto& [table, digest] : copied) {
            if (found[table] != digest) {
                return unsound(tr("In %1, the table %2 is not what was copied (rows: %3, copied: %4).")
                                   .arg(store::displayName(end.location), QString::fromStdString(table),
                                        QString::number(found[table].rows), QString::number(digest.rows)));
            }
        }
        return log;
    }

    Error unsound(const QString& why) const
    {
        return {ErrorCode::Conflict,
                tr("%1 was not moved, and stays where it is. %2").arg(m_route.name, why)};
    }

    Result<> verify()
    {
        TIFFIN_TRY(step(tr("Comparing the copy"), 0.7));
        const auto copied = compare(m_target, m_moved.cityId);
        TIFFIN_TRY(copied);
        const auto original = compare(m_source, m_route.city);
        TIFFIN_TRY(original);
        if (*copied != *original)
            return unsound(tr("The log of its copy differs."));
        TIFFIN_TRY(step(tr("Checking the copy"), 0.85));
        const auto report = service::check(*m_target.connection, std::vector{m_moved.cityId});
        TIFFIN_TRY(report);
        if (!report->problems.empty())
            return unsound(tr("Its copy fails tiffin check. %1").arg(report->problems.front()));
        m_moved.logDigest = *copied;
        m_moved.tables = static_cast<int>(m_copied.size());
        for (const auto& [table, digest] : m_copied)
            m_moved.rows += digest.rows;
        return {};
    }

    /// If this program has lost its lock, somebody may have undone the seal and written since.
    Result<> advance(const QString& name, MoveStage stage)
    {
        TIFFIN_TRY(step(name, 0.95));
        return writeOrRefuse(*m_source.connection, [&]() -> Result<> {
            if (shards::lockHalt(*m_source.connection, m_route.city).move != m_halt.move)
                return unsound(tr("It was started meanwhile."));
            m_halt.stage = stage;
            shards::saveHalt(*m_source.connection, m_route.city, m_halt);
            return {};
        });
    }

    Result<> takeIntoUse()
    {
        TIFFIN_TRY(step(tr("Taking the copy into use"), 0.95));
        auto& target = *m_target.connection;
        return store::transact(target, store::Access::Write, [&] {
            const auto halt = shards::lockHalt(target, m_moved.cityId);
            if (halt.stage != MoveStage::Arriving || halt.move != m_halt.move)
                return;
            shards::saveHalt(target, m_moved.cityId, {halt.stopped});
            if (!m_moved.joined && m_target.id != m_home.id)
                shards::setOwner(target, shards::Owner::at(m_home.location, m_home.id));
            if (!m_moved.joined)
                return;
            shards::dropRoute(target, m_moved.cityId);
            shards::dropFromDirectory(target, m_moved.cityId);
            confineAccounts(target, m_moved.cityId);
        });
    }

    Result<> switchRoute()
    {
        TIFFIN_TRY(step(tr("Switching the route"), 1));
        m_target.lock.reset();
        auto route = m_route;
        route.database = m_target.location;
        route.databaseId = m_target.id == m_home.id ? QString() : m_target.id;
        route.departed = m_moved.joined;
        return store::transact(*m_home.connection, store::Access::Write, [&] {
            shards::saveRoute(*m_home.connection, route);
            if (route.departed)
                shards::dropFromDirectory(*m_home.connection, route.city);
        });
    }

    std::vector<shards::CityRoute> m_routes;
    shards::CityRoute m_route;
    Progress m_progress;
    End m_home;
    End m_source;
    End m_target;
    Moved m_moved;
    /// The source's.
    Halt m_halt;
    store::CityDigest m_copied;
};

} // namespace

Result<Moved> moveCity(const QString& home, std::optional<CityId> city, const QString& target,
                       const Progress& progress)
{
    const auto routes = shards::routesOf(home);
    TIFFIN_TRY(routes);
    const auto route = shards::chooseRoute(*routes, city);
    TIFFIN_TRY(route);
    CityMove move(home, *routes, *route, target, progress);
    auto moved = move.run();
    if (!moved && moved.error().code != ErrorCode::Stopped)
        move.withdraw();
    return moved;
}

} // namespace tiffin::workspaces
