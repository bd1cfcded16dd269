#include "app/desktop/launcher.h"
#include "tests/kitchen/cook.h"
#include "tests/kitchen/kitchen_town.h"
#include "tests/support/suite.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/record_table.h"
#include "ui/kitchen/screen_memory.h"
#include "ui/kitchen/stations_editor.h"
#include "ui/setup/recent_workspaces.h"
#include "ui/shell/main_window.h"
#include "workspaces/founding.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace tiffin::test {

class KitchenSetupTest : public QObject {
    Q_OBJECT

    static QString autostartCommand()
    {
        QFile entry(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                    "/autostart/tiffin-kitchen.desktop");
        return entry.open(QFile::ReadOnly) ? QString(entry.readAll()).section("\" --view ", 1).trimmed()
                                           : QString();
    }

    static ui::FormDialog& openDialog(QWidget& editor, const char* button)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        editor.findChild<QPushButton*>(button)->click();
        return *editor.findChild<ui::FormDialog*>();
    }

private slots:
    void init()
    {
        QSettings("tiffin", "console").clear();
        ui::setUpLook(ui::ThemeKind::Dark);
    }

    void aCookSellsADishOutAndBringsItBack()
    {
        KitchenTown town;
        town.addOrder({"Mango lassi"});
        ui::Selection selection;
        ui::KitchenView view(town.client(), nullptr, selection);
        Cook cook(view);
        cook.pick("stations", "Drinks");
        const auto tickTheFirst = [&] {
            view.findChild<QAction*>("kitchenSoldOut")->trigger();
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu);
            QCOMPARE(menu->actions().at(2)->text(), "Mango lassi");
            menu->setActiveAction(menu->actions().at(2));
            QTest::keyClick(menu, Qt::Key_Return);
            cook.look();
        };
        const auto lassi = [&] {
            return *std::ranges::find(town.view().dishes(), QString("Mango lassi"), &Dish::name);
        };
        tickTheFirst();
        QVERIFY(lassi().soldOut && lassi().soldOutUntil);
        QCOMPARE(cook.titles(), "#1");
        tickTheFirst();
        QVERIFY(lassi().isAvailable());
    }

    void aCookPausesNewOrders()
    {
        KitchenTown town;
        ui::Selection selection;
        ui::KitchenView view(town.client(), nullptr, selection);
        Cook cook(view);
        const auto pausedUntil = [&] {
            return town.view().restaurants().find(town.restaurant())->pausedUntil;
        };
        cook.pick("kitchenMenu", "Take no new orders for 30 minutes");
        QVERIFY(pausedUntil() == town.client().now() + 30min);
        cook.pick("kitchenMenu", "Take orders again");
        QVERIFY(!pausedUntil());
    }

    void aScreenComesBackAtItsRestaurantAndStation()
    {
        KitchenTown town;
        town.addOrder({"Mango lassi"});
        const auto busier = town.addRestaurant("Dosa Corner", {900, 0});
        for (int start = 0; start < 2; ++start) {
            ui::Selection selection;
            ui::KitchenView view(town.client(), nullptr, selection);
            Cook cook(view);
            if (start == 0)
                cook.pick("stations", "Drinks");
            QCOMPARE(selection.restaurant(), town.restaurant());
            QCOMPARE(cook.tool("stations").text(), "Drinks");
            for (int count = 0; count < 3; ++count)
                town.addAcceptedOrder(town.draftOrder({0, 1000}, busier));
        }
    }

    void aSwitchHasTheDesktopStartTheScreen()
    {
        KitchenTown town;
        ui::Selection selection;
        ui::KitchenView view(town.client(), nullptr, selection);
        Cook cook(view);
        const auto& city = town.view().city();
        const auto flip = [&] {
            cook.pick("kitchenMenu", "Start this screen at login");
            return autostartCommand();
        };
        QCOMPARE(flip(), "");
        QVERIFY2(cook.toast().contains("no record"), qPrintable(cook.toast()));

        ui::rememberWorkspace({"/srv/100% \"$fresh\".db", city.id, city.name});
        QCOMPARE(flip(), "kitchen --db \"/srv/100%% \\\\\"\\\\$fresh\\\\\".db\" --city 1 --wait");
        QCOMPARE(flip(), "");
        ui::rememberWorkspace({"https://office.example:8443", city.id, city.name});
        QCOMPARE(flip(), "kitchen --connect \"https://office.example:8443\"");
        QVERIFY(ui::stopStartingAtLogin());
    }

    void itWaitsForItsWorkspaceAndThenFillsTheScreen()
    {
        const QTemporaryDir disk;
        const auto database = disk.filePath("late.db");
        app::Launcher launcher({.view = ui::View::Kitchen});
        bool failed = false;
        connect(&launcher, &app::Launcher::openingFailed, [&] { failed = true; });
        launcher.openWhenThere(database, {});
        QTRY_VERIFY_WITH_TIMEOUT(failed, 60'000);

        const KitchenTown model;
        auto city = model.view().city();
        city.id = {};
        QVERIFY(workspaces::foundWorkspace({.database = database, .city = city}, workspaces::FirstKey::None));
        QTRY_VERIFY_WITH_TIMEOUT(launcher.session(), 60'000);
        QVERIFY(launcher.session()->window().isFullScreen());
    }

    void aManagerAddsChangesAndRemovesStations()
    {
        KitchenTown town;
        ui::StationsEditor editor(town.client());
        editor.setRestaurant(town.restaurant());
        editor.show();
        const auto& stations = town.view().stations();
        auto& table = *editor.findChild<ui::RecordTable*>();

        auto& adding = openDialog(editor, "addStation");
        adding.findChild<QLineEdit*>("name")->setText("Fridge");
        adding.findChild<QComboBox*>("mode")->setCurrentText("Print only");
        adding.primaryButton().click();
        QTRY_COMPARE(adding.refusal(), "A print-only station needs a printer.");
        adding.findChild<QComboBox*>("mode")->setCurrentText("No preparation");
        adding.primaryButton().click();
        QTRY_COMPARE(table.records().total(), 3);
        QCOMPARE(stations.at(town.station("Fridge")).mode, StationMode::NoPreparation);

        table.choose(town.station("Drinks").value);
        auto& removing = openDialog(editor, "removeStation");
        removing.findChild<QComboBox*>("successor")->setCurrentText("Fridge");
        removing.primaryButton().click();
        QTRY_COMPARE(table.records().total(), 2);
        QCOMPARE(town.view().dishes().at(town.dish("Mango lassi")).stationId, town.station("Fridge"));

        table.choose(town.station("Tandoor").value);
        auto& editing = openDialog(editor, "editStation");
        editing.findChild<QLineEdit*>("name")->setText("Grill");
        editing.primaryButton().click();
        QTRY_COMPARE(std::ranges::count(stations, "Grill", &Station::name), 1);

        editor.findChild<QCheckBox*>("pacing")->click();
        QTRY_VERIFY(!town.view().restaurants().at(town.restaurant()).pacesTickets);
    }
};

TIFFIN_TEST(KitchenSetupTest)

} // namespace tiffin::test

#include "kitchen_setup_test.moc"
