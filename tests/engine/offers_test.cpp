#include "tests/engine/expect.h"

namespace tiffin::test {

class OffersTest : public QObject {
    Q_OBJECT

private slots:
    void lapsedOfferGoesToAnotherCourier()
    {
        Town town;
        const auto near = town.addCourier(200_m), far = town.addCourier(900_m);
        const auto order = town.addReadyOrder();
        town.advance(15s);
        QCOMPARE(town.offeredTo(order), near);
        town.advance(45s);
        QCOMPARE(town.offeredTo(order), far);
    }

    void aRefusalIsRememberedOverARestart()
    {
        Town town;
        const auto near = town.addCourier(200_m), far = town.addCourier(900_m);
        const auto order = town.addReadyOrder();
        town.advance(15s);
        QVERIFY(town.answer(near, false));
        town.restart(1s);
        town.advance(15s);
        QCOMPARE(town.offeredTo(order), far);
    }

    void acceptingAtTheDeadlineLoses()
    {
        Town town;
        const auto ravi = town.addCourier(200_m);
        town.addReadyOrder();
        town.advance(15s);
        const auto offer = *town.view().offers().begin();
        town.advance(30s);
        QCOMPARE(town.now(), offer.deadline);
        QCOMPARE(refusalOf(town.send(Actor::courier(ravi), AnswerOffer{offer.id, true})),
                 "This offer has lapsed.");
    }

    void anOrderIsOfferedOnlyAsItsFoodComesDue()
    {
        Town town;
        town.addCourier(600_m);
        const auto order = town.addAcceptedOrder();
        town.advance(8min);
        QCOMPARE(countRows(town, "offers"), 0);
        town.advance(5min);
        QVERIFY(town.order(order).version > 1);
    }

    void afterThreeFailedOffersTheFirstToGrabWins()
    {
        Town town;
        const auto order = town.addReadyOrder();
        for (int offer = 0; offer < 3; ++offer) {
            const auto courier = town.addCourier(100_m);
            QCOMPARE(outcomeOf(town.send(Actor::courier(courier), GrabOrder{order})), "conflict");
            town.advance(15s);
            QVERIFY(town.answer(courier, false));
        }
        QVERIFY(town.order(order).pooled);
        const auto distant = town.addCourier(3500_m), first = town.addCourier(900_m, "Neha"),
                   second = town.addCourier(50_m);
        QCOMPARE(outcomeOf(town.send(Actor::courier(distant), GrabOrder{order})), "forbidden");
        QVERIFY(town.send(Actor::courier(first), GrabOrder{order}));
        QCOMPARE(refusalOf(town.send(Actor::courier(second), GrabOrder{order})),
                 "Neha was first, and has taken order 1.");
        QCOMPARE(problemsIn(town), "");
    }

    void anOrderWithNobodyOnShiftEscalatesAndIsOfferedOnTheNextTick()
    {
        Town town({.escalationBonus = {2000, *Currency::fromCode(u"INR")}});
        const auto order = town.addReadyOrder();
        town.advance(5min);
        QCOMPARE(town.order(order).escalation, Escalation::WiderRadius);
        QCOMPARE(town.feed().estimates.at(order).attention, Attention::NoCourier);
        town.advance(5min);
        QCOMPARE(town.order(order).escalation, Escalation::SupplyMeasures);
        const auto ravi = town.addCourier(500_m);
        town.advance(15s);
        QCOMPARE(town.offeredTo(order), ravi);
        QCOMPARE(town.view().offers().begin()->bonus.toDecimal(), "20.00");
    }

    void aSilentCourierIsNoCandidate()
    {
        Town town;
        const auto near = town.addCourier(100_m), far = town.addCourier(1500_m);
        town.silence(near);
        town.advance(2min);
        const auto order = town.addReadyOrder();
        town.advance(15s);
        QCOMPARE(town.offeredTo(order), far);
    }

    void aCourierSilentForFiveMinutesLosesWhatThePlannerGaveThem()
    {
        Town town(withoutOffers());
        const auto near = town.addCourier(100_m), far = town.addCourier(1500_m);
        const auto planned = town.addReadyOrder();
        town.advance(15s);
        const auto pinned = town.addReadyOrder();
        town.assign({pinned}, near);
        town.silence(near);
        town.advance(4min);
        QCOMPARE(town.order(planned).courierId, near);
        town.advance(75s);
        QCOMPARE(town.order(planned).courierId, far);
        QCOMPARE(town.order(pinned).courierId, near);
    }

    void endingAShiftReturnsWhatIsNotInTheBag()
    {
        Town town(withoutOffers());
        const auto ravi = town.addCourier(0_m);
        const auto carried = town.addReadyOrder(), waiting = town.addReadyOrder();
        town.assign({carried, waiting}, ravi);
        QVERIFY(town.move(Actor::courier(ravi), carried, Status::PickedUp));
        town.must(Actor::courier(ravi), EndShift{ravi});
        const auto meera = town.addCourier(300_m);
        town.advance(15s);
        QCOMPARE(town.order(waiting).courierId, meera);
        QVERIFY(town.move(Actor::courier(ravi), carried, Status::Delivered));
        QCOMPARE(problemsIn(town), "");
    }

    void eachDecisionIsStoredWithItsReasons()
    {
        Town town;
        const auto near = town.addCourier(200_m), far = town.addCourier(900_m);
        const auto order = town.addReadyOrder();
        town.advance(15s);
        town.restart();
        const auto decision = town.must(Actor::dispatcher(), GetDispatchHistory{order}).decisions.at(0);
        QCOMPARE(decision.courierId, near);
        QCOMPARE(decision.reasons.runnersUp.at(0).courierId, far);
        QVERIFY(decision.reasons.cost() < decision.reasons.runnersUp[0].cost);
    }
};

TIFFIN_TEST(OffersTest)

} // namespace tiffin::test

#include "offers_test.moc"
