#include "protocol/kitchen.h"
#include "store/session.h"
#include "store/turns.h"
#include "tests/servers/relay.h"
#include "tests/servers/server.h"
#include "workspaces/city_clients.h"
#include "workspaces/workspace.h"

#include <future>

namespace tiffin::test {

class SessionsTest : public QObject {
    Q_OBJECT

    /// Another server's transaction, left open after these statements.
    static std::unique_ptr<store::Connection> holding(const Town& town, const QByteArray& sql)
    {
        auto other = connectTo(town);
        other->begin(store::Access::Write);
        other->script(sql);
        return other;
    }

    static bool commits(store::Connection& connection)
    {
        try {
            connection.commit();
            return true;
        } catch (const store::StoreError&) {
            return false;
        }
    }

    static void cutOff(const Town& town, const QByteArray& application)
    {
        connectTo(town)->run("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
                             "WHERE application_name = ?",
                             store::Values{application});
    }

private slots:
    void init() { NEED_POSTGRES(); }

    void aCommitWhoseAnswerIsLostCountsOnce()
    {
        Town town;
        Relay relay(town.database().location());
        Server a(town, "a", relay.location());
        relay.loseNextCommit();
        const auto placed = a.send(Actor::customer(), town.draftOrder());
        QVERIFY(relay.hasLostCommit());
        QCOMPARE(refusalOf(placed), "done");
        QCOMPARE(countRows(town, "orders"), 1);
        QVERIFY(a.view().orders().contains(placed->id));
    }

    void aRepeatGetsItsFirstAnswerWhileTheDatabaseFailsItsWork()
    {
        Town town;
        QStringList outcomes;
        const auto place = [&, order = town.draftOrder()](const QString& key) {
            town.engine().submit(Request::of(Actor::customer(), order, key),
                                 [&](const AnyReply& reply) { outcomes += outcomeOf(reply); });
            town.engine().drain();
        };
        place("first");
        connectTo(town)->script("CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS "
                                "'BEGIN RAISE disk_full; END';"
                                "CREATE TRIGGER filled BEFORE INSERT ON orders EXECUTE FUNCTION fill()");
        place("first");
        place("second");
        QCOMPARE(outcomes.join(u' '), "done done disk_full");
    }

    void aCityIsLoadedAgainIfItsDatabaseGoesBackInTime()
    {
        Town town;
        const auto application = QUuid::createUuid().toByteArray(QUuid::Id128);
        const auto workspace = workspaces::Workspace::open({.database = town.database().location() +
                                                                        "&application_name=" + application,
                                                            .clock = &town.clock()})
                                   .value();
        const auto clients = workspace->makeClients();
        const auto& view = clients->all().front()->view();
        const auto radius = town.view().city().settings.deliveryRadius;
        connectTo(town)->script("CREATE TABLE backup AS SELECT settings FROM cities");
        town.must(Actor::administrator(), ChangeSettings{{.deliveryRadius = 500_m}});
        QTRY_VERIFY(view.city().settings.deliveryRadius == 500_m);

        connectTo(town)->script("SET session_replication_role = replica;"
                                "UPDATE cities SET settings = (SELECT settings FROM backup);"
                                "DELETE FROM events WHERE sequence = (SELECT MAX(sequence) FROM events);"
                                "UPDATE counters SET value = value - 1 WHERE name = 'events'");
        cutOff(town, application);
        QTRY_VERIFY_WITH_TIMEOUT(view.city().settings.deliveryRadius == radius, 60'000);
    }

    void anOutageIsAnErrorWorthSendingAgain()
    {
        Town town;
        Relay relay(town.database().location());
        Server a(town, "a", relay.location());
        relay.setDown(true);
        QTRY_COMPARE(outcomeOf(a.send(Actor::administrator(), GetOrder{{1}})), "unreachable");
        QCOMPARE(outcomeOf(a.send(Actor::customer(), town.draftOrder())), "unreachable");
        a.beat();
        relay.setDown(false);
        QCOMPARE(outcomeOf(a.send(Actor::customer(), town.draftOrder())), "done");
        QCOMPARE(countRows(town, "orders"), 1);
    }

    void aSilentDatabaseIsGivenUp()
    {
        const Town town;
        Relay relay(town.database().location());
        const auto connection = std::move(store::connect(relay.location(), store::IfMissing::Refuse).value());
        connection->session()->limitStatements(400ms);
        const auto ask = [&] {
            return store::transact(*connection, store::Access::Read, [&] { connection->run("SELECT 1"); });
        };
        relay.fallSilent();
        QCOMPARE(refusalOf(ask()), "The database does not answer: the server has been silent for 500 ms.");
        QCOMPARE(refusalOf(ask()), "done");
    }

    void aServerIsWokenAlsoAfterALostConnection()
    {
        Town town;
        const auto application = QUuid::createUuid().toByteArray(QUuid::Id128);
        Server a(town, "a", town.database().location() + "&application_name=" + application);
        connect(&a.engine(), &service::Engine::woken, &a.engine(), &service::Engine::follow,
                Qt::QueuedConnection);
        const auto first = town.placeOrder();
        QTRY_VERIFY(a.view().orders().contains(first));

        cutOff(town, application);
        const auto unheard = town.placeOrder();
        a.beat(0s);
        QVERIFY(a.view().orders().contains(unheard));
        const auto third = town.placeOrder();
        QTRY_VERIFY(a.view().orders().contains(third));
    }

    void aDeadlockIsTriedAgain()
    {
        Town town;
        const auto order = town.placeOrder();
        // Accepting locks the order and then its timer.
        const auto other =
            holding(town, "SET LOCAL deadlock_timeout = '1min'; SELECT FROM timers FOR UPDATE");
        auto crossing = std::async(std::launch::async, [&] {
            for (bool waitedFor = false; !waitedFor;) {
                other->run("SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))", {},
                           [&](const store::Cursor&) { waitedFor = true; });
            }
            other->script("SELECT FROM orders FOR UPDATE");
            return commits(*other);
        });
        QCOMPARE(outcomeOf(town.move(town.staff(), order, Status::Accepted)), "done");
        QVERIFY(crossing.get());
        QCOMPARE(town.ticketsOf(order).size(), 1U);
    }

    void aServerPausedInATransactionIsTimedOut_data()
    {
        QTest::addColumn<int>("ownLimit");
        QTest::newRow("by the database") << 300;
        QTest::newRow("by the server that waits") << 600'000;
    }

    void aServerPausedInATransactionIsTimedOut()
    {
        QFETCH(const int, ownLimit);
        Town town({.dispatch = {.tick = 1s}});
        const auto paused = connectTo(town);
        paused->begin(store::Access::Write);
        store::takeTurn(*paused, town.view().city().id, store::Turn::Alone, Millis(ownLimit));
        paused->run("UPDATE counters SET value = value + 100");
        QCOMPARE(town.placeOrder(), OrderId{1});
        QVERIFY(!commits(*paused));
        QCOMPARE(problemsIn(town), "");
    }

    void aTimerThatAnotherServerHoldsIsLeftToIt()
    {
        Town town;
        const auto order = town.placeOrder();
        const auto other = holding(town, "SELECT FROM timers FOR UPDATE");
        int failures = 0;
        connect(&town.engine(), &service::Engine::storeFailed, this, [&] { ++failures; });
        town.skip(6min);
        QCOMPARE(failures, 0);
        QCOMPARE(town.order(order).status, Status::Placed);
        QVERIFY(commits(*other));
        town.advance(2s);
        QCOMPARE(town.order(order).status, Status::Cancelled);
    }

    void aCookPassesOverTheTicketThatAnotherIsTaking()
    {
        Town town;
        const auto station = town.ticketsOf(town.addAcceptedOrder()).at(0).stationId;
        const auto second = town.addAcceptedOrder();
        const auto other = holding(town, "SELECT FROM tickets WHERE id = 1 FOR UPDATE");
        QCOMPARE(town.must(town.staff(), TakeNextTicket{station}).orderId, second);
        QVERIFY(commits(*other));
    }

    void aCommandObeysSettingsThatItsServerHasNotHeardOf()
    {
        Town town;
        Server a(town, "a");
        town.must(Actor::administrator(), ChangeSettings{{.deliveryRadius = 500_m}});
        QCOMPARE(outcomeOf(a.send(Actor::customer(), town.draftOrder({0, 1000}))), "out_of_area");
    }

    void aPostedWriteThatMissesItsRowIsNotCommitted()
    {
        const Town town;
        const auto connection = connectTo(town);
        const auto done = store::transact(*connection, store::Access::Write, [&] {
            connection->run("UPDATE cities SET name = 'Poona'");
            connection->post("UPDATE restaurants SET name = 'Gone' WHERE id = 99", {}, true);
        });
        QCOMPARE(refusalOf(done), "The database failed: a row changed meanwhile.");
        QCOMPARE(countRows(town, "cities WHERE name = 'Pune'"), 1);
    }

    void aConstraintOnAPostedWriteRefusesOnlyItsCommand()
    {
        Town town;
        const auto order = town.placeOrder();
        connectTo(town)->script("ALTER TABLE tickets ADD CHECK (id < 0)");
        QStringList outcomes;
        const auto note = [&](const AnyReply& reply) { outcomes += outcomeOf(reply); };
        town.engine().submit(
            Request::of(town.staff(), MoveOrder{order, Status::Placed, Status::Accepted}, "accept"), note);
        town.engine().submit(Request::of(Actor::customer(), town.draftOrder(), "place"), note);
        town.settle();
        QCOMPARE(outcomes.join(u' '), "conflict done");
        QCOMPARE(town.order(order).status, Status::Placed);
    }

    void serversThatStartTogetherMigrateOnce()
    {
        const TestDatabase database;
        std::array<std::future<QString>, 3> starts;
        for (auto& start : starts) {
            start = std::async(std::launch::async, [&] {
                return refusalOf(store::open(database.location(), store::IfMissing::Create));
            });
        }
        for (auto& start : starts)
            QCOMPARE(start.get(), "done");
    }
};

TIFFIN_TEST(SessionsTest)

} // namespace tiffin::test

#include "sessions_test.moc"
