#include "tests/remote/far_screen.h"
#include "tests/support/suite.h"
#include "tests/ui/restaurant/screen_user.h"
#include "ui/kitchen/kitchen_view.h"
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

    static ui::Card& firstTicket(const Kitchen& kitchen)
    {
        const auto cards = kitchen.view.findChildren<ui::Card*>();
        if (cards.isEmpty())
            throw std::runtime_error("No ticket is on the screen");
        return *cards.front();
    }

private slots:
    void aWaiterIsOfferedOnlyAWaitersWork()
    {
        Counter counter(AccountKind::Waiter);
        auto& user = counter.user;
        QCOMPARE(user.buttonsOf(user.firstCard("New")).join(u' '), "accepted readyTime");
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
        QCOMPARE(kitchen.user.buttonsOf(firstTicket(kitchen)).join(u' '), "rush");
        QVERIFY(!kitchen.user.buttonsOf(kitchen.view).contains("takeNext"));
        kitchen.user.press(Qt::Key_N);
        QCOMPARE(kitchen.user.toast(), "");
    }

    void aTapThatWaitsForTheLinkGreysItsCard()
    {
        Kitchen kitchen(AccountKind::KitchenScreen);
        auto& ticket = firstTicket(kitchen);
        QCOMPARE(kitchen.user.buttonsOf(ticket).join(u' '), "start done rush");
        kitchen.town.stopServing();
        QTest::mouseClick(&kitchen.user.button(ticket, "start"), Qt::LeftButton);
        waitUntil([&] { return !kitchen.user.button(ticket, "done").isEnabled(); });

        kitchen.town.startServing();
        kitchen.far.client.reconnect();
        kitchen.user.look();
        QCOMPARE(kitchen.town.view().orders().at(kitchen.accepted).status, Status::Preparing);
        QVERIFY(kitchen.user.button(firstTicket(kitchen), "done").isEnabled());
    }
};

TIFFIN_TEST(StaffScreensTest)

} // namespace tiffin::test

#include "staff_screens_test.moc"
