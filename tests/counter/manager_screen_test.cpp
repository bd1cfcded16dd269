#include "tests/counter/host.h"
#include "ui/bills/closing_words.h"
#include "ui/widgets/chime.h"
#include "ui/widgets/selection.h"

#include <QLineEdit>
#include <QTableView>

namespace tiffin::test {

class ManagerScreenTest : public QObject {
    Q_OBJECT

    static void chooseDish(Host& manager, const QString& name)
    {
        manager.tap("menuTab");
        if (!manager.find("dishList"))
            manager.widget("wholeMenu").findChild<QTableView*>()->setObjectName("dishList");
        manager.choose("dishList", name);
    }

    static QString cardOf(Host& manager)
    {
        manager.settle();
        return manager.window.findChild<ui::Card*>()->face().spoken();
    }

private slots:
    void theBellRingsUntilEveryDueOrderIsAnswered()
    {
        TillTown town;
        Host manager(town);
        const auto& chime = *manager.window.findChild<ui::RestaurantView*>()->findChild<ui::Chime*>();
        auto later = town.draftOrder();
        later.due = town.now() + 3h;
        town.placeOrder(later);
        manager.settle();
        QVERIFY(!chime.repeating());

        const auto first = town.placeOrder();
        const auto second = town.placeOrder();
        manager.settle();
        QCOMPARE(chime.repeating(), ui::Sound::Order);
        manager.click("kitchenView");
        QVERIFY(town.move(town.staff(), first, Status::Accepted));
        manager.look();
        QCOMPARE(chime.repeating(), ui::Sound::Order);
        QVERIFY(town.move(town.staff(), second, Status::Rejected));
        manager.look();
        QVERIFY(!chime.repeating());
    }

    void aManagersBellRingsThoughTheCounterWasNeverShown()
    {
        ServedTill town;
        FarScreen far(town, town.keyFor(AccountKind::Manager));
        ui::Selection selection;
        const ui::RestaurantView unseen(far.client, nullptr, selection);
        town.placeOrder();
        far.view();
        QCOMPARE(unseen.findChild<ui::Chime*>()->repeating(), ui::Sound::Order);
    }

    void busyModeAndPushingBackMoveThePromise()
    {
        TillTown town;
        Host manager(town);
        manager.pick("busy", "20 min longer, for 1");
        TIFFIN_READS(manager, "Busy until 20:00");
        const auto order = town.placeOrder(town.supper());
        manager.settle();
        QVERIFY(manager.widget("accepted").accessibleName().contains("35 min"));
        manager.tap("accepted");
        manager.pick("pushBack", "10 min");
        QCOMPARE(town.order(order).promisedReadyAt, town.now() + 45min);
        town.placeOrder(town.supper(Payment::CashDue, OrderKind::Meal));
        town.addReadyOrder();
        manager.photograph("counter-busy");
        manager.pick("busy", "Back to the usual");
        QVERIFY(!manager.find("pace"));
    }

    void sellingOutOffersTheOrdersThatHoldTheDish()
    {
        ServedTill town;
        const auto fresh = town.placeOrder(town.supper(Payment::CashDue));
        const auto cooking = town.addAcceptedOrder(town.supper());
        town.addRound(town.seat("3"), {town.line("Mango lassi")});
        FarScreen far(town, town.keyFor(AccountKind::Manager));
        Host manager(far);
        chooseDish(manager, "Mango lassi");
        manager.tap("soldOutToday");
        QVERIFY(town.dishRow("Mango lassi").soldOutUntil);
        QCOMPARE(manager.rowsOf("waitingOrders").size(), 2);
        TIFFIN_READS(manager, "Also waiting: table 3");
        manager.photograph("sold-out");

        manager.tap("substituteLine");
        manager.select("substitute", "Tandoori roti");
        manager.photograph("substitute");
        manager.tap("confirm");
        manager.tap("voidLine");
        manager.tap("confirm");
        QVERIFY(manager.rowsOf("waitingOrders").isEmpty());
        manager.tap("confirm");
        manager.photograph("menu");
        QCOMPARE(town.record(fresh).lines.back().name, "Tandoori roti");
        QCOMPARE(town.record(cooking).lines.size(), 1U);
        manager.tap("ordersTab");
        for (const auto* card : manager.window.findChildren<ui::Card*>())
            QVERIFY2(!card->face().spoken().contains("lassi"), qPrintable(card->face().spoken()));
    }

    void aLineIsVoidedFromItsCardAndRefundedTheNextDay()
    {
        TillTown town;
        const auto order = town.addAcceptedOrder(town.supper());
        Host manager(town);
        manager.tap("receipt");
        manager.choose("receiptLines", "1 × Mango lassi");
        manager.tap("voidLine");
        manager.tap("confirm");
        TIFFIN_READS(manager, "Owed to the customer\n₹94.50");
        QVERIFY(town.dishRow("Mango lassi").soldOut);
        manager.photograph("receipt");
        manager.tap("confirm");
        QVERIFY(cardOf(manager).contains("546.00"));

        town.complete(order);
        town.skip(24h);
        manager.tap("salesTab");
        manager.tap("ordersSheet");
        QVERIFY(manager.rowsOf("endedOrders").isEmpty());
        manager.tap("dayBefore");
        manager.choose("endedOrders", "#1");
        manager.photograph("past-orders");
        manager.tap("openOrder");
        QVERIFY(!manager.find("voidLine"));
        manager.tap("refund");
        manager.fill("amount", "700");
        manager.tap("confirm");
        TIFFIN_READS(manager, "At most 640.50");
        manager.photograph("refund");
        manager.fill("amount", "94.50");
        manager.tap("confirm");
        manager.tap("confirm");
        QVERIFY2(manager.rowsOf("endedOrders").at(0).endsWith("₹94.50 | "),
                 qPrintable(manager.rowsOf("endedOrders").at(0)));
    }

    void theClosingReportIsOnTheScreenAndOnPaper()
    {
        ServedTill town;
        town.edit({.serviceCharge = 10_percent});
        town.addDish("Wine", "1200", 25_percent);
        town.pay(town.dine("2", {town.line("Paneer tikka", 0, 3), town.line("Wine", 0, 90)}));
        const auto order = town.addAcceptedOrder(town.supper(Payment::Paid, OrderKind::Meal));
        town.must(town.staff(), AdjustLine{order, 2});
        town.complete(order);
        town.complete(town.addAcceptedOrder(town.supper(Payment::CashDue)));
        town.seat("1");
        FarScreen far(town, town.keyFor(AccountKind::Manager));
        Host manager(far);
        manager.tap("salesTab");
        manager.tap("billsSheet");
        manager.choose("paidBills", "#1");
        manager.tap("openBill");
        manager.tap("refund");
        manager.fill("amount", "260");
        manager.tap("confirm");
        TIFFIN_READS(manager, "−₹260.00");
        manager.tap("done");
        manager.tap("reportSheet");
        TIFFIN_READS(manager, "Tax at 5%\n₹39.00\n₹26.00\n₹30.50\n₹95.50");
        TIFFIN_READS(manager, "Still open, and not counted: 1 table");
        manager.photograph("closing");

        const auto report = town.must(town.staff(), GetClosingReport{town.restaurant()});
        QStringList paper;
        for (const auto& line : ui::ClosingWords(report).slip("Spice Route", town.view().city()).lines)
            paper << (line.text + u' ' + line.amount).trimmed();
        for (const auto* line :
             {"Dine-in", "Collection", "Tax at 5% ₹95.50", "Refunds −₹260.00", "Value of voids ₹90.00"})
            QVERIFY2(paper.contains(line), qPrintable(paper.join(u'\n')));
    }

    void aManagerOnAnotherMachineSetsTheRestaurantUp()
    {
        ServedTill town;
        FarScreen far(town, town.keyFor(AccountKind::Manager));
        Host manager(far);
        manager.tap("setupTab");
        manager.fill("serviceCharge", "120");
        manager.tap("saveTerms");
        TIFFIN_READS(manager, "Type a percentage");
        manager.fill("serviceCharge", "12.5");
        manager.tap("taxIncluded");
        manager.tap("onStorefront");
        manager.tap("saveTerms");
        QCOMPARE(town.house().serviceCharge, Rate{125'000});
        QVERIFY(town.house().taxIncluded && !town.house().onStorefront);
        manager.photograph("setup-terms");

        manager.tap("hoursSection");
        for (const auto* day : {"day2", "day3", "day4"})
            manager.fill(day, "11:00-14:00, 18:00-22:00");
        manager.fill("day5", "15:00-03:00");
        manager.tap("saveHours");
        QCOMPARE(town.house().openingHours, "Tu-Th 11:00-14:00, 18:00-22:00; Fr 15:00-03:00");
        manager.tap("addHoliday");
        manager.fill("name", "Holi");
        manager.tap("yearly");
        manager.photograph("holiday");
        manager.tap("confirm");
        QCOMPARE(manager.rowsOf("holidays"), QStringList{"Holi | 7 Mar, every year | Closed"});
        manager.photograph("setup-hours");
        manager.fill("openingHours", "Sa 9:00-26:00");
        QCOMPARE(dynamic_cast<QLineEdit&>(manager.widget("day6")).text(), "09:00-02:00");
        manager.fill("openingHours", "Jun-Aug 10:00-20:00");
        QVERIFY(!manager.widget("day6").isEnabled());
        manager.choose("holidays", "Holi");
        manager.tap("removeHoliday");
        manager.tap("confirm");
        QVERIFY(town.house().holidays.empty());

        for (const QString section : {"stations", "printers", "floor"}) {
            manager.tap(section + "Section");
            manager.photograph("setup-" + section);
        }
    }

    void theMenuIsDescribedStockedAndArranged()
    {
        TillTown town;
        Host manager(town);
        chooseDish(manager, "Mango lassi");
        manager.tap("editDish");
        manager.fill("description", "Yoghurt and <b>Alphonso</b> mango");
        manager.tap("counted");
        manager.fill("stock", "12");
        manager.fill("dailyStock", "30");
        manager.photograph("dish");
        manager.tap("confirm");
        QCOMPARE(town.dishRow("Mango lassi").description, "Yoghurt and <b>Alphonso</b> mango");
        QVERIFY(manager.rowsOf("dishList").last().contains("12 of 30 a day"));

        manager.tap("arrangeMenu");
        manager.choose("dishes", "Seekh kebab");
        manager.press(Qt::Key_Up, Qt::AltModifier);
        manager.choose("categories", "Drinks");
        manager.tap("categoriesUp");
        manager.tap("categoriesUp");
        manager.tap("renameCategory");
        manager.fill("name", "To drink");
        manager.tap("confirm");
        QCOMPARE(manager.chosenIn("categories"), "To drink");
        manager.photograph("arrange");
        manager.tap("confirm");
        QVERIFY(manager.rowsOf("dishList").at(0).startsWith("Mango lassi | To drink"));
        QVERIFY(manager.rowsOf("dishList").at(1).startsWith("Seekh kebab"));
    }

    void aWaiterHasNeitherSalesNorSetupNorVoids()
    {
        ServedTill town;
        town.addAcceptedOrder(town.supper());
        FarScreen far(town, town.keyFor(AccountKind::Waiter));
        Host waiter(far);
        QVERIFY(!waiter.find("salesTab") && !waiter.find("setupTab") && !waiter.find("busy"));
        waiter.tap("receipt");
        QCOMPARE(waiter.rowsOf("receiptLines").size(), 2);
        QVERIFY(!waiter.find("voidLine") && !waiter.find("refund"));
    }
};

TIFFIN_TEST(ManagerScreenTest)

} // namespace tiffin::test

#include "manager_screen_test.moc"
