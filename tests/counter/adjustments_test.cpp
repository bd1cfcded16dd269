#include "protocol/interventions.h"
#include "protocol/public_events.h"
#include "protocol/tracking.h"
#include "tests/counter/till_town.h"
#include "tests/engine/track.h"

namespace tiffin::test {

class AdjustmentsTest : public QObject {
    Q_OBJECT

    static QString linesIn(const std::vector<OrderLine>& lines)
    {
        QStringList words;
        for (const auto& line : lines)
            words << QString("%1 %2").arg(line.quantity).arg(line.name);
        return words.join(", ");
    }

    static AdjustLine substitution(TillTown& town, OrderId order, int line, const QString& dish,
                                   bool samePrice = false)
    {
        return {order, line, {}, AdjustLine::Substitute{town.dish(dish), {}, samePrice}};
    }

private slots:
    void aVoidLeavesTheReceiptFrozenAndTheCourierCollectsLess()
    {
        TillTown town;
        const auto order = town.addAcceptedOrder(town.supper(Payment::CashDue, OrderKind::Meal));
        const auto placed = town.order(order).total;
        town.must(town.staff(), AdjustLine{order, 2});

        const auto record = town.record(order);
        QCOMPARE(linesIn(record.lines), "2 Paneer tikka");
        QCOMPARE(linesIn(record.placedLines), "2 Paneer tikka, 1 Mango lassi");
        QCOMPARE(record.placedReceipt.total, placed);
        QCOMPARE(record.order.total, placed - town.money("94.50"));
        QCOMPARE(record.order.itemCount, 2);
        QCOMPARE(town.ticket("Mango lassi").state, TicketState::Voided);
        const auto list = town.must(town.staff(), GetPackingList{order});
        QCOMPARE(list.cashDue, record.order.total);
        QCOMPARE(linesIn(list.lines), "2 Paneer tikka");
        QCOMPARE(town.must(Actor::system(), ReadPublicEvents{}).items.back().type, "order.adjusted");

        QCOMPARE(outcomeOf(town.send(town.staff(), AdjustLine{order, 2})), "not_found");
        QCOMPARE(outcomeOf(town.send(town.staff(), AdjustLine{order, 1})), "conflict");
        QCOMPARE(outcomeOf(town.send(town.staff(), AdjustLine{order, 1, 3})), "invalid");
        QVERIFY(town.work<FinishTickets>("Paneer tikka"));
        QCOMPARE(town.order(order).status, Status::Ready);
        town.complete(order);
        QCOMPARE(town.record(order).paid, record.order.total);
        QCOMPARE(outcomeOf(town.send(town.staff(), AdjustLine{order, 1, 1})), "conflict");
        QCOMPARE(problemsIn(town), "");
    }

    void taxIsWorkedOutAgainOnceForEachRateWithTheDiscount()
    {
        TillTown town;
        auto draft = town.supper();
        draft.lines = std::vector(4, PlaceOrder::Line{town.addDish("Chai", "49.50")});
        const auto chai = town.placeOrder(draft);
        town.must(town.staff(), AdjustLine{chai, 4});
        QCOMPARE(town.record(chai).receipt.tax.toDecimal(), "7.43");

        draft.lines = {{town.addDish("Thali", "209")}, {town.addDish("Wine", "100", 25_percent)}};
        draft.discount = 10_percent;
        const auto thali = town.must(town.staff(), draft).id;
        town.must(town.staff(), AdjustLine{thali, 2});
        QCOMPARE(town.record(thali).receipt.tax.toDecimal(), "9.41");
    }

    void aLineVoidedBeforeAcceptingNeverReachesTheKitchen()
    {
        TillTown town;
        const auto order = town.placeOrder(town.supper());
        town.must(town.staff(), substitution(town, order, 2, "Tandoori roti"));
        town.must(town.staff(), AdjustLine{order, 1, 1});
        QVERIFY(town.view().tickets().empty());
        QVERIFY(town.move(town.staff(), order, Status::Accepted));
        QCOMPARE(town.ticketsOf(order).size(), 2U);
        QCOMPARE(town.ticket("Paneer tikka").quantity, 1);
        QCOMPARE(outcomeOf(town.send(town.staff(), RemoveDish{town.dish("Tandoori roti")})), "conflict");
        QCOMPARE(problemsIn(town), "");
    }

    void aSubstituteTakesItsStockItsTicketAndTheCustomersNote()
    {
        TillTown town;
        town.addDish("Kulfi", "80", 5_percent, 3);
        auto draft = town.supper(Payment::CashDue);
        draft.lines[0].note = "Nut allergy";
        const auto order = town.addAcceptedOrder(draft);
        town.must(town.staff(), substitution(town, order, 1, "Kulfi"));
        const auto record = town.record(order);
        QCOMPARE(linesIn(record.lines), "1 Mango lassi, 2 Kulfi");
        QCOMPARE(record.order.total.toDecimal(), "262.50");
        QCOMPARE(town.dishRow("Kulfi").stock, 1);
        QCOMPARE(town.ticket("Kulfi").lineNumber, record.details.lineNotes.back().lineNumber);
        QCOMPARE(record.details.lineNotes.back().text, "Nut allergy");
        QCOMPARE(countRows(town, "events WHERE changes LIKE '%Nut allergy%'"), 0);

        QCOMPARE(outcomeOf(town.send(town.staff(), substitution(town, order, 3, "Kulfi"))), "sold_out");
        QVERIFY(town.move(town.staff(), order, Status::Cancelled));
        QCOMPARE(town.dishRow("Kulfi").stock, 3);
        QCOMPARE(problemsIn(town), "");
    }

    void stockReturnsOnlyIfItIsUncookedAndReallyThere()
    {
        TillTown town;
        auto draft = town.supper();
        draft.lines = {{town.addDish("Kulfi", "80", 5_percent, 10), 4}};
        const auto order = town.addAcceptedOrder(draft);
        const auto stockAfterVoiding = [&](AdjustmentReason reason) {
            town.must(town.staff(), AdjustLine{order, 1, 1, {}, reason});
            return town.dishRow("Kulfi").stock;
        };
        QCOMPARE(stockAfterVoiding(AdjustmentReason::CustomerRequest), 7);
        QCOMPARE(stockAfterVoiding(AdjustmentReason::OutOfStock), 7);
        QVERIFY(town.work<StartTickets>("Kulfi"));
        QCOMPARE(stockAfterVoiding(AdjustmentReason::CustomerRequest), 7);
        QCOMPARE(town.ticket("Kulfi").quantity, 1);
    }

    void aDearerSubstituteCostsMoreOnlyForCashAndOnlyIfStaffSaySo()
    {
        TillTown town;
        town.addDish("Wine", "400", 25_percent);
        const auto totalAfter = [&](Payment payment, bool samePrice) {
            const auto order = town.addAcceptedOrder(town.supper(payment));
            return town.must(town.staff(), substitution(town, order, 2, "Wine", samePrice)).total.toDecimal();
        };
        QCOMPARE(totalAfter(Payment::CashDue, false), "1046.00");
        QCOMPARE(totalAfter(Payment::CashDue, true), "640.50");
        QCOMPARE(totalAfter(Payment::Paid, false), "640.50");
        QCOMPARE(problemsIn(town), "");
    }

    void aSubstituteHoldsBackAnOrderThatWasReady()
    {
        TillTown town;
        const auto order = town.addReadyOrder(town.supper());
        town.must(town.staff(), substitution(town, order, 2, "Tandoori roti"));
        QVERIFY(town.order(order).recalled);
        QVERIFY(town.work<FinishTickets>("Tandoori roti"));
        QVERIFY(!town.order(order).recalled);
    }

    void sellingOutFindsTheOrdersThatStillWait()
    {
        TillTown town;
        const auto fresh = town.placeOrder(town.supper());
        const auto cooking = town.addAcceptedOrder(town.supper());
        town.addAcceptedOrder(town.supper());
        QVERIFY(town.work<FinishTickets>("Mango lassi"));
        town.addReadyOrder(town.supper());
        const auto waiting = [&] {
            return town.must(town.staff(), ListOrdersWithDish{town.dish("Mango lassi")});
        };
        QCOMPARE(waiting().size(), 2U);
        town.must(town.staff(), AdjustLine{fresh, 2});
        QCOMPARE(waiting().size(), 1U);
        QCOMPARE(waiting().front().orderId, cooking);
    }

    void aPastOrderIsRefundedUpToWhatWasPaid()
    {
        TillTown town;
        const auto order = town.addAcceptedOrder(town.supper());
        town.must(town.staff(), AdjustLine{order, 2});
        QCOMPARE(owedBack(town.record(order)).toDecimal(), "94.50");
        town.complete(order);
        town.restart(std::chrono::days(30));
        const auto refund = [&](const char* amount) {
            return refusalOf(town.send(town.staff(), RefundOrder{order, town.money(amount)}));
        };
        QCOMPARE(refund("94.50"), "done");
        QCOMPARE(owedBack(town.record(order)).minor, 0);
        QCOMPARE(town.order(order).payment, Payment::Paid);
        QCOMPARE(refund("0"), "A refund needs an amount.");
        QCOMPARE(refund("546.01"), "At most 546.00 INR of what was paid is left to refund.");
        QCOMPARE(refund("546"), "done");
        QCOMPARE(town.order(order).payment, Payment::Refunded);
        QCOMPARE(refund("0.01"), "All that was paid has already been refunded.");
        QVERIFY(town.view().orders().empty());
        QCOMPARE(town.must(Actor::system(), ReadPublicEvents{}).items.back().type, "order.refunded");
        QCOMPARE(problemsIn(town), "");
    }

    void cashIsRefundedOnlyOnceItHasBeenPaid()
    {
        TillTown town;
        const auto order = town.addAcceptedOrder(town.supper(Payment::CashDue, OrderKind::Meal));
        const RefundOrder all{order, town.order(order).total};
        QCOMPARE(refusalOf(town.send(town.staff(), all)),
                 "Nothing has been paid, so nothing can be refunded.");
        town.complete(order);
        QCOMPARE(outcomeOf(town.send(Actor::restaurant(town.addRestaurant("Dosa Corner", {})), all)),
                 "forbidden");
        town.must(Actor::dispatcher(), all);
        QCOMPARE(town.record(order).paid, all.amount);
        QCOMPARE(problemsIn(town), "");
    }

    void anOrderThatIsSentAgainTakesItsPaymentWithIt()
    {
        TillTown town;
        const auto failed = town.addAcceptedOrder(town.supper(Payment::Paid, OrderKind::Meal));
        town.must(town.staff(), substitution(town, failed, 1, "Seekh kebab"));
        town.assign({failed}, town.addCourier(0_m));
        QVERIFY(town.move(Actor::dispatcher(), failed, Status::PickedUp));
        QVERIFY(town.move(Actor::dispatcher(), failed, Status::Failed));
        const auto paid = town.record(failed).paid;
        QCOMPARE(owedBack(town.record(failed)), paid);

        const auto again = town.must(Actor::dispatcher(), ResendOrder{failed}).id;
        QCOMPARE(owedBack(town.record(failed)).toDecimal(), "42.00");
        QCOMPARE(outcomeOf(town.send(town.staff(), RefundOrder{failed, town.money("42.01")})), "conflict");
        town.must(town.staff(), substitution(town, again, 2, "Tandoori roti"));
        QCOMPARE(town.ticket("Tandoori roti").lineNumber, 4);
        town.complete(again);
        QCOMPARE(town.must(town.staff(), GetClosingReport{town.restaurant()}).all.taken(), paid);
        QCOMPARE(problemsIn(town), "");
    }

    void twoManagersAtOnceVoidAndRefundOnce()
    {
        TillTown town;
        Track track(town);
        for (int round = 0; round < 10; ++round) {
            const auto order = town.addAcceptedOrder(town.supper());
            const auto voiding = Request::of(
                town.staff(), AdjustLine{.orderId = order, .lineNumber = 1, .quantity = 1, .adjustments = 0});
            QCOMPARE(tally(track.race({voiding}, {voiding})), "done stale");
            const auto refunding = Request::of(town.staff(), RefundOrder{order, town.money("400")});
            QCOMPARE(tally(track.race({refunding}, {refunding})), "conflict done");
        }
        QCOMPARE(problemsIn(town), "");
        connectTo(town)->run("UPDATE order_adjustments SET quantity = 2 WHERE id = 1", {});
        QVERIFY(problemsIn(town).contains("adjustments do not fit"));
    }
};

TIFFIN_TEST(AdjustmentsTest)

} // namespace tiffin::test

#include "adjustments_test.moc"
