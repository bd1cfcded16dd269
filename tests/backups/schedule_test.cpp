#include "tests/backups/checks.h"
#include "tests/shards/country.h"
#include "tests/support/program.h"
#include "tests/support/shared_clock.h"
#include "tests/support/suite.h"
#include "tests/support/test_database.h"
#include "workspaces/backing_up.h"
#include "workspaces/backup_keeper.h"

namespace tiffin::test {

class ScheduleTest : public QObject {
    Q_OBJECT

    void startKeeper()
    {
        m_keeper.reset();
        m_keeper = std::make_unique<workspaces::BackupKeeper>(m_home->location(), m_clock, 0ms,
                                                              [this](const QString&) { ++m_failures; });
    }
    /// Lets time pass, and waits until the keeper has planned the next backup for so long from now.
    BackupState pass(Millis span, Millis untilNext)
    {
        m_clock.advance(span);
        BackupState state;
        waitUntil([&] {
            state = m_keeper->state();
            return !state.running && state.nextAt == m_clock.now() + untilNext;
        });
        return state;
    }
    store::BackupShelf shelf() const { return store::BackupShelf(m_home->location()); }

    SharedClock m_clock{std::chrono::sys_days(std::chrono::year(2026) / 3 / 4)};
    std::unique_ptr<TestDatabase> m_home;
    QByteArray m_key;
    std::atomic<int> m_failures = 0;
    std::unique_ptr<workspaces::BackupKeeper> m_keeper;

private slots:
    void init()
    {
        m_home = std::make_unique<TestDatabase>();
        m_key = Country(m_home->location()).found("Pune");
        QCOMPARE(shelf().settings().schedule.enabled, !TestDatabase::isPostgres());
        if (TestDatabase::isPostgres())
            kept(shelf().save({}));
    }

    void cleanup() { m_keeper.reset(); }

    void oneIsTakenEverySixHoursAndAMissedOneIsMadeUpOnce()
    {
        startKeeper();
        QCOMPARE(pass(0h, 6h).backups.size(), 1);
        QCOMPARE(pass(6h, 6h).backups.size(), 2);
        m_keeper.reset();
        m_clock.advance(5h);
        startKeeper();
        QCOMPARE(pass(0h, 1h).backups.size(), 2);
        m_keeper.reset();
        m_clock.advance(72h);
        startKeeper();
        QCOMPARE(pass(0h, 6h).backups.size(), 3);

        // A clock that is put back does not stop them.
        pass(-24h, 10min);
        QCOMPARE(pass(10min, 6h).backups.size(), 4);
    }

    void oneThatIsAskedForDuringAScheduledOneIsTakenToo()
    {
        startKeeper();
        for (auto state = m_keeper->state(); !state.running && state.backups.empty();)
            state = m_keeper->state();
        m_keeper->backUpNow();
        const auto backups = pass(0h, 6h).backups;
        QCOMPARE(backups.size(), 2);
        QCOMPARE(std::ranges::count(backups, BackupKind::Manual, &BackupEntry::kind), 1);
    }

    void onlyItsOwnOldBackupsArePruned()
    {
        const QTemporaryDir folder, elsewhere;
        kept(shelf().save({{.keep = 2}, folder.path()}));
        const auto neighbour = elsewhere.filePath("tiffin.db");
        Country(neighbour).found("Goa");
        kept(store::BackupShelf(neighbour).save({{}, folder.path()}));
        const auto takeOld = [&](const QString& database, BackupKind kind, Millis age) {
            return kept(workspaces::takeBackup({.database = database, .label = {kind, m_clock.now() - age}}))
                .file;
        };
        const auto workedIn = takeOld(m_home->location(), BackupKind::Scheduled, 100h);
        reach(workedIn)->run("UPDATE counters SET value = value + 1 WHERE name = 'events'");
        const auto lookalike = kept(shelf().placeFor({BackupKind::Scheduled, m_clock.now() - 99h}));
        saveBytes(lookalike, "Dear Asha");
        const QStringList spared{workedIn, lookalike, takeOld(neighbour, BackupKind::Scheduled, 98h),
                                 takeOld(m_home->location(), BackupKind::BeforeUpgrade, 97h),
                                 takeOld(m_home->location(), BackupKind::Scheduled, 10h)};
        const auto old = takeOld(m_home->location(), BackupKind::Scheduled, 20h);
        QFile draft(old + ".partial-AbCdEf");
        QVERIFY(draft.open(QFile::WriteOnly) &&
                draft.setFileTime(QDateTime::currentDateTime().addDays(-2), QFile::FileModificationTime));

        startKeeper();
        pass(0h, 6h);
        QVERIFY(!QFile::exists(old) && !draft.exists());
        for (const auto& file : spared)
            QVERIFY2(QFile::exists(file), qPrintable(file));
        QCOMPARE(filesIn(folder.path()).split(u' ').size(), spared.size() + 1);
    }

    void aFailureIsToldAndTriedAgainInTenMinutes()
    {
        QTemporaryDir disk;
        kept(shelf().save({{}, disk.path()}));
        disk.remove();
        m_failures = 0;
        startKeeper();
        QVERIFY(pass(0h, 10min).trouble.contains("is missing"));
        QCOMPARE(m_failures, 1);
        QVERIFY(QDir().mkpath(disk.path()));
        const auto state = pass(10min, 6h);
        QVERIFY(state.trouble.isEmpty() && state.backups.size() == 1);
    }

    void aRemoteAdministratorSetsTheScheduleButNamesNoPath()
    {
        Country country(m_home->location());
        country.serve();
        const QTemporaryDir chosen;
        QCOMPARE(country.post("/v1/backups/schedule", {{"every", 60}}, m_key).status, 400);
        country.post("/v1/backups/schedule", {{"keep", 3}, {"folder", chosen.path()}}, m_key);
        QCOMPARE(country.post("/v1/backups/schedule", {{"every", 7200}, {"keep", 3}}, m_key).status, 200);
        QCOMPARE(country.post("/v1/backups", {}, m_key).status, 200);
        waitUntil([&] { return !country.get("/v1/backups", m_key)["running"].toBool(); });
        QCOMPARE(country.get("/v1/backups", m_key)["backups"][0]["kind"], "manual");
        QCOMPARE(filesIn(chosen.path()), "");
        QVERIFY(shelf().settings().schedule == BackupSchedule({true, 2h, 3}));

        // With a second city, its data is no longer this administrator's alone.
        const auto owner = country.found("Goa", {}, workspaces::FirstKey::IssueForAllCities);
        waitUntil([&] { return country.get("/v1/backups", owner).status == 200; });
        QCOMPARE(country.get("/v1/backups", m_key).status, 403);
        QCOMPARE(country.post("/v1/backups/schedule", {{"enabled", false}}, m_key).status, 403);
    }

    void theCommandSetsTheScheduleOfAWorkspaceThatIsThere()
    {
        const QTemporaryDir folder;
        const auto run = [&](const QString& flags) {
            return runTiffin(folder.path(), "backups --db " + m_home->location() + flags);
        };
        QCOMPARE(run(" --folder nowhere").exitCode, 1);
        QCOMPARE(run(" --keep 0").exitCode, 2);
        QCOMPARE(runTiffin(folder.path(), "backups --db mistyped.db --keep 3").exitCode, 1);
        QCOMPARE(runTiffin(folder.path(), "backups --db mistyped.db").exitCode, 1);
        QCOMPARE(run(" --schedule off --every 24 --folder .").exitCode, 0);
        QVERIFY(shelf().settings().schedule == BackupSchedule({false, 24h, 20}));
        QCOMPARE(runTiffin(folder.path(), "backup --db " + m_home->location()).exitCode, 0);
        QCOMPARE(run(" --json")["backups"][0]["name"], filesIn(folder.path()));
    }

    void theCommandKeepsOnlySoManyAndTellsOfAMissingFolder()
    {
        const QTemporaryDir folder;
        QTemporaryDir disk;
        kept(shelf().save({{.keep = 1}, disk.path()}));
        const auto run = [&](const QString& command) {
            return runTiffin(folder.path(), command + " --db " + m_home->location());
        };
        QCOMPARE(run("backup").exitCode, 0);
        const auto newest = run("backup --json")["file"].toString();
        QCOMPARE(run("backup --out monday.db").exitCode, 0);
        QCOMPARE(disk.filePath(filesIn(disk.path())), newest);
        disk.remove();
        QVERIFY(run("backups").err.contains("is missing"));
    }
};

TIFFIN_TEST(ScheduleTest)

} // namespace tiffin::test

#include "schedule_test.moc"
