#include "tests/support/suite.h"
#include "tests/ui/restaurant/screen_user.h"
#include "ui/kitchen/kitchen_view.h"

#include <QPushButton>

namespace tiffin::test {

class KitchenScreenTest : public QObject {
    Q_OBJECT

    using Kitchen = TownScreen<ui::KitchenView>;

    static TicketId addTicket(Town& town) { return town.ticketsOf(town.addAcceptedOrder()).front().id; }
    static TicketState stateOf(const Town& town, TicketId id) { return town.view().tickets().at(id).state; }

    static OrderId addOrderForBothStations(Town& town)
    {
        auto draft = town.draftOrder();
        draft.lines.push_back({town.dish("Mango lassi")});
        return town.addAcceptedOrder(draft);
    }

private slots:
    void theLastTicketDoneMakesTheOrderReady()
    {
        auto [town, selection, view, user] = Kitchen();
        const auto order = addOrderForBothStations(town);
        user.look();
        user.tap(user.firstCard("Tandoor"), "start");
        QCOMPARE(town.order(order).status, Status::Preparing);
        QCOMPARE(user.firstCard("Tandoor").face().subtitle, "Cooking");
        user.tap(user.firstCard("Tandoor"), "done");
        QVERIFY(user.idsIn("Tandoor").empty());
        QCOMPARE(user.card("Pass", order.value).face().timer.text, "1 of 2 done");

        user.tap(user.firstCard("Drinks"), "done");
        QCOMPARE(town.order(order).status, Status::Ready);
        QCOMPARE(user.card("Pass", order.value).face().timer.text, "Ready 0 s");
    }

    void aRushedTicketGoesFirstAndIsTakenNext()
    {
        auto [town, selection, view, user] = Kitchen();
        const auto first = addTicket(town), second = addTicket(town), third = addTicket(town);
        user.look();
        user.tap(user.card("Tandoor", third.value), "rush");
        QCOMPARE(user.idsIn("Tandoor"), cardIds(third, first, second));
        QCOMPARE(user.firstCard("Tandoor").face().flag, "RUSH");
        user.tap(user.column("Tandoor"), "takeNext");
        QCOMPARE(stateOf(town, third), TicketState::Cooking);
        QCOMPARE(stateOf(town, first), TicketState::Waiting);
        QVERIFY(!user.button(user.column("Drinks"), "takeNext").isEnabled());
    }

    void aBumpOfACancelledOrderIsRefusedAndItsVoidStaysUntilAcknowledged()
    {
        auto [town, selection, view, user] = Kitchen();
        const auto order = town.addAcceptedOrder();
        user.look();
        auto& done = user.button(user.firstCard("Tandoor"), "done");
        QTest::mousePress(&done, Qt::LeftButton);
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        QTest::mouseRelease(&done, Qt::LeftButton);
        user.look();
        QVERIFY2(user.toast().contains("cancelled"), qPrintable(user.toast()));

        town.advance(10min);
        user.look();
        QCOMPARE(user.firstCard("Tandoor").face().flag, "VOID");
        QCOMPARE(user.buttonsOf(user.firstCard("Tandoor")), QStringList{"acknowledge"});
        user.tap(user.firstCard("Tandoor"), "acknowledge");
        QVERIFY(user.idsIn("Tandoor").empty());
        QVERIFY(town.view().tickets().empty());
    }

    void openTicketsLeaveTheScreenWithTheCourier()
    {
        auto [town, selection, view, user] = Kitchen();
        const auto order = addOrderForBothStations(town);
        const auto courier = town.addCourier(0_m);
        town.assign({order}, courier);
        user.look();
        user.tap(user.firstCard("Drinks"), "done");
        auto& start = user.button(user.firstCard("Tandoor"), "start");
        QTest::mousePress(&start, Qt::LeftButton);
        QVERIFY(town.move(Actor::courier(courier), order, Status::PickedUp));
        QTest::mouseRelease(&start, Qt::LeftButton);
        user.look();

        QVERIFY2(user.toast().contains("left the kitchen"), qPrintable(user.toast()));
        QVERIFY(user.idsIn("Tandoor").empty());
        QVERIFY(user.idsIn("Pass").empty());
        QCOMPARE(town.order(order).status, Status::PickedUp);
    }

    void twoCooksWhoTakeTheNextTicketGetDifferentOnes()
    {
        auto [town, selection, view, user] = Kitchen();
        const auto first = addTicket(town), second = addTicket(town);
        user.look();
        auto& takeNext = user.button(user.column("Tandoor"), "takeNext");
        const auto station = town.view().tickets().at(first).stationId;
        QCOMPARE(town.must(town.staff(), TakeNextTicket{station}).id, first);
        QTest::mouseClick(&takeNext, Qt::LeftButton);
        user.look();
        QCOMPARE(stateOf(town, second), TicketState::Cooking);
        QVERIFY(user.toast().isEmpty());
    }

    void aDoubleTapStartsATicketAndDoesNotFinishIt()
    {
        auto [town, selection, view, user] = Kitchen();
        const auto ticket = addTicket(town);
        user.look();
        const auto& card = user.firstCard("Tandoor");
        QTest::mouseClick(&user.button(card, "start"), Qt::LeftButton);
        town.settle();
        user.tap(card, "done");
        QCOMPARE(stateOf(town, ticket), TicketState::Cooking);
    }

    void aTicketAgesInWordAndColour()
    {
        auto [town, selection, view, user] = Kitchen();
        addTicket(town);
        const auto timerAfter = [&town = town, &user = user](Seconds span) {
            town.advance(span);
            user.look();
            const auto& timer = user.firstCard("Tandoor").face().timer;
            return std::pair(timer.text, timer.tone);
        };
        QCOMPARE(timerAfter(1min), std::pair(QString("Due in 14:00"), ui::Tone::Good));
        QCOMPARE(timerAfter(10min), std::pair(QString("4:00 left"), ui::Tone::Warning));
        QCOMPARE(timerAfter(5min), std::pair(QString("1:00 late"), ui::Tone::Danger));
    }

    void aTicketShowsOptionsNotesAndAllergens()
    {
        auto [town, selection, view, user] = Kitchen();
        const NewDish noodles{.name = "<b>Pad thai</b>",
                              .station = "Wok & grill",
                              .price = town.money("300"),
                              .allergens = {"peanuts", "egg"},
                              .optionGroups = {{"Heat", 0, 1, {{"Extra hot"}}}}};
        const auto thai =
            town.must(Actor::administrator(),
                      AddRestaurant{.name = "Baan", .location = town.locationOf({}), .menu = {noodles}})
                .id;
        auto draft = town.draftOrder();
        draft.restaurantId = thai;
        draft.lines = {{town.dish(noodles.name, thai), 3, {"Extra hot"}, "No sprouts"}};
        draft.notes = "Pack apart";
        town.addAcceptedOrder(draft);
        user.look();
        selection.selectRestaurant(thai);
        user.look();

        QCOMPARE(user.firstCard("Wok & grill").accessibleDescription().split('\n').mid(2, 5),
                 (QStringList{"3× <b>Pad thai</b>", "Extra hot", "No sprouts", "Order: Pack apart",
                              "Contains peanuts, egg"}));
    }

    void aScheduledTicketAppearsWhenItArrives()
    {
        auto [town, selection, view, user] = Kitchen();
        auto draft = town.draftOrder();
        draft.due = town.now() + 45min;
        const auto ticket = town.ticketsOf(town.addAcceptedOrder(draft)).front();
        town.advance(std::chrono::ceil<Seconds>(ticket.arrivesAt - town.now()) - 1s);
        user.look();
        QVERIFY(user.idsIn("Tandoor").empty());
        town.advance(1s);
        user.look();
        QCOMPARE(user.idsIn("Tandoor"), cardIds(ticket.id));
    }

    void aBumpBarWorksOneStation()
    {
        auto [town, selection, view, user] = Kitchen();
        const auto order = addOrderForBothStations(town);
        const auto tikka = town.ticketsOf(order).front();
        const auto lassi = town.ticketsOf(order).back();
        user.press(lassi.stationId < tikka.stationId ? Qt::Key_1 : Qt::Key_2);
        QCOMPARE(user.button(view, "stations").text(), "Drinks");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.column("Tandoor"));

        user.press(Qt::Key_N);
        QCOMPARE(stateOf(town, lassi.id), TicketState::Cooking);
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        QCOMPARE(stateOf(town, lassi.id), TicketState::Ready);
        user.press(Qt::Key_0);
        QCOMPARE(user.idsIn("Tandoor"), cardIds(tikka.id));
        QCOMPARE(stateOf(town, tikka.id), TicketState::Waiting);
    }

    void aLongQueueSaysHowManyAreOutOfSightAndKeepsItsPlace()
    {
        auto [town, selection, view, user] = Kitchen();
        const int total = 45;
        for (int count = 0; count < total; ++count)
            addTicket(town);
        user.look();
        auto& column = user.column("Tandoor");
        const int edge = user.button(column, "below").y();
        const auto whole = std::ranges::count_if(column.cards(), [&](const ui::Card* card) {
            return card->mapTo(&column, card->rect().bottomLeft()).y() < edge;
        });
        QVERIFY(whole > 0);
        QCOMPARE(user.button(column, "below").text(), QString("%1 more").arg(total - whole));

        while (user.buttonsOf(column).contains("below")) {
            QTest::mouseClick(&user.button(column, "below"), Qt::LeftButton);
            view.refresh();
        }
        QCOMPARE(std::ssize(column.cards()), total);
        const auto* last = column.cards().back();
        const auto place = last->mapTo(&view, QPoint());
        addTicket(town);
        user.look();
        QCOMPARE(last->mapTo(&view, QPoint()), place);
        // The newcomer, and the ticket whose foot the button now covers.
        QCOMPARE(user.button(column, "below").text(), "2 more");
    }

    void buttonsKeepTheirLargeTypeInAnotherTheme()
    {
        auto [town, selection, view, user] = Kitchen();
        addTicket(town);
        user.look();
        const auto& start = user.button(user.firstCard("Tandoor"), "start");
        const int size = start.font().pixelSize();
        ui::applyTheme(ui::ThemeKind::Light);
        QCOMPARE(start.font().pixelSize(), size);
    }

    void itFillsTheScreenAndComesBack()
    {
        auto [town, selection, view, user] = Kitchen();
        user.tap(view, "fullScreen");
        QVERIFY(view.isFullScreen());
        user.press(Qt::Key_Escape);
        QVERIFY(!view.isFullScreen());
    }

    void aStationLeavesTheScreenWithItsLastDish()
    {
        TownScreen<ui::KitchenView> kitchen;
        auto& town = kitchen.town;
        kitchen.user.press(Qt::Key_2);
        QCOMPARE(kitchen.user.button(kitchen.view, "stations").text(), "Drinks");
        town.must(town.staff(), EditDish{.dishId = town.dish("Mango lassi"), .station = "Tandoor"});
        kitchen.user.look();
        QVERIFY(kitchen.user.column("Tandoor").isVisible());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, kitchen.user.column("Drinks"));
    }
};

TIFFIN_TEST(KitchenScreenTest)

} // namespace tiffin::test

#include "kitchen_screen_test.moc"
