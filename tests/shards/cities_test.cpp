#include "tests/engine/expect.h"
#include "tests/shards/country.h"
#include "tests/support/program.h"
#include "workspaces/city_upkeep.h"
#include "workspaces/moving.h"

namespace tiffin::test {

class CitiesTest : public QObject {
    Q_OBJECT

    /// Pune is at home and Goa in a shard. Pune's administrator is of all cities.
    struct TwoCities {
        TestDatabase home;
        TestDatabase shard;
        Country country{home.location()};
        QByteArray pune = country.found("Pune", {}, workspaces::FirstKey::IssueForAllCities);
        QByteArray goa = country.found("Goa", shard.location());

        std::int64_t listed() const
        {
            std::int64_t rows = 0;
            store::open(home.location(), store::IfMissing::Refuse)
                .value()
                ->run("SELECT COUNT(*) FROM home_customers", {},
                      [&](const store::Cursor& row) { rows = row.integer(0); });
            return rows;
        }
    };

private slots:
    void everyCommandFindsACityThroughTheHome()
    {
        const QTemporaryDir folder;
        const TestDatabase shard;
        const auto tiffin = [&](const QString& words) {
            return runTiffin(folder.path(), words + " --db home.db");
        };
        const QString init = "init --timezone Asia/Kolkata --currency INR --country IN --json --city ";
        QCOMPARE(tiffin(init + "Pune --shard " + shard.location())["city_id"], 1);
        QCOMPARE(tiffin(init + "Goa")["city_id"], 2);
        QCOMPARE(tiffin(init + "Agra --shard agra.db")["city_id"], 3);
        QCOMPARE(tiffin(init + "pune").err, "The workspace already has Pune, as city 1.");
        QCOMPARE(tiffin(init + "Goa --shard goa.db").exitCode, 1);
        QVERIFY(!QFile::exists(folder.filePath("goa.db")));

        QFile couriers(folder.filePath("couriers.csv"));
        QVERIFY(couriers.open(QFile::WriteOnly) && couriers.write("name,phone\nRavi,9876543210\n") > 0);
        couriers.close();
        QCOMPARE(tiffin("import couriers couriers.csv --city 1").exitCode, 0);
        QCOMPARE(tiffin("export couriers --out out.csv --city 1").exitCode, 0);
        QFile exported(folder.filePath("out.csv"));
        QVERIFY(exported.open(QFile::ReadOnly) && exported.readAll().contains("Ravi"));
        QCOMPARE(tiffin("recover --city 3").exitCode, 0);
        QCOMPARE(tiffin("check --json")["cities"], 3);

        QCOMPARE(tiffin("stop --city 2").exitCode, 0);
        QVERIFY(QFile::rename(folder.filePath("agra.db"), folder.filePath("north.db")));
        QCOMPARE(fieldsOf(tiffin("cities --json")["cities"].toArray(), "state"), " stopped unreachable");
        const auto partial = tiffin("check");
        QVERIFY(partial.out.startsWith("Agra was not checked."));
        QCOMPARE(partial.err, "Not every city was checked. Nothing is amiss in those that were.");
        QCOMPARE(partial.exitCode, 1);
        QCOMPARE(tiffin("check --city 1").exitCode, 0);
        QCOMPARE(tiffin("route --to north.db").exitCode, 0);
        QCOMPARE(tiffin("check").exitCode, 0);
    }

    void noPasswordIsShown_data()
    {
        QTest::addColumn<QString>("url");
        const QString nowhere = "?host=/no/such/folder";
        QTest::newRow("plain") << "postgresql://ops:sesame@/tiffin" + nowhere;
        QTest::newRow("a parameter") << "postgresql:///tiffin" + nowhere + "&password=sesame";
        QTest::newRow("a bare percent sign") << "postgresql://ops:sesame%zz@/tiffin" + nowhere;
        QTest::newRow("a bare slash") << "postgresql://ops:sesame/sesame@/tiffin" + nowhere;
        QTest::newRow("a broken address") << "postgresql://ops:sesame@[/tiffin" + nowhere;
        QTest::newRow("a mistyped scheme") << "postgress://ops:sesame@/tiffin" + nowhere;
    }
    void noPasswordIsShown()
    {
        QFETCH(QString, url);
        const QTemporaryDir folder;
        const auto home = folder.filePath("home.db");
        Country country(home);
        country.found("Pune");
        const auto key =
            country.found("Goa", folder.filePath("goa.db"), workspaces::FirstKey::IssueForAllCities);
        store::open(home, store::IfMissing::Refuse)
            .value()
            ->run("UPDATE home_routes SET location = ?", store::Values{url.toUtf8()});
        country.serve();
        const auto listing = runTiffin(folder.path(), "cities --db home.db");
        const auto said = listing.out + listing.err + country.workspace().notes().join(u' ') +
                          country.get("/v1/orders", key).body +
                          refusalOf(workspaces::moveCity(home, CityId{2}, url));
        QVERIFY(said.contains("Goa cannot be reached"));
        QVERIFY2(!said.contains("sesame"), qPrintable(said));
    }

    void aCityIsAddedStoppedMovedAndStartedWhileAServerRuns()
    {
        const TestDatabase home;
        const TestDatabase shard;
        Country country(home.location());
        const auto pune = country.found("Pune", {}, workspaces::FirstKey::IssueForAllCities);
        country.serve();
        const auto goa = country.found("Goa", shard.location());
        country.awaitCity(goa);
        QCOMPARE(country.order(goa).status, 201);
        QVERIFY(refusalOf(workspaces::moveCity(home.location(), CityId{2}, home.location()))
                    .startsWith("Goa is running"));
        HttpConnection screen(country.server().port());
        QCOMPARE(screen.call({"GET", "/v1/live", goa}).status, 200);

        QCOMPARE(workspaces::stopCity(home.location(), CityId{2}, 20s).value(), "Goa");
        QCOMPARE(country.order(goa).detail(), "Goa has been stopped by an administrator.");
        QCOMPARE(country.get("/v1/restaurants", goa).status, 503);
        QCOMPARE(country.states(pune), "Pune running, Goa stopped");
        QCOMPARE(country.order(pune).status, 201);
        screen.waitForClose();

        QCOMPARE(outcomeOf(workspaces::moveCity(home.location(), CityId{2}, home.location())), "done");
        QCOMPARE(country.order(goa).status, 503);
        QVERIFY(workspaces::startCity(home.location(), CityId{2}));
        country.awaitCity(goa);
        QCOMPARE(country.order(goa)["id"], 2);
        QTRY_COMPARE(fieldsOf(country.get("/v1/cities", pune).items(), "servers"),
                     TestDatabase::isPostgres() ? "1 1" : "0 0");
        QCOMPARE(workspaces::listCityPlaces(home.location())->back().state, CityState::Running);
    }

    void aServerStartsThoughNoCityMayRun()
    {
        const TestDatabase home;
        Country country(home.location());
        const auto pune = country.found("Pune");
        QVERIFY(workspaces::stopCity(home.location(), {}, 0s));
        country.serve();
        QCOMPARE(country.order(pune).status, 503);
        QCOMPARE(country.get("/v1/health").status, 503);
        QVERIFY(workspaces::startCity(home.location(), {}));
        country.awaitCity(pune);
        QCOMPARE(country.order(pune).status, 201);
    }

    void onlyAnAccountOfAllCitiesLeavesItsOwn()
    {
        TwoCities two;
        auto& country = two.country;
        country.serve();
        QCOMPARE(country.order(two.pune, "?city=2").status, 201);
        QCOMPARE(country.get("/v1/orders", two.goa).items().size(), 1);
        QCOMPARE(country.get("/v1/orders", two.pune).items().size(), 0);
        QCOMPARE(country.get("/v1/orders?city=1", two.goa).status, 403);
        QCOMPARE(country.states(two.goa), "Goa running");
        QCOMPARE(country.get("/v1/cities", two.pune).items().at(1)["figures"]["live_orders"], 1);

        const QJsonObject roving{{"kind", "dispatcher"}, {"name", "Meera"}, {"all_cities", true}};
        QCOMPARE(country.post("/v1/accounts", roving, two.goa).status, 403);
        QCOMPARE(country.post("/v1/accounts/1", {{"all_cities", true}}, two.goa).status, 403);
        QCOMPARE(country.post("/v1/accounts?city=2", roving, two.pune)["id"], 2);
        QCOMPARE(country.post("/v1/accounts/2/keys", {}, two.goa).status, 403);
        QCOMPARE(country.post("/v1/accounts/2/pairings", {}, two.goa).status, 403);
        QCOMPARE(country.post("/v1/accounts/2/password", {{"password", "taken over"}}, two.goa).status, 403);

        const auto meera =
            country.post("/v1/accounts/2/keys?city=2", {}, two.pune)["key"].toString().toLatin1();
        HttpConnection screen(country.server().port());
        QCOMPARE(screen.call({"GET", "/v1/live?city=1", meera}).status, 200);
        QCOMPARE(country.get("/v1/accounts?city=1", meera).status, 403);
        QCOMPARE(country.post("/v1/accounts/2?city=2", {{"all_cities", false}}, two.pune).status, 200);
        screen.waitForClose();
        QCOMPARE(country.get("/v1/orders?city=1", meera).status, 403);

        // Goa's own key has the same number as the one that signs out.
        QCOMPARE(country.post("/v1/sign-out?city=2", {}, two.pune).status, 200);
        QCOMPARE(country.get("/v1/me", two.goa).status, 200);
        QCOMPARE(country.get("/v1/me", two.pune).status, 401);
    }

    void aCityThatLeavesTheWorkspaceTakesItsKeysWithIt()
    {
        TwoCities two;
        auto& country = two.country;
        const TestDatabase abroad;
        Country(abroad.location()).found("Agra");
        country.serve();
        HttpConnection screen(country.server().port());
        QCOMPARE(screen.call({"GET", "/v1/live?city=2", two.pune}).status, 200);
        QVERIFY(workspaces::stopCity(country.home(), CityId{1}, 20s));
        QCOMPARE(country.get("/v1/orders?city=2", two.pune).status, 200);

        QVERIFY(workspaces::moveCity(country.home(), CityId{1}, abroad.location()).value().joined);
        QTRY_COMPARE_WITH_TIMEOUT(country.get("/v1/orders?city=2", two.pune).status, 403, 10'000);
        QCOMPARE(country.get("/v1/cities", two.pune).status, 403);
        screen.waitForClose();
        QCOMPARE(country.order(two.goa).status, 201);
    }

    void aLoginThatTwoCitiesHaveOpensTheOneWhosePasswordItIs()
    {
        TwoCities two;
        two.country.serve();
        two.country.post("/v1/accounts/1/password", {{"password", "deccan queen"}}, two.pune);
        two.country.post("/v1/accounts/1/password", {{"password", "konkan coast"}}, two.goa);
        const auto signIn = [&](const char* password) {
            return two.country.post("/v1/sign-in", {{"login", "admin"}, {"password", password}});
        };
        QCOMPARE(signIn("konkan coast")["city_name"], "Goa");
        QCOMPARE(signIn("deccan queen")["city_name"], "Pune");
        QCOMPARE(signIn("neither of them").status, 401);
    }

    void aHistoryIsMergedAndPagedAcrossJustTheCustomersCities()
    {
        TwoCities two;
        auto& country = two.country;
        const auto agra = country.found("Agra");
        country.serve();
        QCOMPARE(country.order(agra, {}, "9811122233").status, 201);
        for (const auto* city : {"1", "2", "2", "1", "2"})
            QCOMPARE(country.order(two.pune, QByteArray("?city=") + city).status, 201);
        QTRY_COMPARE_WITH_TIMEOUT(two.listed(), 3, 20'000);

        QStringList pages;
        QByteArray cursor;
        do {
            const auto page = country.get("/v1/customers/1/history?limit=2&cursor=" + cursor, two.pune);
            QCOMPARE(fieldsOf(page["cities"].toArray(), "name"), "Pune Goa");
            pages << fieldsOf(page.items(), "city") + u' ' + fieldsOf(page.items(), "order_id");
            cursor = page["next"].toString().toLatin1();
        } while (!cursor.isEmpty());
        QCOMPARE(pages, QStringList({"Goa Pune 3 2", "Goa Goa 2 1", "Pune 1"}));
        QCOMPARE(fieldsOf(country.get("/v1/customers/1/history", two.goa).items(), "city"), "Goa Goa Goa");
        QCOMPARE(country.get("/v1/customers/1/history?cursor=7", two.pune).status, 400);
        QCOMPARE(country.get("/v1/customers/9/history", two.pune).status, 404);
    }

    void theDirectoryFollowsANewPhoneAndForgetsTheErased()
    {
        TwoCities two;
        auto& country = two.country;
        country.serve();
        const auto cities = [&] {
            return fieldsOf(country.get("/v1/customers/1/history", two.pune)["cities"].toArray(), "name");
        };
        country.post("/v1/customers", {{"name", "Asha Rao"}, {"phone", "+91 98765 43210"}}, two.pune);
        country.post("/v1/customers", {{"name", "Asha Rao"}, {"phone", "9811122233"}}, two.goa);
        QTRY_COMPARE_WITH_TIMEOUT(two.listed(), 2, 20'000);
        QCOMPARE(cities(), "Pune");
        QCOMPARE(country.post("/v1/customers/1", {{"phone", "09876543210"}}, two.goa).status, 200);
        QTRY_COMPARE_WITH_TIMEOUT(cities(), "Pune Goa", 20'000);

        QCOMPARE(country.post("/v1/customers/1/erasure", {}, two.goa).status, 200);
        QCOMPARE(cities(), "Pune");
        QTRY_COMPARE_WITH_TIMEOUT(two.listed(), 1, 20'000);
    }
};

TIFFIN_TEST(CitiesTest)

} // namespace tiffin::test

#include "cities_test.moc"
