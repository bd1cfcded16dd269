#include "service/engine.h"
#include "tests/crashes/faulty_disk.h"
#include "tests/crashes/own_workspace.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

class ObstaclesTest : public QObject {
    Q_OBJECT

    static constexpr auto diskFull =
        "Nothing can be saved, because the database's disk is full. Free some space "
        "on it, or raise its quota.";
    static constexpr auto readOnly =
        "Nothing can be saved, because the database is read-only. Let Tiffin write "
        "to its files and their folder.";

    static void awaitHealth(const OwnWorkspace& workspace, const OwnServer& server, int status)
    {
        await("health to be " + QString::number(status),
              [&] { return workspace.get(server, "/v1/health").status == status; });
    }

    bool m_permissionsBind = obeyPermissions();

private slots:
    void timersAndPlanningWaitAndThenGoOn_data()
    {
        QTest::addColumn<bool>("full");
        QTest::newRow("a full disk") << true;
        QTest::newRow("a read-only file") << false;
    }

    void timersAndPlanningWaitAndThenGoOn()
    {
        QFETCH(const bool, full);
        if (!full && !m_permissionsBind)
            QSKIP("Permissions do not bind this user");
        const FaultyDisk disk;
        Town town;
        const auto obstruct = [&](bool on) {
            full ? FaultyDisk::setFull(on) : setWritable(town.database().location(), !on);
        };
        const auto ravi = town.addCourier(100_m);
        const auto unaccepted = town.send(Actor::customer(), town.draftOrder(), "before")->id;
        const auto ready = town.addReadyOrder();
        const auto events = town.view().sequence();

        obstruct(true);
        QCOMPARE(refusalOf(town.send(Actor::customer(), town.draftOrder(), "during")),
                 full ? diskFull : readOnly);
        QCOMPARE(town.send(Actor::customer(), town.draftOrder(), "before").value().id, unaccepted);
        town.advance(20s);
        town.skip(6min);
        QCOMPARE(town.feed().obstacle.value().message, full ? diskFull : readOnly);
        QCOMPARE(town.order(unaccepted).status, Status::Placed);
        QCOMPARE(countRows(town, "events"), events);

        obstruct(false);
        town.advance(1s);
        QVERIFY(!town.feed().obstacle);
        QCOMPARE(town.order(unaccepted).status, Status::Cancelled);
        QCOMPARE(town.offeredTo(ready), ravi);
        QCOMPARE(outcomeOf(town.send(Actor::customer(), town.draftOrder(), "during")), "done");
        QCOMPARE(problemsIn(town), "");
    }

    void aTimerThatMeetsTheFullDiskFirstFiresAsSoonAsThereIsRoom()
    {
        const FaultyDisk disk;
        Town town;
        const auto order = town.placeOrder();
        town.skip(5min - 1s);
        FaultyDisk::setFull(true);
        town.advance(3s);
        QCOMPARE(town.feed().obstacle.value().code, ErrorCode::DiskFull);
        FaultyDisk::setFull(false);
        town.advance(1s);
        QCOMPARE(town.order(order).status, Status::Cancelled);
    }

    void aServerWhoseDiskFillsSaysSoAndRecovers()
    {
        const OwnWorkspace workspace;
        const auto server = workspace.serve();
        QCOMPARE(workspace.postCourier(*server, "Ravi").status / 100, 2);
        limitFileSizes(server->processId(), true);
        const auto refused = workspace.postCourier(*server, "Meera");
        QCOMPARE(refused.status, 507);
        QCOMPARE(refused.code(), "disk_full");
        QCOMPARE(refused.detail(), diskFull);
        awaitHealth(workspace, *server, 507);
        QCOMPARE(workspace.get(*server, "/v1/health").detail(), diskFull);
        QVERIFY(workspace.get(*server, "/metrics").body.contains("tiffin_city_writable{city=\"1\"} 0"));
        QCOMPARE(workspace.get(*server, "/v1/couriers").items().size(), 1);
        await("the log to say so", [&] { return server->log().contains(diskFull); });

        limitFileSizes(server->processId(), false);
        awaitHealth(workspace, *server, 200);
        QCOMPARE(workspace.postCourier(*server, "Meera").status / 100, 2);
        QCOMPARE(workspace.get(*server, "/v1/couriers").items().size(), 2);
        QCOMPARE(workspace.tiffin("check").exitCode, 0);
    }

    void onAFullDiskToolsReadAndSayWhyTheyCannotWrite()
    {
        const OwnWorkspace workspace;
        const auto before = readFile(workspace.file());
        limitFileSizes(0, true);
        const auto imported = workspace.importCourier("Ravi");
        const auto checked = workspace.tiffin("check");
        limitFileSizes(0, false);
        QCOMPARE(imported.exitCode, 1);
        QVERIFY2(imported.err.contains(diskFull), qPrintable(imported.err));
        QVERIFY2(checked.exitCode == 0, qPrintable(checked.err));
        QVERIFY(readFile(workspace.file()) == before);
        QCOMPARE(workspace.importCourier("Ravi").exitCode, 0);
    }

    void whatIsReadOnlyFromTheStartIsServedAndRecovers_data()
    {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<bool>("killed");
        QTest::newRow("the file") << QStringList{"pune.db"} << false;
        QTest::newRow("the folder") << QStringList{"."} << false;
        QTest::newRow("all that a killed server left")
            << QStringList{"pune.db", "pune.db-wal", "pune.db-shm", "pune.db-lock", "."} << true;
    }

    void whatIsReadOnlyFromTheStartIsServedAndRecovers()
    {
        QFETCH(const QStringList, names);
        QFETCH(const bool, killed);
        if (!m_permissionsBind)
            QSKIP("Permissions do not bind this user");
        const OwnWorkspace workspace;
        const auto server = workspace.serve();
        workspace.postCourier(*server, "Ravi");
        server->stop(killed ? SIGKILL : SIGTERM);
        for (const auto& name : names)
            setWritable(workspace.folder() + u'/' + name, false);

        const auto before = workspace.contents();
        const auto imported = workspace.importCourier("Meera");
        QVERIFY2(imported.exitCode == 1 && imported.err.contains(readOnly), qPrintable(imported.err));
        QCOMPARE(workspace.tiffin("export couriers --out all.csv").exitCode, 0);
        QVERIFY(readFile(workspace.elsewhere("all.csv")).contains("Ravi"));
        QVERIFY(workspace.contents() == before);

        server->start();
        awaitHealth(workspace, *server, 503);
        QCOMPARE(workspace.get(*server, "/v1/health").code(), "read_only");
        QCOMPARE(workspace.postCourier(*server, "Meera").detail(), readOnly);
        QCOMPARE(workspace.get(*server, "/v1/couriers").items().size(), 1);
        QVERIFY(
            workspace.tiffin("serve --listen 127.0.0.1:0").err.contains("already open in another Tiffin"));

        for (const auto& name : names)
            setWritable(workspace.folder() + u'/' + name, true);
        awaitHealth(workspace, *server, 200);
        QCOMPARE(workspace.postCourier(*server, "Meera").status / 100, 2);
        QCOMPARE(workspace.importCourier("Imran").exitCode, 0);
        await("all three", [&] { return workspace.get(*server, "/v1/couriers").items().size() == 3; });
        server->stop(SIGKILL);
        QCOMPARE(workspace.tiffin("check").exitCode, 0);
    }

    void aFileThatIsTakenAwayTakesNoChangesUntilItIsBack()
    {
        const OwnWorkspace workspace;
        const auto away = workspace.elsewhere("away.db");
        QCOMPARE(workspace.tiffin("backup --out monday.db").exitCode, 0);
        const auto server = workspace.serve();
        QCOMPARE(workspace.postCourier(*server, "Ravi").status / 100, 2);
        QVERIFY(QFile::rename(workspace.file(), away));
        QVERIFY(workspace.postCourier(*server, "Meera").detail().contains("was moved, replaced or deleted"));
        awaitHealth(workspace, *server, 503);
        QVERIFY(workspace.tiffin("restore monday.db --yes").err.contains("is running"));

        QVERIFY(QFile::rename(away, workspace.file()));
        awaitHealth(workspace, *server, 200);
        QCOMPARE(workspace.postCourier(*server, "Meera").status / 100, 2);

        // The log stays behind, and the file has all the same what was answered.
        QVERIFY(QFile::rename(workspace.file(), away));
        server->stop(SIGTERM);
        QCOMPARE(runTiffin(workspace.elsewhere({}), "export couriers --db away.db --out all.csv").exitCode,
                 0);
        QVERIFY(readFile(workspace.elsewhere("all.csv")).contains("Meera"));
    }

    void aFileThatIsDeletedOrReplacedTakesNoChangesAndKeepsItsLog()
    {
        const OwnWorkspace workspace;
        const auto copy = workspace.elsewhere("copy.db");
        const auto server = workspace.serve();
        QCOMPARE(workspace.postCourier(*server, "Ravi").status / 100, 2);
        // As a move to another disk does.
        QVERIFY(QFile::copy(workspace.file(), copy) && QFile::remove(workspace.file()));
        QCOMPARE(workspace.postCourier(*server, "Meera").status, 503);
        QVERIFY(QFile::rename(copy, workspace.file()));
        QCOMPARE(workspace.postCourier(*server, "Meera").status, 503);
        server->stop(SIGTERM);
        server->start();
        QCOMPARE(workspace.get(*server, "/v1/couriers").items().size(), 1);
    }

    void aCopyWithNoRoomSaysSoAndLeavesNothing()
    {
        const OwnWorkspace workspace;
        QCOMPARE(workspace.tiffin("backup --out monday.db").exitCode, 0);
        const auto before = QDir(workspace.elsewhere({})).entryList();
        limitFileSizes(0, true);
        const auto taken = workspace.tiffin("backup --out tuesday.db");
        const auto restored = runTiffin(workspace.elsewhere({}), "restore monday.db --db new.db");
        limitFileSizes(0, false);
        for (const auto& refusal : {taken.err, restored.err})
            QVERIFY2(refusal.contains("There is no room for it."), qPrintable(refusal));
        QCOMPARE(QDir(workspace.elsewhere({})).entryList(), before);
    }

    void noWorkspaceIsMadeInAReadOnlyFolder()
    {
        if (!m_permissionsBind)
            QSKIP("Permissions do not bind this user");
        const OwnWorkspace workspace;
        setWritable(workspace.folder(), false);
        const auto refusal = refusalOf(store::open(workspace.folder() + "/new.db", store::IfMissing::Create));
        QVERIFY2(refusal.endsWith(readOnly), qPrintable(refusal));
    }
};

TIFFIN_TEST(ObstaclesTest)

} // namespace tiffin::test

#include "obstacles_test.moc"
