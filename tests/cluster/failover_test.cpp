#include "net/api/assembly.h"
#include "protocol/access.h"
#include "protocol/public_events.h"
#include "service/direct_client.h"
#include "service/engine.h"
#include "tests/cluster/daemons.h"
#include "tests/remote/far_screen.h"
#include "tests/remote/second_server.h"
#include "tests/support/suite.h"
#include "workspaces/city_gate.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTcpServer>

namespace tiffin::test {

/// A client of several servers, and all that it was told once it had opened.
struct WatchedScreen {
    WatchedScreen(ServedTown& town, const QStringList& addresses, const QByteArray& key)
        : client(pairingsOf(addresses, key), town.clock())
    {
        catchUp(client, town);
        QObject::connect(&client, &Client::eventApplied,
                         [this](const Event& event) { events += event.requestId; });
        QObject::connect(&client, &Client::viewReset, [this] { ++resets; });
        QObject::connect(&client, &net::RemoteClient::failed,
                         [this](const Error& error) { failure = error; });
    }

    static std::vector<Pairing> pairingsOf(const QStringList& addresses, const QByteArray& key)
    {
        std::vector<Pairing> servers;
        for (const auto& address : addresses)
            servers.push_back({address, {}, key});
        return servers;
    }

    QStringList events;
    int resets = 0;
    std::optional<Error> failure;
    net::RemoteClient client;
};

class FailoverTest : public QObject {
    Q_OBJECT

    static OrderId order(Town& town, const QString& key)
    {
        return town.send(Actor::dispatcher(), town.draftOrder(), key).value().id;
    }

    /// Until the server holds a stream that it has said nothing on.
    static void awaitStreamAt(SecondServer& server, const WatchedScreen& screen, ServedTown& town)
    {
        waitUntil([&] {
            const auto metrics =
                HttpConnection(server.port()).call({"GET", "/metrics", town.adminKey()}).body;
            return screen.client.pairing().address == server.url() &&
                   metrics.contains("\ntiffin_http_streams 1");
        });
    }

private slots:
    void aConsoleIsGivenWhatItMissedByTheNextServer()
    {
        ServedTown town;
        SecondServer standby(town);
        WatchedScreen desk(town, {town.url(), standby.url()}, town.keyFor(AccountKind::Dispatcher));
        order(town, "before");
        catchUp(desk.client, town);
        town.stopServing();
        order(town, "meanwhile");
        standby.follow();
        QTRY_COMPARE(desk.events.size(), 2);
        order(town, "after");
        standby.follow();
        QTRY_COMPARE(desk.events, (QStringList{"before", "meanwhile", "after"}));
        QCOMPARE(desk.client.pairing().address, standby.url());
        QCOMPARE(desk.resets, 0);
        QVERIFY(!desk.failure);
    }

    void aServerThatLagsTakesNoScreenBackInTime_data()
    {
        QTest::addColumn<bool>("kitchen");
        QTest::newRow("console") << false;
        QTest::newRow("kitchen screen") << true;
    }

    void aServerThatLagsTakesNoScreenBackInTime()
    {
        QFETCH(bool, kitchen);
        ServedTown town;
        const auto key = town.keyFor(kitchen ? AccountKind::KitchenScreen : AccountKind::Dispatcher);
        SecondServer standby(town);
        WatchedScreen screen(town, {town.url(), standby.url()}, key);
        const auto first = order(town, "seen");
        catchUp(screen.client, town);
        town.stopServing();
        awaitStreamAt(standby, screen, town);
        QVERIFY(!screen.client.isConnected());
        QVERIFY(screen.client.view().orders().contains(first));

        order(town, "new");
        standby.follow();
        QTRY_COMPARE(screen.client.view().orders().size(), 2U);
        QCOMPARE(screen.events.size(), 2);
        QCOMPARE(screen.resets, kitchen ? 1 : 0);
    }

    void aWaitingCommandGoesToTheNextServerUnderItsKey()
    {
        ServedTown town;
        SecondServer standby(town);
        WatchedScreen desk(town, {town.url(), standby.url()}, town.adminKey());
        // It dies between the commit and the reply.
        connect(
            &town.directClient(), &Client::eventApplied, this, [&] { town.stopServing(); },
            Qt::SingleShotConnection);
        connect(&desk.client, &Client::connectionChanged, this, [&] { standby.follow(); });
        std::optional<bool> placed;
        desk.client.send(Actor::dispatcher(), town.draftOrder(), this,
                         [&](const auto& reply) { placed = reply.has_value(); });
        QTRY_VERIFY(placed);
        QVERIFY(*placed);
        QCOMPARE(desk.client.pairing().address, standby.url());
        QCOMPARE(standby.client().view().orders().size(), 1U);
        QCOMPARE(desk.events.size(), 1);
    }

    void aServerThatReopensItsCityMissesNothingAndOneThatLosesItIsLeft()
    {
        ServedTown town;
        workspaces::CityGate gate(town.view().city().id, "Pune", town.clock(),
                                  [](auto&, auto&) { return false; });
        const auto reopen = [&](const QString& name) {
            gate.seat(std::make_unique<service::DirectClient>(town.engine(), town.directClient().streetMap(),
                                                              name));
        };
        reopen("first");
        const auto site = net::assembleSite({&gate}, town.engine().messageTypes(), {.liveBeat = 10ms});
        const auto listener = net::http::Listener::open({.port = 0, .clock = &town.clock()}, *site).value();
        const auto address = "http://127.0.0.1:" + QString::number(listener->port());
        WatchedScreen desk(town, {address, town.url()}, town.adminKey());
        gate.seat(nullptr);
        order(town, "meanwhile");
        reopen("second");
        QTRY_COMPARE(desk.events, QStringList{"meanwhile"});
        QCOMPARE(desk.client.pairing().address, address);

        gate.setOutage(Error{ErrorCode::Unreachable, "The database is gone."});
        gate.seat(nullptr);
        order(town, "unseen");
        waitUntil([&] { return desk.events.size() == 2; });
        QCOMPARE(desk.client.pairing().address, town.url());
        QCOMPARE(desk.resets, 0);
    }

    void aSilentServerIsPassedOver()
    {
        ServedTown town;
        QTcpServer mute;
        QVERIFY(mute.listen(QHostAddress::LocalHost));
        const WatchedScreen desk(town, {"http://127.0.0.1:" + QString::number(mute.serverPort()), town.url()},
                                 town.adminKey());
        QVERIFY(mute.hasPendingConnections());
        QCOMPARE(desk.client.pairing().address, town.url());
    }

    void aKeyIsGivenUpOnlyWhenNoServerTakesIt()
    {
        ServedTown town;
        const ServedTown elsewhere;
        WatchedScreen desk(town, {elsewhere.url(), town.url()}, town.keyFor(AccountKind::Dispatcher));
        town.must(Actor::administrator(), RemoveAccount{desk.client.caller().accountId});
        QTRY_VERIFY(desk.failure && desk.failure->code == ErrorCode::Unauthenticated);
    }

    void aBookmarkOfAnotherLogGetsASnapshot()
    {
        ServedTown town;
        const auto opening = [&](std::int64_t after, Time heardAt) {
            const auto at = QByteArray::number(qint64{heardAt.time_since_epoch().count()});
            return town.follow("/v1/live?after=" + QByteArray::number(after) + "&heard_at=" + at)
                ->nextEvent()
                .name;
        };
        const auto last = town.view().sequence();
        QCOMPARE(opening(last, town.now()), "resume");
        QCOMPARE(opening(last + 1, town.now()), "snapshot");
        QCOMPARE(opening(last, town.now() - 1h), "snapshot");
        QCOMPARE(opening(std::numeric_limits<std::int64_t>::min(), town.now()), "snapshot");
    }

    void publicEventsResumeOnAServerThatLags()
    {
        ServedTown town;
        SecondServer standby(town);
        const auto first = town.follow("/v1/events");
        town.placeOrder();
        const auto seen = first->nextEvent();

        HttpConnection second(standby.port());
        QCOMPARE(second.call({"GET", "/v1/events", town.adminKey(), {}, {{"Last-Event-ID", seen.id}}}).status,
                 200);
        town.placeOrder();
        standby.follow();
        QCOMPARE(second.nextEvent().id, first->nextEvent().id);
        const auto future = QByteArray::number(PublicEvent::endOf(town.view().sequence() + 1));
        QCOMPARE(HttpConnection(standby.port())
                     .call({"GET", "/v1/events?after=" + future, town.adminKey()})
                     .status,
                 400);
    }

    void onlyAnAdministratorReportsForManyCouriers()
    {
        ServedTown town;
        const auto courier = town.addCourier(0_m);
        town.silence(courier);
        town.skip(5s);
        FarScreen simulator(town, town.adminKey());
        const Fix fix{courier, town.locationOf({700, 0}), town.now()};
        simulator.client.report({&fix, 1});
        QTRY_COMPARE(town.feed().positions.at(courier).takenAt, town.now());
        QCOMPARE(town.post("/v1/positions/batch", {{"fixes", QJsonArray()}}, town.keyFor(courier)).status,
                 403);
        QCOMPARE(town.post("/v1/positions/batch", {{"fixes", 7}}).status, 400);
    }

    void theDocsProxyCarriesPhonesOverToTheNextServer()
    {
        if (!OwnProxy::isInstalled())
            QSKIP("nginx is not installed");
        ServedTown town;
        SecondServer standby(town);
        QFile docs(QFileInfo(__FILE__).dir().filePath("../../docs/cluster.md"));
        QVERIFY(docs.open(QFile::ReadOnly));
        auto site = QString(docs.readAll()).section("```nginx", 1).section("```", 0, 0);
        site.replace("443 ssl", "PORT")
            .replace("10.0.0.11:8470", "127.0.0.1:" + QString::number(town.port()))
            .replace("10.0.0.12:8470", "127.0.0.1:" + QString::number(standby.port()))
            .remove(QRegularExpression("ssl_certificate.*"));
        const OwnProxy proxy(site);
        const auto body = QJsonDocument(town.orderBody()).toJson();
        const auto place = [&](const QByteArray& key) {
            return HttpConnection(proxy.port())
                .call({"POST", "/v1/orders", town.adminKey(), body, {{"Idempotency-Key", key}}})
                .status;
        };
        connect(
            &town.directClient(), &Client::eventApplied, this, [&] { town.stopServing(); },
            Qt::SingleShotConnection);
        for (const auto* key : {"a", "b", "c"})
            QCOMPARE(place(key), 201);
        QCOMPARE(standby.client().view().orders().size(), 3U);
        HttpConnection stream(proxy.port());
        QCOMPARE(stream.call({"GET", "/v1/live", town.adminKey()}).status, 200);
        QCOMPARE(stream.nextEvent().name, "snapshot");
    }
};

TIFFIN_TEST(FailoverTest)

} // namespace tiffin::test

#include "failover_test.moc"
