#include "tests/backups/checks.h"
#include "tests/shards/country.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"
#include "workspaces/backing_up.h"
#include "workspaces/moving.h"

#include <future>
#include <unistd.h>

namespace tiffin::test {

using workspaces::takeBackup;

class BackupTest : public QObject {
    Q_OBJECT

private slots:
    void aBackupIsOnePrivateFileThatOpensAsTheWorkspace()
    {
        Town town;
        town.addCourier(100_m);
        town.addReadyOrder();
        town.advance(20s);
        const QTemporaryDir folder;
        const auto report = kept(takeBackup({town.database().location(), folder.filePath("copy.db")}));

        QCOMPARE(filesIn(folder.path()), "copy.db");
        QCOMPARE(QFile::permissions(report.file) & 0xff, 0);
        QVERIFY(report.cities == 1 && report.orders == 1 && report.problems.empty());
        QCOMPARE(report.events, town.view().sequence());
        QVERIFY(contentOf(report.file) == contentOf(town.database().location()));
        QCOMPARE(numberIn(report.file, "SELECT journal_mode = 'wal' FROM pragma_journal_mode"), 1);
        QCOMPARE(kept(workspaces::Workspace::open({report.file}))->cities().at(0).name, "Pune");
    }

    void aCopyThatIsStoppedEndsUnfinishedAndLeavesNoFile()
    {
        Town town;
        for (int placed = 0; placed < 50; ++placed)
            town.placeOrder();
        const QTemporaryDir folder;
        const std::atomic<bool> stopping = true;
        const auto source = reach(town.database().location());
        QVERIFY(!store::BackupDraft::of(*source, folder.filePath("copy.db"), {}, &stopping));
        QCOMPARE(filesIn(folder.path()), "");
        QVERIFY(store::BackupDraft::of(*source, folder.filePath("copy.db")));
    }

    void ordersGoOnWhileBackupsAreTakenAndEachIsOfOneMoment()
    {
        Town town;
        const QTemporaryDir folder;
        for (const auto* name : {"1.db", "2.db", "3.db"}) {
            const auto before = ordersIn(town.database().location());
            auto taking = std::async(std::launch::async, [&] {
                return takeBackup({town.database().location(), folder.filePath(name)});
            });
            for (int placed = 0; placed < 40 && taking.wait_for(0s) != std::future_status::ready; ++placed)
                town.addAcceptedOrder();
            const auto report = kept(taking.get());
            QVERIFY(report.problems.empty() && report.orders >= before);
        }
    }

    void aWriterThatHoldsTheDatabaseIsNeitherWaitedForNorCopied()
    {
        Town town;
        const QTemporaryDir folder;
        const auto writer = reach(town.database().location());
        writer->begin(store::Access::Write);
        store::allowLongWork(*writer);
        writer->run("UPDATE restaurants SET name = 'Half written'");
        const auto report = kept(takeBackup({town.database().location(), folder.filePath("copy.db")}));
        QCOMPARE(numberIn(report.file, "SELECT COUNT(*) FROM restaurants WHERE name = 'Spice Route'"), 1);
    }

    void citiesInShardsComeHomeAndSealedCopiesDoNot()
    {
        const QTemporaryDir folder;
        const TestDatabase shard;
        Country country(folder.filePath("home.db"));
        const auto pune = country.found("Pune");
        const auto goa = country.found("Goa", shard.location());
        country.found("Agra");
        kept(workspaces::moveCity(country.home(), CityId{3}, shard.location()));
        kept(workspaces::stopCity(country.home(), CityId{3}, 1min));
        country.serve();
        QCOMPARE(country.order(goa).status, 201);
        const auto report = kept(takeBackup({country.home(), folder.filePath("copy.db")}));
        country.stopServing();

        QCOMPARE(report.cities, 3);
        QCOMPARE(numberIn(report.file, "SELECT COUNT(*) FROM home_routes"), 0);
        QVERIFY(contentOf(report.file, {3}) == contentOf(shard.location(), {3}));
        Country copy(report.file);
        copy.serve();
        QCOMPARE(copy.get("/v1/orders", goa).items().size(), 1);
        QCOMPARE(copy.order(pune).status, 201);
        QVERIFY(copy.workspace().notes().join(u' ').contains("Agra has been stopped"));
    }

    void aShardThatIsAwayFailsTheBackupAndLeavesNothing()
    {
        const QTemporaryDir folder, out;
        const Country country(folder.filePath("home.db"));
        country.found("Pune");
        country.found("Goa", folder.filePath("goa.db"));
        QVERIFY(refusalOf(takeBackup({country.home(), folder.filePath("goa.db")}))
                    .contains("the workspace itself"));
        QVERIFY(QFile::remove(folder.filePath("goa.db")));
        QVERIFY(refusalOf(takeBackup({country.home(), out.filePath("copy.db")}))
                    .startsWith("Goa cannot be reached"));
        QCOMPARE(filesIn(out.path()), "");
    }

    void itNeverWritesOverTheWorkspaceNorUnaskedOverAnotherFile()
    {
        const QTemporaryDir folder;
        const auto home = folder.filePath("home.db");
        Country(home).found("Pune");
        QVERIFY(QFile::link(home, folder.filePath("soft.db")));
        QCOMPARE(link(qPrintable(home), qPrintable(folder.filePath("hard.db"))), 0);
        const auto before = bytesIn(home);
        const auto backUp = [&](const QString& flags) {
            return runTiffin(folder.path(), "backup --db home.db " + flags);
        };
        for (const QString name : {"home.db", "./home.db", "soft.db", "hard.db", "home.db-wal"})
            QVERIFY2(backUp("--replace --out " + name).err.contains("the workspace itself"),
                     qPrintable(name));
        QVERIFY(backUp("--out missing/copy.db").err.contains("folder does not exist"));
        QVERIFY(backUp("--replace --out .").err.contains("not an ordinary file"));
        QCOMPARE(bytesIn(home), before);

        saveBytes(folder.filePath("letter.txt"), "Dear Asha");
        QCOMPARE(backUp("--out letter.txt").exitCode, 1);
        QCOMPARE(bytesIn(folder.filePath("letter.txt")), "Dear Asha");
        QCOMPARE(backUp("--out letter.txt --replace --json")["cities"], 1);

        const auto running = kept(workspaces::Workspace::open({folder.filePath("letter.txt")}));
        QVERIFY(backUp("--out letter.txt --replace").err.contains("in use"));
    }

    void aFileThatAppearsMeanwhileStaysAndAnInterruptedBackupLeavesNothing()
    {
        const Town town;
        const QTemporaryDir folder;
        const workspaces::BackupOrder order{town.database().location(), folder.filePath("copy.db")};
        QCOMPARE(outcomeOf(takeBackup(order, upTo("Saving the backup"))), "stopped");
        QCOMPARE(filesIn(folder.path()), "");
        QVERIFY(!takeBackup(order, [&](const QString&, double) {
            saveBytes(order.file, "mine");
            return true;
        }));
        QCOMPARE(filesIn(folder.path()), "copy.db");
        QCOMPARE(bytesIn(order.file), "mine");
    }

    void recordsThatDisagreeAreBackedUpAndToldOf()
    {
        Town town;
        town.placeOrder();
        reach(town.database().location())->run("UPDATE counters SET value = 0 WHERE name = 'orders'");
        const QTemporaryDir folder;
        const auto run = runTiffin(folder.path(), "backup --out copy.db --db " + town.database().location());
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.err.contains("is saved, but its records do not agree"), qPrintable(run.err));
        QCOMPARE(ordersIn(folder.filePath("copy.db")), 1);
    }
};

TIFFIN_TEST(BackupTest)

} // namespace tiffin::test

#include "backup_test.moc"
