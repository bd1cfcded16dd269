#include "net/remote/remote_client.h"
#include "protocol/printing.h"
#include "protocol/public_events.h"
#include "protocol/sharing.h"
#include "store/backup_shelf.h"
#include "tests/backups/checks.h"
#include "tests/net/served_town.h"
#include "tests/shards/country.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "workspaces/backing_up.h"
#include "workspaces/moving.h"
#include "workspaces/restoring.h"

#include <unistd.h>

namespace tiffin::test {

using workspaces::restoreBackup;

class RestoreTest : public QObject {
    Q_OBJECT

    QString backUp(const QString& database, const QString& name = "backup.db") const
    {
        return kept(workspaces::takeBackup({database, m_folder->filePath(name)})).file;
    }
    /// A town's engine takes no lock, and is started afresh on what was restored.
    static workspaces::Restored restore(auto& town, const QString& file)
    {
        auto restored = kept(restoreBackup({file, town.database().location()}));
        town.restart();
        return restored;
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void itSaysWhatIsLostKeepsItAndCanBeUndone()
    {
        Town town;
        const auto& home = town.database().location();
        town.placeOrder();
        const auto file = backUp(home);
        const auto unchanged = bytesIn(file);
        town.placeOrder();
        const auto last = town.order(town.addAcceptedOrder());

        const auto outlook = kept(workspaces::foreseeRestore({file, home}));
        QVERIFY(outlook.replaced == Replaced::SameWorkspace && outlook.orders == 1);
        QVERIFY(outlook.consequences().contains(
            "All that happened since is lost. Orders placed: 2. Changes in all: 3."));
        QCOMPARE(ordersIn(home), 3);

        const auto report = restore(town, file).report;
        QCOMPARE(ordersIn(home), 1);
        QCOMPARE(bytesIn(file), unchanged);
        QCOMPARE(store::BackupShelf(home).list().at(0).kind, BackupKind::BeforeRestore);
        // The kitchen and other systems have seen the lost ones.
        const auto next = town.order(town.placeOrder());
        QVERIFY(next.id > last.id && next.number > last.number);
        QCOMPARE(problemsIn(home), "");

        QCOMPARE(restore(town, report.keptAs).outlook.lostOrders, 1);
        QCOMPARE(town.order(last.id).status, Status::Accepted);
        QVERIFY(town.placeOrder() > next.id);
        QCOMPARE(problemsIn(home), "");
    }

    void whatMayHaveBeenDoneIsNotDoneAgain()
    {
        Town town;
        const auto ravi = town.addCourier(100_m);
        const auto offered = town.addReadyOrder();
        town.advance(16s);
        QCOMPARE(town.offeredTo(offered), ravi);
        const auto unaccepted = town.placeOrder();
        const auto printer =
            town.must(town.staff(), SavePrinter{town.restaurant(), {}, "Pass", "printer.invalid"});
        town.must(town.staff(), TestPrinter{printer.id});
        const auto file = backUp(town.database().location());
        QVERIFY(town.answer(ravi, true));

        const auto report = restore(town, file).report;
        QCOMPARE(report.heldOrders, std::vector{town.order(offered).number});
        QCOMPARE(report.unacceptedOrders, std::vector{town.order(unaccepted).number});
        QVERIFY(report.standingOrders.empty());
        QVERIFY(report.notes().at(1).startsWith("Not yet accepted then, and cancelled once overdue: #2."));
        QCOMPARE(report.droppedPrintJobs, 1);
        town.skip(10min);
        town.advance(20s);
        QVERIFY(town.view().rows<PrintJob>().empty() && town.view().offers().empty());
        QVERIFY(town.order(offered).pinned && !town.order(offered).courierId);
        QCOMPARE(town.order(unaccepted).status, Status::Cancelled);
        QCOMPARE(problemsIn(town.database().location()), "");
    }

    void anOrderThatACourierHadTakenStandsAndIsNamed()
    {
        Town town;
        const auto ravi = town.addCourier(100_m);
        const auto taken = town.addReadyOrder();
        town.advance(16s);
        QVERIFY(town.answer(ravi, true));
        const auto file = backUp(town.database().location());
        town.placeOrder();

        const auto report = restore(town, file).report;
        QCOMPARE(town.order(taken).courierId, ravi);
        QCOMPARE(report.notes().at(0), "Live as they were then: #1. Close those that have ended.");
    }

    void theReportNamesADozenOrdersAndCountsTheRest()
    {
        RestoreReport report{.standingOrders = std::vector<int>(15)};
        std::iota(report.standingOrders.begin(), report.standingOrders.end(), 1);
        const auto note = report.notes().at(0);
        QVERIFY2(note.contains("#1, #2") && note.contains("#12") && !note.contains("#13") &&
                     note.contains("3 more."),
                 qPrintable(note));
    }

    void itStaysSharedAsItNowIs()
    {
        Town town;
        const auto file = backUp(town.database().location());
        town.must(Actor::system(), SaveSharing{{true, Protection::Proxy, 8471, "orders.example"}});
        restore(town, file);
        const auto sharing = town.must(Actor::system(), GetSharing{});
        QVERIFY(sharing.shared && sharing.port == 8471);
    }

    void whatWasErasedOrRevokedStaysSo()
    {
        ServedTown town;
        const auto stolen = town.keyFor(AccountKind::Dispatcher);
        const auto ended = town.placeOrder();
        auto draft = town.draftOrder();
        draft.customer = {"Imran Khan", "9123456780"};
        const auto live = town.placeOrder(draft);
        QVERIFY(town.move(Actor::dispatcher(), ended, Status::Cancelled));
        const auto file = backUp(town.database().location());
        QVERIFY(town.move(Actor::dispatcher(), live, Status::Cancelled));
        for (const auto order : {ended, live})
            town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        town.must(Actor::administrator(),
                  RemoveAccount{{town.get("/v1/me", stolen)["caller"]["account_id"].toInteger()}});

        const auto report = restore(town, file).report;
        QVERIFY(report.erasedCustomers == 1 && report.revokedKeys == 1);
        QCOMPARE(report.unerasedOrders, std::vector{town.order(live).number});
        QCOMPARE(
            numberIn(town.database().location(), "SELECT COUNT(*) FROM customers WHERE name = 'Asha Rao'"),
            0);
        QCOMPARE(town.get("/v1/me", stolen).status, 401);
        QCOMPARE(town.get("/v1/me").status, 200);
    }

    void followersWhoAreAheadAreToldAndNoIdComesTwice()
    {
        ServedTown town;
        const auto first = town.placeOrder();
        const auto file = backUp(town.database().location());
        const SimulatedClock still(town.now());
        net::RemoteClient screen(Pairing{town.url(), {}, town.adminKey()}, still);
        QByteArray heard;
        for (int round = 0; round < 2; ++round) {
            const auto before = town.follow("/v1/events");
            OrderId lost;
            for (int count = 0; count < 5; ++count) {
                lost = town.placeOrder();
                heard = before->nextEvent("order.placed").id;
            }
            waitUntil([&] { return screen.isOpen() && screen.view().orders().find(lost); });

            restore(town, file);
            const auto next = town.placeOrder();
            const auto after = town.follow("/v1/events", {}, {{"Last-Event-ID", heard}});
            const auto told = after->nextEvent();
            QCOMPARE(told.name, "city.restored");
            QVERIFY(told.id.toLongLong() > heard.toLongLong());
            QCOMPARE(after->nextEvent("order.placed").data["order_id"].toInteger(), next.value);
            QCOMPARE(town.follow("/v1/events?after=" + told.id)->nextEvent().data["order_id"].toInteger(),
                     next.value);
            screen.reconnect();
            waitUntil([&] { return screen.view().orders().find(next) != nullptr; });
            QVERIFY(screen.view().orders().find(first) && !screen.view().orders().find(lost));
        }
    }

    void intoANewPlaceItsEventsLeapUnlessItIsTakenAsItIs()
    {
        Town town;
        town.addReadyOrder();
        const auto file = backUp(town.database().location());
        const TestDatabase exact, fresh;
        kept(restoreBackup({file, exact.location(), true}));
        QVERIFY(contentOf(exact.location()) == contentOf(file));
        const auto restored = kept(restoreBackup({file, fresh.location()}));
        QVERIFY(restored.outlook.replaced == Replaced::Nothing && restored.report.keptAs.isEmpty());
        QCOMPARE(restored.report.heldOrders.size(), 1);
        QVERIFY(numberIn(fresh.location(), "SELECT leap FROM restores") >= 10'000'000);
        QCOMPARE(problemsIn(fresh.location()), "");
    }

    void aBadBackupOrAFailureOnTheWayChangesNothing()
    {
        Town town;
        const auto& home = town.database().location();
        town.placeOrder();
        const auto file = backUp(home);
        town.placeOrder();
        const auto before = contentOf(home);

        const auto spoilt = backUp(home, "spoilt.db");
        spoil(spoilt);
        saveBytes(m_folder->filePath("cut.db"), bytesIn(file).first(bytesIn(file).size() / 2));
        saveBytes(m_folder->filePath("letter.txt"), "Dear Asha");
        saveBytes(m_folder->filePath("empty.db"), {});
        reach(backUp(home, "later.db"))->run("INSERT INTO tiffin_migrations VALUES (999)");
        for (const auto* name : {"spoilt.db", "cut.db", "letter.txt", "empty.db", "later.db", "missing.db"}) {
            const auto refusal = refusalOf(restoreBackup({m_folder->filePath(name), home}));
            QVERIFY2(refusal.contains(name) && !refusal.contains("partial"), qPrintable(refusal));
        }
        QCOMPARE(outcomeOf(restoreBackup({file, home}, upTo("Putting the backup in place"))), "stopped");

        // One table refuses its rows, after the old ones have been removed.
        reach(home)->script("CREATE UNIQUE INDEX spoilsport ON restores (city_id)");
        reach(file)->script("INSERT INTO restores VALUES (1, 1, 0)");
        QVERIFY(refusalOf(restoreBackup({file, home})).contains("refused"));

        QTemporaryDir disk;
        kept(store::BackupShelf(home).save({.folder = disk.path()}));
        disk.remove();
        QVERIFY(refusalOf(restoreBackup({file, home})).contains("could not be backed up first"));
        QVERIFY(contentOf(home) == before);
    }

    void aChangeThatNoBackupHoldsStopsIt()
    {
        Town town;
        const auto& home = town.database().location();
        const auto file = backUp(home);
        const auto restored = restoreBackup({file, home}, [&](const QString& step, double) {
            if (step == "Putting the backup in place")
                town.placeOrder();
            return true;
        });
        QVERIFY(!restored && restored.error().code == ErrorCode::Conflict);
        QCOMPARE(ordersIn(home), 1);
    }

    void itIsRefusedWhileTheWorkspaceRunsAndUntilTheLossIsAgreedTo()
    {
        const TestDatabase database;
        Country country(database.location());
        const auto key = country.found("Pune");
        backUp(country.home());
        country.serve();
        QCOMPARE(country.order(key).status, 201);
        const auto run = [&](const QString& flags) {
            return runTiffin(m_folder->path(), "restore backup.db --db " + country.home() + flags);
        };
        QVERIFY(run(" --yes").err.contains("Close"));
        QCOMPARE(run(" --dry-run --yes --json")["outlook"]["lost_orders"], 1);
        QCOMPARE(country.order(key).status, 201);
        country.stopServing();

        QVERIFY(run("").err.endsWith("add --yes."));
        QCOMPARE(ordersIn(country.home()), 2);
        QCOMPARE(run(" --yes --json")["restored"], true);
        QCOMPARE(ordersIn(country.home()), 0);
    }

    void aDamagedFileIsSetAsideAndAnotherProgramsIsRefused()
    {
        const auto home = m_folder->filePath("home.db");
        Country country(home);
        const auto key = country.found("Pune");
        const auto file = backUp(home);
        QVERIFY(refusalOf(restoreBackup({home, home})).contains("the workspace itself"));
        spoil(home);
        const auto damaged = bytesIn(home);
        // Only root can give it away.
        std::ignore = chown(qPrintable(home), 4321, 4321);
        QVERIFY(QFile::setPermissions(home, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
        const auto owner = QFileInfo(home).ownerId();
        const auto restored = kept(restoreBackup({file, home}));
        QCOMPARE(restored.outlook.replaced, Replaced::Unreadable);
        QCOMPARE(bytesIn(restored.report.keptAs), damaged);
        QVERIFY(QFileInfo(home).ownerId() == owner && QFileInfo(home).permission(QFile::ReadGroup));
        country.serve();
        QCOMPARE(country.order(key).status, 201);

        const auto foreign = m_folder->filePath("recipes.db");
        kept(store::connect(foreign, store::IfMissing::Create))->script("CREATE TABLE recipes (name TEXT)");
        QVERIFY(refusalOf(restoreBackup({file, foreign})).contains("another program's"));
    }

    void aLostFileIsFoundAndRestoredThroughItsLink()
    {
        const QTemporaryDir disk;
        const auto home = disk.filePath("home.db");
        const auto link = m_folder->filePath("link.db");
        Country(home).found("Pune");
        QVERIFY(QFile::link(home, link));
        const auto file = kept(workspaces::takeBackup({link})).file;
        QVERIFY(QFile::remove(home));
        QCOMPARE(store::BackupShelf(link).list().size(), 1);
        kept(restoreBackup({file, link}));
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(filesIn(disk.path()), "home.db");
        QCOMPARE(problemsIn(link), "");
    }

    void shardedCitiesAreRestoredAtHomeAndCanMoveOutAgain()
    {
        const TestDatabase shard;
        Country country(m_folder->filePath("home.db"));
        country.found("Pune");
        const auto goa = country.found("Goa", shard.location());
        const auto file = backUp(country.home());
        country.found("Agra", m_folder->filePath("agra.db"));
        country.found("Kochi", shard.location());
        QVERIFY(QFile::remove(m_folder->filePath("agra.db")));
        QVERIFY(refusalOf(restoreBackup({file, shard.location()})).contains("is a shard of"));

        const auto outlook = kept(restoreBackup({file, country.home()})).outlook;
        QVERIFY(outlook.unreadCities == std::vector<QString>{"Agra"} &&
                outlook.lostCities == std::vector<QString>{"Kochi"});
        QVERIFY(!kept(workspaces::moveCity(country.home(), CityId{2}, shard.location())).joined);
        const auto delhi = country.found("Delhi");
        country.serve();
        QCOMPARE(country.order(goa).status, 201);
        QCOMPARE(country.get("/v1/me", delhi)["city_id"], 5);
    }
};

TIFFIN_TEST(RestoreTest)

} // namespace tiffin::test

#include "restore_test.moc"
