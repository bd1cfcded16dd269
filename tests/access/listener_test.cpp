#include "tests/access/audits.h"
#include "tests/support/suite.h"
#include "tests/ui/dispatcher.h"
#include "ui/forms/form_dialog.h"
#include "ui/insights/chart_plot.h"
#include "ui/kitchen/ticket_board.h"
#include "ui/map/map_view.h"
#include "ui/widgets/focus_ring.h"
#include "ui/widgets/tab_order.h"

#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>

namespace tiffin::test {

/// Somebody at the console with a keyboard and a screen reader.
class ListenerTest : public QObject {
    Q_OBJECT

    /// The name of the item that has the keyboard.
    static QString current()
    {
        const auto* item = QAccessible::queryAccessibleInterface(QApplication::focusWidget())->focusChild();
        return item && item->state().focused ? item->text(QAccessible::Name) : QString();
    }

    static QString lastAnnounced(const QWidget& window)
    {
        auto* herald = QAccessible::queryAccessibleInterface(window.findChild<QWidget*>("herald"));
        return herald && herald->role() == QAccessible::Notification ? herald->text(QAccessible::Name)
                                                                     : QString();
    }

private slots:
    void initTestCase() { ui::setUpLook(ui::ThemeKind::Dark); }

    void theMapsMarkersAreWalkedAndSelectedByKeys()
    {
        Town town;
        const auto ravi = town.addCourier(600_m, "Ravi");
        Dispatcher user(town);
        user.window.findChild<ui::MapView*>()->setFocus();
        user.press(Qt::Key_PageDown);
        QVERIFY2(current().startsWith("Spice Route"), qPrintable(current()));
        user.press(Qt::Key_PageDown);
        QVERIFY2(current().startsWith("Ravi"), qPrintable(current()));
        QVERIFY(user.find("hoverCard"));
        user.press(Qt::Key_Return);
        QCOMPARE(user.window.selection().courier(), ravi);
        QVERIFY(!user.find("hoverCard"));
    }

    void aCookHearsEachTicketAndDishThatTheArrowsReach()
    {
        Town town;
        town.addAcceptedOrder();
        town.addAcceptedOrder();
        Dispatcher user(town);
        user.window.showView(ui::View::Kitchen);
        user.look();
        user.press(Qt::Key_Right);
        QVERIFY2(current().startsWith("#2") && current().contains("Paneer tikka"), qPrintable(current()));
        user.press(Qt::Key_Down);
        QCOMPARE(current(), "Paneer tikka");
    }

    void aChartReadsOutItsCategoriesAndOpensOne()
    {
        ui::ChartPlot plot;
        const ui::Series orders{.name = "Orders", .values = {ui::Reading::count(12), ui::Reading::count(30)}};
        plot.present({.title = "By day", .categories = {{"Monday"}, {"Tuesday"}}, .series = {orders}});
        plot.show();
        plot.activateWindow();
        QTRY_VERIFY(plot.isActiveWindow());
        plot.setFocus();
        QTest::keyClick(&plot, Qt::Key_Right);
        QCOMPARE(current(), "Tuesday · Orders: 30");

        int opened = -1;
        connect(&plot, &ui::ChartPlot::opened, this, [&](int category) { opened = category; });
        const auto* chart = QAccessible::queryAccessibleInterface(&plot);
        QCOMPARE(chart->role(), QAccessible::Chart);
        QCOMPARE(chart->childCount(), 2);
        QCOMPARE(chart->indexOfChild(chart->child(1)), 1);
        chart->child(0)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(opened, 0);
    }

    void toastsAndNewAlertsAreAnnounced()
    {
        Town town;
        Dispatcher user(town);
        user.press(Qt::Key_N, Qt::AltModifier);
        QCOMPARE(lastAnnounced(user.window), "No condition is in force.");

        town.addReadyOrder();
        town.advance(20min);
        QTRY_VERIFY_WITH_TIMEOUT((user.look(), !user.rowsOf("alerts").isEmpty()), 60'000);
        QVERIFY2(user.rowsOf("alerts").join(u' ').contains(lastAnnounced(user.window)),
                 qPrintable(lastAnnounced(user.window)));
    }

    void aFormSaysItsLabelsAndWhatIsWrong()
    {
        ui::FormDialog dialog("Add a courier", "Add", nullptr);
        dialog.setAttribute(Qt::WA_DeleteOnClose, false);
        auto* name = dialog.form().addText("name", "Name");
        auto* vehicle = dialog.form().addRow("Vehicle", new QComboBox);
        vehicle->addItem("Bicycle");
        dialog.show();
        QCOMPARE(QAccessible::queryAccessibleInterface(vehicle)->text(QAccessible::Name),
                 "Vehicle · Bicycle");
        dialog.form().require(name, "Give a name.");
        QCOMPARE(lastAnnounced(dialog), "Give a name.");
        dialog.refuse("That phone is taken.");
        QCOMPARE(lastAnnounced(dialog), "That phone is taken.");
    }

    void tabFollowsTheLayoutAndRingsWhereItStops()
    {
        ui::FormDialog dialog("Add a courier", "Add", nullptr);
        dialog.setAttribute(Qt::WA_DeleteOnClose, false);
        auto* aside = new QLineEdit;
        dialog.setAside(aside, 100);
        auto* name = dialog.form().addText("name", "Name");
        auto* phone = dialog.form().addText("phone", "Phone");
        QCOMPARE(ui::tabStopsOf(dialog),
                 (QWidgetList{name, phone, &dialog.cancelButton(), &dialog.primaryButton(), aside}));
        dialog.show();
        dialog.activateWindow();
        QTRY_VERIFY(name->hasFocus());
        QTest::keyClick(name, Qt::Key_Tab);
        QVERIFY(phone->hasFocus());
        const auto secondPixel = phone->mapTo(&dialog, QPoint(40, 1));
        QCOMPARE(dialog.grab().toImage().pixelColor(secondPixel), ui::theme().ink(ui::Tone::Accent));

        dialog.form().setRowVisible(phone, false);
        QVERIFY(dialog.cancelButton().hasFocus());
    }

    void theAuditsCatchANamelessButtonAndOneThatTabMisses()
    {
        ui::FormDialog dialog("Add a courier", "Add", nullptr);
        dialog.setAttribute(Qt::WA_DeleteOnClose, false);
        dialog.addButton("nameless", {}, ui::Icon::Bell);
        dialog.addButton("aloof", "Import", ui::Icon::Upload)->setFocusPolicy(Qt::NoFocus);
        dialog.show();
        dialog.activateWindow();
        QTRY_VERIFY(dialog.isActiveWindow());
        QCOMPARE(faultsOfNames(dialog), QStringList("FormDialog# QPushButton#nameless is named \"\""));
        QCOMPARE(faultsOfKeyboard(dialog), QStringList("FormDialog# QPushButton#aloof is not reached"));
    }
};

TIFFIN_TEST(ListenerTest)

} // namespace tiffin::test

#include "listener_test.moc"
