#include "tests/engine/expect.h"
#include "tests/kitchen/kitchen_town.h"

namespace tiffin::test {

class RecallTest : public QObject {
    Q_OBJECT

private slots:
    void aRecallReopensTheTicketAndHoldsTheOrderWithoutMovingIt()
    {
        KitchenTown town;
        const auto order = town.addOrder();
        QVERIFY(town.work<StartTickets>("Paneer tikka"));
        const auto startedAt = town.now();
        town.advance(1min);
        QVERIFY(town.work<FinishTickets>("Paneer tikka"));
        QVERIFY(town.work<RecallTickets>("Paneer tikka"));

        town.restart();
        QCOMPARE(town.ticket("Paneer tikka").state, TicketState::Cooking);
        QCOMPARE(town.ticket("Paneer tikka").startedAt, startedAt);
        QCOMPARE(town.order(order).status, Status::Ready);
        QVERIFY(town.order(order).recalled);
        QVERIFY(town.feed().estimates.at(order).readyAt > town.now());

        QVERIFY(town.work<FinishTickets>("Paneer tikka"));
        QVERIFY(!town.order(order).recalled);
        QVERIFY(town.feed().estimates.at(order).readyAt <= town.now());
        QCOMPARE(problemsIn(town), "");
    }

    void thePlannerSendsNobodyForFoodThatIsMadeAgain()
    {
        KitchenTown town;
        const auto order = town.addOrder();
        QVERIFY(town.work<FinishTickets>("Paneer tikka"));
        QVERIFY(town.work<RemakeTickets>("Paneer tikka"));
        const auto courier = town.addCourier(100_m);
        town.advance(1min);
        QCOMPARE(town.offeredTo(order), CourierId());

        QVERIFY(town.work<FinishTickets>("Paneer tikka"));
        town.advance(15s);
        QCOMPARE(town.offeredTo(order), courier);
    }

    void foodThatHasLeftCannotBeRecalled()
    {
        KitchenTown town;
        const auto order = town.addOrder();
        const auto ticket = town.ticket("Paneer tikka").id;
        QCOMPARE(refusalOf(town.work<RecallTickets>("Paneer tikka")), "Paneer tikka is not done yet.");
        QVERIFY(town.work<FinishTickets>("Paneer tikka"));
        QVERIFY(town.work<RecallTickets>("Paneer tikka"));

        const auto courier = town.addCourier(0_m);
        town.assign({order}, courier);
        QVERIFY(town.move(Actor::courier(courier), order, Status::PickedUp));
        QVERIFY(!town.order(order).recalled);
        QVERIFY(town.view().tickets().empty());
        QCOMPARE(refusalOf(town.send(town.staff(), RecallTickets{{ticket}})),
                 "Paneer tikka for order 1 has already left the kitchen.");
        QCOMPARE(problemsIn(town), "");
    }

    void aRemakeComesFirstAndTheOthersKeepTheirOrderAfterARestart()
    {
        KitchenTown town;
        town.addOrder({"Tandoori roti"});
        const auto burnt = town.ticket("Tandoori roti").id;
        QCOMPARE(outcomeOf(town.work<RemakeTickets>("Tandoori roti")), "conflict");
        QVERIFY(town.work<FinishTickets>("Tandoori roti"));
        town.addOrder({"Paneer tikka", "Seekh kebab", "Tandoori roti"});
        town.advance(1min);
        town.must(town.staff(), RemakeTickets{{burnt}});
        QCOMPARE(outcomeOf(town.send(town.staff(), RemakeTickets{{burnt}})), "conflict");

        town.restart();
        QStringList taken;
        while (const auto next = town.send(town.staff(), TakeNextTicket{town.station("Tandoor")}))
            taken << (next->remake ? "Remade " : "") + next->name;
        QCOMPARE(taken.join(", "), "Remade Tandoori roti, Paneer tikka, Seekh kebab, Tandoori roti");
    }

    void aScheduledTicketWaitsForItsTimeAcrossARestart()
    {
        KitchenTown town;
        auto draft = town.draftOrder();
        draft.due = town.now() + 2h;
        const auto order = town.order(town.addAcceptedOrder(draft));
        QCOMPARE(town.ticket("Paneer tikka").hold, TicketHold::Scheduled);
        QCOMPARE(outcomeOf(town.send(town.staff(), TakeNextTicket{town.station("Tandoor")})), "not_found");

        town.restart(std::chrono::ceil<Seconds>(order.startAt - town.now()));
        town.advance(1s);
        QCOMPARE(town.ticket("Paneer tikka").hold, TicketHold::None);
        QCOMPARE(town.ticket("Paneer tikka").arrivesAt, order.startAt);
        QVERIFY(town.ticket("Paneer tikka").sent);
    }

    void aCancelledScheduledOrderLeavesNoTicketAndNoTimer()
    {
        KitchenTown town;
        auto draft = town.draftOrder();
        draft.due = town.now() + 3h;
        QVERIFY(town.move(town.staff(), town.addAcceptedOrder(draft), Status::Cancelled));
        QVERIFY(town.view().tickets().empty());
        QCOMPARE(std::ranges::count(town.view().rows<Timer>(), TimerKind::TicketArrival, &Timer::kind), 0);
    }
};

TIFFIN_TEST(RecallTest)

} // namespace tiffin::test

#include "recall_test.moc"
