#include "tests/engine/expect.h"
#include "tests/shards/country.h"
#include "tests/shards/curtain.h"

Q_DECLARE_METATYPE(tiffin::test::Curtain::Mode)

namespace tiffin::test {

class OutageTest : public QObject {
    Q_OBJECT

    /// Pune is at home and Goa in a shard, each behind a curtain. Both administrators are of all cities.
    struct Curtained {
        TestDatabase homeDatabase;
        TestDatabase shardDatabase;
        Curtain home{homeDatabase.location()};
        Curtain shard{shardDatabase.location()};
        Country country{home.location()};
        QByteArray pune = country.found("Pune", {}, workspaces::FirstKey::IssueForAllCities);
        QByteArray goa = country.found("Goa", shard.location(), workspaces::FirstKey::IssueForAllCities);
    };

private slots:
    void initTestCase()
    {
        if (!TestDatabase::isPostgres())
            QSKIP("Only a database server can go away.");
    }

    void aShardsOutageStopsOnlyItsCities_data()
    {
        QTest::addColumn<Curtain::Mode>("mode");
        QTest::addColumn<bool>("fromTheStart");
        QTest::newRow("it refuses from the start") << Curtain::Mode::Refusing << true;
        QTest::newRow("it hangs from the start") << Curtain::Mode::Hanging << true;
        QTest::newRow("it refuses later") << Curtain::Mode::Refusing << false;
        QTest::newRow("it hangs later") << Curtain::Mode::Hanging << false;
    }
    void aShardsOutageStopsOnlyItsCities()
    {
        QFETCH(Curtain::Mode, mode);
        QFETCH(bool, fromTheStart);
        Curtained two;
        auto& country = two.country;
        two.shard.set(fromTheStart ? mode : Curtain::Mode::Open);
        country.serve();
        two.shard.set(mode);

        QCOMPARE(country.order(two.pune).status, 201);
        country.awaitCity(two.goa, false);
        QTRY_COMPARE(country.states(two.pune), "Pune running, Goa unreachable");
        QCOMPARE(country.order(two.goa).detail(),
                 "Goa cannot be reached just now, because its database does not answer.");
        QCOMPARE(country.get("/v1/restaurants?city=2", two.pune).status, 503);
        QCOMPARE(country.get("/v1/health")["unavailable"], QJsonArray{2});
        QCOMPARE(country.get("/v1/health?city=2").status, 503);
        QCOMPARE(
            country
                .post("/v1/pair", {{"code", country.post("/v1/accounts/1/pairings", {}, two.pune)["code"]}})
                .status,
            200);

        two.shard.set(Curtain::Mode::Open);
        country.awaitCity(two.goa);
        QCOMPARE(country.order(two.goa)["id"], 1);
        QCOMPARE(country.get("/v1/health")["status"], "ok");
    }

    void aHistorySaysWhatItCouldNotReachAndTheHomeIsMissedOnlyByItsOwn()
    {
        Curtained two;
        auto& country = two.country;
        country.serve();
        country.order(two.pune);
        country.order(two.goa);
        const auto history = [&](const QByteArray& key) {
            return country.get("/v1/customers/1/history", key);
        };
        QTRY_COMPARE_WITH_TIMEOUT(fieldsOf(history(two.pune).items(), "city"), "Goa Pune", 20'000);

        two.shard.set(Curtain::Mode::Refusing);
        QTRY_COMPARE(fieldsOf(history(two.pune)["cities"].toArray(), "reached"), "true false");
        QCOMPARE(fieldsOf(history(two.pune).items(), "city"), "Pune");
        two.shard.set(Curtain::Mode::Open);

        two.home.set(Curtain::Mode::Hanging);
        country.awaitCity(two.pune, false);
        country.awaitCity(two.goa);
        QCOMPARE(country.order(two.goa).status, 201);
        QCOMPARE(history(two.goa)["directory_reached"], false);
        QCOMPARE(country.states(two.pune), "Pune unreachable, Goa running");
        QCOMPARE(country.order(two.pune, "?city=2").status, 201);
        two.home.set(Curtain::Mode::Open);
        country.awaitCity(two.pune);
    }
};

TIFFIN_TEST(OutageTest)

} // namespace tiffin::test

#include "outage_test.moc"
