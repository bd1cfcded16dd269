#include "tests/net/api_checks.h"

#include <QSslCertificate>

namespace tiffin::test {

class LimitsTest : public QObject {
    Q_OBJECT

    static void addRoute(ServedTown& town, std::function<void(const net::Call&)> handler)
    {
        town.site().add({.method = "GET",
                         .pattern = "/trial",
                         .access = net::Endpoint::Access::Public,
                         .handler = std::move(handler)});
    }

    static void pass(ServedTown& town, Seconds span)
    {
        town.listener().sweep();
        town.skip(span);
        town.listener().sweep();
    }

    static QByteArray postHead(const ServedTown& town, const QByteArray& framing)
    {
        return "POST /v1/couriers HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer " + town.adminKey() + "\r\n" +
               framing + "\r\n\r\n";
    }

private slots:
    void aLargeBodyIsRefusedHoweverItComes_data()
    {
        QTest::addColumn<bool>("tls");
        QTest::newRow("plain") << false;
        QTest::newRow("tls") << true;
    }

    void aLargeBodyIsRefusedHoweverItComes()
    {
        QFETCH(bool, tls);
        ServedTown town({.tls = tls});
        const auto announced = town.connect();
        announced->sendBytes(postHead(town, "Content-Length: 9000000000"));
        QCOMPARE(verdictOf(announced->reply()), "413 too_large");

        QCOMPARE(verdictOf(town.call({"POST", "/v1/couriers", town.adminKey(), QByteArray(8 << 20, ' ')})),
                 "413 too_large");

        const auto endless = town.connect();
        endless->sendBytes(postHead(town, "Transfer-Encoding: chunked") +
                           ("10000\r\n" + QByteArray(0x10000, ' ') + "\r\n").repeated(20));
        QCOMPARE(verdictOf(endless->reply()), "413 too_large");

        const QByteArray largest = QByteArray("{\"name\": \"Meera\"}").leftJustified(1 << 20, ' ');
        QCOMPARE(town.call({"POST", "/v1/couriers", town.adminKey(), largest})["name"], "Meera");
    }

    void onlyThoseWhoMayImportGetTheRoomForIt()
    {
        ServedTown town;
        const auto bulk = std::ranges::max(town.site().endpoints(), {}, [](const net::Endpoint& endpoint) {
            return endpoint.pattern.contains('{') ? 0 : endpoint.bodyLimit;
        });
        const auto body = QByteArray("[]").leftJustified(2 << 20, ' ');
        QCOMPARE(town.call({bulk.method, bulk.pattern, town.adminKey(), body}).status, 400);
        QCOMPARE(town.call({bulk.method, bulk.pattern, {}, body}).status, 413);
    }

    void headersAreLimited()
    {
        ServedTown town;
        const auto withHeaders = [&](int count, qsizetype size) {
            return town
                .call({"GET",
                       "/v1/health",
                       {},
                       {},
                       net::http::Fields(count, {"X-Filler", QByteArray(size, 'x')})})
                .status;
        };
        QCOMPARE(withHeaders(1, 8'100), 200);
        QCOMPARE(withHeaders(63, 110), 200);
        for (const qsizetype size : {8'200, 12'000, 13'500, 14'000, 14'150, 14'250, 20'000, 200'000})
            QVERIFY2(withHeaders(1, size) == 431, QByteArray::number(size));
        QCOMPARE(withHeaders(64, 1), 431);
        QCOMPARE(withHeaders(2'000, 1), 431);
        QCOMPARE(town.get("/v1/health?x=" + QByteArray(9'000, 'x')).status, 431);
    }

    void nestingIsLimited()
    {
        ServedTown town;
        const auto nested = [&](int depth) {
            const auto body =
                "{\"name\": \"[[\\\"[\", \"x\": " + QByteArray(depth, '[') + QByteArray(depth, ']') + '}';
            return town.call({"POST", "/v1/couriers", town.adminKey(), body}).status;
        };
        QCOMPARE(nested(31), 200);
        QCOMPARE(nested(32), 413);
        QCOMPARE(nested(100'000), 413);
    }

    void whatIsNotHttpIsTurnedAway()
    {
        ServedTown town;
        for (const auto* bytes : {"GET /v1/health HTTP/1.1\r\nNo colon\r\n\r\n",
                                  "POST /v1/pair HTTP/1.1\r\nHost: x\r\nContent-Length: x\r\n\r\n"}) {
            const auto connection = town.connect();
            connection->sendBytes(bytes);
            QCOMPARE(connection->reply().status, 400);
        }
        QCOMPARE(town.get("/v1/health").status, 200);
    }

    void aKeysRateIsItsOwn()
    {
        ServedTown town({.rates = {.key = {0.5, 3}}});
        for (int call = 0; call < 3; ++call)
            QCOMPARE(town.get("/v1/restaurants").status, 200);
        const auto refused = town.get("/v1/restaurants");
        QCOMPARE(verdictOf(refused), "429 rate_limited");
        QCOMPARE(refused.header("retry-after"), "2");
        QCOMPARE(town.get("/v1/restaurants", town.keyFor(AccountKind::Integration)).status, 200);
        town.skip(2s);
        QCOMPARE(town.get("/v1/restaurants").status, 200);
    }

    void aForwardedAddressCountsOnlyBehindAProxy()
    {
        for (const bool proxied : {false, true}) {
            ServedTown town({.rates = {.address = {1, 1}}, .behindProxy = proxied});
            const auto from = [&](const char* address) {
                return town.call({"GET", "/v1/health", {}, {}, {{"X-Forwarded-For", address}}}).status;
            };
            QCOMPARE(from("192.0.2.1"), 200);
            QCOMPARE(from("192.0.2.9, 192.0.2.1"), 429);
            QCOMPARE(from("192.0.2.2"), proxied ? 200 : 429);
        }
    }

    void connectionsAndStreamsAreLimited()
    {
        ServedTown town({.connections = {.connections = 3}, .rates = {.streamsPerAccount = 2}});
        auto first = town.follow("/v1/events");
        const auto second = town.follow("/v1/events"), third = town.connect();
        QCOMPARE(third->call({"GET", "/v1/events", town.adminKey()}).status, 429);
        QCOMPARE(verdictOf(town.get("/v1/health")), "429 rate_limited");

        first.reset();
        waitUntil([&] { return town.listener().figures().connections == 2; });
        QCOMPARE(town.call({"GET", "/v1/events", town.adminKey()}).status, 200);
    }

    void stalledClientsDelayNobodyAndAreDropped()
    {
        ServedTown town;
        const auto silent = town.connect(), dripping = town.connect(), uploading = town.connect();
        dripping->sendBytes("GET /v1/health HTTP/1.1\r\nHost: x\r\nX-Slow: ");
        uploading->sendBytes(postHead(town, "Content-Length: 1000000") + '{');
        QCOMPARE(town.post("/v1/orders", town.orderBody()).status, 201);

        pass(town, 31s);
        uploading->waitForClose();
        dripping->sendBytes("x");
        QCOMPARE(town.get("/v1/health").status, 200);
        QVERIFY(!dripping->isClosed());
        pass(town, 30s);
        dripping->waitForClose();
        silent->waitForClose();
        waitUntil([&] { return town.listener().figures().connections == 0; });
    }

    void aStreamThatIsNotReadIsDropped_data()
    {
        QTest::addColumn<bool>("flooded");
        QTest::newRow("over its backlog") << true;
        QTest::newRow("for too long") << false;
    }

    void aStreamThatIsNotReadIsDropped()
    {
        QFETCH(bool, flooded);
        ServedTown town;
        std::shared_ptr<net::http::Stream> stream;
        addRoute(town, [&](const net::Call& call) { stream = call.stream(); });
        const auto deaf = town.follow("/trial");
        deaf->socket().setReadBufferSize(1);
        bool closed = false;
        stream->onClosed([&] { closed = true; });

        stream->write(QByteArray(32 << 20, 'x'));
        QCOMPARE(town.get("/v1/health").status, 200);
        QVERIFY(stream->isOpen());
        waitUntil([&] {
            if (flooded)
                stream->write(QByteArray(1 << 20, 'x'));
            else
                pass(town, 30s);
            return closed;
        });
        QCOMPARE(town.listener().figures().dropped, 1);
        QCOMPARE(town.listener().figures().streams, 0);
    }

    void aQuietStreamHasHeartbeatsAndKnowsWhenItsClientLeaves()
    {
        ServedTown town;
        std::shared_ptr<net::http::Stream> stream;
        addRoute(town, [&](const net::Call& call) { stream = call.stream(); });
        auto client = town.follow("/trial");
        for (const int comments : {1, 2, 3}) {
            waitUntil([&] { return client->streamed().count(":\n\n") == comments; });
            pass(town, 70s);
        }
        stream->write(net::http::sentEvent("note", "{\r\n\"a\":\n1}", "7"));
        QCOMPARE(client->nextEvent().data, QJsonObject({{"a", 1}}));
        client.reset();
        waitUntil([&] { return !stream->isOpen(); });
    }

    void anEndedStreamFreesItsConnection()
    {
        ServedTown town;
        addRoute(town, [](const net::Call& call) {
            const auto stream = call.stream();
            stream->write(net::http::sentEvent("last", "{}"));
            stream->close();
        });
        const auto older = town.connect();
        for (const QByteArray version : {"1.0", "1.1"}) {
            const auto client = town.connect();
            client->sendBytes("GET /trial HTTP/" + version + "\r\nHost: x\r\n\r\n");
            QCOMPARE(client->reply().status, 200);
            QCOMPARE(client->nextEvent().name, "last");
            waitUntil([&] { return town.listener().figures().connections == 1; });
        }
    }

    void anAnswerMayComeLateOrNever()
    {
        ServedTown town;
        std::vector<net::Call> held;
        addRoute(town, [&](const net::Call& call) { held.push_back(call); });
        const auto forgotten = town.connect(), orphaned = town.connect();
        forgotten->send({"GET", "/trial"});
        waitUntil([&] { return !held.empty(); });
        held.clear();
        QCOMPARE(forgotten->reply().status, 500);

        orphaned->send({"GET", "/trial"});
        waitUntil([&] { return !held.empty(); });
        town.stopServing();
        held.front().replyJson("{}");
        QCOMPARE(orphaned->reply().status, 0);
    }

    void stoppingAnswersWhatWasAccepted()
    {
        ServedTown town;
        std::optional<net::Call> held;
        addRoute(town, [&](const net::Call& call) { held = call; });
        const auto stream = town.follow("/v1/events"), waiting = town.connect(), late = town.connect();
        QCOMPARE(late->call({"GET", "/v1/health"}).status, 200);
        waiting->send({"GET", "/trial"});
        waitUntil([&] { return held.has_value(); });

        bool drained = false;
        town.listener().drain([&] { drained = true; });
        QCOMPARE(verdictOf(late->call({"GET", "/v1/health"})), "503 stopped");
        QCOMPARE(town.get("/v1/health").status, 0);
        stream->waitForClose();
        QVERIFY(!drained);
        held->replyJson("{}");
        QCOMPARE(waiting->reply().status, 200);
        waitUntil([&] { return drained; });
    }

    void overTlsTheFingerprintIsTheCertificates()
    {
        ServedTown town({.tls = true});
        const auto stream = town.follow("/v1/events");
        QCOMPARE(stream->socket().peerCertificate().digest(QCryptographicHash::Sha256).toHex(),
                 town.site().fingerprint());
        QCOMPARE(HttpConnection(town.port()).call({"GET", "/v1/health"}).status, 0);
        QCOMPARE(town.post("/v1/orders", town.orderBody()).status, 201);
        QCOMPARE(stream->nextEvent().name, "order.placed");
    }
};

TIFFIN_TEST(LimitsTest)

} // namespace tiffin::test

#include "limits_test.moc"
