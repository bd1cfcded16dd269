#include "tests/support/suite.h"
#include "tests/ui/dispatcher.h"
#include "ui/kitchen/kitchen_view.h"
#include "ui/map/online/map_servers.h"
#include "ui/shell/map_servers_dialog.h"
#include "ui/shell/view_window.h"
#include "ui/widgets/console_settings.h"

#include <QLineEdit>
#include <QMenu>
#include <QSplitter>

namespace tiffin::test {

class WindowsTest : public QObject {
    Q_OBJECT

    static ui::ViewWindow* windowOf(ui::View view)
    {
        for (auto* widget : QApplication::topLevelWidgets()) {
            auto* window = qobject_cast<ui::ViewWindow*>(widget);
            if (window && window->isVisible() && window->view() == view)
                return window;
        }
        return nullptr;
    }

    static void detach(Dispatcher& user) { user.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier); }

private slots:
    void cleanup() { ui::consoleSettings().clear(); }

    void aDetachedViewGoesOnWorkingAndComesBackWhenClosed()
    {
        Town town;
        Dispatcher user(town);
        detach(user);
        auto* apart = windowOf(ui::View::Dispatch);
        QVERIFY(apart);
        QVERIFY(!user.find("orders"));

        town.placeOrder();
        user.look();
        QTRY_COMPARE(apart->findChild<QAbstractItemView*>("orders")->model()->rowCount(), 1);
        apart->close();
        QTRY_VERIFY(user.find("orders"));
        QCOMPARE(user.listedOrders(), QStringList("#1"));
    }

    void theOrderFormOpensOverADetachedDispatchView()
    {
        Town town;
        Dispatcher user(town);
        detach(user);
        auto* apart = windowOf(ui::View::Dispatch);
        apart->activateWindow();
        QTRY_VERIFY(apart->isActiveWindow());
        user.window.findChild<QAction*>("takeOrder")->trigger();
        QVERIFY(QApplication::activeModalWidget());
        QCOMPARE(QApplication::activeModalWidget()->parentWidget(), apart);
    }

    void windowsAndDividersComeBackAsTheyWereLeft()
    {
        Town town;
        QList<int> widths;
        const auto columnsOf = [](const QWidget& window) {
            const auto dividers = window.findChildren<QSplitter*>();
            return *std::ranges::find(dividers, Qt::Horizontal, &QSplitter::orientation);
        };
        {
            Dispatcher user(town);
            user.window.restoreWindows();
            user.window.resize(1100, 640);
            user.look();
            auto* columns = columnsOf(user.window);
            auto* handle = columns->handle(1);
            QTest::mousePress(handle, Qt::LeftButton);
            QTest::mouseMove(handle, handle->rect().center() + QPoint(30, 0));
            QTest::mouseRelease(handle, Qt::LeftButton);
            widths = columns->sizes();
            user.click("kitchenView");
            detach(user);
            windowOf(ui::View::Kitchen)->setWindowState(Qt::WindowFullScreen);
            user.window.close();
            QVERIFY(!windowOf(ui::View::Kitchen));
        }
        Dispatcher user(town);
        user.window.restoreWindows();
        QVERIFY(windowOf(ui::View::Kitchen));
        QVERIFY(windowOf(ui::View::Kitchen)->isFullScreen());
        QVERIFY(windowOf(ui::View::Kitchen)->findChild<ui::KitchenView*>());
        user.window.resize(1100, 640);
        QTRY_COMPARE(columnsOf(user.window)->sizes(), widths);
    }

    void theLastViewStaysInTheConsole()
    {
        Town town;
        Dispatcher user(town);
        const auto views = ui::viewsOf({});
        for (std::size_t times = 0; times < views.size(); ++times) {
            user.window.activateWindow();
            QTRY_VERIFY(user.window.isActiveWindow());
            user.window.findChild<QAction*>("view.detach")->trigger();
        }
        QCOMPARE(std::ranges::count_if(views, windowOf), std::ssize(views) - 1);
    }

    void theMenuListsWhatCanBeDoneWithItsKeys()
    {
        Town town;
        town.addCourier(200_m);
        const auto order = town.addAcceptedOrder();
        Dispatcher user(town);
        user.select(order);
        auto* menu = user.window.findChild<QMenu*>("mainMenu");
        menu->popup({});
        QMap<QString, QString> keys;
        for (const auto* part : menu->actions()) {
            for (const auto* action : part->menu()->actions())
                keys[part->text() + u'/' + action->objectName()] = action->shortcut().toString();
        }
        menu->close();
        QCOMPARE(keys.value("Dispatch/assign"), "A");
        QCOMPARE(keys.value("Conditions/closeRoad"), "Ctrl+Shift+R");
        QCOMPARE(keys.value("Zones/drawZone"), "Ctrl+Shift+Z");
        QCOMPARE(keys.value("Layers/layerZones"), "Alt+1");
        QCOMPARE(keys.value("View/view.dispatch"), "Ctrl+1");
        QCOMPARE(keys.value("Console/takeOrder"), "Ctrl+N");
    }

    void aDetachedViewHasItsOwnMenu()
    {
        Town town;
        Dispatcher user(town);
        detach(user);
        auto* apart = windowOf(ui::View::Dispatch);
        apart->activateWindow();
        QTRY_VERIFY(apart->isActiveWindow());
        QTest::keyClick(apart, Qt::Key_F10);
        auto* menu = user.window.findChild<QMenu*>("mainMenu");
        QVERIFY(menu->isVisible());
        QCOMPARE(menu->actions().front()->text(), "Dispatch");
        menu->close();
    }

    void mapServersNeedAUsableAddressAndACredit()
    {
        QWidget parent;
        const QPointer dialog = new ui::MapServersDialog(&parent);
        dialog->open();
        const auto save = [&](const char* field, const QString& text) {
            dialog->findChild<QLineEdit*>(field)->setText(text);
            dialog->primaryButton().click();
            return dialog->form().errors().join(u' ');
        };
        TIFFIN_SAYS(save("tiles", "https://tiles.invalid/"), "{z}");
        TIFFIN_SAYS(save("tiles", "https://{s}.tiles.invalid/{z}/{x}/{y}.png"), "{s}");
        TIFFIN_SAYS(save("tiles", "file:///{z}/{x}/{y}.png"), "web address");
        TIFFIN_SAYS(save("tiles", "https://tiles.invalid/{z}/{x}/{y}.png"), "whose data");
        TIFFIN_SAYS(save("searchServer", "https://search.invalid/search?q="), "server alone");
        QCOMPARE(ui::map::MapServersChoice::instance().servers(), ui::map::MapServers());
        save("searchServer", {});
        QCOMPARE(save("tilesCredit", "© Someone"), QString());
        QCOMPARE(ui::map::MapServersChoice::instance().servers().tilesCredit, "© Someone");
    }
};

TIFFIN_TEST(WindowsTest)

} // namespace tiffin::test

#include "windows_test.moc"
