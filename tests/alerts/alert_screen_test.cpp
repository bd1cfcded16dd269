#include "protocol/alerts.h"
#include "protocol/directory.h"
#include "tests/alerts/alert_keys.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QApplication>

namespace tiffin::test {
namespace {

const CitySettings byHand{.dispatchMode = DispatchMode::Off};

/// Each has waited long enough to be an alert.
std::vector<OrderId> addWaitingOrders(Town& town, int count)
{
    std::vector<OrderId> orders(static_cast<std::size_t>(count));
    std::ranges::generate(orders, [&] { return town.addReadyOrder(); });
    town.advance(200s);
    return orders;
}

} // namespace

class AlertScreenTest : public QObject {
    Q_OBJECT

private slots:
    void oneKeyAppliesTheBestRemedyAndMovesOn()
    {
        Town town(byHand);
        const auto ravi = town.addCourier(200_m, "Ravi <b>& Sons");
        const auto orders = addWaitingOrders(town, 2);
        Dispatcher user(town);
        TIFFIN_SAYS(alertSaying(user, "#1 has no courier"), "Give #1 to Ravi <b>& Sons");
        QVERIFY(user.widget("alerts").mapTo(&user.window, QPoint()).y() <
                user.widget("orders").mapTo(&user.window, QPoint()).y());

        user.press(Qt::Key_A, Qt::AltModifier);
        QCOMPARE(user.window.selection().orders(), std::vector{orders[0]});
        user.press(Qt::Key_Return);
        QCOMPARE(town.order(orders[0]).courierId, ravi);
        QCOMPARE(user.rowsOf("alerts").size(), 1);
        QCOMPARE(user.window.selection().orders(), std::vector{orders[1]});

        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!town.order(orders[0]).courierId);
    }

    void aDispatcherChecksInForARestaurantThatHasNot()
    {
        Town town(byHand);
        town.must(town.staff(),
                  EditRestaurant{.restaurantId = town.restaurant(), .openingHours = "18:00-23:00"});
        Dispatcher user(town);
        TIFFIN_SAYS(alertSaying(user, "Not checked in: Spice Route"), "Check in for Spice Route");
        user.press(Qt::Key_A, Qt::AltModifier);
        QCOMPARE(user.window.selection().restaurant(), town.restaurant());
        user.press(Qt::Key_Return);
        QCOMPARE(town.view().rows<Scorecard>().at(town.restaurant()).checkedInFor, "2026-03-06");
    }

    void aRemedyCanBePreviewedInFull()
    {
        Town town(byHand);
        const auto courier = town.addCourier(200_m);
        const auto order = addWaitingOrders(town, 1).front();
        Dispatcher user(town);
        goToAlert(user, "#1");
        user.press(Qt::Key_Return, Qt::ShiftModifier);
        QVERIFY(user.find("confirm") && !town.order(order).courierId);
        user.press(Qt::Key_Return);
        QCOMPARE(town.order(order).courierId, courier);
    }

    void aRemedyThatAnotherConsoleGotAheadOfIsRefused()
    {
        Town town(byHand);
        town.addCourier(200_m);
        const auto other = town.addCourier(900_m, "Meena");
        const auto order = addWaitingOrders(town, 1).front();
        Dispatcher user(town);
        goToAlert(user, "#1");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
        town.must(Actor::dispatcher("Priya"), town.draftTrip({order}, other));
        chooseFromMenu(user, "Give");
        QCOMPARE(town.order(order).courierId, other);
        TIFFIN_SAYS(user.toast(), "Meena");
    }

    void anAlertThatClearsByItselfLeavesNothingUnderEnter()
    {
        Town town(byHand);
        const auto courier = town.addCourier(200_m);
        const auto orders = addWaitingOrders(town, 2);
        Dispatcher user(town);
        goToAlert(user, "#1");
        town.assign({orders[0]}, courier);
        user.press(Qt::Key_Return);
        QVERIFY(!town.order(orders[1]).courierId);
    }

    void anothersClaimIsShownAndWarnedOf()
    {
        Town town(byHand);
        town.addCourier(200_m);
        const auto order = addWaitingOrders(town, 1).front();
        const auto priya = Actor::dispatcher("Priya");
        town.must(priya, ClaimAlert{town.must(priya, ListAlerts{}).items.front().key});
        Dispatcher user(town);
        goToAlert(user, "Priya");
        keepPicture(user, "claimed");
        user.press(Qt::Key_C);
        QCOMPARE(user.toast(), "Priya has claimed this alert.");
        user.press(Qt::Key_Return);
        QVERIFY(!town.order(order).courierId);
        user.press(Qt::Key_Return);
        QVERIFY(town.order(order).courierId);
    }

    void aClaimLastsOnlyWhileItsConsoleIsInUse()
    {
        Town town(byHand);
        addWaitingOrders(town, 1);
        Dispatcher user(town);
        goToAlert(user, "#1");
        user.press(Qt::Key_C);
        for (int round = 0; round < 3; ++round) {
            town.skip(6min);
            user.press(Qt::Key_Home);
            town.advance(5s);
            TIFFIN_SAYS(alertSaying(user, "#1"), "Yours");
        }
        for (int round = 0; round < 3; ++round) {
            town.skip(4min);
            user.look();
        }
        QCOMPARE(alertSaying(user, "Yours"), "");
    }

    void aSnoozedAlertCanBeBroughtBack()
    {
        Town town(byHand);
        addWaitingOrders(town, 1);
        Dispatcher user(town);
        goToAlert(user, "#1");
        user.press(Qt::Key_Z);
        QVERIFY(user.rowsOf("alerts").isEmpty());
        user.press(Qt::Key_S, Qt::AltModifier);
        TIFFIN_SAYS(user.rowsOf("alerts").join(' '), "Snoozed until");
        user.press(Qt::Key_Return);
        user.press(Qt::Key_A, Qt::AltModifier);
        QCOMPARE(user.rowsOf("alerts").size(), 1);
    }

    void theArrowsReachEveryAlertOfALongList()
    {
        Town town(byHand);
        std::vector<OrderId> orders;
        for (int count = 0; count < 32; ++count) {
            const auto kitchen = town.addRestaurant(QString("Kitchen %1").arg(count), {0, 100});
            orders.push_back(town.placeOrder(town.draftOrder({0, 1000}, kitchen)));
        }
        town.advance(160s);
        Dispatcher user(town);
        const auto range = [&] { return user.widget("alertRange").property("text").toString(); };
        user.press(Qt::Key_A, Qt::AltModifier);
        QCOMPARE(range(), "1–30 of 32");
        auto listed = user.rowsOf("alerts");
        user.press(Qt::Key_End);
        const auto thirtieth = user.window.selection().orders();
        user.press(Qt::Key_Down);
        QCOMPARE(range(), "31–32 of 32");
        keepPicture(user, "second-page");
        listed += user.rowsOf("alerts");
        QCOMPARE(listed.removeDuplicates(), 0);
        user.press(Qt::Key_Up);
        QCOMPARE(user.window.selection().orders(), thirtieth);

        for (const auto key : {Qt::Key_Down, Qt::Key_Return, Qt::Key_Return})
            user.press(key);
        QCOMPARE(
            std::ranges::count_if(orders, [&](OrderId id) { return town.order(id).acceptedAt.has_value(); }),
            2);
        QCOMPARE(user.rowsOf("alerts").size(), 30);
        QVERIFY(!user.find("alertRange"));
    }

    void aRemedyOfSeveralMovesIsUndoneWhole()
    {
        Town town(byHand);
        const auto silent = town.addCourier(900_m, "Ravi");
        const std::vector orders{town.addReadyOrder(), town.addReadyOrder()};
        town.assign(orders, silent);
        const auto stops = town.stopsOf(silent);
        town.addCourier(200_m);
        town.addCourier(300_m);
        town.silence(silent);
        town.advance(130s);
        Dispatcher user(town);
        applyRemedy(user, "Silent: Ravi", "Give");
        QVERIFY(town.stopsOf(silent).empty());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.toast(), "The override is undone.");
        QVERIFY(town.stopsOf(silent) == stops);
    }

    void aRemedyGivesNothingToACourierWhoHasJustGoneHome()
    {
        Town town(byHand);
        const auto ravi = town.addCourier(200_m, "Ravi");
        const auto order = addWaitingOrders(town, 1).front();
        Dispatcher user(town);
        goToAlert(user, "#1");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
        town.must(Actor::courier(ravi), EndShift{ravi});
        chooseFromMenu(user, "Give");
        QVERIFY(!town.order(order).courierId);
        TIFFIN_SAYS(user.toast(), "Not given to Ravi");
    }

    void anOrderThatAnotherConsoleHasJustSavedIsNotCancelled()
    {
        Town town(byHand);
        const auto order = addWaitingOrders(town, 1).front();
        Dispatcher user(town);
        applyRemedy(user, "#1", "Cancel");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
        town.assign({order}, town.addCourier(200_m, "Ravi"));
        user.look();
        chooseFromMenu(user, "Cancel");
        QCOMPARE(town.order(order).status, Status::Ready);
        QCOMPARE(user.toast(), "Ravi has #1 now, so it is not cancelled.");
    }

    void cancellingIsAskedForTwice()
    {
        Town town(byHand);
        const auto order = addWaitingOrders(town, 1).front();
        Dispatcher user(town);
        applyRemedy(user, "#1", "Cancel");
        QCOMPARE(town.order(order).status, Status::Ready);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
        chooseFromMenu(user, "Cancel");
        QCOMPARE(town.record(order).moves.back().reason, EndReason::NoCourier);
    }

    void aSlowKitchensOrdersAreAcceptedAndPushedBack()
    {
        Town town(byHand);
        const auto order = town.placeOrder();
        town.advance(160s);
        Dispatcher user(town);
        applyRemedy(user, "Not accepted: Spice Route", "Accept");
        QCOMPARE(town.order(order).status, Status::Accepted);

        town.assign({order}, town.addCourier(0_m));
        town.skip(26min);
        town.advance(10s);
        applyRemedy(user, "Kitchen behind: Spice Route", "Push");
        QCOMPARE(town.order(order).promisedReadyAt, town.now() + 10min);
        QVERIFY(user.rowsOf("alerts").isEmpty());
    }

    void aSilentCourierIsTakenOffShiftAndTheOrderPooled()
    {
        Town town(byHand);
        const auto courier = town.addCourier(900_m, "Ravi");
        const auto order = town.addReadyOrder();
        town.assign({order}, courier);
        town.silence(courier);
        town.advance(200s);
        Dispatcher user(town);
        applyRemedy(user, "Silent: Ravi", "Take Ravi off shift");
        QVERIFY(town.view().couriers().at(courier).onShift);
        user.press(Qt::Key_Return);
        QVERIFY(!town.view().couriers().at(courier).onShift);

        town.advance(20s);
        applyRemedy(user, "#1 has no courier", "Put #1 in the open pool");
        QVERIFY(town.order(order).pooled);
    }

    void aRealWorkspaceHasNoDrillsAndNoTour()
    {
        Town town;
        const Dispatcher user(town);
        QVERIFY(!user.window.findChild<QAction*>("drillRain"));
        QVERIFY(!user.window.findChild<QAction*>("takeTour"));
    }
};

TIFFIN_TEST(AlertScreenTest)

} // namespace tiffin::test

#include "alert_screen_test.moc"
