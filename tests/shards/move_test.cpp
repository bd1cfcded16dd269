#include "protocol/access.h"
#include "shards/routing.h"
#include "store/city_tables.h"
#include "tests/engine/expect.h"
#include "tests/shards/country.h"
#include "tests/support/program.h"
#include "workspaces/back_office.h"
#include "workspaces/city_upkeep.h"
#include "workspaces/moving.h"

#include <QProcess>

namespace tiffin::test {

class MoveTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<store::Connection> reach(const QString& database)
    {
        return std::move(store::open(database, store::IfMissing::Create).value());
    }
    static store::CityDigest digestIn(const QString& database, CityId city = {1})
    {
        const auto connection = reach(database);
        connection->begin(store::Access::Read);
        return store::digestOf(*connection, city);
    }
    static QString problemsOf(const QString& home)
    {
        const auto report = workspaces::checkWorkspace(home).value();
        return QStringList(report.problems.begin(), report.problems.end()).join(u' ');
    }
    static Progress until(const QString& last)
    {
        return [last](const QString& step, double) { return step != last; };
    }
    QString whereIs() const { return shards::findRoute(m_home, {}).value().database; }
    QString addCourier() const
    {
        const auto office = workspaces::BackOffice::open(m_home);
        return office ? outcomeOf((*office)->send(Actor::administrator(), AddCourier{"Aino"}))
                      : outcomeOf(office);
    }

    QTemporaryDir m_days;
    std::unique_ptr<QTemporaryDir> m_folder;
    /// A SQLite workspace with a simulated evening in it.
    QString m_home;
    std::unique_ptr<TestDatabase> m_target;

private slots:
    void initTestCase()
    {
        const auto run = runTiffin(m_days.path(),
                                   "simulate --db evening.db --minutes 6 --couriers 5 --orders-per-hour 60");
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
    }

    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_home = m_folder->filePath("home.db");
        QVERIFY(QFile::copy(m_days.filePath("evening.db"), m_home));
        m_target = std::make_unique<TestDatabase>();
    }

    void everyTableOfACityIsFoundAndComesAfterItsParents()
    {
        const auto connection = reach(m_target->location());
        QStringList found;
        for (const auto& table : store::cityTables(*connection))
            found << QString::fromStdString(table.name);
        QVERIFY(found.indexOf("cities") < found.indexOf("accounts"));
        QVERIFY(found.indexOf("customers") < found.indexOf("orders"));
        QVERIFY(found.indexOf("orders") < found.indexOf("order_lines"));
        // A table with no city_id is left behind, so only those that are meant to be may lack it.
        for (const auto& table : connection->tableNames()) {
            QVERIFY2(
                found.contains(table) || table.startsWith("home_") || table.startsWith("sqlite_") ||
                    QStringList({"city_halts", "order_transitions", "tiffin_migrations"}).contains(table),
                qPrintable(table));
        }
    }

    void aCityMovesOutOnAndBackWithAllThatItHas()
    {
        const auto before = digestIn(m_home);
        for (const auto* table :
             {"orders", "events", "street_map_parts", "receipts", "trail_frames", "checkpoints"})
            QVERIFY2(before.contains(table), table);
        const TestDatabase further;
        QString log;
        for (const auto& target : {m_target->location(), further.location(), m_target->location(), m_home}) {
            const auto moved = workspaces::moveCity(m_home, {}, target);
            QCOMPARE(refusalOf(moved), "done");
            QCOMPARE(whereIs(), target);
            QVERIFY(digestIn(target) == before);
            if (log.isEmpty())
                log = moved->logDigest;
            QCOMPARE(moved->logDigest, log);
        }
        QCOMPARE(problemsOf(m_home), "");
        QCOMPARE(addCourier(), "done");
        QCOMPARE(workspaces::sweepCopies(further.location())->size(), 1);
        QVERIFY(digestIn(further.location()).empty());
        QVERIFY(workspaces::sweepCopies(m_home)->empty());
    }

    void theCopyIsGuardedAsTheSourceWasAndTheSourceIsSealed()
    {
        const auto office = workspaces::BackOffice::open(m_home);
        QVERIFY(workspaces::moveCity(m_home, {}, m_target->location()));
        QVERIFY(!(*office)->send(Actor::administrator(), AddCourier{"Aino"}));
        QVERIFY(digestIn(m_home) == digestIn(m_target->location()));
        for (const auto* sql : {"DELETE FROM events", "UPDATE orders SET status = 'placed'"})
            QVERIFY_THROWS_EXCEPTION(store::StoreError, reach(m_target->location())->run(sql));
        QCOMPARE(workspaces::moveCity(m_home, {}, m_target->location())->rows, 0);
        // An empty database that a city has moved to can be a home by itself.
        QCOMPARE(outcomeOf(workspaces::Workspace::open({m_target->location()})), "done");
    }

    void aRowThatNamesALaterRowOfItsTableIsCopied()
    {
        reach(m_home)->run("UPDATE orders SET resend_of = id + 1 WHERE id < 3");
        const auto from = reach(m_home);
        const auto to = reach(m_target->location());
        QVERIFY(store::transact(*to, store::Access::Write, [&] { store::copyCity(*from, {1}, *to, {7}); }));
        QVERIFY(digestIn(m_target->location(), {7}) == digestIn(m_home));
    }

    void anInterruptedMoveLeavesTheSourceWholeAndIsFinishedByTheNext_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<bool>("sourceGoesOn");
        for (const auto* step : {"Sealing the city", "Copying cities", "Copying receipts",
                                 "Comparing the copy", "Checking the copy", "Handing the city over"})
            QTest::newRow(step) << step << true;
        for (const auto* step : {"Taking the copy into use", "Retiring the source", "Switching the route"})
            QTest::newRow(step) << step << false;
    }
    void anInterruptedMoveLeavesTheSourceWholeAndIsFinishedByTheNext()
    {
        QFETCH(QString, step);
        QFETCH(bool, sourceGoesOn);
        const auto before = digestIn(m_home);
        QCOMPARE(outcomeOf(workspaces::moveCity(m_home, {}, m_target->location(), until(step))), "stopped");
        QVERIFY(digestIn(m_home) == before);
        QCOMPARE(whereIs(), m_home);
        QCOMPARE(addCourier(), sourceGoesOn ? "done" : "unreachable");

        QCOMPARE(refusalOf(workspaces::moveCity(m_home, {}, m_target->location())), "done");
        QCOMPARE(whereIs(), m_target->location());
        QVERIFY(digestIn(m_target->location()) == digestIn(m_home));
        QCOMPARE(addCourier(), "done");
    }

    void aHandedOverCityGoesNowhereElseAndOutlivesItsSweptCopy()
    {
        QVERIFY(!workspaces::moveCity(m_home, {}, m_target->location(), until("Taking the copy into use")));
        QVERIFY(refusalOf(workspaces::moveCity(m_home, {}, m_folder->filePath("other.db")))
                    .contains("Finish that move"));
        QVERIFY(workspaces::sweepCopies(m_home)->empty());
        QCOMPARE(workspaces::sweepCopies(m_target->location())->size(), 1);
        QCOMPARE(refusalOf(workspaces::moveCity(m_home, {}, m_target->location())), "done");
        QVERIFY(digestIn(m_target->location()) == digestIn(m_home));
    }

    void aCopyThatWasUsedAndHasMovedOnIsNotMadeAgain()
    {
        Country(m_target->location()).found("Pune");
        QVERIFY(!workspaces::moveCity(m_home, {}, m_target->location(), until("Retiring the source")));
        const auto further = m_folder->filePath("further.db");
        QCOMPARE(refusalOf(workspaces::moveCity(m_target->location(), CityId{2}, further)), "done");
        QCOMPARE(workspaces::moveCity(m_home, {}, m_target->location()).value().rows, 0);
        QCOMPARE(shards::findRoute(m_target->location(), CityId{2}).value().database, further);
        QVERIFY(refusalOf(workspaces::Workspace::open({m_home})).contains("has moved to another workspace"));
    }

    void aMoveThatIsKilledAgainAndAgainGetsThere()
    {
        const auto before = digestIn(m_home);
        for (int lifeMs = 20; whereIs() == m_home; lifeMs = lifeMs * 3 / 2) {
            QProcess mover;
            mover.start(QCoreApplication::applicationDirPath() + "/tiffin",
                        {"move", "--db", m_home, "--to", m_target->location()});
            QVERIFY(lifeMs < 60'000);
            mover.waitForFinished(lifeMs);
            mover.kill();
            mover.waitForFinished();
            QVERIFY(digestIn(m_home) == before);
        }
        QVERIFY(digestIn(m_target->location()) == before);
        QCOMPARE(problemsOf(m_home), "");
    }

    void nothingStartsOrWritesTheCityWhileItMoves()
    {
        QStringList seen;
        const auto meddle = [&](const QString& step, double) {
            if (step == u"Comparing the copy") {
                seen << workspaces::Workspace::open({m_home}).value()->notes() << addCourier()
                     << outcomeOf(workspaces::startCity(m_home, {}))
                     << outcomeOf(workspaces::moveCity(m_home, {}, m_folder->filePath("other.db")));
            }
            return true;
        };
        QVERIFY(workspaces::moveCity(m_home, {}, m_target->location(), meddle));
        QVERIFY(seen.takeFirst().endsWith("is being moved to another database."));
        QCOMPARE(seen, QStringList({"unreachable", "unreachable", "conflict"}));
    }

    void aCopyThatDiffersOrFailsTheCheckIsNotTaken()
    {
        const auto spoil = [&](const QString& step, double) {
            if (step == u"Comparing the copy")
                reach(m_target->location())->run("UPDATE customers SET note = 'x' WHERE id = 1");
            return true;
        };
        QVERIFY(refusalOf(workspaces::moveCity(m_home, {}, m_target->location(), spoil))
                    .contains("the table customers is not what was copied"));
        reach(m_home)->run("UPDATE couriers SET name = 'Nobody' WHERE id = 1");
        QVERIFY(
            refusalOf(workspaces::moveCity(m_home, {}, m_target->location())).contains("fails tiffin check"));
        QVERIFY(QFile::copy(m_home, m_home + ".copy"));
        QVERIFY(refusalOf(workspaces::moveCity(m_home, {}, m_home + ".copy"))
                    .contains("is a copy of the database"));
        QCOMPARE(whereIs(), m_home);
        QCOMPARE(addCourier(), "done");
    }

    void aCityJoinsAWorkspaceThatHasItsId()
    {
        Country country(m_target->location());
        const auto pune = country.found("Pune");
        country.serve();
        auto office = workspaces::BackOffice::open(m_home).value();
        const auto account =
            office->send(Actor::administrator(),
                         AddAccount{.kind = AccountKind::Administrator, .name = "Owner", .allCities = true});
        const auto key = office->send(Actor::administrator(), IssueKey{account->id})->key.toLatin1();
        office.reset();

        QVERIFY(!workspaces::moveCity(m_home, {}, m_target->location(), until("Checking the copy")));
        QVERIFY(!workspaces::moveCity(m_home, {}, m_target->location(), until("Retiring the source")));
        const auto moved = workspaces::moveCity(m_home, {}, m_target->location());
        QCOMPARE(refusalOf(moved), "done");
        QVERIFY(moved->joined);
        QCOMPARE(moved->cityId.value, 2);
        QCOMPARE(problemsOf(m_target->location()), "");
        QVERIFY(refusalOf(workspaces::Workspace::open({m_home})).contains("has moved to another workspace"));

        country.awaitCity(key);
        QCOMPARE(country.get("/v1/me", key)["city_id"], 2);
        QVERIFY(!country.get("/v1/orders", key).items().isEmpty());
        QCOMPARE(country.get("/v1/orders?city=1", key).status, 403);
        QCOMPARE(country.order(pune).status, 201);
    }
};

TIFFIN_TEST(MoveTest)

} // namespace tiffin::test

#include "move_test.moc"
