#include "tests/engine/expect.h"

namespace tiffin::test {

class ClockSetBackTest : public QObject {
    Q_OBJECT

private slots:
    void anOrderThatNobodyAcceptsIsStillCancelledOnTime()
    {
        Town town;
        town.skip(-1h);
        const auto order = town.placeOrder();
        town.advance(5min - 1s);
        QCOMPARE(town.order(order).status, Status::Placed);
        town.advance(1s);
        QCOMPARE(town.order(order).status, Status::Cancelled);
    }

    void aCourierIsStillWhereTheirPhoneSays()
    {
        Town town;
        const auto ravi = town.addCourier(100_m);
        town.skip(-1h);
        QCOMPARE(town.feed().positions.at(ravi).takenAt, town.now());
    }

    void aSilentCourierDoesNotSeemJustHeardFrom()
    {
        Town town;
        town.silence(town.addCourier(100_m));
        town.skip(-1h);
        const auto order = town.addReadyOrder();
        town.advance(20s);
        QCOMPARE(town.offeredTo(order), CourierId());
    }
};

TIFFIN_TEST(ClockSetBackTest)

} // namespace tiffin::test

#include "clock_set_back_test.moc"
