#include "tests/kitchen/cook.h"
#include "tests/remote/far_screen.h"
#include "tests/support/suite.h"
#include "tests/ui/restaurant/screen_user.h"
#include "ui/restaurant/menu_model.h"
#include "ui/restaurant/restaurant_picker.h"
#include "ui/restaurant/restaurant_view.h"

#include <QPushButton>

namespace tiffin::test {

/// A screen on another machine, in a town with one new order and one accepted.
template <class View>
struct StaffScreen {
    explicit StaffScreen(AccountKind kind) : far(town, town.keyFor(kind)) {}

    bool editsPrices() const
    {
        const auto* menu = view.template findChild<ui::MenuModel*>();
        return menu->flags(menu->index(0, ui::MenuModel::Price)).testFlag(Qt::ItemIsEditable);
    }

    ServedTown town;
    OrderId placed = town.placeOrder();
    OrderId accepted = town.addAcceptedOrder();
    FarScreen far;
    ui::Selection selection;
    View view{far.client, nullptr, selection};
    ScreenUser user{view};
};

class StaffScreensTest : public QObject {
    Q_OBJECT

    using Counter = StaffScreen<ui::RestaurantView>;
    using Kitchen = StaffScreen<ui::KitchenView>;

private slots:
    void aWaiterIsOfferedOnlyAWaitersWork()
    {
        Counter counter(AccountKind::Waiter);
        auto& user = counter.user;
        QCOMPARE(user.buttonsOf(user.firstCard("New")).join(u' '), "accepted readyTime receipt");
        QVERIFY(!user.buttonsOf(user.firstCard("Cooking")).contains("cancelled"));
        QVERIFY(!user.buttonsOf(counter.view).contains("pause"));
        QVERIFY(!counter.view.findChild<ui::RestaurantPicker*>()->isEnabled());
        user.tap(user.firstCard("New"), "accepted");
        QCOMPARE(user.idsIn("Cooking").size(), 2U);

        user.tap(counter.view, "menuTab");
        QVERIFY(!user.buttonsOf(counter.view).contains("addDish"));
        QVERIFY(!counter.editsPrices());
    }

    void aManagerAndADispatcherKeepTheWholeCounter()
    {
        for (const auto kind : {AccountKind::Manager, AccountKind::Dispatcher}) {
            Counter counter(kind);
            auto& user = counter.user;
            QVERIFY(user.buttonsOf(user.firstCard("New")).contains("rejected"));
            QVERIFY(user.buttonsOf(counter.view).contains("pause"));
            user.tap(counter.view, "menuTab");
            QVERIFY(user.buttonsOf(counter.view).contains("addDish"));
            QVERIFY(counter.editsPrices());
        }
    }

    void aWaiterMayOnlyRushTheKitchen()
    {
        Kitchen kitchen(AccountKind::Waiter);
        Cook waiter(kitchen.view);
        QVERIFY(!waiter.board().chosen()->step);
        QVERIFY(!waiter.tool("start").isEnabled() && !waiter.tool("bump").isEnabled());
        waiter.press(Qt::Key_Return);
        waiter.tap("rush");
        QCOMPARE(waiter.toast(), "");
        QVERIFY(kitchen.town.ticketsOf(kitchen.accepted).front().rush);
    }

    void aTapThatWaitsForTheLinkIsSentOnce()
    {
        Kitchen kitchen(AccountKind::KitchenScreen);
        Cook cook(kitchen.view);
        const auto title = cook.titles();
        kitchen.town.stopServing();
        cook.touch(cook.buttonOf(title));
        waitUntil([&] { return !kitchen.far.client.isConnected(); });
        cook.board().comeToRest();
        cook.touch(cook.buttonOf(title));

        kitchen.town.startServing();
        kitchen.far.client.reconnect();
        cook.look();
        QCOMPARE(kitchen.town.view().orders().at(kitchen.accepted).status, Status::Preparing);
        QCOMPARE(cook.card(title).button, "Bump");
        QCOMPARE(cook.toast(), "");
    }
};

TIFFIN_TEST(StaffScreensTest)

} // namespace tiffin::test

#include "staff_screens_test.moc"
