#include "tests/support/suite.h"
#include "tests/ui/dispatcher.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/phrases.h"
#include "ui/dispatch/timeline.h"
#include "ui/widgets/refresher.h"
#include "ui/widgets/wording.h"

#include <QAbstractItemView>

namespace tiffin::test {

class DispatchScreenTest : public QObject {
    Q_OBJECT

private slots:
    void attentionComesFirstAndOrdersOnTheWayLast()
    {
        Town town;
        const auto ravi = town.addCourier(200_m, "Ravi");
        const auto gone = town.addReadyOrder();
        town.addAcceptedOrder();
        const auto held = town.addAcceptedOrder();
        Dispatcher user(town);
        QCOMPARE(user.listedOrders(), QStringList({"#1", "#2", "#3"}));

        town.assign({gone}, ravi);
        QVERIFY(town.move(Actor::courier(ravi), gone, Status::PickedUp));
        town.must(Actor::dispatcher(), UnassignOrders{{{held, town.order(held).version}}});
        town.advance(5s);
        user.look();
        QCOMPARE(user.listedOrders(), QStringList({"#3", "#2", "#1"}));
        user.click("needingAttention");
        QCOMPARE(user.listedOrders(), QStringList({"#3"}));
        user.click("lackingCourier");
        QCOMPARE(user.listedOrders(), QStringList({"#3", "#2"}));
        TIFFIN_SAYS(user.widget("figures").accessibleDescription(), "Live orders: 3 · Attention: 1");
    }

    void rowsKeepTheirPlacesUnderAMovingPointer()
    {
        Town town;
        const auto first = town.placeOrder();
        town.placeOrder();
        Dispatcher user(town);
        auto* rows = static_cast<QAbstractItemView&>(user.widget("orders")).viewport();
        QMouseEvent move(QEvent::MouseMove, QPointF(40, 70), QPointF(), Qt::NoButton, {}, {});
        QApplication::sendEvent(rows, &move);
        QVERIFY(town.move(Actor::dispatcher(), first, Status::Cancelled));
        town.settle();
        QApplication::sendEvent(rows, &move);
        for (auto* refresher : user.window.findChildren<ui::Refresher*>())
            refresher->refreshNow();
        QCOMPARE(user.listedOrders(), QStringList({"", "#2"}));

        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(rows, &leave);
        QTRY_COMPARE(user.listedOrders(), QStringList({"#2"}));
    }

    void buttonsFollowTheTransitionTable()
    {
        Town town;
        const auto ravi = town.addCourier(200_m, "Ravi");
        const auto order = town.placeOrder();
        Dispatcher user(town);
        QVERIFY(user.actions().isEmpty());
        user.select(order);
        QCOMPARE(user.actions(), QStringList({"edit", "accepted", "cancelled"}));
        user.click("accepted");
        QCOMPARE(user.actions(),
                 QStringList({"assign", "batch", "hold", "edit", "preparing", "ready", "cancelled"}));
        user.press(Qt::Key_Return, Qt::ControlModifier);
        user.press(Qt::Key_Return, Qt::ControlModifier);
        town.assign({order}, ravi);
        user.look();
        QCOMPARE(user.actions(), QStringList({"assign", "batch", "unassign", "release", "edit",
                                              "messageCourier", "picked_up", "cancelled"}));
        user.click("picked_up");
        QCOMPARE(user.actions(),
                 QStringList({"edit", "handOver", "messageCourier", "return", "delivered", "failed"}));
        user.click("delivered");
        QCOMPARE(user.actions(), QStringList{"whyLate"});
        QVERIFY(user.listedOrders().isEmpty());
        TIFFIN_SAYS(user.read("inspector"), "Delivered · by Dispatcher");
    }

    void collectionHasNoOverrides()
    {
        Town town;
        auto draft = town.draftOrder();
        draft.kind = OrderKind::Collection;
        draft.dropoff.reset();
        const auto order = town.addReadyOrder(draft);
        Dispatcher user(town);
        user.select(order);
        QCOMPARE(user.actions(), QStringList({"edit", "delivered", "cancelled"}));
    }

    void inspectorGivesThePlannersReasonsAndPreviewsARunnerUp()
    {
        Town town;
        const auto ravi = town.addCourier(200_m, "Ravi");
        const auto meera = town.addCourier(900_m, "Meera");
        const auto order = town.addReadyOrder();
        Dispatcher user(town);
        user.select(order);
        town.advance(15s);
        QVERIFY(town.answer(ravi, true));
        user.look();

        const auto page = user.read("inspector");
        const auto reasons =
            town.must(Actor::dispatcher(), GetDispatchHistory{order}).decisions.at(0).reasons;
        const auto largest = std::ranges::max(reasons.terms, {}, &CostTerm::minutes);
        TIFFIN_SAYS(page, ui::Phrases::of(largest.kind) + " · " + ui::Phrases::cost(largest.minutes));
        TIFFIN_SAYS(page, "Offered to Ravi · accepted");
        TIFFIN_SAYS(page,
                    "Delivered · expected · " +
                        ui::Wording::clock(town.feed().estimates.at(order).arrivalAt, town.view().city()));
        TIFFIN_SAYS(page, "1 × Paneer tikka");

        user.clickRow("inspector", "Meera");
        user.click("confirm");
        QCOMPARE(town.order(order).courierId, meera);
        TIFFIN_SAYS(user.read("inspector"), "Offered to Ravi · taken back");
        TIFFIN_SAYS(user.read("inspector"), "Dispatcher chose them");
    }

    void plannersBatchAppearsAndSelectsEverywhere()
    {
        Town town;
        const auto ravi = town.addCourier(200_m, "Ravi");
        const auto near = town.addReadyOrder({0, 1000});
        const auto far = town.addReadyOrder({0, 1200});
        Dispatcher user(town);
        user.press(Qt::Key_PageDown, Qt::ControlModifier);
        QVERIFY(user.rowsOf("decisions").isEmpty());
        town.advance(15s);

        user.clickRow("decisions", "#1 + #2 → Ravi");
        QVERIFY(std::ranges::is_permutation(user.window.selection().orders(), std::vector{near, far}));
        TIFFIN_SAYS(user.read("inspector"), "Batch of 2");
        TIFFIN_SAYS(user.read("inspector"), "Saves");
        user.clickRow("inspector", "Ravi");
        QCOMPARE(user.window.selection().courier(), ravi);
        user.clickRow("inspector", "Drop off #2");
        QCOMPARE(user.window.selection().orders(), std::vector{far});
        user.press(Qt::Key_Escape);
        QVERIFY(user.window.selection().isEmpty());

        user.window.selectABatch();
        QCOMPARE(user.window.selection().orders(), (std::vector{near, far}));
    }

    void singleTripsAreListedOnlyOnRequest()
    {
        Town town;
        town.assign({town.addReadyOrder()}, town.addCourier(200_m, "Ravi"));
        Dispatcher user(town);
        user.click("DecisionPaneTab");
        QVERIFY(user.rowsOf("decisions").isEmpty());
        user.click("everyTrip");
        QCOMPARE(user.rowsOf("decisions").size(), 1);
    }

    void timelineRidesWaitsAndCarries()
    {
        Town town;
        const auto ravi = town.addCourier(900_m, "Ravi");
        town.addCourier(100_m, "Meera");
        const auto order = town.addAcceptedOrder();
        town.assign({order}, ravi);
        town.advance(5s);
        Dispatcher user(town);
        const ui::Desk desk(town.client(), nullptr, user.window.selection());

        const auto legs = ui::legsOf(town.view().routes().at(ravi), desk);
        const auto& estimate = town.feed().estimates.at(order);
        QCOMPARE(legs.size(), 3U);
        QCOMPARE(legs[0].to, estimate.courierAt);
        QCOMPARE(legs[1].kind, ui::Leg::Kind::Waiting);
        QCOMPARE(legs[2].from, estimate.pickupAt);
        QCOMPARE(legs[2].to, estimate.arrivalAt);
        user.click("idleCouriers");
        QCOMPARE(user.rowsOf("couriers"), QStringList("Meera · Idle · Bicycle"));
    }

    void erasedCustomerLeavesTheInspector()
    {
        Town town;
        const auto order = town.placeOrder();
        Dispatcher user(town);
        user.select(order);
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        user.look();
        TIFFIN_SAYS(user.read("inspector"), "Asha Rao");
        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        user.look();
        TIFFIN_SAYS(user.read("inspector"), "Erased customer");
        QVERIFY(!user.read("inspector").contains("Asha"));
    }
};

TIFFIN_TEST(DispatchScreenTest)

} // namespace tiffin::test

#include "dispatch_screen_test.moc"
