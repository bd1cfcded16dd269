#include "protocol/interventions.h"
#include "protocol/map_layers.h"
#include "protocol/servers.h"
#include "service/lease.h"
#include "store/leases.h"
#include "tests/servers/server.h"
#include "workflows/workflows.h"

#include <list>

namespace tiffin::test {

class LeasesTest : public QObject {
    Q_OBJECT

    static QString roll(Town& town)
    {
        QStringList names;
        for (const auto& server : town.must(Actor::dispatcher(), ListServers{}))
            names += server.name + (server.leads ? "*" : "");
        return names.join(u' ');
    }

    static bool isOffered(const Server& server, OrderId order)
    {
        return server.view().orders().at(order).assignment == Assignment::Offered;
    }

private slots:
    void aLoneEngineOnSqliteLeadsWithoutALease()
    {
        if (TestDatabase::isPostgres())
            QSKIP("This is SQLite's.");
        Town town;
        const Server only(town, "a");
        QVERIFY(only.leads());
        QCOMPARE(roll(town), "");
        QCOMPARE(countRows(town, "city_engines") + countRows(town, "city_leases"), 0);
    }

    void onlyTheLeaderPlans()
    {
        NEED_POSTGRES();
        Town town;
        town.addCourier(100_m);
        Server a(town, "a"), b(town, "b");
        QCOMPARE(roll(town), "a* b");
        const auto order = town.addReadyOrder();
        b.beat(15s);
        QVERIFY(!isOffered(b, order));
        a.beat(15s);
        QVERIFY(isOffered(a, order));
    }

    void aSuccessorPlansWithoutWaitingForTheTick()
    {
        NEED_POSTGRES();
        Town town({.dispatch = {.tick = 1h}});
        town.addCourier(100_m);
        Server a(town, "a"), b(town, "b");
        const auto order = town.addReadyOrder();
        lapse(town, "a");
        b.beat();
        QVERIFY(isOffered(b, order));
        QCOMPARE(roll(town), "b*");
    }

    void aTermIsNoLongerThanATick()
    {
        NEED_POSTGRES();
        Town town;
        Server a(town, "a");
        QCOMPARE(countRows(town, "city_engines WHERE alive_until - since = 10000"), 1);
        town.must(Actor::administrator(), ChangeSettings{{.dispatch = {.tick = 2s}}});
        a.beat(0s);
        QCOMPARE(countRows(town, "city_engines WHERE alive_until > "
                                 "EXTRACT(EPOCH FROM clock_timestamp()) * 1000 + 2000"),
                 0);
    }

    void aPausedFormerLeaderCannotCommit_data()
    {
        QTest::addColumn<bool>("fenced");
        QTest::newRow("with the fence") << true;
        QTest::newRow("with a token that never changes") << false;
    }

    void aPausedFormerLeaderCannotCommit()
    {
        NEED_POSTGRES();
        QFETCH(const bool, fenced);
        Town town;
        if (!fenced) {
            connectTo(town)->script("CREATE FUNCTION stick() RETURNS trigger LANGUAGE plpgsql AS "
                                    "'BEGIN NEW.token := OLD.token; RETURN NEW; END';"
                                    "CREATE TRIGGER stuck BEFORE UPDATE ON city_leases "
                                    "FOR EACH ROW EXECUTE FUNCTION stick()");
        }
        const auto ravi = town.addCourier(100_m);
        Server a(town, "a"), b(town, "b");
        lapse(town, "a");
        b.beat();
        QVERIFY(a.leads() && b.leads());

        const auto order = town.addReadyOrder();
        QCOMPARE(outcomeOf(a.send(Actor::planner(), town.draftTrip({order}, ravi))),
                 fenced ? "stale" : "done");
        QCOMPARE(countRows(town, "offers"), fenced ? 0 : 1);
        QCOMPARE(outcomeOf(a.send(Actor::customer(), town.draftOrder())), "done");
        a.beat();
        QVERIFY(!a.leads());
    }

    void theLeaseStaysWhileItsHolderCommits()
    {
        NEED_POSTGRES();
        Town town;
        Server a(town, "a"), b(town, "b");
        const auto committing = connectTo(town);
        committing->begin(store::Access::Write);
        store::Transaction tx(*committing, town.view().city());
        QVERIFY(store::holdLease(tx, 1));
        lapse(town, "a");
        b.beat();
        QVERIFY(!b.leads());
        committing->commit();
        b.beat(0s);
        QVERIFY(b.leads());
    }

    void aCleanStopHandsOverAtOnce()
    {
        NEED_POSTGRES();
        Town town;
        std::optional<Server> a(std::in_place, town, "a");
        Server b(town, "b");
        connect(&b.engine(), &service::Engine::woken, &b.engine(), &service::Engine::follow,
                Qt::QueuedConnection);
        a.reset();
        QTRY_VERIFY(b.leads());
        QCOMPARE(roll(town), "b*");
    }

    void citiesSpreadMoveAndSpreadAgain()
    {
        NEED_POSTGRES();
        constexpr int cities = 6;
        Town town;
        for (int city = 2; city <= cities; ++city)
            QVERIFY(workflows::foundCity(*connectTo(town), town.view().city(), town.now()));
        std::map<QString, std::list<Server>> servers;
        const auto start = [&](const QString& name) {
            for (int city = 1; city <= cities; ++city)
                servers[name].emplace_back(town, name, QString(), CityId{city});
        };
        const auto shares = [&](const QStringList& live) {
            QStringList counts;
            for (int round = 0; round < 3; ++round) {
                counts.clear();
                for (const auto& name : live) {
                    std::ranges::for_each(servers[name], [](Server& engine) { engine.beat(); });
                    counts += QString::number(std::ranges::count_if(servers[name], &Server::leads));
                }
            }
            return counts.join(u' ');
        };
        start("a");
        start("b");
        settleIn(town);
        QCOMPARE(shares({"a", "b"}), "3 3");
        start("c");
        settleIn(town);
        QCOMPARE(shares({"a", "b", "c"}), "2 2 2");
        lapse(town, "a");
        QCOMPARE(shares({"b", "c"}), "3 3");
    }

    void aNewcomerWaitsATermForItsShare()
    {
        NEED_POSTGRES();
        Town town;
        Server b(town, "b"), a(town, "a");
        b.beat();
        QCOMPARE(roll(town), "a b*");
        settleIn(town);
        b.beat();
        QCOMPARE(roll(town), "a* b");
    }

    void aConsolePlansOnlyWhileNoServerCan()
    {
        NEED_POSTGRES();
        Town town;
        const auto serverName = service::newEngineName(service::Vantage::OwnReports);
        Server console(town, service::newEngineName(service::Vantage::Console)), server(town, serverName);
        QVERIFY(console.leads());
        settleIn(town);
        console.beat();
        server.beat();
        QVERIFY(server.leads() && !console.leads());

        Server sharing(town, service::newEngineName(service::Vantage::Shared));
        lapse(town, serverName);
        console.beat();
        sharing.beat();
        QVERIFY(sharing.leads() && !console.leads());
    }

    void aNewLeaderListensBeforeItRecallsSilentCouriers()
    {
        NEED_POSTGRES();
        Town town(withoutOffers());
        const auto ravi = town.addCourier(100_m);
        const auto order = town.addReadyOrder();
        Server a(town, "a"), b(town, "b");
        a.beat(15s);
        b.beat(15s);
        QCOMPARE(town.order(order).courierId, ravi);
        lapse(town, "a");
        b.beatUnheard(6min);
        QVERIFY(b.leads());
        QCOMPARE(town.order(order).courierId, ravi);
        b.beatUnheard(1min);
        QVERIFY(town.order(order).courierId != ravi);
    }

    void aFollowerShowsTheLeadersPlan()
    {
        NEED_POSTGRES();
        Town town({.dispatchMode = DispatchMode::SuggestOnly});
        const auto ravi = town.addCourier(1500_m);
        Server a(town, "a"), b(town, "b");
        const auto order = town.addReadyOrder();
        a.beat(15s);
        b.beat(15s);
        const auto proposals = b.send(Actor::dispatcher(), ListProposedTrips{}).value();
        QCOMPARE(proposals.size(), 1U);
        QCOMPARE(proposals[0].courierId, ravi);
        QCOMPARE(b.send(Actor::dispatcher(), GetPlannerCells{})->size(), 1U);
        QCOMPARE(b.engine().feed().estimates.at(order).arrivalAt,
                 a.engine().feed().estimates.at(order).arrivalAt);
    }

    void aSuccessorKnowsWhatWasLearnedBeforeItStarted()
    {
        NEED_POSTGRES();
        Town town;
        const auto ravi = town.addCourier(100_m);
        Server a(town, "a");
        town.addReadyOrder();
        a.beat(15s);
        QCOMPARE(outcomeOf(a.send(Actor::courier(ravi), AnswerOffer{{1}, false})), "done");
        const auto habits = [&] {
            QByteArray content;
            connectTo(town)->run(
                "SELECT content FROM lessons WHERE topic = 'couriers'", {},
                [&](const store::Cursor& row) { content = QByteArrayView(row.text(0)).toByteArray(); });
            return content;
        };
        const auto unlearned = habits();

        std::optional<Server> b(std::in_place, town, "b");
        a.beat();
        const auto learned = habits();
        QVERIFY(learned != unlearned);
        lapse(town, "a");
        b->beat();
        connectTo(town)->run("DELETE FROM lessons");
        b.reset();
        QCOMPARE(habits(), learned);
    }

    void aFollowerFiresTheTimersThatTheLeaderLeaves()
    {
        NEED_POSTGRES();
        Town town;
        const auto order = town.placeOrder();
        Server a(town, "a"), b(town, "b");
        b.beat(5min);
        QCOMPARE(town.order(order).status, Status::Placed);
        b.beat(2s);
        QCOMPARE(town.order(order).status, Status::Cancelled);
        QVERIFY(!b.leads());
    }
};

TIFFIN_TEST(LeasesTest)

} // namespace tiffin::test

#include "leases_test.moc"
