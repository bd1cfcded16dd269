#include "tests/kitchen/cook.h"
#include "tests/kitchen/kitchen_town.h"
#include "tests/support/suite.h"
#include "ui/kitchen/side_rail.h"
#include "ui/widgets/selection.h"

#include <QSettings>

namespace tiffin::test {

class KitchenScreenTest : public QObject {
    Q_OBJECT

    struct Kitchen {
        KitchenTown town;
        ui::Selection selection;
        ui::KitchenView view{town.client(), nullptr, selection};
        Cook cook{view};
    };

    static QString railOf(const ui::KitchenView& view)
    {
        return view.findChild<ui::SideRail*>()->accessibleDescription();
    }

private slots:
    void init() { QSettings("tiffin", "console").clear(); }

    void eachStationCooksItsLinesAndTheExpoGathersThem()
    {
        auto [town, selection, view, cook] = Kitchen();
        const auto order = town.addOrder({"Paneer tikka", "Seekh kebab", "Mango lassi"});
        cook.pick("stations", "Tandoor");
        QCOMPARE(cook.card("#1").lines.size(), 2U);
        cook.tapButton("#1", "Start");
        QCOMPARE(town.order(order).status, Status::Preparing);
        cook.bumpDish("#1", "Seekh kebab");
        QCOMPARE(town.ticket("Seekh kebab").state, TicketState::Ready);
        QCOMPARE(town.ticket("Paneer tikka").state, TicketState::Cooking);
        cook.tapButton("#1", "Bump");
        QCOMPARE(cook.titles(), "");

        cook.pick("stations", "Expo");
        QCOMPARE(cook.card("#1").lines.back().aside, "Drinks");
        cook.tapButton("#1", "Bump all");
        QCOMPARE(town.order(order).status, Status::Ready);
        cook.tapButton("#1", "Packed");
        QCOMPARE(cook.titles(), "");
        cook.tap("recall");
        QCOMPARE(cook.card("#1").button, "Packed");
    }

    void theExpoSeesWhichBagsGoToWhichCourier()
    {
        auto [town, selection, view, cook] = Kitchen();
        const auto first = town.addReadyOrder(), second = town.addOrder(), third = town.addReadyOrder();
        town.addOrder();
        const auto ravi = town.addCourier(0_m, "Ravi");
        town.assign({second}, town.addCourier(2000_m, "Meera"));
        town.assign({first, third}, ravi);
        town.must(Actor::courier(ravi), ReportArrival{ravi, town.restaurant()});
        town.addItem(town.seatAt("4"), "Seekh kebab");
        cook.pick("stations", "Expo");
        QCOMPARE(cook.titles(), "#1 #3 #2 #4 Table 4");
        cook.tapButton("#3", "Packed");
        QCOMPARE(railOf(view).remove(QRegularExpression(" · here in .*")).split('\n'),
                 (QStringList{"Ravi · is here", "#1 · To pack", "#3 · Packed", "Meera", "#2 · 0 of 1 done",
                              "No courier yet", "#4 · 0 of 1 done"}));
    }

    void aBumpBarDoesItAll()
    {
        auto [town, selection, view, cook] = Kitchen();
        town.addOrder({"Paneer tikka"});
        town.addOrder({"Seekh kebab", "Tandoori roti"});
        cook.press(Qt::Key_T);
        QCOMPARE(cook.tool("stations").text(), "Tandoor");
        cook.press(Qt::Key_2);
        cook.press(Qt::Key_R);
        QCOMPARE(cook.titles(), "#2 #1");
        cook.press(Qt::Key_Enter);
        cook.press(Qt::Key_Down);
        cook.press(Qt::Key_Down);
        cook.press(Qt::Key_Enter);
        QCOMPARE(town.ticket("Tandoori roti").state, TicketState::Ready);
        QCOMPARE(town.ticket("Seekh kebab").state, TicketState::Cooking);

        cook.press(Qt::Key_M);
        QCOMPARE(cook.titles(), "#2 #2 #1");
        QVERIFY(town.ticket("Tandoori roti").remake);
        cook.press(Qt::Key_3);
        cook.press(Qt::Key_B);
        QCOMPARE(cook.titles(), "#2 #2");
        cook.press(Qt::Key_Backspace);
        QVERIFY(cook.card("#1").words().contains("RECALLED"));
        cook.press(Qt::Key_N);
        QCOMPARE(town.ticket("Tandoori roti").state, TicketState::Cooking);
        QCOMPARE(cook.toast(), "");
    }

    void whatAnotherScreenBumpedIsRecalledFromTheDoneList()
    {
        auto [town, selection, view, cook] = Kitchen();
        const auto order = town.addReadyOrder();
        cook.look();
        cook.tap("recall");
        cook.tapButton("#1", "Recall");
        QVERIFY(town.order(order).recalled);
        QCOMPARE(cook.card("#1").button, "Start");
    }

    void aBumpOfACancelledOrderIsRefusedAndItsVoidStaysUntilAcknowledged()
    {
        auto [town, selection, view, cook] = Kitchen();
        town.addOrder();
        const auto order = town.addOrder();
        cook.look();
        const auto mark = cook.markOf("#2", "Paneer tikka");
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        cook.touch(mark);
        cook.look();
        QVERIFY2(cook.toast().contains("cancelled"), qPrintable(cook.toast()));

        town.advance(10min);
        cook.look();
        QCOMPARE(cook.titles(), "#2 #1");
        QCOMPARE(cook.card("#2").timer.text, "VOID");
        cook.tapButton("#2", "Acknowledge");
        QCOMPARE(cook.titles(), "#1");
    }

    void aChangeStaysMarkedEvenOnADishThatIsBumped()
    {
        auto [town, selection, view, cook] = Kitchen();
        const auto visit = town.seatAt("4");
        town.addItem(visit, "Seekh kebab");
        town.must(town.staff(), MoveParty{visit, town.addTable("9")});
        cook.look();
        QCOMPARE(cook.card("Table 9").lines.front().change, "MOVED from table 4");
        cook.tap("bump");
        cook.tapButton("Table 9", "Acknowledge");
        QCOMPARE(cook.titles(), "");
    }

    void openTicketsLeaveTheScreenWithTheCourier()
    {
        auto [town, selection, view, cook] = Kitchen();
        const auto order = town.addOrder();
        const auto courier = town.addCourier(0_m);
        town.assign({order}, courier);
        cook.look();
        const auto start = cook.buttonOf("#1");
        QVERIFY(town.move(Actor::courier(courier), order, Status::PickedUp));
        cook.touch(start);
        cook.look();
        QVERIFY2(cook.toast().contains("left the kitchen"), qPrintable(cook.toast()));
        QCOMPARE(cook.titles(), "");
    }

    void aDoubleTapStartsACardAndDoesNotBumpIt()
    {
        auto [town, selection, view, cook] = Kitchen();
        town.addOrder();
        cook.look();
        cook.touch(cook.buttonOf("#1"));
        town.settle();
        view.refresh();
        cook.touch(cook.buttonOf("#1"));
        cook.look();
        QCOMPARE(town.ticket("Paneer tikka").state, TicketState::Cooking);
    }

    void aCardAgesInShapeAndColour()
    {
        auto [town, selection, view, cook] = Kitchen();
        town.addOrder();
        const auto timerAfter = [&town = town, &cook = cook](Seconds span) {
            town.advance(span);
            cook.look();
            return cook.card("#1").timer;
        };
        QCOMPARE(timerAfter(1min), (ui::Chip{"1:00", ui::Icon::Clock}));
        QCOMPARE(timerAfter(10min), (ui::Chip{"11:00", ui::Icon::Bell, ui::Tone::Warning}));
        QCOMPARE(timerAfter(5min), (ui::Chip{"1:00 late", ui::Icon::Alert, ui::Tone::Danger}));
    }

    void aCardShowsOptionsNotesAndAllergens()
    {
        auto [town, selection, view, cook] = Kitchen();
        const auto tikka = town.dish("Paneer tikka");
        town.must(town.staff(),
                  EditDish{.dishId = tikka,
                           .name = "<b>Pad thai</b>",
                           .allergens = std::vector<QString>{"peanuts", "egg"},
                           .optionGroups = std::vector<OptionGroup>{{"Heat", 0, 1, {{"Extra hot"}}}}});
        auto draft = town.draftOrder({0, 1000}, town.addRestaurant("Dosa Corner", {900, 0}));
        draft.restaurantId = town.restaurant();
        draft.lines = {{tikka, 3, {"Extra hot"}, "No sprouts"}};
        draft.notes = "Pack apart";
        town.addAcceptedOrder(draft);
        cook.pick("stations", "Tandoor");
        QCOMPARE(cook.board().accessibleDescription().split('\n').mid(3),
                 (QStringList{"Pack apart", "3× <b>Pad thai</b>", "Extra hot", "No sprouts",
                              "Contains peanuts, egg"}));
    }

    void anAllergenAddedToTheMenuShowsOnWhatIsAlreadyWaiting()
    {
        auto [town, selection, view, cook] = Kitchen();
        town.must(town.staff(), EditDish{.dishId = town.dish("Paneer tikka"), .allergens = {{"milk"}}});
        town.addOrder();
        town.must(town.staff(),
                  EditDish{.dishId = town.dish("Paneer tikka"), .allergens = {{"cashew", "milk"}}});
        cook.look();
        QCOMPARE(cook.card("#1").lines.front().allergens, "Contains milk, cashew");
    }

    void heldCardsComeLastSayWhenToStartAndCountApart()
    {
        auto [town, selection, view, cook] = Kitchen();
        auto draft = town.draftOrder();
        for (const auto due : {45min, 300min}) {
            draft.due = town.now() + due;
            town.addAcceptedOrder(draft);
        }
        town.addOrder({"Seekh kebab", "Paneer tikka"});
        town.addItem(town.seatAt("4"), "Seekh kebab", 4);
        cook.tap("allDay");
        QCOMPARE(cook.titles(), "#3 Table 4 #1");
        QCOMPARE(cook.card("#1").timer.text, "in 10:00");
        QCOMPARE(railOf(view), "5 · Seekh kebab\n1 · Paneer tikka · +1 held");
        cook.tapButton("#1", "Start anyway");
        QCOMPARE(railOf(view), "5 · Seekh kebab\n2 · Paneer tikka · 1 cooking");
    }

    void eachKindOfNewsHasItsSoundUnlessMuted()
    {
        auto [town, selection, view, cook] = Kitchen();
        cook.pick("stations", "Tandoor");
        std::vector<ui::Sound> heard;
        connect(view.findChild<ui::Chime*>(), &ui::Chime::played,
                [&](ui::Sound sound) { heard.push_back(sound); });
        town.addOrder({"Mango lassi"});
        cook.look();
        QVERIFY(heard.empty());

        const auto order = town.addOrder();
        cook.look();
        QVERIFY(town.work<RushTickets>("Paneer tikka"));
        cook.look();
        QVERIFY(town.move(town.staff(), order, Status::Cancelled));
        cook.look();
        cook.tap("mute");
        town.addOrder();
        cook.look();
        QCOMPARE(heard, (std::vector{ui::Sound::Ticket, ui::Sound::Rush, ui::Sound::Change}));
        QVERIFY(ui::Chime("kitchen", nullptr).isMuted());
        QVERIFY(ui::samplesOf(ui::Sound::Ticket, 8000) != ui::samplesOf(ui::Sound::Change, 8000));
    }

    void itFillsTheScreenAndComesBack()
    {
        auto [town, selection, view, cook] = Kitchen();
        cook.tap("fullScreen");
        QVERIFY(view.isFullScreen());
        cook.press(Qt::Key_Escape);
        QVERIFY(!view.isFullScreen());
    }

    void aRemovedStationGivesWayToTheWholeKitchen()
    {
        auto [town, selection, view, cook] = Kitchen();
        cook.pick("stations", "Drinks");
        town.must(town.staff(), RemoveStation{town.station("Drinks"), town.station("Tandoor")});
        cook.look();
        QCOMPARE(cook.tool("stations").text(), "All stations");
    }
};

TIFFIN_TEST(KitchenScreenTest)

} // namespace tiffin::test

#include "kitchen_screen_test.moc"
