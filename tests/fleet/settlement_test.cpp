#include "core/random.h"
#include "formats/tables/sheet.h"
#include "protocol/directory.h"
#include "protocol/roster.h"
#include "tests/engine/track.h"
#include "tests/fleet/paid_town.h"
#include "tests/support/program.h"

namespace tiffin::test {
namespace {

/// An evening of random work, which keeps its own account of what each courier should come to.
class RandomEvening {
public:
    explicit RandomEvening(std::uint64_t seed) : m_luck(seed) {}

    void step()
    {
        const auto courier = m_luck.pick(couriers);
        const auto what = m_luck.below(6);
        if (what == 0)
            settle(courier);
        else if (what == 1)
            correct(courier);
        else
            makeTrip(courier);
    }

    void settle(CourierId courier)
    {
        if (const auto settlement = town.settleWith(courier))
            paid[courier] += settlement->tally.net().minor;
    }

    PaidTown town;
    std::vector<CourierId> couriers{town.addCourier(0_m), town.addCourier(0_m), town.addCourier(0_m)};
    std::map<CourierId, std::int64_t> due;
    std::map<CourierId, std::int64_t> paid;

private:
    Money someMoney()
    {
        return {1 + static_cast<std::int64_t>(m_luck.below(9999)), town.view().city().currency};
    }

    void correct(CourierId courier)
    {
        const CorrectLedger correction{courier, m_luck.chance(0.5), m_luck.chance(0.5), someMoney(),
                                       "Agreed"};
        town.must(Actor::dispatcher(), correction);
        due[courier] += correction.amount.minor * (correction.cash == correction.deduct ? 1 : -1);
    }

    /// The doors lie along one street, each farther than the last.
    void makeTrip(CourierId courier)
    {
        std::int64_t metres = 0;
        std::int64_t taken = 0;
        std::vector<OrderId> orders;
        for (auto left = 1 + m_luck.below(3); left > 0; --left) {
            metres += 100 * (1 + static_cast<std::int64_t>(m_luck.below(12)));
            orders.push_back(town.addOrder({0, static_cast<double>(metres)},
                                           m_luck.chance(0.4) ? Payment::CashDue : Payment::Paid,
                                           someMoney().toDecimal()));
            if (m_luck.chance(0.3))
                town.must(Actor::dispatcher(), SetBonus{{orders.back()}, someMoney()});
        }
        const auto cancelled = town.addOrder({0, -5000}, Payment::CashDue, "9");
        town.assign({cancelled}, courier);
        town.move(Actor::dispatcher(), cancelled, Status::Cancelled).value();
        town.pickUp(courier, orders);
        for (const auto id : orders) {
            const bool fails = m_luck.chance(0.2);
            town.skip(1s);
            const auto order =
                town.move(Actor::courier(courier), id, fails ? Status::Failed : Status::Delivered).value();
            ++taken;
            due[courier] += order.bonus.minor + (fails ? 0 : town.record(id).receipt.tip.minor) -
                            (!fails && order.payment == Payment::CashDue ? order.total.minor : 0);
        }
        due[courier] += std::max<std::int64_t>(4000, 2000 + 1000 * taken + 800 * metres / 1000);
    }

    Random m_luck;
};

} // namespace

class SettlementTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsSettledIsWhatWasDue_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 4; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void whatIsSettledIsWhatWasDue()
    {
        QFETCH(int, seed);
        RandomEvening evening(static_cast<std::uint64_t>(seed));
        for (int step = 0; step < 24; ++step)
            evening.step();
        QCOMPARE(problemsIn(evening.town), "");
        for (const auto courier : evening.couriers) {
            evening.settle(courier);
            QCOMPARE(evening.paid[courier], evening.due[courier]);
        }
        QCOMPARE(countRows(evening.town, "ledger_entries WHERE settlement_id IS NULL"), 0);
        QCOMPARE(problemsIn(evening.town), "");
    }

    void settlingEndsTheShiftOrDoesNothing()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m, "Ravi");
        QCOMPARE(refusalOf(town.send(Actor::dispatcher(), SettleCourier{ravi, {1}, true})),
                 "There is nothing to settle with Ravi.");
        town.deliver(ravi, {town.addOrder({0, 500})});
        const auto seen = town.balanceOf(ravi).lastEntry;
        const auto carried = town.addOrder({0, 500});
        town.pickUp(ravi, {carried});
        QVERIFY(refusalOf(town.settleWith(ravi, true)).contains("still carries order #2"));
        QVERIFY(town.move(Actor::courier(ravi), carried, Status::Delivered));
        QVERIFY(refusalOf(town.send(Actor::dispatcher(), SettleCourier{ravi, seen, true}))
                    .contains("has changed"));
        QVERIFY(town.view().couriers().at(ravi).onShift);
        QCOMPARE(town.settleWith(ravi, true)->tally.net(), town.money("80"));
        QVERIFY(!town.view().couriers().at(ravi).onShift);
    }

    void twoDispatchersAtOnceMakeOneSettlement()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m, "Ravi");
        Track track(town);
        for (int round = 1; round <= 10; ++round) {
            town.must(Actor::dispatcher(), CorrectLedger{ravi, false, false, town.money("5"), "Fuel"});
            const SettleCourier command{ravi, town.balanceOf(ravi).lastEntry, true};
            const auto replies = track.race({Request::of(Actor::dispatcher("Meera"), command)},
                                            {Request::of(Actor::dispatcher("Omar"), command)});
            QVERIFY(replies[0].has_value() != replies[1].has_value());
            QCOMPARE(refusalOf(replies[replies[0] ? 1 : 0]),
                     QString("%1 was first, and has settled with Ravi.").arg(replies[0] ? "Meera" : "Omar"));
            QCOMPARE(countRows(town, "settlements"), round);
        }
        QCOMPARE(problemsIn(town), "");
    }

    void aReasonThatNamesACustomerIsErasedWithThem()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m);
        const auto order = town.addOrder({0, 500});
        town.deliver(ravi, {order});
        for (const auto* reason : {"Mrs RAO's change", "Rang 98765 43210 twice", "Stairs at Tilak road",
                                   "Extraordinary rain on the road"})
            town.must(Actor::dispatcher(), CorrectLedger{ravi, false, false, town.money("5"), reason});
        const auto settlement = town.settleWith(ravi).value();
        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        QStringList reasons;
        for (const auto& entry : town.must(Actor::dispatcher(), ListEntries{ravi, settlement.id, 4}).items)
            reasons << entry.reason;
        QCOMPARE(reasons,
                 QStringList{"Extraordinary rain on the road"} + QStringList(3, "Erased with a customer"));
        QCOMPARE(problemsIn(town), "");
    }

    void aCorrectionNeedsAReasonWhichStaysOutOfTheLog()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m);
        const auto correct = [&](const QString& amount, const QString& reason) {
            return outcomeOf(
                town.send(Actor::dispatcher(), CorrectLedger{ravi, true, true, town.money(amount), reason}));
        };
        QCOMPARE(correct("5", "  "), "invalid");
        QCOMPARE(correct("0", "Handed in"), "invalid");
        QCOMPARE(correct("5", "Handed in"), "done");
        QCOMPARE(town.ledgerOf(ravi), "cash_correction -5.00");
        QCOMPARE(countRows(town, "events WHERE changes LIKE '%Handed%'") +
                     countRows(town, "requests WHERE reply LIKE '%Handed%'"),
                 0);
    }

    void aRemovedCourierIsStillSettledWith()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m, "Ravi");
        town.deliver(ravi, {town.addOrder({0, 500})});
        town.must(Actor::administrator(), RemoveCourier{ravi});
        QCOMPARE(town.settleWith(ravi, true)->courierName, "Ravi");
        QCOMPARE(problemsIn(town), "");
    }

    void theCheckRecomputesTheSums()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m), zubin = town.addCourier(200_m);
        town.deliver(ravi, {town.addOrder({0, 500})});
        town.deliver(zubin, {town.addOrder({0, 500}, Payment::CashDue)});
        QVERIFY(town.settleWith(ravi));
        connectTo(town)->run("UPDATE ledger_entries SET amount = amount + 1 WHERE kind IN ('trip', 'cash')");
        const auto problems = problemsIn(town);
        for (const auto* part : {"a settlement is not the sum", "balance is not the sum", "the cash booked"})
            QVERIFY2(problems.contains(part), qPrintable(problems));
    }

    void theExportsAddUp()
    {
        PaidTown town;
        const auto ravi = town.addCourier(200_m, "=Ravi, R");
        town.deliver(ravi, {town.addOrder({0, 2000}, Payment::CashDue, "15")});
        town.must(Actor::dispatcher(), CorrectLedger{ravi, false, true, town.money("2.50"), "Lost bag"});
        QVERIFY(town.settleWith(ravi));
        const QTemporaryDir folder;
        const auto exported = [&](const QString& kind, const QString& file, const QString& more = {}) {
            const auto run = runTiffin(folder.path(), QString("export %1 --db \"%2\" --out %3 %4")
                                                          .arg(kind, town.database().location(), file, more));
            if (run.exitCode != 0)
                throw std::runtime_error(run.err.toStdString());
            return formats::readTableFile(folder.filePath(file)).value().sheets.front().rows;
        };
        for (const auto* ending : {".csv", ".xlsx"}) {
            const auto settlements = exported("settlements", QString("s") + ending);
            QCOMPARE(settlements.at(0).text(14), "net");
            QCOMPARE(settlements.at(1).text(2), "=Ravi, R");
            QVERIFY(settlements.at(1).text(4).contains("19:00"));
            QCOMPARE(town.money(settlements.at(1).text(14)), town.money("-229.50"));
            Money net;
            const auto entries = exported("ledger", QString("l") + ending);
            for (const auto& row : entries | std::views::drop(1))
                net += town.money(row.text(10));
            QCOMPARE(net, town.money("-229.50"));
        }
        QCOMPARE(exported("settlements", "later.csv", "--since 2026-03-07").size(), 1U);
    }
};

TIFFIN_TEST(SettlementTest)

} // namespace tiffin::test

#include "settlement_test.moc"
