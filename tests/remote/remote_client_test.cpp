#include "net/live/wire.h"
#include "protocol/access.h"
#include "tests/remote/far_screen.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTcpServer>

namespace tiffin::test {
namespace {

/// Passes connections on to a loopback port, and can lose what comes back.
class FlakyWire : public QTcpServer {
public:
    explicit FlakyWire(quint16 port)
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, port] {
            auto* near = nextPendingConnection();
            auto* far = new QTcpSocket(near);
            far->connectToHost(QHostAddress::LocalHost, port);
            connect(near, &QTcpSocket::readyRead, far, [near, far] { far->write(near->readAll()); });
            connect(far, &QTcpSocket::readyRead, near, [this, near, far] {
                const auto bytes = far->readAll();
                if (bytes.startsWith("HTTP/1.1 201") && repliesToLose-- > 0)
                    near->abort();
                else
                    near->write(bytes);
            });
        });
    }

    int repliesToLose = 0;
};

QByteArrayList rowsOf(const LiveView& view)
{
    QByteArrayList rows;
    for (const auto& row : view.snapshot().rows)
        rows += net::wire::encode(row);
    return rows;
}

} // namespace

class RemoteClientTest : public QObject {
    Q_OBJECT

private slots:
    void anAdministratorsViewIsTheEngines()
    {
        ServedTown town;
        const auto courier = town.addCourier(300_m);
        FarScreen desk(town, town.adminKey());
        const auto order = town.addReadyOrder();
        town.advance(20s);
        QCOMPARE(rowsOf(desk.view()), rowsOf(town.view()));
        QCOMPARE(desk.feed().positions.at(courier).takenAt, town.now());
        QCOMPARE(desk.feed().estimates.at(order).arrivalAt, town.feed().estimates.at(order).arrivalAt);
        QCOMPARE(desk.client.streetMap()->name, "Pune");

        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        town.advance(5s);
        QCOMPARE(rowsOf(desk.view()), rowsOf(town.view()));
        QVERIFY(desk.feed().estimates.empty());
    }

    void aReplyComesOnceTheViewShowsIt()
    {
        ServedTown town;
        FarScreen counter(town, town.keyFor(AccountKind::Manager));
        const auto placed = counter.send(town.staff(), town.draftOrder());
        QVERIFY(placed);
        QVERIFY(counter.client.view().orders().contains(placed->id));
        QCOMPARE(placed->total, town.money("273.00"));
        const auto refused =
            counter.send(town.staff(), MoveOrder{placed->id, Status::Accepted, Status::Preparing});
        QVERIFY(!refused);
        QCOMPARE(refused.error().message,
                 town.send(town.staff(), MoveOrder{placed->id, Status::Accepted, Status::Preparing})
                     .error()
                     .message);
    }

    void aQueryCarriesListsAndRecords()
    {
        ServedTown town;
        FarScreen desk(town, town.keyFor(AccountKind::Dispatcher));
        const TracePath query{
            {town.locationOf({0, 0}), town.locationOf({500, 0}), town.locationOf({0, 900})}};
        QVERIFY(desk.send(Actor::dispatcher(), query).value() == town.must(Actor::dispatcher(), query));
    }

    void itCatchesUpAfterTheLinkDrops()
    {
        ServedTown town;
        FarScreen desk(town, town.adminKey());
        const auto gone = town.placeOrder();
        QVERIFY(desk.view().orders().contains(gone));
        const QSignalSpy mapChanged(&desk.client, &Client::streetMapChanged);

        town.stopServing();
        QTRY_VERIFY(!desk.client.isConnected());
        QVERIFY(town.move(Actor::dispatcher(), gone, Status::Cancelled));
        town.addAcceptedOrder();
        town.restart(30s);
        QCOMPARE(rowsOf(desk.view()), rowsOf(town.view()));
        QCOMPARE(mapChanged.count(), 0);
    }

    void tapsMadeWithNoLinkTakeEffectOnceAndInOrder()
    {
        ServedTown town;
        const auto order = town.placeOrder();
        FarScreen counter(town, town.keyFor(AccountKind::Manager));
        town.stopServing();
        QTRY_VERIFY(!counter.client.isConnected());

        int done = 0;
        const auto tap = [&](const auto& command) {
            counter.client.send(town.staff(), command, this,
                                [&](const auto& reply) { done += reply ? 1 : 0; });
        };
        tap(MoveOrder{order, Status::Placed, Status::Accepted});
        tap(MoveOrder{order, Status::Accepted, Status::Preparing});
        tap(town.draftOrder());
        tap(town.draftOrder());
        town.startServing();
        QTRY_COMPARE_WITH_TIMEOUT(done, 4, 20'000);
        QCOMPARE(town.order(order).status, Status::Preparing);
        QCOMPARE(town.view().orders().size(), 2U);
    }

    void aLostReplyPlacesNoSecondOrder()
    {
        ServedTown town;
        FlakyWire wire(town.port());
        net::RemoteClient client(
            {"http://127.0.0.1:" + QString::number(wire.serverPort()), {}, town.adminKey()}, town.clock());
        catchUp(client, town);
        wire.repliesToLose = 2;
        std::optional<bool> placed;
        client.send(Actor::dispatcher(), town.draftOrder(), this,
                    [&](const auto& reply) { placed = reply.has_value(); });
        QTRY_VERIFY_WITH_TIMEOUT(placed, 20'000);
        QVERIFY(*placed);
        QVERIFY(wire.repliesToLose < 0);
        QCOMPARE(town.view().orders().size(), 1U);
    }

    void aRevokedKeyEndsItAndAnswersWhatWaits()
    {
        ServedTown town;
        FarScreen counter(town, town.keyFor(AccountKind::Manager));
        std::optional<ErrorCode> last;
        connect(&counter.client, &net::RemoteClient::failed, this,
                [&](const Error& error) { last = error.code; });
        town.must(Actor::administrator(), RemoveAccount{counter.client.caller().accountId});
        QTRY_VERIFY(last == ErrorCode::Unauthenticated);
        QCOMPARE(counter.send(town.staff(), town.draftOrder()).error().code, ErrorCode::Unauthenticated);
    }

    void onlyThePinnedCertificateIsBelieved()
    {
        ServedTown town({.tls = true});
        FarScreen pinned(town, town.adminKey());
        QVERIFY(pinned.send(Actor::dispatcher(), town.draftOrder()));

        for (const auto& fingerprint : {QString(64, u'a'), QString()}) {
            net::RemoteClient client({town.url(), fingerprint, town.adminKey()}, town.clock());
            QString problem;
            connect(&client, &net::RemoteClient::failed, this,
                    [&](const Error& error) { problem = error.message; });
            QTRY_VERIFY(problem.contains("certificate"));
            QVERIFY(!client.isConnected());
        }
    }

    void eventsAreReadInWhateverPiecesTheyCome()
    {
        const QByteArray stream =
            ":\n\nevent: a\r\ndata: {\"x\": 1}\r\n\r\nretry: 5\n\nevent: b\ndata: 2\n\n";
        for (qsizetype size = 1; size <= stream.size(); ++size) {
            net::EventReader reader;
            QByteArray read;
            for (qsizetype at = 0; at < stream.size(); at += size) {
                for (const auto& event : reader.read(stream.mid(at, size)))
                    read += event.name + '=' + event.data + ';';
            }
            QCOMPARE(read, "a={\"x\": 1};b=2;");
        }
    }
};

TIFFIN_TEST(RemoteClientTest)

} // namespace tiffin::test

#include "remote_client_test.moc"
