#include "tests/counter/host.h"

#include <QFileDialog>
#include <QTemporaryDir>

namespace tiffin::test {

class BillScreenTest : public QObject {
    Q_OBJECT

    /// Seat 1 has the tikka and seat 2 the kebab and two lassis, and the roti is for the table.
    template <class AnyTown>
    static std::vector<RoundLine> dinnerIn(const AnyTown& town)
    {
        return {{.dishId = town.dish("Paneer tikka"), .seat = 1},
                {.dishId = town.dish("Seekh kebab"), .seat = 2},
                {.dishId = town.dish("Mango lassi"), .quantity = 2, .seat = 2},
                town.line("Tandoori roti", 0, 2)};
    }

private slots:
    void aWaiterOnAnotherMachineBillsSplitsAndSettles()
    {
        ServedTill town;
        const auto visit = town.seat("2");
        town.addRound(visit, dinnerIn(town));
        FarScreen far(town, town.keyFor(AccountKind::Waiter));
        Host waiter(far);
        waiter.openBill(visit);
        TIFFIN_READS(waiter, "829.50");
        QVERIFY(!waiter.find("comp"));
        waiter.fill("discountRate", "10");
        waiter.fill("serviceRate", "12,5");
        waiter.settle();
        TIFFIN_READS(waiter, "835.43");
        waiter.photograph("bill-preview");
        waiter.tap("makeBill");
        TIFFIN_READS(waiter, "2 × Mango lassi");
        waiter.tap("confirm");
        QVERIFY(!waiter.find("reopen"));

        waiter.tap("splitEqually");
        QCOMPARE(partsOf(*town.view().rows<Bill>().begin()), "417.72 417.71");
        waiter.tap("pay2");
        waiter.fill("received", "500");
        TIFFIN_READS(waiter, "82.29 in change");
        waiter.tap("keepChange");
        waiter.photograph("bill-payment");
        waiter.tap("confirm");
        QVERIFY(!waiter.find("undo2"));
        TIFFIN_READS(waiter, "417.72 to pay");
        waiter.photograph("bill-parts");
        waiter.press(Qt::Key_Return);
        waiter.tap("card");
        waiter.tap("confirm");
        TIFFIN_READS(waiter, "Paid in full");
        waiter.photograph("bill-paid");
        waiter.tap("done");
        QVERIFY(!waiter.dialog());
        QCOMPARE(town.stateOf("2"), "cleaning");
        const auto day = town.must(town.staff(), GetClosingReport{town.restaurant()}).dineIn;
        QCOMPARE(day.cash.amount.toDecimal(), "500.00");
        QCOMPARE(day.card.amount.toDecimal(), "417.72");
    }

    void onlyAManagerDiscountsMoreThanAQuarter()
    {
        ServedTill town;
        const auto make = [&](const QString& table, AccountKind kind, const char* discount) {
            const auto visit = town.dine(table, {town.line("Paneer tikka")});
            return town.post(pathOf("/v1/visits/", visit, "/bill"), {{"discount", discount}},
                             town.keyFor(kind));
        };
        QCOMPARE(make("1", AccountKind::Waiter, "65.01").detail(),
                 "A discount of more than 25% needs a manager.");
        QCOMPARE(town.stateOf("1"), "occupied");
        QCOMPARE(make("2", AccountKind::Waiter, "65.00")["total"].toString(), "204.75");
        QCOMPARE(make("3", AccountKind::Manager, "260.00")["total"].toString(), "0.00");
    }

    void theClosingReportIsSavedAsPdfWhereThereIsNoPrinter()
    {
        TillTown town;
        town.pay(town.dine("2", dinnerIn(town)));
        Host manager(town);
        for (const auto* button : {"salesTab", "printReport"})
            manager.tap(button);
        TIFFIN_READS(manager, "printer");
        manager.tap("saveReport");
        auto* chooser = qobject_cast<QFileDialog*>(manager.dialog());
        QVERIFY(chooser);
        const QTemporaryDir folder;
        QFile saved(folder.filePath("closing.pdf"));
        emit chooser->fileSelected(saved.fileName());
        QVERIFY(saved.open(QIODevice::ReadOnly) && saved.read(4) == "%PDF");
    }

    void aSplitByItemStartsFromTheSeats()
    {
        TillTown town;
        Host waiter(town);
        waiter.openBill(town.dine("2", dinnerIn(town)));
        waiter.tap("makeBill");
        waiter.tap("splitByItem");
        waiter.photograph("bill-by-item");
        waiter.tap("confirm");
        const auto parts = [&] { return partsOf(*town.view().rows<Bill>().begin()); };
        QCOMPARE(parts(), "330.75 498.75");

        waiter.tap("splitByItem");
        waiter.tap("share1_1");
        waiter.tap("confirm");
        TIFFIN_READS(waiter, "Nobody pays for Paneer tikka yet.");
        waiter.tap("share1_1");
        waiter.tap("share3_1");
        waiter.tap("confirm");
        QCOMPARE(parts(), "425.25 404.25");
        waiter.tap("onePayer");
        QCOMPARE(parts(), "829.50");
    }

    void aGuestWithNoDishOfTheirOwnSharesTheTables()
    {
        TillTown town;
        const auto visit = town.dine("2", dinnerIn(town));
        town.must(town.staff(), EditVisit{visit, 5});
        Host waiter(town);
        waiter.openBill(visit);
        for (const auto* button : {"makeBill", "splitByItem"})
            waiter.tap(button);
        waiter.photograph("bill-shared");
        waiter.tap("confirm");
        QCOMPARE(partsOf(*town.view().rows<Bill>().begin()), "296.10 464.10 23.10 23.10 23.10");
    }

    void enterDoesNotBillACourseThatWasNeverFired()
    {
        TillTown town;
        const auto visit = town.seat("2");
        town.addRound(visit, {town.line("Paneer tikka", 1), town.line("Seekh kebab", 2)});
        Host waiter(town);
        waiter.openBill(visit);
        waiter.tap("makeBill");
        TIFFIN_READS(waiter, "Still held, so never cooked");
        waiter.photograph("bill-held");
        waiter.press(Qt::Key_Return);
        waiter.settle();
        QCOMPARE(town.itemsOf(visit), "1 Paneer tikka placed, 1 Seekh kebab held");
    }

    void cashGoesTowardsABillAndAManagerCorrectsTheRest()
    {
        ServedTill town;
        const auto visit = town.dine("2", dinnerIn(town));
        FarScreen far(town, town.keyFor(AccountKind::Manager));
        Host manager(far);
        manager.openBill(visit);
        for (const auto* button : {"makeBill", "pay1"})
            manager.tap(button);
        manager.fill("received", "500");
        manager.tap("confirm");
        TIFFIN_READS(manager, "That is not enough");
        manager.fill("amount", "500");
        manager.photograph("bill-some");
        for (const auto* button : {"confirm", "pay2", "confirm", "correct2", "card"})
            manager.tap(button);
        manager.fill("tip", "20.50");
        manager.photograph("bill-correction");
        manager.tap("confirm");
        TIFFIN_READS(manager, "Card · Tip");
        manager.photograph("bill-corrected");
        const auto day = town.must(town.staff(), GetClosingReport{town.restaurant()}).dineIn;
        QCOMPARE(day.cash.amount.toDecimal(), "500.00");
        QCOMPARE(day.card.amount.toDecimal(), "350.00");
    }

    void aManagerCompsAndReopensAndTheDialogFollowsOthers()
    {
        TillTown town;
        const auto visit = town.dine("2", dinnerIn(town));
        Host manager(town);
        manager.openBill(visit);
        manager.fill("discountRate", "lots");
        manager.tap("makeBill");
        TIFFIN_READS(manager, "Type a percentage");
        manager.fill("discountRate", "");
        manager.tap("makeBill");
        manager.choose("billItems", "2 × Mango lassi");
        manager.tap("comp");
        manager.tap("confirm");
        TIFFIN_READS(manager, "735.00 to pay");
        QVERIFY(manager.rowsOf("billItems").last().contains("Comped"));
        manager.photograph("bill-comped");
        manager.tap("reopen");
        QCOMPARE(town.stateOf("2"), "occupied");

        const auto bill = town.must(town.staff(), SplitBill{town.billOf(visit).id});
        manager.tap("pay1");
        town.must(town.staff(), PayPart{bill.id, bill.version, 1, PaymentMethod::Card});
        manager.tap("confirm");
        TIFFIN_READS(manager, "has already marked part 1 paid");
        manager.tap("cancel");
        manager.tap("undo1");
        TIFFIN_READS(manager, "735.00 to pay");
    }
};

TIFFIN_TEST(BillScreenTest)

} // namespace tiffin::test

#include "bill_screen_test.moc"
