#include "tests/counter/till_town.h"
#include "tests/engine/track.h"

namespace tiffin::test {

class BillsTest : public QObject {
    Q_OBJECT

private slots:
    void aBillCoversEveryRoundAndNoCancelledItem()
    {
        TillTown town;
        town.addDish("Raita", "70");
        const auto visit = town.seat("2");
        town.addRound(visit,
                      {town.line("Paneer tikka"), town.line("Seekh kebab"), town.line("Mango lassi", 0, 2)});
        const auto second = town.addRound(visit, {town.line("Tandoori roti", 0, 2), town.line("Raita")});
        town.must(town.staff(), CancelItem{visit, second.back().id});

        QCOMPARE(refusalOf(town.send(town.staff(), MakeBill{visit})),
                 "Paneer tikka has not been served. Serve or cancel it first.");
        const auto preview = town.must(town.staff(), PreviewBill{visit});
        const auto bill = town.must(town.staff(), MakeBill{.visitId = visit, .serveRest = true});
        QCOMPARE(bill.subtotal.toDecimal(), "790.00");
        QCOMPARE(bill.total.toDecimal(), "829.50");
        QCOMPARE(preview.bill.total, bill.total);
        QCOMPARE(town.must(town.staff(), GetBill{bill.id}).items.size(), 4U);
        QCOMPARE(town.stateOf("2"), "billing");
        QCOMPARE(outcomeOf(town.send(town.staff(), MakeBill{visit})), "conflict");
        QCOMPARE(problemsIn(town), "");
    }

    void taxIsRoundedOnceAfterTheDiscount()
    {
        TillTown town;
        town.addDish("Thali", "209");
        town.addDish("Chai", "49.50");
        town.addDish("Mint", "2.30", {});
        const auto make = [&](const QString& table, std::vector<RoundLine> lines, Rate discount) {
            return town.must(town.staff(), MakeBill{.visitId = town.dine(table, std::move(lines)),
                                                    .discountRate = discount});
        };
        QCOMPARE(make("1", {town.line("Thali")}, 10_percent).tax.toDecimal(), "9.41");
        QCOMPARE(make("2", std::vector(3, town.line("Chai")), {}).tax.toDecimal(), "7.43");
        const auto mint = make("3", {town.line("Mint")}, 5_percent);
        QCOMPARE(mint.total.toDecimal(), "2.18");
        QCOMPARE(mint.taxes.at(0).base, mint.total);
        QCOMPARE(partsOf(town.must(town.staff(),
                                   SplitBill{.billId = mint.id,
                                             .split = SplitKind::ByItem,
                                             .payers = {{{{town.visit(mint.visitId).items.at(0).id}}}}})),
                 "2.18");
    }

    void aHundredPaidInThreePartsClosesTheTableAtZero()
    {
        TillTown town;
        town.addDish("Platter", "100", {});
        auto bill = town.billOf(town.dine("2", {town.line("Platter")}));
        bill = town.must(town.staff(), SplitBill{.billId = bill.id, .ways = 3});
        QCOMPARE(partsOf(bill), "33.34 33.33 33.33");
        town.must(town.staff(), PayPart{bill.id, bill.version, 2, PaymentMethod::Card, town.money("5")});
        town.restart();
        QCOMPARE(outstanding(town.must(town.staff(), PayPart{bill.id, bill.version, 1})).toDecimal(),
                 "33.33");
        QCOMPARE(town.stateOf("2"), "billing");
        bill = town.must(town.staff(), PayPart{bill.id, bill.version, 3, PaymentMethod::Other});
        QCOMPARE(outstanding(bill).toDecimal(), "0.00");
        QCOMPARE(bill.state, BillState::Paid);
        QCOMPARE(tipsOn(bill).toDecimal(), "5.00");
        QCOMPARE(town.stateOf("2"), "cleaning");
        QVERIFY(town.view().rows<Bill>().empty() && town.view().rows<Visit>().empty());
        QCOMPARE(problemsIn(town), "");
    }

    void aPartIsPaidSomeInCashAndTheRestByCard()
    {
        TillTown town;
        town.addDish("Platter", "100", {});
        auto bill =
            town.must(town.staff(), SplitBill{town.billOf(town.dine("2", {town.line("Platter")})).id});
        const auto payCash = [&](const char* amount) {
            return town.send(
                town.staff(),
                PayPart{.billId = bill.id, .version = bill.version, .amount = town.money(amount)});
        };
        for (const auto* amount : {"0", "-1", "50.01"})
            QCOMPARE(outcomeOf(payCash(amount)), "invalid");
        QCOMPARE(partsOf(payCash("20").value()), "20.00 50.00 30.00");
        QCOMPARE(outcomeOf(payCash("20")), "stale");
        bill = town.billNow(bill.id);
        for (const int part : {2, 3})
            town.must(town.staff(), PayPart{bill.id, bill.version, part, PaymentMethod::Card});

        QCOMPARE(town.stateOf("2"), "cleaning");
        const auto day = town.must(town.staff(), GetClosingReport{town.restaurant()}).dineIn;
        QCOMPARE(day.cash.amount.toDecimal(), "20.00");
        QCOMPARE(day.card.amount.toDecimal(), "80.00");
        QCOMPARE(problemsIn(town), "");
    }

    void aPaidBillsMethodAndTipAreCorrected()
    {
        TillTown town;
        const auto bill = town.billOf(town.dine("2", {town.line("Paneer tikka")}));
        const auto correct = [&](const Actor& manager, const char* tip) {
            return outcomeOf(
                town.send(manager, CorrectPayment{bill.id, 1, PaymentMethod::Card, town.money(tip)}));
        };
        QCOMPARE(correct(town.staff(), "27"), "conflict");
        town.must(town.staff(), PayPart{bill.id});
        QCOMPARE(correct(Actor::restaurant(town.addRestaurant("Dosa Corner", {})), "27"), "not_found");
        QCOMPARE(correct(town.staff(), "-1"), "invalid");
        QCOMPARE(correct(town.staff(), "27"), "done");
        const auto day = town.must(town.staff(), GetClosingReport{town.restaurant()}).dineIn;
        QCOMPARE(day.cash.amount.minor, 0);
        QCOMPARE(day.card.amount.toDecimal(), "300.00");

        town.must(town.staff(), RefundBill{bill.id, town.money("290")});
        QCOMPARE(correct(town.staff(), "16.99"), "conflict");
        QCOMPARE(correct(town.staff(), "17"), "done");
        QCOMPARE(problemsIn(town), "");
    }

    void theServiceChargeFollowsTheDiscountAndCarriesNoTax()
    {
        TillTown town;
        town.edit({.serviceCharge = 10_percent});
        const auto visit = town.dine("2", {town.line("Paneer tikka")});
        const auto preview = [&](PreviewBill terms) { return town.send(town.staff(), terms); };
        const auto bill = preview({visit, {}, town.money("60")})->bill;
        QCOMPARE(bill.serviceCharge.toDecimal(), "20.00");
        QCOMPARE(bill.total.toDecimal(), "230.00");
        QCOMPARE(preview({visit, {}, {}, Rate()})->bill.total.toDecimal(), "273.00");
        QCOMPARE(refusalOf(preview({visit, {}, town.money("260.01")})),
                 "The discount is more than the dishes cost.");
        QCOMPARE(outcomeOf(preview({visit, 5_percent, town.money("1")})), "invalid");
        town.edit({.taxIncluded = true});
        QCOMPARE(preview({visit})->bill.total.toDecimal(), "286.00");
        QCOMPARE(preview({visit})->bill.tax.toDecimal(), "12.38");
    }

    void aSplitByItemGivesEachDishItsOwnTaxAndSharesTheBread()
    {
        TillTown town;
        town.addDish("Wine", "100", 25_percent);
        const auto visit =
            town.dine("2", {town.line("Seekh kebab"), town.line("Wine"), town.line("Tandoori roti", 0, 3)});
        const auto items = town.visit(visit).items;
        SplitBill how{.billId = town.billOf(visit).id, .split = SplitKind::ByItem};
        how.payers = {{{{items[0].id}}}, {{{items[1].id}}}};
        QCOMPARE(refusalOf(town.send(town.staff(), how)), "Nobody pays for Tandoori roti yet.");
        how.payers[0].items.push_back({items[2].id, 2});
        how.payers[1].items.push_back({items[2].id, 1});
        QCOMPARE(partsOf(town.must(town.staff(), how)), "367.50 182.75");
        QCOMPARE(outcomeOf(town.send(town.staff(), how)), "stale");

        how.version = 2;
        town.must(town.staff(), PayPart{how.billId, 2, 2});
        QCOMPARE(outcomeOf(town.send(town.staff(), how)), "conflict");
        QCOMPARE(partsOf(town.must(town.staff(), SplitBill{.billId = how.billId, .version = 2})),
                 "182.75 183.75 183.75");
        QCOMPARE(outcomeOf(town.send(town.staff(), PayPart{how.billId, 2, 1})), "stale");
        for (const int ways : {0, -1, 50})
            QCOMPARE(outcomeOf(town.send(town.staff(),
                                         SplitBill{.billId = how.billId, .version = 3, .ways = ways})),
                     "invalid");
        for (const int part : {0, 4})
            QCOMPARE(outcomeOf(town.send(town.staff(), PayPart{how.billId, 3, part})), "not_found");
    }

    void aDishAddedMeanwhileIsNotBilledUnseen()
    {
        TillTown town;
        const auto visit = town.dine("2", {town.line("Paneer tikka")});
        const auto seen = town.must(town.staff(), PreviewBill{visit}).visit.version;
        town.addRound(visit, {town.line("Mango lassi")});
        QCOMPARE(outcomeOf(
                     town.send(town.staff(), MakeBill{.visitId = visit, .version = seen, .serveRest = true})),
                 "stale");
        QCOMPARE(town.itemsOf(visit), "1 Paneer tikka served, 1 Mango lassi placed");
        QCOMPARE(outcomeOf(town.send(town.staff(), MakeBill{town.seat("1")})), "conflict");
    }

    void compingOnePortionMakesTheBillAfreshOnItsTerms()
    {
        TillTown town;
        const auto visit = town.dine("2", {town.line("Paneer tikka", 0, 2)});
        const auto tikka = town.visit(visit).items.at(0).id;
        const auto lassi = town.addRound(visit, {town.line("Mango lassi")}).at(0).id;
        QCOMPARE(outcomeOf(town.send(town.staff(), CompItem{lassi, ItemReason::Quality})), "conflict");
        const auto first = town.must(
            town.staff(), MakeBill{.visitId = visit, .discountRate = 10_percent, .serveRest = true});
        town.must(town.staff(), CompItem{tikka, ItemReason::Quality, 1});

        const auto bill = *town.view().rows<Bill>().begin();
        QCOMPARE(bill.comped.toDecimal(), "260.00");
        QCOMPARE(bill.total.toDecimal(), "330.75");
        QCOMPARE(town.visit(visit).items.back().reason, ItemReason::Quality);
        QCOMPARE(outcomeOf(town.send(town.staff(), PayPart{first.id})), "stale");
        QVERIFY(town.view().tickets().empty());
        town.must(town.staff(), CompItem{town.visit(visit).items.back().id});
        QCOMPARE(town.view().rows<Bill>().begin()->total, first.total);
        QCOMPARE(problemsIn(town), "");
    }

    void aBillThatIsAllCompedStillClosesItsTable()
    {
        TillTown town;
        const auto visit = town.dine("2", {town.line("Paneer tikka")});
        town.must(town.staff(), CompItem{town.visit(visit).items.at(0).id, ItemReason::Goodwill});
        QCOMPARE(partsOf(town.pay(visit)), "0.00");
        QCOMPARE(town.stateOf("2"), "cleaning");
    }

    void onlyAnUnpaidBillIsReopened()
    {
        TillTown town;
        const auto visit = town.dine("2", {town.line("Paneer tikka")});
        const auto bill = town.must(town.staff(), SplitBill{town.billOf(visit).id});
        QCOMPARE(outcomeOf(town.send(town.staff(), AddRound{visit, {town.line("Mango lassi")}})), "conflict");
        town.must(town.staff(), PayPart{bill.id, bill.version, 1, PaymentMethod::Card, town.money("9")});
        QCOMPARE(refusalOf(town.send(town.staff(), ReopenBill{bill.id})),
                 "Part of this bill is paid. Undo its payments first.");
        QCOMPARE(
            outcomeOf(town.send(town.staff(), CompItem{town.visit(visit).items.at(0).id, ItemReason::Other})),
            "conflict");
        QCOMPARE(tipsOn(town.must(town.staff(), UndoPayment{bill.id, bill.version, 1})).minor, 0);
        town.must(town.staff(), ReopenBill{bill.id});
        QCOMPARE(town.stateOf("2"), "occupied");

        town.addRound(visit, {town.line("Mango lassi")});
        const auto paid = town.pay(visit);
        QCOMPARE(paid.total.toDecimal(), "367.50");
        QCOMPARE(refusalOf(town.send(town.staff(), ReopenBill{paid.id})), "This bill has already been paid.");
        QCOMPARE(problemsIn(town), "");
    }

    void aPaidBillIsRefundedUpToWhatWasPaid()
    {
        TillTown town;
        const auto bill = town.billOf(town.dine("2", {town.line("Paneer tikka")}));
        const auto refund = [&](const char* amount) {
            return outcomeOf(town.send(town.staff(), RefundBill{bill.id, town.money(amount)}));
        };
        QCOMPARE(refund("1"), "conflict");
        town.must(town.staff(), PayPart{bill.id, 1, 1, PaymentMethod::Card, town.money("27")});
        QCOMPARE(refund("200"), "done");
        QCOMPARE(refund("100.01"), "conflict");
        QCOMPARE(refund("100"), "done");
        QCOMPARE(problemsIn(town), "");
    }

    void anotherRestaurantSeesNoBill()
    {
        TillTown town;
        const auto visit = town.dine("2", {town.line("Paneer tikka")});
        const auto bill = town.billOf(visit).id;
        const auto rival = Actor::restaurant(town.addRestaurant("Dosa Corner", {}));
        QCOMPARE(outcomeOf(town.send(rival, GetBill{bill})), "not_found");
        QCOMPARE(outcomeOf(town.send(rival, PayPart{bill})), "not_found");
        QVERIFY(!town.send(rival, PreviewBill{visit}));
        QVERIFY(!town.send(rival, CompItem{town.visit(visit).items.at(0).id, ItemReason::Other}));
        QCOMPARE(outcomeOf(town.send(rival, GetClosingReport{town.restaurant()})), "forbidden");
    }

    void ofTwoWaitersPayingOnePartOneWins()
    {
        TillTown town;
        Track track(town);
        auto asha = town.staff();
        auto ben = town.staff();
        asha.name = "Asha";
        ben.name = "Ben";
        for (int round = 0; round < 10; ++round) {
            const auto bill = town.must(
                town.staff(),
                SplitBill{.billId = town.billOf(town.dine("2", {town.line("Paneer tikka")})).id, .ways = 3});
            const auto paying = [&](const Actor& waiter, int part) {
                return Request::of(
                    waiter, PayPart{bill.id, bill.version, part, PaymentMethod::Cash, town.money("1")});
            };
            const auto replies = track.race({paying(asha, 1)}, {paying(ben, 1)});
            QCOMPARE(tally(replies), "conflict done");
            QCOMPARE(refusalOf(replies[replies[0] ? 1 : 0]),
                     (replies[0] ? asha : ben).name + " has already marked part 1 paid.");
            QCOMPARE(tally(track.race({paying(asha, 2)}, {paying(ben, 3)})), "done done");
            QCOMPARE(tipsOn(town.billNow(bill.id)).toDecimal(), "3.00");
            QCOMPARE(town.stateOf("2"), "cleaning");
            town.must(town.staff(), MarkTableReady{town.table("2").id});
        }
        QCOMPARE(problemsIn(town), "");
    }

    void theCheckFindsABillThatDoesNotAddUp()
    {
        TillTown town;
        town.pay(town.dine("2", {town.line("Paneer tikka")}));
        connectTo(town)->run("UPDATE bills SET total = total + 1", {});
        QVERIFY(problemsIn(town).contains("a bill does not add up"));
    }
};

TIFFIN_TEST(BillsTest)

} // namespace tiffin::test

#include "bills_test.moc"
