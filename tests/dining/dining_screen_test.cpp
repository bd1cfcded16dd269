#include "protocol/directory.h"
#include "scenarios/simulated_day.h"
#include "simulation/rush.h"
#include "tests/dining/evening.h"
#include "ui/dining/plan_canvas.h"
#include "ui/widgets/selection.h"
#include "ui/widgets/tab_order.h"

#include <QDateTimeEdit>
#include <QSignalSpy>

namespace tiffin::test {
namespace {

template <class TownKind>
struct Shift {
    TownKind town;
    ui::Selection selection;
    ui::DiningView view{town.client(), nullptr, selection};
    Waiter waiter{view};
};

} // namespace

class DiningScreenTest : public QObject {
    Q_OBJECT

    static void addThali(DiningTown& town)
    {
        const OptionGroup heat{"Heat", 1, 1, {{"Mild", {}}, {"Hot", {}}}};
        const OptionGroup extras{"Extras", 0, 2, {{"Raita", town.money("30.00")}, {"Papad & pickle", {}}}};
        town.must(town.staff(),
                  AddDish{town.restaurant(),
                          {"Thali <b>of the day</b> with two curries, dal, rice and three rotis",
                           "Meals",
                           "Tandoor",
                           town.money("320.00"),
                           5_percent,
                           {"milk", "gluten"},
                           {heat, extras},
                           2}});
    }

private slots:
    void aPartyIsSeatedServedAndClearedByTouch()
    {
        Shift<DiningTown> shift;
        auto& [town, selection, view, waiter] = shift;
        addThali(town);
        waiter.tap("table2");
        waiter.inspect("free");
        waiter.tap("partyOf3");
        QCOMPARE(waiter.readTable("2"), "Table 2 · Seated · 0 min");
        waiter.tap("order");
        waiter.tapLine("dishes", "Mango lassi");
        waiter.tapLine("dishes", "Mango lassi");
        for (const auto* button : {"course1", "seat1"})
            waiter.tap(button);
        waiter.tapLine("dishes", "Paneer tikka");
        for (const auto* button : {"course2", "seat3"})
            waiter.tap(button);
        waiter.tapLine("dishes", "Thali");
        waiter.tap("confirm");
        QVERIFY2(waiter.sees("Hot"), "It stays open until the heat is chosen");
        for (const auto* option : {"Mild", "Hot", "Raita"})
            waiter.tap(option);
        waiter.fill("lineNote", "No ghee");
        waiter.inspect("dish");
        waiter.tap("confirm");
        waiter.inspect("pad");
        waiter.tap("sendRound");
        QCOMPARE(waiter.toast(), "Round 1 is sent. Course 2 is held until you fire it.");
        QCOMPARE(waiter.linesOf("tableItems").at(1), "2× · Mango lassi · Sent");
        QVERIFY(
            waiter.linesOf("tableItems").at(3).endsWith("Course 2 · Seat 3 · Hot, Raita · No ghee · Held"));

        QVERIFY(town.work<FinishTickets>("Paneer tikka"));
        waiter.look();
        waiter.inspect("party");
        waiter.tap("serve");
        QCOMPARE(waiter.summonses(), QStringList{"Table 2: fire course 2"});
        waiter.tap("fire");
        for (const auto* button : {"bill", "makeBill", "confirm", "pay1", "confirm", "done"})
            waiter.tap(button);
        QCOMPARE(waiter.readTable("2"), "Table 2 · Cleaning · 0 min");
        waiter.tap("ready");
        QCOMPARE(town.stateOf("2"), "free");
    }

    void aRoundIsTakenByKeyboardAlone()
    {
        Shift<DiningTown> shift;
        auto& [town, selection, view, waiter] = shift;
        waiter.type("10\n5\n");
        QVERIFY(waiter.textOf("tableSummary").startsWith("5 guest"));
        waiter.type("o3 lassi\n-");
        waiter.press(Qt::Key_PageDown);
        waiter.press(Qt::Key_Right);
        waiter.press(Qt::Key_Right);
        waiter.type("seekh, no onion\n");
        QCOMPARE(waiter.linesOf("roundLines"), QStringList({"At once", "2× · Mango lassi", "Course 1",
                                                            "1× · Seekh kebab · no onion · Seat 2"}));
        waiter.press(Qt::Key_Escape);
        QCOMPARE(waiter.textOf("order"), "Order (3 unsent)");
        waiter.type("o");
        waiter.press(Qt::Key_Return, Qt::ControlModifier);
        const auto visit = *town.table("10").visitId;
        QCOMPARE(town.itemsOf(visit), "2 Mango lassi placed, 1 Seekh kebab placed");

        waiter.press(Qt::Key_Up);
        QCOMPARE(waiter.textOf("tableTitle"), "Table 2");
        QVERIFY(town.work<FinishTickets>("Mango lassi"));
        waiter.look();
        waiter.type("n\n");
        QCOMPARE(town.itemsOf(visit), "2 Mango lassi served, 1 Seekh kebab placed");

        // What Tab does in the console's windows, which this view is shown without.
        ui::tabOnward(*waiter.widget("floorPlan").window(), true);
        for (const auto key : {Qt::Key_Down, Qt::Key_Return})
            waiter.press(key);
        waiter.choose("Rush it");
        QVERIFY(town.ticket("Seekh kebab").rush);
        waiter.press(Qt::Key_Escape);
        waiter.press(Qt::Key_Up);
        QCOMPARE(waiter.textOf("tableTitle"), "Table 2");
    }

    void aDoubleTapSendsOneRoundAndARefusedOneStaysOnThePad()
    {
        Shift<DiningTown> shift;
        auto& [town, selection, view, waiter] = shift;
        const auto visit = town.seat("1");
        waiter.look();
        waiter.type("oseekh\nlassi\n");
        town.must(town.staff(), SellOut{town.dish("Seekh kebab")});
        waiter.tap("sendRound");
        QCOMPARE(waiter.toast(), "Seekh kebab is sold out.");
        waiter.tapLine("roundLines", "Sold out");
        waiter.tap("removeLine");
        auto& send = waiter.widget("sendRound");
        QTest::mouseClick(&send, Qt::LeftButton);
        QTest::mouseClick(&send, Qt::LeftButton);
        waiter.look();
        QCOMPARE(town.itemsOf(visit), "1 Mango lassi placed");
    }

    void theWaiterSeesAndHearsOfEachThingOnce()
    {
        Shift<DiningTown> shift;
        auto& [town, selection, view, waiter] = shift;
        auto* chime = view.findChild<ui::Chime*>();
        chime->setMuted(false);
        const QSignalSpy sounds(chime, &ui::Chime::played);
        const auto first = town.seat("1");
        const auto second = town.seat("3");
        town.addRound(second, {town.line("Seekh kebab")});
        town.addReadyOrder();
        waiter.look();
        QCOMPARE(sounds.size(), 0);

        QVERIFY(town.work<FinishTickets>("Seekh kebab"));
        town.skip(1min);
        town.must(town.staff(), CallWaiter{first});
        town.must(town.staff(), EditVisit{first, 3});
        town.skip(1min);
        town.must(town.staff(), AskForBill{second});
        waiter.look();
        QCOMPARE(sounds.size(), 3);
        QCOMPARE(waiter.summonses(),
                 QStringList({"Table 3: 1 ready", "Table 1: calls", "Table 3: wants the bill"}));
        QCOMPARE(waiter.readTable("1"), "Table 1 · Calls · 1 min");
        waiter.tap("answer");
        QCOMPARE(waiter.summonses().size(), 2);
    }

    void partiesMoveAndJoinAndDishesChangeTable()
    {
        Shift<DiningTown> shift;
        auto& [town, selection, view, waiter] = shift;
        const auto first = town.seat("1");
        const auto second = town.seat("2");
        town.addRound(first, {town.line("Seekh kebab", 0, 3), town.line("Mango lassi")});
        waiter.look();
        waiter.tap("move");
        waiter.tap("table2");
        QVERIFY2(waiter.sees("prompt"), "A table with a party is no answer");
        waiter.inspect("move");
        waiter.tap("table3");
        QCOMPARE(town.visit(first).visit.tables, "3");

        waiter.tapLine("tableItems", "Seekh kebab");
        waiter.choose("Cancel…");
        waiter.tap("fewer");
        waiter.tap("confirm");
        waiter.tapLine("tableItems", "Mango lassi");
        waiter.choose("Move to another table…");
        waiter.tap("table2");
        QCOMPARE(town.itemsOf(first), "1 Seekh kebab placed, 2 Seekh kebab cancelled");
        QCOMPARE(town.itemsOf(second), "1 Mango lassi placed");

        waiter.type("j3\n");
        waiter.tap("confirm");
        QCOMPARE(waiter.textOf("tableTitle"), "Table 2+3");
        waiter.inspect("joined");
        waiter.tap("moreTasks");
        waiter.choose("Give up this table");
        QCOMPARE(town.stateOf("3"), "cleaning");
    }

    void aBookingIsTakenInTheCitysTimeAndItsPartySeated()
    {
        Shift<DiningTown> shift;
        auto& [town, selection, view, waiter] = shift;
        waiter.type("k");
        waiter.type("Meera Joshi\t12\n");
        QCOMPARE(view.findChild<ui::FormDialog*>()->refusal(),
                 "The booking's phone number is not a whole one.");
        waiter.fill("bookingPhone", "98765 43210");
        waiter.tap("more");
        dynamic_cast<QTimeEdit&>(waiter.widget("bookingTime")).setTime({19, 20});
        waiter.fill("bookingNote", "Nut allergy");
        waiter.inspect("booking");
        waiter.tap("confirm");
        QCOMPARE(town.view().rows<Booking>().begin()->startsAt, town.now() + 20min);
        QCOMPARE(waiter.readTable("2"), "Table 2 · Reserved · 19:20");
        waiter.inspect("bookings");

        waiter.tapLine("bookings", "19:20 · Meera Joshi");
        waiter.choose("Seat at table 2");
        waiter.tap("confirm");
        QVERIFY(waiter.textOf("tableSummary").startsWith("3 guest"));
        waiter.type("x");
        waiter.tap("confirm");
        QCOMPARE(town.stateOf("2"), "cleaning");
    }

    void aSeatedTableSaysWhenItIsWantedBack()
    {
        Shift<DiningTown> shift;
        auto& [town, selection, view, waiter] = shift;
        town.must(town.staff(), town.draftBooking(1h, "1"));
        town.seat("1");
        waiter.look();
        QCOMPARE(waiter.textOf("tableWanted"), "Booked for 20:00 · Meera Joshi");
        QCOMPARE(waiter.readTable("1"), "Table 1 · Seated · 0 min");
        town.skip(30min);
        waiter.look();
        waiter.inspect("wanted");
        QCOMPARE(waiter.readTable("1"), "Table 1 · Seated · till 20:00");
    }

    void aWaiterCannotRedrawTheRoomNorACookReadItsBookings()
    {
        WithTables<ServedTown> town;
        town.must(town.staff(), town.draftBooking(2h));
        town.must(town.staff(), EditVisit{town.seat("2"), {}, "Coeliac"});
        Terminal<ui::DiningView, Waiter> dining(town, AccountKind::Waiter);
        QVERIFY(!dining.user.sees("editPlan"));
        dining.user.type("e");
        dining.user.tap("bookingsTab");
        QVERIFY(dining.user.linesOf("bookings").at(1).contains("Meera Joshi"));

        FarScreen kitchen(town, town.keyFor(AccountKind::KitchenScreen));
        QVERIFY(kitchen.view().rows<BookingDetails>().empty());
        QCOMPARE(kitchen.view().rows<VisitDetails>().begin()->notes, "Coeliac");
    }

    void theDemosFullRoomFitsAFingerOnTheSmallestScreen()
    {
        const auto world = simulation::makeGeneratedRush({.ordersPerHour = 120, .diningRoom = true}).value();
        const auto day = scenarios::SimulatedDay::start(*world, {.policy = Policy::Nearest}).value();
        QVERIFY(day->runUntil(world->rushAt()));
        ui::Selection selection;
        ui::DiningView view(day->client(), nullptr, selection);
        Waiter waiter(view);
        waiter.type("n");
        waiter.inspect("full");
        waiter.type("o");
        waiter.inspect("full-pad");
        waiter.press(Qt::Key_Escape);
        view.resize(1024, 548);
        waiter.look();
        waiter.inspect("small");
        QCOMPARE(view.size(), QSize(1024, 548));
        for (int number = 1; number <= 30; ++number) {
            const auto& table = waiter.widget("table" + QString::number(number));
            QVERIFY(table.height() >= 44 && table.parentWidget()->rect().contains(table.geometry()));
        }
    }

    void aFloorPlanIsDrawnFromNothing()
    {
        Shift<Town> shift;
        auto& [town, selection, view, waiter] = shift;
        waiter.inspect("bare");
        QCOMPARE(view.size(), QSize(1280, 668));
        waiter.tap("drawPlan");
        waiter.tap("addTable");
        waiter.press(Qt::Key_Insert);
        waiter.press(Qt::Key_Down, Qt::ControlModifier);
        waiter.press(Qt::Key_Right, Qt::ShiftModifier);
        waiter.fill("tableName", "Window");

        auto& canvas = dynamic_cast<ui::PlanCanvas&>(waiter.widget("planCanvas"));
        const auto drag = [&](QPointF from, QPointF to) {
            QTest::mousePress(&canvas, Qt::LeftButton, {}, from.toPoint());
            QTest::mouseMove(&canvas, to.toPoint());
            QTest::mouseRelease(&canvas, Qt::LeftButton, {}, to.toPoint());
        };
        drag(canvas.boxOfTable(0).center(), canvas.boxOfTable(1).topLeft());
        waiter.tap("savePlan");
        QCOMPARE(waiter.toast(), "Tables 1 and Window overlap.");
        waiter.inspect("editor");
        waiter.tap("undoPlan");
        const auto first = canvas.boxOfTable(0);
        drag(first.bottomRight(), first.bottomRight() + QPointF(0, first.height()));
        waiter.tap("addArea");
        waiter.type("Terrace\n");
        waiter.press(Qt::Key_S, Qt::ControlModifier);

        QStringList tables;
        for (const auto& table : town.view().rows<DiningTable>()) {
            const auto& spot = table.spot;
            tables << QString("%1 in %2 at %3,%4 of %5x%6")
                          .arg(table.name, table.area)
                          .arg(spot.x)
                          .arg(spot.y)
                          .arg(spot.width)
                          .arg(spot.height);
        }
        QCOMPARE(tables, QStringList({"1 in Main room at 1,1 of 4x8", "Window in Main room at 7,2 of 5x4",
                                      "2 in Terrace at 1,1 of 4x4"}));
        QCOMPARE(waiter.readTable("Window"), "Table Window · Free");

        waiter.type("e");
        waiter.press(Qt::Key_Right);
        waiter.press(Qt::Key_Delete);
        waiter.press(Qt::Key_Escape);
        waiter.tap("confirm");
        QVERIFY(waiter.textOf("occupancy").endsWith("3 of 3 free"));
    }
};

TIFFIN_TEST(DiningScreenTest)

} // namespace tiffin::test

#include "dining_screen_test.moc"
