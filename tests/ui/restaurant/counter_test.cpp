#include "tests/support/suite.h"
#include "tests/ui/restaurant/screen_user.h"
#include "ui/restaurant/restaurant_view.h"
#include "ui/widgets/wording.h"

#include <QPushButton>

namespace tiffin::test {

class CounterTest : public QObject {
    Q_OBJECT

    using Counter = TownScreen<ui::RestaurantView>;

private slots:
    void aNewOrderShowsWhatWasOrdered()
    {
        auto [town, selection, view, user] = Counter();
        auto draft = town.draftOrder();
        draft.lines.push_back({town.dish("Mango lassi"), 2, {}, "No ice"});
        draft.notes = "Ring twice";
        const auto order = town.placeOrder(draft);
        town.advance(90s);
        user.look();

        const auto said = user.card("New", order.value).accessibleDescription();
        const QStringList expected{"#1",
                                   "Asha Rao",
                                   "3:30 left",
                                   "1× Paneer tikka",
                                   "2× Mango lassi",
                                   "No ice",
                                   "Ring twice",
                                   ui::Wording::money(town.order(order).total)};
        for (const auto& words : expected)
            QVERIFY2(said.contains(words), qPrintable(words + " is not in " + said));
    }

    void anOrderCrossesTheColumns()
    {
        auto [town, selection, view, user] = Counter();
        const auto order = town.placeOrder();
        user.look();
        QCOMPARE(user.buttonsOf(user.firstCard("New")),
                 (QStringList{"accepted", "readyTime", "rejected", "receipt"}));
        user.tap(user.firstCard("New"), "accepted");
        QCOMPARE(town.order(order).movedBy, Role::Restaurant);
        QVERIFY(user.idsIn("New").empty());
        QCOMPARE(user.buttonsOf(user.firstCard("Cooking")),
                 (QStringList{"preparing", "cancelled", "pushBack", "trackingLink", "receipt"}));

        user.tap(user.firstCard("Cooking"), "preparing");
        QCOMPARE(user.buttonsOf(user.firstCard("Cooking")),
                 (QStringList{"ready", "pushBack", "trackingLink", "receipt"}));
        user.tap(user.firstCard("Cooking"), "ready");
        QCOMPARE(town.order(order).status, Status::Ready);
        QCOMPARE(user.buttonsOf(user.card("Ready", order.value)), (QStringList{"trackingLink", "receipt"}));

        const auto courier = town.addCourier(0_m, "Ravi");
        town.assign({order}, courier);
        QVERIFY(town.move(Actor::courier(courier), order, Status::PickedUp));
        user.look();
        QVERIFY(user.card("Out", order.value).accessibleDescription().contains("Paneer tikka"));
        QVERIFY(town.move(Actor::courier(courier), order, Status::Delivered));
        user.look();
        QVERIFY(user.idsIn("Out").empty());
    }

    void acceptingCanGiveAnotherReadyTime()
    {
        auto [town, selection, view, user] = Counter();
        const auto order = town.placeOrder();
        user.look();
        user.tap(user.firstCard("New"), "readyTime");
        user.choose("Ready in 30 min");
        QCOMPARE(town.order(order).promisedReadyAt, town.now() + 30min);
        QCOMPARE(user.firstCard("Cooking").face().timer.text, "Due in 30:00");
    }

    void rejectingAndCancellingAskWhy()
    {
        auto [town, selection, view, user] = Counter();
        const auto placed = town.placeOrder();
        const auto accepted = town.addAcceptedOrder();
        user.look();
        user.tap(user.firstCard("New"), "rejected");
        QCOMPARE(town.order(placed).status, Status::Placed);
        user.giveReason(EndReason::OutOfStock, "No paneer");
        QCOMPARE(town.order(placed).status, Status::Rejected);
        QCOMPARE(town.record(placed).moves.back().reason, EndReason::OutOfStock);
        QCOMPARE(town.record(placed).details.endNote, "No paneer");

        user.tap(user.firstCard("Cooking"), "cancelled");
        user.giveReason(EndReason::TooBusy);
        QCOMPARE(town.order(accepted).status, Status::Cancelled);
        QVERIFY(user.idsIn("Cooking").empty());
    }

    void aRestaurantThatAcceptsAutomaticallySaysSo()
    {
        auto [town, selection, view, user] = Counter();
        QVERIFY(!user.column("New").advice().contains("automatically"));
        const AddRestaurant eager{.name = "Baan", .location = town.locationOf({}), .autoAccept = true};
        const auto baan = town.must(Actor::administrator(), eager).id;
        user.look();
        selection.selectRestaurant(baan);
        user.look();
        QVERIFY(user.column("New").advice().contains("automatically"));
    }

    void aCollectionIsHandedOver()
    {
        auto [town, selection, view, user] = Counter();
        auto draft = town.draftOrder();
        draft.kind = OrderKind::Collection;
        draft.dropoff.reset();
        const auto order = town.addReadyOrder(draft);
        user.look();
        QCOMPARE(user.button(user.firstCard("Ready"), "delivered").text(), "Hand over");
        user.tap(user.firstCard("Ready"), "delivered");
        QCOMPARE(town.order(order).status, Status::Delivered);
    }

    void aCardSaysWhoIsComingAndWhen()
    {
        auto [town, selection, view, user] = Counter();
        const auto order = town.addAcceptedOrder();
        user.look();
        QCOMPARE(user.firstCard("Cooking").face().facts.back().text, "No courier yet");

        const auto courier = town.addCourier(2000_m, "Ravi");
        town.assign({order}, courier);
        town.advance(5s);
        user.look();
        const auto wait = *town.feed().estimates.at(order).courierAt - town.now();
        QCOMPARE(user.firstCard("Cooking").face().facts.back().text, "Ravi");
        QCOMPARE(user.firstCard("Cooking").face().facts.back().value,
                 "here in " + ui::Wording::duration(wait));

        town.must(Actor::courier(courier), ReportArrival{courier, town.restaurant()});
        user.look();
        QCOMPARE(user.firstCard("Cooking").face().facts.back().value, "is here");
    }

    void aTapOnAnOrderThatHasGoneIsRefusedInTheEnginesWords()
    {
        auto [town, selection, view, user] = Counter();
        const auto gone = town.placeOrder();
        const auto next = town.placeOrder();
        user.look();
        auto& accept = user.button(user.card("New", gone.value), "accepted");
        QTest::mousePress(&accept, Qt::LeftButton);
        QVERIFY(town.move(Actor::dispatcher("Meera"), gone, Status::Cancelled));
        view.refresh();
        QCOMPARE(user.idsIn("New"), cardIds(gone, next));
        QTest::mouseRelease(&accept, Qt::LeftButton);
        user.look();

        const auto refusal = town.send(town.staff(), MoveOrder{gone, Status::Placed, Status::Accepted});
        QCOMPARE(user.toast(), refusal.error().message);
        QCOMPARE(user.idsIn("New"), cardIds(next));
    }

    void aCardThatHasJustMovedIgnoresATap()
    {
        auto [town, selection, view, user] = Counter();
        const auto gone = town.placeOrder();
        const auto next = town.placeOrder();
        user.look();
        QVERIFY(town.move(Actor::dispatcher(), gone, Status::Cancelled));
        view.refresh();
        const auto& card = user.card("New", next.value);
        QTest::mouseClick(&user.button(card, "accepted"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(card.isSteady(), 60'000);
        QCOMPARE(town.order(next).status, Status::Placed);
        user.tap(user.card("New", next.value), "accepted");
        QCOMPARE(town.order(next).status, Status::Accepted);
    }

    void theKeyboardWorksTheCounter()
    {
        auto [town, selection, view, user] = Counter();
        const auto first = town.placeOrder();
        const auto second = town.placeOrder();
        user.look();
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Down);
        const auto third = town.placeOrder();
        user.look();
        QVERIFY(user.card("New", second.value).hasFocus());

        user.press(Qt::Key_Return);
        QCOMPARE(user.idsIn("New"), cardIds(first, third));
        QVERIFY(user.card("New", third.value).hasFocus());
        user.press(Qt::Key_Right);
        user.press(Qt::Key_S);
        user.press(Qt::Key_R);
        QCOMPARE(town.order(second).status, Status::Ready);
    }

    void aKeyMeantForAnOrderThatHasGoneDoesNotHitTheNext()
    {
        auto [town, selection, view, user] = Counter();
        const auto gone = town.placeOrder();
        const auto next = town.placeOrder();
        user.look();
        user.press(Qt::Key_Down);
        QVERIFY(town.move(Actor::dispatcher(), gone, Status::Cancelled));
        town.settle();
        view.refresh();
        QTest::keyClick(&user.card("New", next.value), Qt::Key_Return);
        user.look();
        QCOMPARE(town.order(next).status, Status::Placed);
        QVERIFY(user.card("New", next.value).hasFocus());
    }

    void aPauseRefusesOrdersUntilItEnds()
    {
        auto [town, selection, view, user] = Counter();
        user.tap(view, "pause");
        user.choose("For 30 min");
        QCOMPARE(town.view().restaurants().at(town.restaurant()).pausedUntil, town.now() + 30min);
        QVERIFY(user.sees("Paused until"));
        QCOMPARE(town.send(Actor::customer(), town.draftOrder()).error().code, ErrorCode::Closed);

        user.tap(view, "pause");
        QVERIFY(!user.sees("Paused until"));
        QVERIFY(town.send(Actor::customer(), town.draftOrder()));
    }

    void aCustomersTextStaysPlainAndWhole()
    {
        auto [town, selection, view, user] = Counter();
        const auto plain = town.placeOrder();
        auto draft = town.draftOrder();
        draft.customer.name = "<h1>%1 & %2</h1>";
        draft.notes = "<img src=x>%1" + QString(300, 'W');
        const auto odd = town.placeOrder(draft);
        user.look();

        const auto& card = user.card("New", odd.value);
        const auto& usual = user.card("New", plain.value);
        QCOMPARE(card.face().subtitle, draft.customer.name);
        QVERIFY(card.face().lines.back().text.endsWith(draft.notes));
        QCOMPARE(card.width(), usual.width());
        QVERIFY(card.height() > usual.height() + 100);
        QCOMPARE(view.width(), 1366);
    }
};

TIFFIN_TEST(CounterTest)

} // namespace tiffin::test

#include "counter_test.moc"
