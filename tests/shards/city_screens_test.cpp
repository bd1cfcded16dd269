#include "tests/shards/country.h"
#include "tests/support/pictures.h"
#include "tests/ui/setup/owner.h"
#include "ui/forms/record_table.h"
#include "ui/shell/main_window.h"
#include "workspaces/back_office.h"
#include "workspaces/city_upkeep.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace tiffin::test {

class CityScreensTest : public QObject {
    Q_OBJECT

    static QString column(const ui::RecordTable& table, int column)
    {
        QStringList cells;
        for (int row = 0; row < table.model()->rowCount(); ++row)
            cells << table.model()->index(row, column).data().toString();
        return cells.join(", ");
    }

    static void layOut() { QCoreApplication::processEvents(); }

    static void showFromOverview(const Owner& owner, CityId city, const QString& name)
    {
        owner.find<ui::RecordTable>("cities").choose(city.value);
        owner.click("showChosenCity");
        owner.await(name,
                    [&] { return owner.launcher().session()->window().windowTitle().startsWith(name); });
    }

private slots:
    void theConsoleSwitchesCitiesAndSeesThemAll()
    {
        Owner owner;
        Country country(owner.path("home.db"));
        const auto key = country.found("Pune", {}, workspaces::FirstKey::IssueForAllCities);
        country.found("Thiruvananthapuram", owner.path("south.db"));
        country.found("Agra", owner.path("north.db"));
        country.serve();
        for (const auto* city : {"1", "2", "3", "2"})
            QCOMPARE(country.order(key, QByteArray("?city=") + city).status, 201);
        QTRY_COMPARE_WITH_TIMEOUT(country.get("/v1/customers/1/history", key).items().size(), 4, 20'000);
        country.stopServing();
        QVERIFY(QFile::remove(owner.path("north.db")));

        owner.launch();
        owner.launcher().open(country.home());
        QCOMPARE(owner.view().city().name, "Pune");
        auto& switcher = owner.find<QPushButton>("citySwitcher");
        QVERIFY(switcher.accessibleDescription().endsWith("1 unreachable"));
        owner.session().window().resize(1280, 720);
        savePictures(owner.session().window(), "city-switcher", layOut);
        switcher.menu()->popup({});
        savePictures(*switcher.menu(), "city-menu");
        switcher.menu()->close();

        country.found("Goa");
        owner.trigger("allCities");
        auto& cities = owner.find<ui::RecordTable>("cities");
        QTRY_COMPARE_WITH_TIMEOUT(column(cities, 1), "Unreachable, Running, Running, Running", 20'000);
        QCOMPARE(column(cities, 0), "Agra, Pune, Thiruvananthapuram, Goa");
        QCOMPARE(column(cities, 2), "–, 1, 2, 0");
        savePictures(*cities.window(), "cities-overview");
        showFromOverview(owner, {2}, "Thiruvananthapuram");
        QCOMPARE(owner.view().orders().size(), 2);

        owner.session().window().showSection("customers");
        auto& customers = owner.find<ui::RecordTable>("customers");
        QTRY_COMPARE(column(customers, 0), "Asha Rao");
        customers.choose(1);
        owner.click("showHistory");
        QTRY_COMPARE(column(owner.find<ui::RecordTable>("history"), 1),
                     "Thiruvananthapuram, Thiruvananthapuram, Pune");
        QCOMPARE(owner.find<QLabel>("historyGaps").text(),
                 "Agra cannot be reached, so its orders are missing here.");
        savePictures(owner.find("customerHistory"), "customer-history");
        owner.find("customerHistory").close();
        owner.click("eraseCustomer");
        owner.awaitText("They also have a record in Pune");
        owner.awaitText("Agra, under +919876543210");
        savePictures(*owner.find("confirm").window(), "customer-erasure", layOut);
        owner.click("cancel");

        std::ignore = workspaces::stopCity(country.home(), CityId{2}, 0s);
        owner.awaitText("Thiruvananthapuram has been stopped");
        savePictures(owner.session().window(), "city-stopped", layOut);
        QVERIFY(workspaces::startCity(country.home(), CityId{2}));
        QTRY_VERIFY_WITH_TIMEOUT(!owner.sees("cityDown"), 20'000);
    }

    void aConnectedConsoleLeavesACityThatIsDown()
    {
        Owner owner;
        Country country(owner.path("home.db"));
        const auto key = country.found("Pune", {}, workspaces::FirstKey::IssueForAllCities);
        country.found("Goa", owner.path("goa.db"));
        country.serve();
        owner.launch();
        owner.launcher().connectTo(
            country.post("/v1/accounts/1/pairings", {}, key)["console_link"].toString());
        owner.find("citySwitcher");

        QVERIFY(workspaces::stopCity(country.home(), CityId{1}, 20s));
        owner.awaitText("Pune has been stopped");
        owner.trigger("allCities");
        QTRY_COMPARE(column(owner.find<ui::RecordTable>("cities"), 1), "Stopped, Running");
        showFromOverview(owner, {2}, "Goa");

        QVERIFY(workspaces::startCity(country.home(), CityId{1}));
        owner.trigger("allCities");
        QTRY_COMPARE_WITH_TIMEOUT(column(owner.find<ui::RecordTable>("cities"), 1), "Running, Running",
                                  20'000);
        owner.trigger("showCity");
        QTRY_VERIFY(owner.launcher().session()->window().windowTitle().startsWith("Pune"));
    }
};

TIFFIN_TEST(CityScreensTest)

} // namespace tiffin::test

#include "city_screens_test.moc"
