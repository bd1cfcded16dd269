#include "service/engine.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

class TimersTest : public QObject {
    Q_OBJECT

private slots:
    void anOrderNotAcceptedInFiveMinutesIsCancelled()
    {
        Town town;
        const auto ignored = town.placeOrder(), accepted = town.addAcceptedOrder();
        town.advance(4min + 59s);
        QCOMPARE(town.feed().estimates.at(ignored).attention, Attention::Unaccepted);
        town.advance(1s);
        QCOMPARE(town.record(ignored).moves.back().reason, EndReason::NotAccepted);
        QCOMPARE(town.order(accepted).status, Status::Accepted);
    }

    void aScheduledOrdersTimeOutCountsFromItsStart()
    {
        Town town;
        auto draft = town.draftOrder();
        draft.due = town.now() + 2h;
        const auto order = town.order(town.placeOrder(draft));
        town.restart(std::chrono::floor<Seconds>(order.startAt - town.now()) + 4min);
        QCOMPARE(town.order(order.id).status, Status::Placed);
        town.advance(1min);
        QCOMPARE(town.order(order.id).status, Status::Cancelled);
    }

    void aTimerMissedWhileDownTakesEffectOnce()
    {
        Town town;
        const auto order = town.placeOrder();
        const auto second = town.secondEngine();
        town.restart(1h);
        second->advance();
        QCOMPARE(town.order(order).status, Status::Cancelled);
        QCOMPARE(countRows(town, "events WHERE kind = 'fire_timer'"), 1);
    }

    void keysAreForgottenAfterAWeek()
    {
        Town town;
        const auto first = town.send(Actor::customer(), town.draftOrder(), "key")->id;
        town.restart(6 * 24h);
        QCOMPARE(town.send(Actor::customer(), town.draftOrder(), "key")->id, first);
        town.restart(2 * 24h);
        QVERIFY(town.send(Actor::customer(), town.draftOrder(), "key")->id != first);
    }
};

TIFFIN_TEST(TimersTest)

} // namespace tiffin::test

#include "timers_test.moc"
