#include "tests/setup/made_up_region.h"
#include "tests/ui/setup/owner.h"
#include "ui/forms/address_search.h"
#include "ui/forms/record_table.h"
#include "ui/setup/recent_workspaces.h"
#include "ui/shell/main_window.h"
#include "workspaces/founding.h"

#include <QComboBox>
#include <QTreeWidget>

#include <thread>

namespace tiffin::test {

class WizardTest : public QObject {
    Q_OBJECT

    static QString saveRegion(const Owner& owner)
    {
        OsmSketch sketch;
        drawRegion(sketch);
        return owner.save("region.osm", sketch.xml());
    }

    static QString found(const Owner& owner, const QString& city = "Millbrook")
    {
        auto plan = millbrookPlan(owner.path("coop.db"));
        plan.city.name = city;
        const auto id = workspaces::foundWorkspace(plan, workspaces::FirstKey::None)->city.id;
        ui::rememberWorkspace({plan.database, id, city});
        return plan.database;
    }

private slots:
    void theCountryFillsInTheZoneAndTheCurrency()
    {
        Owner owner;
        owner.launch();
        owner.click("newWorkspace");
        const auto& zone = owner.find<QComboBox>("timeZone");
        owner.pick("country", "Japan");
        QCOMPARE(zone.currentText(), "Asia/Tokyo");
        QCOMPARE(owner.find<QComboBox>("currency").currentText(), "JPY");
        owner.type("deliveryFee", "3.50");
        owner.click("next");
        owner.awaitText("Give the city's name.");
        owner.awaitText("Type an amount");
        owner.find<QComboBox>("currency").setEditText("yen");
        owner.click("next");
        owner.awaitText("YEN is not a currency.");

        owner.pick("country", "Brazil");
        owner.type("cityName", "São Paulo");
        QCOMPARE(zone.currentText(), "America/Sao_Paulo");
        owner.pick("timeZone", "America/Manaus");
        owner.type("cityName", "Recife");
        QCOMPARE(zone.currentText(), "America/Manaus");
    }

    void aRegionStopsAtItsTownsWithTheCityChosen()
    {
        Owner owner;
        owner.launch();
        owner.describeCity("Osterby", "Austria");
        owner.type("mapFile", saveRegion(owner));
        owner.click("next");
        const auto& places = owner.find<ui::RecordTable>("places");
        QCOMPARE(places.currentIndex().siblingAtColumn(0).data().toString(), "Österby");
        owner.click("next");

        const auto& eateries = owner.find<QTreeWidget>("eateries");
        QCOMPARE(eateries.topLevelItemCount(), 3);
        QCOMPARE(eateries.topLevelItem(1)->text(2), "Not understood: when the cook wakes");
        QCOMPARE(eateries.topLevelItem(2)->text(1), "Row 4 7");
        owner.awaitText("Hours understood: 1 of the 2");
        owner.type("eaterySearch", "cafe");
        owner.press("eaterySearch", Qt::Key_Return);
        owner.click("next");
        owner.click("back");
        owner.click("back");
        owner.click("next");
        owner.awaitText("1 of 3 ticked");
        owner.click("next");
        owner.saveAs("coop.db");

        QCOMPARE(owner.view().restaurants().size(), 1);
        const auto& cafe = *owner.view().restaurants().begin();
        QCOMPARE(cafe.name, "Corner Café");
        QVERIFY(std::abs(cafe.location.lon - onSketch(oesterby).lon) < 0.001);
        QCOMPARE(owner.view().city().settings.deliveryFee.toDecimal(), "3.50");
        QVERIFY(!owner.sees("noMap"));
    }

    void eachMistakeIsExplainedWhereItWasMade()
    {
        Owner owner;
        owner.launch();
        owner.describeCity("Atlantis", "Austria");
        owner.type("mapFile", owner.save("menu.pbf", "name,price\n"));
        owner.click("next");
        owner.awaitText("is not an OpenStreetMap file");
        owner.type("mapFile", saveRegion(owner));
        owner.click("next");
        owner.find("places");
        owner.click("next");
        owner.awaitText("Choose your town");
        owner.type("placeSearch", "millb");
        owner.click("next");
        owner.click("tickAll");
        owner.click("next");

        owner.type("workspaceFile", owner.path("menu.pbf"));
        owner.click("next");
        owner.awaitText("not a database");
        QCOMPARE(QFileInfo(owner.path("menu.pbf")).size(), 11);
        owner.saveAs("coop.db");
        QCOMPARE(owner.view().restaurants().size(), 3);
    }

    void withoutAMapTheConsoleSaysSoAndTakesOneLater()
    {
        Owner owner;
        owner.launch();
        owner.describeCity("Millbrook", "Austria");
        owner.click("next");
        owner.saveAs("coop.db");
        owner.awaitText("timed by the straight line");
        const auto& addresses = ui::AddressSearch::of(owner.session().client());
        owner.click("addMap");
        owner.type("mapFile", saveRegion(owner));
        owner.click("confirm");
        owner.find("places");
        owner.click("confirm");
        QTRY_COMPARE(owner.session().client().streetMap()->streets.size(), 14);
        QTRY_VERIFY(!QApplication::activeModalWidget());
        QTRY_VERIFY(addresses.index() && addresses.index()->resolve("Mill Lane 12"));
        QVERIFY(!owner.sees("noMap"));
    }

    void theLastWorkspaceReopensAndLeadsBackToTheWelcomePage()
    {
        Owner owner;
        const auto database = found(owner);
        owner.launch();
        QCOMPARE(owner.view().city().name, "Millbrook");
        owner.trigger("leaveWorkspace");
        owner.click("recentWorkspace");
        owner.session();
        owner.trigger("leaveWorkspace");
        owner.click("forgetWorkspace");
        QVERIFY(ui::recentWorkspaces().empty());
        owner.click("openWorkspace");
        owner.type("workspaceToOpen", database);
        owner.click("confirm");
        QCOMPARE(owner.view().city().name, "Millbrook");
    }

    void aLastWorkspaceThatCannotOpenGivesItsCause()
    {
        Owner owner;
        const auto database = found(owner);
        {
            const auto other = workspaces::Workspace::open({database});
            owner.launch();
            owner.awaitText("already open in another Tiffin");
        }
        owner.save("coop.db", QByteArray(4096, 'x'));
        owner.launch();
        owner.awaitText("not a database");
        QFile::remove(database);
        owner.launch();
        owner.awaitText("there is no such file");
        QVERIFY(owner.sees("newWorkspace"));
        QVERIFY(!QFile::exists(database));
    }

    void theCityLastShownIsShownAgain()
    {
        Owner owner;
        found(owner);
        found(owner, "Österby");
        owner.launch();
        QCOMPARE(owner.view().city().name, "Österby");
        owner.trigger("showCity");
        QTRY_COMPARE(owner.view().city().name, "Millbrook");
        owner.launch();
        QCOMPARE(owner.view().city().name, "Millbrook");
    }

    void theDemoIsNoWorkspace()
    {
        Owner owner;
        owner.launch();
        owner.click("demo");
        owner.find("dispatchView");
        owner.trigger("leaveWorkspace");
        owner.find("demo");
        QVERIFY(!owner.sees("recentWorkspace"));
    }

    void noPasswordIsRemembered()
    {
        QCOMPARE(ui::rememberedAs("postgresql://ann:s3cret@db/coop"), "postgresql://ann@db/coop");
        QCOMPARE(ui::rememberedAs("postgresql://db/coop?password=s3cret&user=ann"),
                 "postgresql://db/coop?user=ann");
        QCOMPARE(ui::rememberedAs("postgresql://db/coop?password=s3cret"), "postgresql://db/coop");
    }

    void aJobShowsItsStepAndCanBeCancelled()
    {
        Owner owner;
        ui::Job job;
        ui::JobBar bar(job);
        const auto endless = [](const Progress& progress) {
            while (progress("Counting sheep", 0.5))
                std::this_thread::yield();
            return QString("stopped");
        };
        QStringList heard;
        job.start(endless, [&](const QString&) { heard << "the abandoned one"; });
        job.start(endless, [&](const QString& outcome) { heard << outcome; });
        owner.awaitText("Counting sheep");
        owner.click("cancelJob");
        QTRY_COMPARE(heard, QStringList{"stopped"});
        QVERIFY(bar.isHidden());
    }
};

TIFFIN_TEST(WizardTest)

} // namespace tiffin::test

#include "wizard_test.moc"
