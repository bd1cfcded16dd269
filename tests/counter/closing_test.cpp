#include "hours/business_day.h"
#include "tests/counter/till_town.h"

namespace tiffin::test {

class ClosingTest : public QObject {
    Q_OBJECT

    static ClosingReport reportOf(TillTown& town, const QString& day = {})
    {
        return town.must(town.staff(), GetClosingReport{town.restaurant(), day});
    }

    static QString spelled(const CountedSum& sum)
    {
        return QString("%1 for %2").arg(sum.count).arg(sum.amount.toDecimal());
    }

    static bool balances(const Takings& day)
    {
        const auto total = day.sales.amount - day.discounts + day.serviceCharges + day.deliveryFees +
                           day.packagingFees + day.taxAdded + day.tips;
        return total == day.total && total + day.unsupplied == day.taken();
    }

private slots:
    void theDiningRoomsDayIsTotalled()
    {
        TillTown town;
        town.edit({.serviceCharge = 10_percent});
        town.addDish("Wine", "100", 25_percent);
        const auto visit =
            town.dine("2", {town.line("Paneer tikka"), town.line("Wine", 0, 2), town.line("Mango lassi")});
        town.must(town.staff(), CompItem{town.visit(visit).items.back().id, ItemReason::LongWait});
        town.must(town.staff(),
                  CancelItem{visit, town.addRound(visit, {town.line("Tandoori roti", 0, 2)}).at(0).id});
        town.must(town.staff(), ReopenBill{town.billOf(visit).id});
        auto bill = town.must(town.staff(), MakeBill{.visitId = visit, .discountRate = 10_percent});
        bill = town.must(town.staff(), SplitBill{bill.id});
        town.must(town.staff(), PayPart{bill.id, bill.version, 1, PaymentMethod::Card, town.money("20")});
        town.must(town.staff(), PayPart{bill.id, bill.version, 2});
        town.must(town.staff(), RefundBill{bill.id, town.money("30")});
        town.billOf(town.dine("1", {town.line("Seekh kebab")}));

        const auto report = reportOf(town);
        const auto& day = report.dineIn;
        QCOMPARE(spelled(day.sales), "1 for 460.00");
        QCOMPARE(day.discounts.toDecimal(), "46.00");
        QCOMPARE(day.serviceCharges.toDecimal(), "41.40");
        QCOMPARE(day.taxes.at(0).tax.toDecimal(), "11.70");
        QCOMPARE(day.taxes.at(1).base.toDecimal(), "180.00");
        QCOMPARE(spelled(day.card), "1 for 276.05");
        QCOMPARE(spelled(day.cash), "1 for 256.05");
        QCOMPARE(spelled(day.voids), "2 for 110.00");
        QCOMPARE(spelled(day.comps), "1 for 90.00");
        QCOMPARE(spelled(day.refunds), "1 for 30.00");
        QCOMPARE(report.openVisits, 1);
        QVERIFY(balances(day));
        QCOMPARE(town.must(town.staff(), ListPaidBills{town.restaurant()}).items.at(0).refunded.toDecimal(),
                 "30.00");
    }

    void ordersAreTotalledAndAVoidThatIsRefundedCountsOnce()
    {
        TillTown town;
        const auto voided = town.addAcceptedOrder(town.supper());
        town.must(town.staff(), AdjustLine{voided, 2});
        town.must(town.staff(), RefundOrder{voided, town.money("94.50")});
        town.complete(voided);
        QVERIFY(town.move(town.staff(), town.placeOrder(town.supper(Payment::CashDue)), Status::Rejected));
        town.edit({.taxIncluded = true});
        auto draft = town.supper(Payment::CashDue, OrderKind::Meal);
        draft.tip = town.money("15");
        const auto delivered = town.addAcceptedOrder(draft);
        town.complete(delivered);
        town.must(town.staff(), RefundOrder{delivered, town.order(delivered).total});
        town.placeOrder();

        const auto report = reportOf(town);
        QCOMPARE(spelled(report.collection.sales), "1 for 520.00");
        QCOMPARE((report.collection.taken() - report.collection.refunds.amount).toDecimal(), "546.00");
        QCOMPARE(spelled(report.collection.voids), "1 for 90.00");
        QCOMPARE(spelled(report.collection.cancelled), "1 for 610.00");
        QCOMPARE(report.delivery.cash.amount, town.order(delivered).total);
        QCOMPARE(report.delivery.taxes.at(0).base.toDecimal(), "580.95");
        QCOMPARE(report.all.taxes.at(0).tax.toDecimal(), "55.05");
        QCOMPARE(report.all.taxAdded.toDecimal(), "26.00");
        QCOMPARE(report.openOrders, 1);
        QVERIFY(balances(report.delivery) && balances(report.collection) && balances(report.all));
    }

    void aLateEveningIsOneDayAndARefundCountsWhenItIsGiven()
    {
        TillTown town;
        const auto order = town.addAcceptedOrder(town.supper());
        town.skip(6h);
        town.complete(order);
        QCOMPARE(reportOf(town).day, "2026-03-06");
        town.skip(3h);
        town.must(town.staff(), RefundOrder{order, town.money("10")});
        QCOMPARE(reportOf(town).all.sales.count, 0);
        QCOMPARE(reportOf(town).all.refunds.count, 1);
        QCOMPARE(reportOf(town, "2026-03-06").all.sales.count, 1);
        QCOMPARE(reportOf(town, "2026-03-06").all.refunds.count, 0);
        town.edit({.dayStartsAt = 0s});
        QCOMPARE(reportOf(town).all.sales.count, 1);
        for (const auto* day : {"yesterday", "2026-02-30", "2026-03-06T10:00"})
            QCOMPARE(outcomeOf(town.send(town.staff(), GetClosingReport{town.restaurant(), day})), "invalid");
    }

    void endedOrdersPageByKey()
    {
        TillTown town;
        for (int count = 0; count < 3; ++count)
            QVERIFY(town.move(town.staff(), town.placeOrder(town.supper()), Status::Rejected));
        const auto first = town.must(town.staff(), ListEndedOrders{town.restaurant(), {}, 2});
        QCOMPARE(first.items.at(0).order.number, 3);
        QCOMPARE(first.items.at(0).owed.toDecimal(), "640.50");
        const auto rest = town.must(town.staff(), ListEndedOrders{town.restaurant(), {}, 2, first.next});
        QCOMPARE(rest.items.size(), 1U);
        QVERIFY(!rest.next);
    }

    void businessDaysMeetAcrossClockChanges()
    {
        const City berlin{.timeZone = "Europe/Berlin"};
        for (const Seconds start : {0min, 150min, 240min, 1439min}) {
            const Restaurant restaurant{.dayStartsAt = start};
            for (const auto first : {QDate(2026, 3, 27), QDate(2026, 10, 23)}) {
                auto day = hours::businessDayOn(first, restaurant, berlin);
                for (auto time = day.from; day.date < first.addDays(4); time += 1min) {
                    const auto found = hours::businessDayAt(time, restaurant, berlin);
                    QVERIFY(found.from <= time && time < found.until);
                    QVERIFY(found.date == day.date ||
                            (found.from == day.until && found.date == day.date.addDays(1)));
                    day = found;
                    time += 9min;
                }
            }
        }
        const auto longest = hours::businessDayOn({2026, 10, 24}, {}, berlin);
        QVERIFY(longest.until - longest.from == 25h);
    }
};

TIFFIN_TEST(ClosingTest)

} // namespace tiffin::test

#include "closing_test.moc"
