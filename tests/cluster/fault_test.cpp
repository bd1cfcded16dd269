#include "protocol/public_events.h"
#include "store/connection.h"
#include "tests/cluster/audit.h"
#include "tests/cluster/daemons.h"
#include "tests/net/http_client.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace tiffin::test {
namespace {

int settingOr(const char* name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

/// What `scripts/fault-test` may choose. With none of it, this is the short run.
struct Trial {
    int rounds = settingOr("TIFFIN_FAULT_ROUNDS", 1);
    std::uint64_t seed = static_cast<std::uint64_t>(settingOr("TIFFIN_FAULT_SEED", 1));
    Seconds tick{settingOr("TIFFIN_FAULT_TICK", 2)};
    /// The guard to remove: keys, locks or durability.
    QString without = qEnvironmentVariable("TIFFIN_FAULT_WITHOUT");
};

/// A copy of the program in whose SQL the locks are blanked out.
QString withoutLocks(const QString& program, const QString& copy)
{
    QFile original(program);
    QFile blanked(copy);
    auto bytes = original.open(QFile::ReadOnly) ? original.readAll() : QByteArray();
    if (!bytes.contains(" FOR NO KEY UPDATE") || !blanked.open(QFile::WriteOnly))
        throw std::runtime_error("The program's locks cannot be removed.");
    for (const QByteArray clause : {" SKIP LOCKED", " FOR NO KEY UPDATE"})
        bytes.replace(clause, QByteArray(clause.size(), ' '));
    // A city's turn is a lock too. This function of two integers does no harm in its place.
    for (const QByteArray lock : {"pg_advisory_xact_lock_shared", "pg_advisory_xact_lock"})
        bytes.replace(lock + '\0', QByteArray("int4larger").leftJustified(lock.size()) + '\0');
    blanked.write(bytes);
    blanked.setPermissions(original.permissions());
    return copy;
}

/// PostgreSQL, Redis and two servers, a crowd that works through them, and all that can go wrong.
class Ordeal {
public:
    explicit Ordeal(Trial trial)
        : m_trial(std::move(trial)),
          m_postgres(m_trial.without == "durability" ? QStringList{"synchronous_commit=off"} : QStringList())
    {
        const auto made =
            tiffin("init --city Pune --timezone Asia/Kolkata --currency INR --country IN --json");
        if (made.exitCode != 0)
            throw std::runtime_error(made.err.toStdString());
        auto program = QCoreApplication::applicationDirPath() + "/tiffin";
        if (m_trial.without == "locks")
            program = withoutLocks(program, m_folder.filePath("tiffin"));
        if (m_trial.without == "keys")
            select("ALTER TABLE requests DROP CONSTRAINT requests_pkey");
        for (auto& server : m_servers) {
            server.emplace(program, QStringList{"--db", m_postgres.url(), "--redis", m_redis.url()});
            m_pairings.push_back({server->url(), {}, made["api_key"].toString()});
        }
        m_crowd.emplace(m_pairings, m_trial.tick, m_trial.seed);
    }

    Findings run()
    {
        Findings findings;
        try {
            const PublicFollower follower(m_pairings);
            inflictAll();
            m_crowd->finish();
            checkPublicEvents(follower, findings);
        } catch (const std::runtime_error& stuck) {
            findings["The cluster did not recover"] += stuck.what();
        }
        findings.merge(audit(m_crowd->record(), m_postgres.url()));
        if (const auto checked = tiffin("check"); checked.exitCode != 0)
            findings["tiffin check found faults"] += checked.out + checked.err;
        for (const auto& server : m_servers) {
            if (server->log().contains(OwnRedis::password))
                findings["A password was shown"] += server->log();
            if (!findings.empty())
                qInfo().noquote() << server->url() << "said:\n" << server->log().right(1500);
        }
        return findings;
    }

    void report() const
    {
        const auto& record = m_crowd->record();
        std::map<std::string_view, std::array<int, 2>> counts;
        for (const auto& command : record.commands)
            ++counts[command.request.type->info.name][command.reply && *command.reply ? 0 : 1];
        qInfo("%d faults, %zu commands, %d failovers of a client", m_faults, record.commands.size(),
              record.failovers);
        for (const auto& [name, count] : counts)
            qInfo("  %s: %d done, %d refused", std::string(name).c_str(), count[0], count[1]);
        for (const auto& [fault, ticks] : m_resumptions) {
            qInfo("Dispatch resumed %.2f ticks of %d s after the leader was %s (median of %zu; slowest %.2f)",
                  *std::next(ticks.begin(), std::ssize(ticks) / 2), static_cast<int>(m_trial.tick.count()),
                  qPrintable(fault), ticks.size(), *ticks.rbegin());
        }
    }

private:
    ProgramRun tiffin(const QString& arguments) const
    {
        return runTiffin(m_folder.path(), arguments + " --db " + m_postgres.url());
    }

    /// The first column of each row.
    QStringList select(std::string_view sql) const
    {
        QStringList values;
        store::connect(m_postgres.url(), store::IfMissing::Refuse)
            .value()
            ->run(sql, {}, [&](const store::Cursor& row) { values += QString::fromUtf8(row.text(0)); });
        return values;
    }

    void inflictAll()
    {
        std::vector<std::pair<const char*, std::function<void()>>> faults{
            {"Killed the leader", [this] { endLeader("killed", SIGKILL); }},
            {"Stopped the leader", [this] { endLeader("stopped", SIGTERM); }},
            {"Paused the leader", [this] { pauseLeader(); }},
            {"Killed the other server", [this] { killFollower(); }},
            {"Cut the database's connections", [this] { cutConnections(); }},
            {"Crashed PostgreSQL", [this] { crashPostgres(); }},
            {"Killed Redis", [this] { loseRedis(false); }},
            {"Paused Redis", [this] { loseRedis(true); }}};
        Random luck(m_trial.seed);
        m_crowd->awaitProgress();
        for (int round = 0; round < m_trial.rounds; ++round) {
            luck.shuffle(faults);
            for (const auto& [name, inflict] : faults) {
                const auto began = m_clock.now();
                inflict();
                m_crowd->regroup();
                m_crowd->awaitProgress();
                qInfo("%d. %s; all at work again in %.1f s", ++m_faults, name,
                      toSeconds(m_clock.now() - began));
            }
        }
    }

    struct Leader {
        std::size_t server = 0;
        QString engine;
    };

    /// One that has given out trips, while the other server is there to take over.
    Leader awaitLeader() const
    {
        std::optional<Leader> leader;
        await("a leader", [&] {
            const auto rows =
                select("SELECT engine || ' ' || server FROM city_engines JOIN city_leases USING (engine)");
            const auto engine = rows.value(0).section(u' ', 0, 0);
            for (std::size_t index = 0; index < m_servers.size(); ++index) {
                if (rows.value(0).endsWith(u':' + QString::number(m_servers[index]->processId())))
                    leader = {index, engine};
            }
            return leader && firstTripAfter(m_clock.now() - m_trial.tick,
                                            [&](const QString& by) { return by == engine; });
        });
        return *leader;
    }

    std::optional<Time> firstTripAfter(Time since, const std::function<bool(const QString&)>& counts) const
    {
        for (const auto& [engine, times] : m_crowd->record().trips) {
            if (const auto first = times.upper_bound(since); counts(engine) && first != times.end())
                return *first;
        }
        return std::nullopt;
    }

    void awaitDispatch(const QString& fault, const Leader& former, Time since)
    {
        std::optional<Time> resumed;
        await("dispatch to resume after its leader was " + fault, [&] {
            resumed = firstTripAfter(since, [&](const QString& engine) { return engine != former.engine; });
            return resumed.has_value();
        });
        m_resumptions[fault].insert(toSeconds(*resumed - since) / toSeconds(m_trial.tick));
        m_crowd->awaitProgress();
    }

    void endLeader(const QString& fault, int signal)
    {
        const auto leader = awaitLeader();
        const auto since = m_clock.now();
        m_servers[leader.server]->stop(signal);
        awaitDispatch(fault, leader, since);
        m_servers[leader.server]->start();
    }

    /// It is caught at the fence, and so stands still with the lease locked and its turn taken.
    void pauseLeader()
    {
        const auto leader = awaitLeader();
        const auto snare = store::connect(m_postgres.url(), store::IfMissing::Refuse).value();
        snare->begin(store::Access::Write);
        snare->run("SELECT 1 FROM city_leases FOR NO KEY UPDATE");
        await("the leader to reach the fence", [&] {
            bool waits = false;
            snare->run(
                "SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))",
                {}, [&](const store::Cursor&) { waits = true; });
            return waits;
        });
        m_servers[leader.server]->pause();
        snare->rollback();
        awaitDispatch("paused", leader, m_clock.now());
        m_servers[leader.server]->resume();
    }

    void killFollower()
    {
        auto& follower = *m_servers[1 - awaitLeader().server];
        follower.stop();
        m_crowd->awaitProgress();
        follower.start();
    }

    /// Until some were cut in the middle of a write.
    void cutConnections()
    {
        qsizetype cut = 0;
        await("a transaction to cut", [&] {
            cut +=
                select("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE backend_xid IS NOT NULL")
                    .size();
            return cut >= 3;
        });
        select("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE backend_type = 'client backend' "
               "AND pid <> pg_backend_pid()");
    }

    /// Its writer of the log stalls for a moment first, so that what no commit has waited for is surely lost.
    void crashPostgres()
    {
        const auto writer =
            select("SELECT pid FROM pg_stat_activity WHERE backend_type = 'walwriter'").value(0).toInt();
        if (writer > 0) {
            kill(writer, SIGSTOP);
            await("a moment", [until = m_clock.now() + 400ms, this] { return m_clock.now() > until; });
            kill(writer, SIGKILL);
        }
        m_postgres.crash();
        m_postgres.start();
    }

    void loseRedis(bool hangs)
    {
        hangs ? m_redis.pause() : m_redis.stop();
        awaitRedis("lost");
        m_crowd->awaitProgress();
        hangs ? m_redis.resume() : m_redis.start();
        awaitRedis("ok");
        m_crowd->awaitPositions();
    }

    void awaitRedis(const QString& state) const
    {
        for (const auto& server : m_servers) {
            await("health to say that Redis is " + state, [&] {
                return HttpConnection(server->port()).call({"GET", "/v1/health"})["redis"] == state;
            });
        }
    }

    void checkPublicEvents(const PublicFollower& follower, Findings& findings) const
    {
        const auto last =
            select("SELECT MAX(sequence) FROM events WHERE kind = 'place_order'").front().toLongLong();
        const auto hasAll = [last](const PublicFollower& one) {
            return !one.ids().empty() && one.ids().back() >= last * PublicEvent::idsPerSequence;
        };
        await("the public events", [&] { return hasAll(follower); });
        // The follower goes on hearing.
        const std::vector followed(follower.ids().begin(), follower.ids().end());
        const PublicFollower undisturbed(m_pairings);
        await("the public events again",
              [&] { return !undisturbed.ids().empty() && undisturbed.ids().back() >= followed.back(); });
        if (!std::ranges::equal(followed, undisturbed.ids() | std::views::take(followed.size())))
            findings["A public event was skipped or repeated"] +=
                QString::number(followed.size()) + " were heard";
    }

    Trial m_trial;
    SystemClock m_clock;
    QTemporaryDir m_folder;
    OwnPostgres m_postgres;
    OwnRedis m_redis;
    std::array<std::optional<OwnServer>, 2> m_servers;
    std::vector<Pairing> m_pairings;
    std::optional<Crowd> m_crowd;
    int m_faults = 0;
    std::map<QString, std::multiset<double>> m_resumptions;
};

} // namespace

class FaultTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsLostOrDoubledWhateverFails()
    {
        if (!OwnPostgres::isInstalled() || !OwnRedis::isInstalled())
            QSKIP("PostgreSQL's or Redis's server is not installed");
        Ordeal ordeal({});
        const auto findings = ordeal.run();
        ordeal.report();
        for (const auto& [promise, cases] : findings)
            qInfo("BROKEN: %s (%d), as in: %s", qPrintable(promise), static_cast<int>(cases.size()),
                  qPrintable(cases.front()));
        QVERIFY(findings.empty());
    }
};

TIFFIN_TEST(FaultTest)

} // namespace tiffin::test

#include "fault_test.moc"
