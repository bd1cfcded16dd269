#include "store/workspace_lock.h"
#include "tests/crashes/own_workspace.h"
#include "tests/engine/expect.h"

#include <QSysInfo>

#include <filesystem>

namespace tiffin::test {

class OneHolderTest : public QObject {
    Q_OBJECT

    using Purpose = store::WorkspaceLock::Purpose;

private slots:
    void aSecondServerIsToldWhoHoldsTheFileHoweverItIsNamed()
    {
        const OwnWorkspace workspace;
        const auto server = workspace.serve();
        await("the server", [&] { return workspace.get(*server, "/v1/health").status == 200; });
        QVERIFY(QFile::link(workspace.file(), workspace.elsewhere("link.db")));
        QVERIFY(QFile::link(workspace.folder(), workspace.elsewhere("linked")));
        for (const auto& name :
             QStringList{"data/pune.db", "./data/../data//pune.db", "link.db", "linked/pune.db"}) {
            const auto second = runTiffin(workspace.elsewhere({}), "serve --listen 127.0.0.1:0 --db " + name);
            QCOMPARE(second.exitCode, 1);
            QVERIFY2(second.err.endsWith(
                         QString("is already open in another Tiffin server (process %1 on %2). Close "
                                 "that one, or connect to it with tiffin --connect %3")
                             .arg(QString::number(server->processId()), QSysInfo::machineHostName(),
                                  server->url())),
                     qPrintable(second.err));
        }
        QCOMPARE(workspace.postCourier(*server, "Ravi").status / 100, 2);
    }

    void otherUsersCannotReadANewWorkspaceOrItsLog()
    {
        const OwnWorkspace workspace;
        const auto server = workspace.serve();
        QCOMPARE(workspace.postCourier(*server, "Ravi").status / 100, 2);
        for (const auto* ending : {"", "-wal"}) {
            QCOMPARE(QFile::permissions(workspace.file() + ending) &
                         (QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther),
                     QFile::Permissions(QFile::ReadOwner));
        }
    }

    // Under another name, SQLite would keep a second log for the same file.
    void nothingOpensAHardLinkToAFileThatIsInUse()
    {
        const OwnWorkspace workspace;
        const auto server = workspace.serve();
        std::filesystem::create_hard_link(workspace.file().toStdString(),
                                          workspace.elsewhere("twin.db").toStdString());
        for (const QString command : {"serve --listen 127.0.0.1:0", "recover"}) {
            const auto second = runTiffin(workspace.elsewhere({}), command + " --db twin.db");
            QVERIFY2(second.err.contains("open under another name"), qPrintable(second.err));
        }
        QVERIFY(!QFile::exists(workspace.elsewhere("twin.db-wal")));
        QCOMPARE(workspace.tiffin("recover").exitCode, 0);
    }

    void theLockHoldsWithoutItsFileAndEndsWithAKilledHolder()
    {
        const OwnWorkspace workspace;
        const auto server = workspace.serve();
        QVERIFY(refusalOf(store::WorkspaceLock::take(workspace.file(), Purpose::Restore))
                    .endsWith("Close that one first."));
        server->stop(SIGKILL);
        server->start();
        QVERIFY(QFile::remove(workspace.file() + "-lock"));
        QCOMPARE(outcomeOf(store::WorkspaceLock::take(workspace.file(), Purpose::Run)), "conflict");
        server->stop(SIGKILL);

        const auto restoring = store::WorkspaceLock::take(workspace.file(), Purpose::Restore);
        QCOMPARE(outcomeOf(restoring), "done");
        QVERIFY(
            workspace.tiffin("serve --listen 127.0.0.1:0").err.contains("is being restored from a backup"));
    }

    void toolsWorkBesideARunningServer()
    {
        const OwnWorkspace workspace;
        const auto server = workspace.serve();
        workspace.postCourier(*server, "Ravi");
        QCOMPARE(workspace.importCourier("Meera").exitCode, 0);
        await("the server to follow",
              [&] { return workspace.get(*server, "/v1/couriers").items().size() == 2; });
        QCOMPARE(workspace.tiffin("export couriers --out all.csv").exitCode, 0);
        QVERIFY(readFile(workspace.elsewhere("all.csv")).contains("Ravi"));
        QCOMPARE(workspace.tiffin("check").exitCode, 0);
        QCOMPARE(workspace.tiffin("backup --out copy.db").exitCode, 0);
        QCOMPARE(runTiffin(workspace.elsewhere({}), "export couriers --out then.csv --db copy.db").exitCode,
                 0);
        QCOMPARE(readFile(workspace.elsewhere("then.csv")), readFile(workspace.elsewhere("all.csv")));
        QVERIFY(
            workspace.tiffin("restore copy.db --yes").err.contains("already open in another Tiffin server"));

        // None of them may have taken the log from under it.
        workspace.postCourier(*server, "Imran");
        server->stop(SIGKILL);
        server->start();
        QCOMPARE(workspace.get(*server, "/v1/couriers").items().size(), 3);
    }
};

TIFFIN_TEST(OneHolderTest)

} // namespace tiffin::test

#include "one_holder_test.moc"
