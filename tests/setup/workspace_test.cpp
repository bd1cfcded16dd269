#include "workspaces/workspace.h"

#include "core/random.h"
#include "shards/routing.h"
#include "store/transaction.h"
#include "tests/engine/expect.h"
#include "tests/setup/made_up_region.h"
#include "tests/support/shared_clock.h"
#include "workspaces/back_office.h"
#include "workspaces/founding.h"

#include <QProcess>
#include <QSignalSpy>
#include <QThread>

namespace tiffin::test {

class WorkspaceTest : public QObject {
    Q_OBJECT

    using Workspace = workspaces::Workspace;

    /// The clock stands still meanwhile, so no tick can be what answers.
    template <Message M>
    static typename M::Reply must(Client& client, Actor actor, M message)
    {
        std::optional<Result<typename M::Reply>> reply;
        client.send(std::move(actor), std::move(message), &client, [&](auto got) { reply = std::move(got); });
        if (!QTest::qWaitFor([&] { return reply.has_value(); }, 30'000) || !*reply)
            throw std::runtime_error(reply ? reply->error().message.toStdString() : "no reply");
        return **reply;
    }

    const QString& database() const { return m_database->location(); }
    std::unique_ptr<store::Connection> aroundTheEngine() const
    {
        return std::move(store::open(database(), store::IfMissing::Refuse).value());
    }
    QString problems() const
    {
        const auto report = service::check(*aroundTheEngine()).value();
        return QStringList(report.problems.begin(), report.problems.end()).join(u' ');
    }
    City found(const QString& name = "Millbrook", std::shared_ptr<const geo::StreetMap> map = {}) const
    {
        auto plan = millbrookPlan(database());
        plan.city.name = name;
        plan.city.settings.offers = false;
        plan.map = std::move(map);
        return workspaces::foundWorkspace(plan, workspaces::FirstKey::None).value().city;
    }
    std::unique_ptr<Workspace> open() const
    {
        return std::move(Workspace::open({.database = database(), .clock = m_clock.get()}).value());
    }

    static RestaurantId addRestaurant(Client& client, GeoPoint place)
    {
        return must(client, Actor::administrator(),
                    AddRestaurant{.name = "Spice Route",
                                  .location = place,
                                  .prepTime = 1min,
                                  .autoAccept = true,
                                  .menu = {{.name = "Dal"}}})
            .id;
    }
    static OrderId order(Client& client, RestaurantId restaurant, GeoPoint door)
    {
        return must(client, Actor::dispatcher(),
                    PlaceOrder{.restaurantId = restaurant,
                               .customer = {"Anna", "+43 664 1234567"},
                               .dropoff = PlaceOrder::Dropoff{door.lat, door.lon, "Mill Lane 12"},
                               .lines = {{client.view().dishes().begin()->id}}})
            .id;
    }

    std::unique_ptr<TestDatabase> m_database;
    std::unique_ptr<SharedClock> m_clock;

private slots:
    void init()
    {
        m_database = std::make_unique<TestDatabase>();
        m_clock = std::make_unique<SharedClock>(SystemClock().now());
    }

    void foundingStoresTheMapAndItsEateries()
    {
        auto plan = millbrookPlan(database());
        plan.map = millbrookMap();
        plan.eateries = plan.map->eateries;
        plan.eateries.push_back({.name = " "});
        const auto founded = workspaces::foundWorkspace(plan, workspaces::FirstKey::Issue).value();
        QCOMPARE(founded.restaurants, 3);
        QCOMPARE(founded.leftOut.size(), 1);
        QVERIFY(founded.apiKey.size() > 20);
        QCOMPARE(problems(), "");

        const auto workspace = open();
        const auto client = workspace->makeClient(founded.city.id);
        QCOMPARE(client->streetMap()->streets.size(), 14);
        QCOMPARE(client->view().restaurants().at({1}).phone, "+4315123456");
        QCOMPARE(client->view().restaurants().at({2}).phone, "");
        QCOMPARE(client->view().restaurants().at({2}).openingHours, "when the cook wakes");
        QVERIFY(!client->view().restaurants().at({1}).autoAccept);
    }

    void aFoundingCancelledAtAnyStepLeavesNothing()
    {
        auto plan = millbrookPlan(database());
        plan.map = millbrookMap();
        plan.eateries = plan.map->eateries;
        int allowed = 0;
        const auto progress = [&] {
            return [left = allowed](const QString&, double) mutable { return left-- > 0; };
        };
        for (; allowed < 5; ++allowed) {
            QCOMPARE(outcomeOf(workspaces::foundWorkspace(plan, workspaces::FirstKey::Issue, progress())),
                     "stopped");
            QVERIFY(!shards::routesOf(database()));
            QVERIFY(TestDatabase::isPostgres() || QFileInfo(database()).dir().isEmpty());
        }
        QCOMPARE(workspaces::foundWorkspace(plan, workspaces::FirstKey::Issue, progress())->city.id.value, 1);
    }

    void aSecondCityMustBeNamedToBeChosen()
    {
        found();
        QCOMPARE(outcomeOf(workspaces::checkFounding(database(), millbrookPlan({}).city)), "conflict");
        const auto second = found("Österby");
        QCOMPARE(refusalOf(workspaces::BackOffice::open(database())),
                 "The workspace has several cities; choose one with --city: 1 for Millbrook, 2 for Österby.");
        QCOMPARE(outcomeOf(workspaces::BackOffice::open(database(), CityId{3})), "not_found");

        const auto workspace = open();
        const auto first = workspace->makeClient({1});
        const auto other = workspace->makeClient(second.id);
        addRestaurant(*other, onSketch(oesterby));
        QCOMPARE(other->view().restaurants().size(), 1);
        QVERIFY(first->view().restaurants().empty());
    }

    void clientsOnOtherThreadsSeeEachOthersWork()
    {
        const auto city = found().id;
        const auto workspace = open();
        const auto console = workspace->makeClient(city);
        const std::unique_ptr<QThread> server(QThread::create([&] {
            const auto client = workspace->makeClient(city);
            QEventLoop loop;
            client->send(Actor::administrator(), AddCourier{"Aino"}, &loop,
                         [&](const auto&) { loop.quit(); });
            loop.exec();
        }));
        server->start();
        server->wait();
        QTRY_COMPARE(console->view().couriers().size(), 1);
        QVERIFY(std::ranges::count(workspace->messageTypes(), &messageType<AddCourier>()) == 1);
    }

    void whatWasSentJustBeforeClosingIsKept()
    {
        const auto city = found().id;
        open()->makeClient(city)->send(Actor::administrator(), AddCourier{"Aino"});
        QCOMPARE(open()->makeClient(city)->view().couriers().size(), 1);
    }

    void aSecondConsoleIsToldButAToolWorksBeside()
    {
        const auto city = found().id;
        auto workspace = open();
        auto client = workspace->makeClient(city);
        if (!TestDatabase::isPostgres()) {
            QVERIFY(QFile::link(database(), database() + ".alias"));
            QVERIFY(refusalOf(Workspace::open({database() + ".alias"}))
                        .contains("already open in another Tiffin"));
        }
        QCOMPARE(outcomeOf(workspaces::BackOffice::open(database())
                               .value()
                               ->send(Actor::administrator(), AddCourier{"Aino"})),
                 "done");
        QTRY_COMPARE(client->view().couriers().size(), 1);
        QCOMPARE(problems(), "");
        client.reset();
        workspace.reset();
        QCOMPARE(outcomeOf(Workspace::open({database()})), "done");
    }

    void aToolLeavesTheLogAloneAfterAFileDialogHasLookedIntoTheFiles()
    {
        if (TestDatabase::isPostgres())
            QSKIP("Only SQLite keeps its log in files beside the workspace.");
        const auto city = found().id;
        auto workspace = open();
        auto client = workspace->makeClient(city);
        must(*client, Actor::administrator(), AddCourier{"Aino"});
        for (const auto* ending : {"", "-shm", "-wal"})
            QVERIFY(QFile(database() + ending).open(QFile::ReadOnly));

        QProcess tool;
        tool.start(QCoreApplication::applicationDirPath() + "/tiffin", {"check", "--db", database()});
        QVERIFY(tool.waitForFinished());
        QCOMPARE(tool.exitCode(), 0);
        QVERIFY(QFile::exists(database() + "-wal"));
        must(*client, Actor::administrator(), AddCourier{"Ben"});

        client.reset();
        workspace.reset();
        QVERIFY(!QFile::exists(database() + "-wal"));
        QCOMPARE(open()->makeClient(city)->view().couriers().size(), 2);
    }

    void aLongCommandTellsOfEachRowOnceAsItWasLeft()
    {
        const auto city = found();
        const auto connection = aroundTheEngine();
        for (const auto* name : {"Aino", "Ben"}) {
            std::vector<Change> changes;
            QVERIFY(store::transact(*connection, store::Access::Write, [&] {
                store::Transaction tx(*connection, city);
                std::vector<Courier> couriers(200);
                for (auto& courier : couriers)
                    courier = tx.add(Courier{.name = "New"});
                for (auto& courier : couriers)
                    tx.change(courier, [&](Courier& edited) { edited.name = name; });
                changes = tx.takeChanges();
            }));
            QCOMPARE(changes.size(), 200);
            for (const auto& change : changes)
                QCOMPARE(std::get<Courier>(change.row).name, name);
        }
    }

    void withoutAMapRidesAreTrueAnywhere_data()
    {
        QTest::addColumn<double>("lat");
        QTest::addColumn<double>("lon");
        QTest::newRow("Tromsø") << 69.65 << 18.96;
        QTest::newRow("Quito") << -0.18 << -78.47;
        QTest::newRow("Taveuni, on the date line") << -16.8 << 179.999;
    }
    void withoutAMapRidesAreTrueAnywhere()
    {
        QFETCH(double, lat);
        QFETCH(double, lon);
        const auto city = found().id;
        const GeoPoint kitchen{lat, lon};
        const auto door = geo::Projection(kitchen).toGlobe({1000, 0});
        for (const bool reopened : {false, true}) {
            const auto workspace = open();
            const auto client = workspace->makeClient(city);
            if (!reopened)
                addRestaurant(*client, kitchen);
            const auto& plane = client->streetMap()->projection;
            QVERIFY(std::abs(geo::distance(plane.toPlane(kitchen), plane.toPlane(door)).value - 1000) < 5);
        }
    }

    void aMapAddedDuringServiceLosesNothing()
    {
        const auto city = found();
        const auto workspace = open();
        const auto client = workspace->makeClient(city.id);
        const auto kitchen = onSketch({0, 0});
        const auto door = onSketch({400, 400});
        const auto restaurant = addRestaurant(*client, kitchen);
        const auto courier = must(*client, Actor::administrator(), AddCourier{"Aino"}).id;
        must(*client, Actor::courier(courier), StartShift{courier});
        client->report(std::array{Fix{courier, kitchen, m_clock->now()}});
        const auto placed = order(*client, restaurant, door);
        const auto bends = [&] {
            return must(*client, Actor::dispatcher(), TracePath{.points = {kitchen, door}}).at(0).size();
        };
        QCOMPARE(bends(), 2);

        QSignalSpy changes(client.get(), &Client::streetMapChanged);
        QCOMPARE(outcomeOf(workspaces::changeStreetMap(database(), city, *millbrookMap())), "done");
        QTRY_COMPARE(changes.size(), 1);
        QCOMPARE(client->streetMap()->streets.size(), 14);
        QCOMPARE(client->view().city().mapVersion, 1);
        QVERIFY(bends() > 2);
        QVERIFY(client->feed().positions.contains(courier));

        must(*client, Actor::dispatcher(), MoveOrder{placed, Status::Accepted, Status::Ready});
        m_clock->advance(20s);
        workspace->advance();
        QTRY_COMPARE(client->view().orders().at(placed).courierId, courier);
        QCOMPARE(problems(), "");
    }

    void aMapOfManyPartsReplacesTheLast()
    {
        auto large = *millbrookMap();
        for (Random random(1); large.nodes.size() < 400'000;)
            large.nodes.push_back(
                {static_cast<double>(random.next() % 9000), static_cast<double>(random.next() % 9000)});
        const auto city = found("Millbrook", std::make_shared<geo::StreetMap>(large));
        const auto nodes = [&] {
            return workspaces::BackOffice::open(database()).value()->client().streetMap()->nodes.size();
        };
        QCOMPARE(nodes(), 400'000);
        QVERIFY(workspaces::changeStreetMap(database(), city, *millbrookMap()));
        QCOMPARE(nodes(), 49);
    }

    void aDamagedMapStopsNoWork()
    {
        const auto city = found("Millbrook", millbrookMap()).id;
        aroundTheEngine()->run("UPDATE street_map_parts SET content = substr(content, 1, 100)");
        QCOMPARE(problems(), "In Millbrook, the street map cannot be read.");
        const auto workspace = open();
        QCOMPARE(
            workspace->notes(),
            QStringList{"Millbrook runs on straight-line times. The street map is damaged; add it again."});
        const auto client = workspace->makeClient(city);
        const auto placed = order(*client, addRestaurant(*client, onSketch({})), onSketch({400, 400}));
        QVERIFY(client->view().orders().contains(placed));
    }

    void aFailingDatabaseIsToldOfAndOutlasted()
    {
        const auto city = found().id;
        const auto workspace = open();
        const auto client = workspace->makeClient(city);
        QSignalSpy failures(workspace.get(), &Workspace::storeFailed);
        aroundTheEngine()->run("ALTER TABLE events RENAME TO events_away");
        QTRY_VERIFY(!failures.empty());
        aroundTheEngine()->run("ALTER TABLE events_away RENAME TO events");
        QCOMPARE(must(*client, Actor::administrator(), AddCourier{"Aino"}).name, "Aino");
    }
};

TIFFIN_TEST(WorkspaceTest)

} // namespace tiffin::test

#include "workspace_test.moc"
