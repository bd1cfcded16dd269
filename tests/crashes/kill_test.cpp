#include "catalog/cities.h"
#include "store/inspection.h"
#include "tests/crashes/counter_staff.h"
#include "tests/crashes/own_workspace.h"
#include "tests/crashes/rush.h"
#include "tests/crashes/timer_audit.h"
#include "tests/support/suite.h"

#include <QEventLoop>

namespace tiffin::test {
namespace {

/// A workspace takes this many kills, so that checking it stays quick.
constexpr int killsOfAWorkspace = 50;

struct KillTotals {
    int kills = 0;
    int whileStarting = 0;
    int workspaces = 0;
    Rush::Counts rush;
    std::int64_t crowdCommands = 0;
    Survivors survivors;
    Findings findings;
};

void letPass(Millis span)
{
    QEventLoop loop;
    QTimer::singleShot(span, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// One server on one file, with a crowd at work in its first city and a rush in its second.
class Siege {
public:
    Siege(KillTotals& totals, std::uint64_t seed)
        : m_totals(totals),
          m_random(seed),
          m_secondKey(m_workspace.addCity("Nashik")),
          m_server(m_workspace.serve()),
          m_staff({m_server->url(), {}, m_secondKey}),
          m_rush({m_server->url(), {}, m_secondKey}, m_staff.collection(), m_staff.city().currency, seed),
          m_crowd({{m_server->url(), {}, m_workspace.key()}}, 1s, seed)
    {
    }

    void run(int kills)
    {
        const auto last = m_totals.kills + kills;
        try {
            killWithThingsPending();
            while (m_totals.kills < last) {
                killUnderLoad();
                while (m_totals.kills < last && (m_totals.whileStarting == 0 || m_random.chance(0.2)))
                    killWhileStarting();
                restart();
            }
            finish();
        } catch (const std::runtime_error& stuck) {
            m_totals.findings["The server did not recover"] +=
                stuck.what() + (". " + m_server->log().right(1000));
        }
    }

private:
    void killWithThingsPending()
    {
        // On a busy machine they may be due before the kill, and then they are given longer.
        for (Seconds span = 2s;; span *= 2) {
            const auto pending = m_staff.leavePending(span);
            killUnderLoad();
            restart();
            m_staff.seeThrough(pending);
            if (*m_kills.rbegin() < pending.firstDue)
                return;
        }
    }

    void killUnderLoad()
    {
        const auto before = m_rush.counts().acknowledged;
        m_rush.go();
        await("the rush to be served", [&] { return m_rush.counts().acknowledged > before; });
        letPass(Millis(m_random.below(300)));
        kill();
    }

    /// That is while it reads the log that the last one left, folds it into the file and loads the cities.
    void killWhileStarting()
    {
        m_server->launch();
        letPass(Millis(m_random.below(static_cast<std::uint64_t>(m_startUp.count()) + 1)));
        kill();
        ++m_totals.whileStarting;
    }

    void kill()
    {
        if (m_server->processId() == 0)
            throw std::runtime_error("It ended by itself");
        m_server->stop(SIGKILL);
        m_kills.insert(m_clock.now());
        ++m_totals.kills;
        m_rush.halt();
        look([this](store::Transaction& tx) {
            if (tx.city().id == m_staff.city().id)
                m_rush.audit(tx, m_totals.findings);
        });
    }

    void restart()
    {
        const auto began = m_clock.now();
        m_server->start();
        m_startUp = m_clock.now() - began;
        m_crowd.reconnect();
    }

    /// Reads each city as the kill left it, and leaves the recovery to the next server.
    void look(const std::function<void(store::Transaction&)>& read)
    {
        bool looked = false;
        const auto sound = store::inspect(m_workspace.file(), [&](store::Connection& connection) {
            looked = true;
            for (const auto id : catalog::listCities(connection)) {
                const auto city = catalog::findCity(connection, id).value();
                store::Transaction tx(connection, city);
                read(tx);
            }
            return Result<>();
        });
        if (!sound || !looked)
            throw std::runtime_error(sound ? "The file is still in use"
                                           : sound.error().message.toStdString());
    }

    void finish()
    {
        m_rush.go();
        m_rush.halt();
        m_crowd.finish();
        m_staff.awaitTimers();
        m_server->stop(SIGTERM);
        auto& findings = m_totals.findings;
        if (m_workspace.contents().size() != 1)
            findings["Side files or locks were left"] += QDir(m_workspace.folder()).entryList().join(u' ');
        look([&](store::Transaction& tx) {
            if (tx.city().id == m_staff.city().id)
                m_rush.audit(tx, findings);
            auditTimers(tx, m_kills, m_totals.survivors, findings);
        });
        for (const auto& [promise, cases] : audit(m_crowd.record(), m_workspace.file())) {
            // A short siege need not see the crowd do everything.
            if (!promise.startsWith("A kind of command never succeeded"))
                findings[promise] += cases;
        }
        if (const auto checked = m_workspace.tiffin("check"); checked.exitCode != 0)
            findings["tiffin check found faults"] += checked.out + checked.err;

        ++m_totals.workspaces;
        m_totals.crowdCommands += std::ssize(m_crowd.record().commands);
        m_totals.rush.acknowledged += m_rush.counts().acknowledged;
        m_totals.rush.doubtfulThere += m_rush.counts().doubtfulThere;
        m_totals.rush.doubtfulAbsent += m_rush.counts().doubtfulAbsent;
    }

    KillTotals& m_totals;
    Random m_random;
    SystemClock m_clock;
    OwnWorkspace m_workspace;
    QString m_secondKey;
    std::unique_ptr<OwnServer> m_server;
    CounterStaff m_staff;
    Rush m_rush;
    Crowd m_crowd;
    std::set<Time> m_kills;
    Millis m_startUp{};
};

void report(KillTotals& totals)
{
    qInfo("%d kills of %d workspaces' servers, %d of them during start-up", totals.kills, totals.workspaces,
          totals.whileStarting);
    qInfo("The tills had %d commands acknowledged, and the crowd sent %lld more", totals.rush.acknowledged,
          static_cast<long long>(totals.crowdCommands));
    qInfo("Of the tills' commands that a kill left unanswered, %d were there and %d were not",
          totals.rush.doubtfulThere, totals.rush.doubtfulAbsent);
    auto& fired = totals.survivors.fired;
    qInfo("Across a kill, %d offers were answered, %d lapsed, %d orders timed out and %d reached the kitchen",
          totals.survivors.offersAnswered, fired[TimerKind::OfferDeadline], fired[TimerKind::AcceptTimeout],
          fired[TimerKind::TicketArrival]);
    for (const auto& [promise, cases] : totals.findings)
        qInfo("BROKEN: %s (%d), as in: %s", qPrintable(promise), static_cast<int>(cases.size()),
              qPrintable(cases.front()));
    if (totals.findings.empty())
        qInfo("Nothing was lost, doubled or half-written");
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

private slots:
    /// `scripts/crash-test` sets the number of kills and the seed.
    void nothingAcknowledgedIsLostAndWhatWasPendingGoesOn()
    {
        const int kills = std::max(qEnvironmentVariableIntValue("TIFFIN_CRASH_KILLS"), 8);
        Random seeds(static_cast<std::uint64_t>(qEnvironmentVariableIntValue("TIFFIN_CRASH_SEED")));
        KillTotals totals;
        while (totals.kills < kills && totals.findings.empty()) {
            Siege(totals, seeds.next()).run(std::min(kills - totals.kills, killsOfAWorkspace));
            qInfo("%d kills so far", totals.kills);
        }
        report(totals);
        QVERIFY(totals.findings.empty());
        QVERIFY(totals.rush.acknowledged > 0 && totals.survivors.offersAnswered > 0);
        for (const auto kind : {TimerKind::OfferDeadline, TimerKind::AcceptTimeout, TimerKind::TicketArrival})
            QVERIFY(totals.survivors.fired[kind] > 0);
    }
};

TIFFIN_TEST(KillTest)

} // namespace tiffin::test

#include "kill_test.moc"
