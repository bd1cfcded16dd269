#include "tests/counter/host.h"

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
