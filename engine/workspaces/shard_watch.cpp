#include "workspaces/shard_watch.h"

#include "shards/city_lock.h"
#include "shards/directory.h"
#include "store/migrations.h"
#include "store/session.h"
#include "store/workspace_lock.h"

#include <QCoreApplication>

namespace tiffin::workspaces {
namespace {

struct ShardText {
    Q_DECLARE_TR_FUNCTIONS(ShardWatch)
};

constexpr Millis surveyEvery = 500ms;
constexpr Millis listEvery = 2s;
constexpr Millis longestSilence = 3s;

Result<> connectOnce(std::unique_ptr<store::Connection>& connection, const QString& database)
{
    if (connection)
        return {};
    auto opened = store::open(database, store::IfMissing::Refuse);
    TIFFIN_TRY(opened);
    connection = std::move(*opened);
    if (auto* session = connection->session())
        session->limitStatements(5s);
    return {};
}

} // namespace

/// All that the surveys use, one at a time.
class ShardWatch::Line {
public:
    Line(QString database, bool isHome) : m_database(std::move(database)), m_isHome(isHome) {}
    ~Line()
    {
        if (m_fileLock)
            m_fileLock->releaseLog();
    }

    Result<Survey> survey(const Duties& duties)
    {
        const bool wasConnected = m_connection != nullptr;
        auto found = ask(duties);
        if (found || !m_connection || !m_connection->session())
            return found;
        // A connection that was cut is no outage, if a new one can be made.
        m_locks.clear();
        m_connection.reset();
        return wasConnected ? ask(duties) : found;
    }

private:
    Result<Survey> ask(const Duties& duties)
    {
        TIFFIN_TRY(connectOnce(m_connection, m_database));
        Survey survey{.asked = duties.wanted};
        std::int64_t backend = 0;
        TIFFIN_TRY(store::transact(*m_connection, store::Access::Read, [&] {
            survey.halts = shards::readHalts(*m_connection);
            if (m_isHome)
                survey.routes = shards::readRoutes(*m_connection, m_database);
            if (m_connection->session())
                m_connection->run("SELECT pg_backend_pid()", {},
                                  [&](const store::Cursor& row) { backend = row.integer(0); });
        }));
        // The locks went with a connection that has been replaced.
        if (std::exchange(m_backend, backend) != backend)
            m_locks.clear();
        std::erase_if(survey.halts, [&](const auto& entry) { return !duties.wanted.contains(entry.first); });
        if (!survey.halts.empty())
            TIFFIN_TRY(lockFile());
        for (auto& [city, halt] : survey.halts)
            TIFFIN_TRY(lockCity(city, halt));
        std::erase_if(m_locks, [&](const auto& entry) {
            const auto halt = survey.halts.find(entry.first);
            return !duties.inUse.contains(entry.first) &&
                   (halt == survey.halts.end() || halt->second.holds());
        });
        return survey;
    }

    Result<> lockFile()
    {
        if (m_connection->session())
            return {};
        if (!m_fileLock) {
            auto lock = store::WorkspaceLock::take(m_database, store::WorkspaceLock::Purpose::Run);
            TIFFIN_TRY(lock);
            m_fileLock = std::move(*lock);
        }
        m_fileLock->keepLog();
        return {};
    }

    /// The halt is read again under the lock, since a move may have come and gone meanwhile.
    Result<> lockCity(CityId city, shards::Halt& halt)
    {
        if (m_locks.contains(city) || (halt.holds() && halt.stage != shards::MoveStage::Leaving))
            return {};
        if (halt.stage) {
            const auto settled = shards::settleHalt(*m_connection, m_database, city);
            TIFFIN_TRY(settled);
            if (halt = *settled; halt.holds())
                return {};
        }
        auto lock = shards::CityLock::take(*m_connection, m_database, city, shards::CityLock::Purpose::Run);
        // Where no file can be made no mover can work either, and the next survey tries again.
        if (!lock && (lock.error().code == ErrorCode::ReadOnly || lock.error().code == ErrorCode::DiskFull))
            return {};
        TIFFIN_TRY(lock);
        if (!*lock) {
            halt.stage = shards::MoveStage::Leaving;
            return {};
        }
        TIFFIN_TRY(store::transact(*m_connection, store::Access::Read,
                                   [&] { halt = shards::readHalts(*m_connection)[city]; }));
        if (!halt.holds())
            m_locks[city] = std::move(*lock);
        return {};
    }

    QString m_database;
    bool m_isHome;
    std::unique_ptr<store::WorkspaceLock> m_fileLock;
    std::unique_ptr<store::Connection> m_connection;
    std::int64_t m_backend = 0;
    std::map<CityId, std::unique_ptr<shards::CityLock>> m_locks;
};

struct ShardWatch::Lister {
    QString database;
    QString home;
    std::unique_ptr<store::Connection> toShard;
    std::unique_ptr<store::Connection> toHome;

    /// Whether there is more to list. A failure loses nothing, and the next round tries again.
    bool list(const std::vector<CityId>& cities)
    {
        if (!connectOnce(toShard, database) || (home != database && !connectOnce(toHome, home)))
            return false;
        bool more = false;
        for (const auto city : cities) {
            const auto listed = shards::updateDirectory(toHome ? *toHome : *toShard, *toShard, city);
            if (!listed)
                return false;
            more = more || *listed;
        }
        return more;
    }
};

ShardWatch::ShardWatch(QString database, QString home)
    : m_database(std::move(database)),
      m_line(std::make_shared<Line>(m_database, m_database == home)),
      m_lister(std::make_shared<Lister>(Lister{m_database, std::move(home)}))
{
}

void ShardWatch::step(const Duties& duties, Millis passed)
{
    m_sinceAsked += passed;
    if (auto answer = m_asking.take()) {
        // A file that has opened once is its engines' to judge.
        if (*answer)
            m_fault.reset();
        else if (isServer() || m_survey.halts.empty())
            m_fault = answer->error();
        if (*answer)
            m_survey = std::move(**answer);
    } else if (m_asking.isOut() && isServer() && m_sinceAsked > longestSilence && !m_fault) {
        m_fault = {ErrorCode::Unreachable,
                   ShardText::tr("The database %1 does not answer.").arg(store::displayName(m_database))};
    }
    if (!m_asking.isOut() && (m_sinceAsked >= surveyEvery || (!m_fault && duties.wanted != m_survey.asked))) {
        m_sinceAsked = {};
        m_asking.start([line = m_line, duties] { return line->survey(duties); });
    }
    list(duties, passed);
}

void ShardWatch::list(const Duties& duties, Millis passed)
{
    m_sinceListed += passed;
    if (m_listing.take().value_or(false))
        m_sinceListed = listEvery;
    if (m_listing.isOut() || m_sinceListed < listEvery || m_fault || !duties.keepsDirectory)
        return;
    std::vector<CityId> cities;
    for (const auto& [city, halt] : m_survey.halts) {
        if (!halt.stage)
            cities.push_back(city);
    }
    if (cities.empty())
        return;
    m_sinceListed = {};
    m_listing.start([lister = m_lister, cities] { return lister->list(cities); });
}

Millis ShardWatch::patience() const
{
    if (!isServer())
        return 1h;
    return m_fault ? 200ms : Millis(10s);
}

void ShardWatch::stopListing()
{
    // It may be the home that keeps it waiting.
    m_listing.take(std::min(patience(), longestSilence));
    m_lister.reset();
}

void ShardWatch::close()
{
    m_asking.take(patience());
    Errand<bool> closing;
    closing.start([line = std::move(m_line)] { return true; });
    closing.take(m_asking.isOut() ? 0ms : patience());
}

} // namespace tiffin::workspaces
