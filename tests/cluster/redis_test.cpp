#include "net/redis/position_board.h"
#include "net/redis/position_exchange.h"
#include "service/direct_client.h"
#include "service/engine.h"
#include "tests/cluster/daemons.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

namespace tiffin::test {

using net::redis::Address;
using net::redis::PositionBoard;

constexpr net::redis::ExchangeOptions briskly{.pace = 5ms, .retry = 20ms, .patience = 1s, .lookEvery = 20ms};

/// One more engine of a town, which shares its positions.
struct SharingEngine : QObject {
    SharingEngine(Town& town, const QString& name, const QString& redis)
        : exchange(redis.isEmpty() ? std::nullopt : std::optional(Address::parse(redis).value()), briskly),
          engine(town.secondEngine(name)),
          client(*engine, town.directClient().streetMap(), name + "-client")
    {
        connect(&exchange, &net::redis::PositionExchange::changed, this,
                [this](const QString& sentence) { said += sentence; });
        exchange.join(client);
    }

    void report(const Fix& fix)
    {
        client.report({&fix, 1});
        engine->advance();
    }

    bool has(const Fix& fix)
    {
        engine->advance();
        const auto* known = client.feed().positions.find(fix.courierId);
        return known && known->takenAt == fix.takenAt && known->location == fix.location &&
               known->speed == fix.speed;
    }

    net::redis::PositionExchange exchange;
    std::unique_ptr<service::Engine> engine;
    service::DirectClient client;
    QStringList said;
};

/// Trades with Redis directly.
struct Trader {
    Trader(const OwnRedis& redis, CityId city, Millis lifetime = 30min)
        : connection(net::redis::Connection::open(Address::parse(redis.url()).value(), 10s).value()),
          script(connection.run({PositionBoard::loading()}).value()[0][0]),
          board(city, lifetime)
    {
    }

    std::vector<Fix> trade(const std::vector<Fix>& fixes = {})
    {
        return board.take(connection.run({board.trade(script, fixes)}).value()[0]).fixes;
    }

    net::redis::Connection connection;
    QByteArray script;
    PositionBoard board;
};

class RedisTest : public QObject {
    Q_OBJECT

    static Fix fixOf(Town& town, CourierId courier, double east)
    {
        town.skip(5s);
        return {courier, town.locationOf({east, 0}), town.now(), 4.5F, 90};
    }

private slots:
    void initTestCase()
    {
        if (!OwnRedis::isInstalled())
            QSKIP("redis-server is not installed");
    }

    void aFixReachesTheOtherServerAndOneThatStartsLater()
    {
        const OwnRedis redis;
        Town town;
        SharingEngine north(town, "north", redis.url());
        SharingEngine south(town, "south", redis.url());
        const auto fix = fixOf(town, town.addCourier(0_m), 300);
        north.engine->advance();
        north.report(fix);
        QTRY_VERIFY(south.has(fix));
        SharingEngine late(town, "late", redis.url());
        QTRY_VERIFY(late.has(fix));
        QVERIFY(north.said.isEmpty());
    }

    void anOlderFixNeverReplacesANewer()
    {
        const OwnRedis redis;
        Trader one(redis, {1});
        Trader other(redis, {1});
        const Time noon(1'800'000'000'000ms);
        one.trade({{{7}, {1, 1}, noon}});
        QCOMPARE(other.trade({{{7}, {2, 2}, noon - 1ms}}).size(), 1U);
        QVERIFY(one.trade().empty());
        QCOMPARE(Trader(redis, {1}).trade().at(0).location.lat, 1);
        other.trade({{{7}, {3, 3}, noon + 1ms}});
        QCOMPARE(one.trade().at(0).location.lat, 3);
        QVERIFY(other.trade().empty());
        QVERIFY(Trader(redis, {2}).trade().empty());
    }

    void aWholeFleetGoesInOneTradeAndExpires()
    {
        const OwnRedis redis;
        std::vector<Fix> fleet;
        for (int number = 1; number <= 14'000; ++number)
            fleet.push_back({{number}, {1, 1}, Time(1h)});
        Trader(redis, {1}).trade(fleet);
        QCOMPARE(Trader(redis, {1}).trade().size(), fleet.size());
        Trader forgetful(redis, {1}, 50ms);
        const auto isEmptied = [&] {
            forgetful.trade();
            return Trader(redis, {1}).trade().empty();
        };
        QTRY_VERIFY(isEmptied());
    }

    void aLostRedisIsToldOnceAndRefilled_data()
    {
        QTest::addColumn<bool>("hangs");
        QTest::newRow("killed") << false;
        QTest::newRow("hung") << true;
    }

    void aLostRedisIsToldOnceAndRefilled()
    {
        QFETCH(bool, hangs);
        OwnRedis redis;
        Town town;
        const auto parked = town.addCourier(0_m);
        const auto rider = town.addCourier(0_m);
        SharingEngine north(town, "north", redis.url());
        SharingEngine south(town, "south", redis.url());
        const auto still = fixOf(town, parked, 100);
        north.report(still);
        QTRY_VERIFY(south.has(still));

        hangs ? redis.pause() : redis.stop();
        QTRY_COMPARE(north.said.size(), 1);
        const auto moved = fixOf(town, rider, 900);
        north.report(moved);
        QVERIFY(north.has(moved) && !south.has(moved) && south.has(still));
        QVERIFY(north.exchange.trouble().contains(redis.authority()));

        hangs ? redis.resume() : redis.start();
        QTRY_VERIFY(north.has(moved) && south.has(moved));
        SharingEngine late(town, "late", redis.url());
        QTRY_VERIFY(north.has(still) && late.has(still));
        QTRY_COMPARE(north.said.size(), 2);
        QVERIFY(north.exchange.trouble().isEmpty());
    }

    void thePlaceOfOneWhoWorksByVoiceStaysOutOfRedis()
    {
        const OwnRedis redis;
        Town town;
        const auto spoken = town.must(Actor::administrator(), AddCourier{"Ravi"}).id;
        town.must(Actor::dispatcher(), StartShift{spoken, {}, true, town.locationOf({50, 50})});
        const auto rider = town.addCourier(0_m);
        SharingEngine north(town, "north", redis.url());
        north.report(fixOf(town, rider, 300));
        QVERIFY(north.client.feed().positions.contains(spoken));
        const auto shared = [&] { return Trader(redis, town.view().city().id).trade(); };
        QTRY_VERIFY(!shared().empty());
        QCOMPARE(shared().size(), 1U);
    }

    void noPasswordIsEverShown()
    {
        const OwnRedis redis;
        Town town;
        SharingEngine wrong(town, "wrong", "redis://:hunter2@" + redis.authority());
        QTRY_COMPARE(wrong.said.size(), 1);
        QVERIFY(wrong.said[0].contains("password") && !wrong.said[0].contains("hunter2"));
        QCOMPARE(Address::parse("redis://me:p%40ss@cache:7000/3")->password, "p@ss");
        QCOMPARE(Address::parse("redis://me:p%40ss@cache:7000/3")->shown(), "redis://cache:7000/3");
        for (const QString url : {"redis://:hunter2@", "rediss://:hunter2@cache", "http://:hunter2@cache",
                                  "redis://:hunter2@cache/x", "redis://:hunter2#1@cache"}) {
            const auto run = runTiffin(QDir::tempPath(), "serve --db none.db --redis " + url);
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.err.contains("Redis") && !run.err.contains("hunter2"), qPrintable(run.err));
        }
    }
};

TIFFIN_TEST(RedisTest)

} // namespace tiffin::test

#include "redis_test.moc"
