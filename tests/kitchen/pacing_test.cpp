#include "tests/engine/expect.h"
#include "tests/kitchen/kitchen_town.h"

namespace tiffin::test {

class PacingTest : public QObject {
    Q_OBJECT

    /// An order for two stations whose only courier, a cyclist, is about half an hour away.
    struct FarCourier : KitchenTown {
        explicit FarCourier(const CitySettings& settings = withoutOffers(), Metres away = 9000_m)
            : KitchenTown(settings),
              courier(addCourier(away)),
              placed(addOrder({"Paneer tikka", "Mango lassi"}))
        {
            assign({placed}, courier);
        }

        bool isHeld() const { return ticket("Paneer tikka").hold == TicketHold::Courier; }

        CourierId courier;
        OrderId placed;
    };

private slots:
    void foodWaitsUntilItsCourierIsNearEnough()
    {
        FarCourier town;
        const auto pickup = *town.feed().estimates.at(town.placed).pickupAt;
        town.advance(20s);
        QVERIFY(town.isHeld());
        const auto startAt = town.ticket("Paneer tikka").arrivesAt;
        QCOMPARE(town.ticket("Mango lassi").arrivesAt, startAt);
        QVERIFY(startAt > town.now() + 5min && startAt + 15min < pickup);
        QCOMPARE(town.order(town.placed).promisedReadyAt, startAt + 15min);
        QCOMPARE(outcomeOf(town.send(town.staff(), TakeNextTicket{town.station("Tandoor")})), "not_found");

        town.moveCourier(town.courier, {500, 0});
        town.advance(30s);
        QVERIFY(!town.isHeld());
        QCOMPARE(town.order(town.placed).promisedReadyAt, town.ticket("Paneer tikka").arrivesAt + 15min);
        QCOMPARE(problemsIn(town), "");
    }

    void theHoldDoesNotKeepThePlannerFromANearerCourier()
    {
        KitchenTown town(withoutOffers());
        town.addCourier(9000_m);
        const auto order = town.addOrder();
        town.advance(30s);
        QCOMPARE(town.ticket("Paneer tikka").hold, TicketHold::Courier);
        QVERIFY(town.feed().estimates.at(order).readyAt <= town.now() + 15min);
    }

    void aCourierWhoNeverComesHoldsItTwentyMinutesInFewEvents()
    {
        FarCourier town;
        const auto acceptedAt = town.now();
        int events = 0;
        const QObject listening;
        connect(&town.directClient(), &Client::eventApplied, &listening,
                [&](const Event& event) { events += event.kind == PaceOrder::info.name ? 1 : 0; });
        town.advance(18min);
        QVERIFY(town.isHeld());
        town.advance(2min + 1s);
        QVERIFY(!town.isHeld());
        QVERIFY(town.ticket("Paneer tikka").arrivesAt <= acceptedAt + 20min);
        QVERIFY2(events <= 5, qPrintable(QString::number(events)));
    }

    void aHoldEndsAfterARestartToo()
    {
        FarCourier town;
        town.advance(20s);
        town.restart(21min);
        town.advance(1s);
        QVERIFY(!town.isHeld());
    }

    void startingOneDishAnywayReleasesTheOthersForGood()
    {
        FarCourier town;
        town.advance(20s);
        QVERIFY(town.work<StartTickets>("Mango lassi"));
        QVERIFY(!town.isHeld());
        town.advance(1min);
        QVERIFY(!town.isHeld());
        QCOMPARE(outcomeOf(town.send(Actor::planner(), PaceOrder{town.placed, town.now() + 5min})),
                 "conflict");
    }

    void startingTheOrderAtTheCounterReleasesItsTickets()
    {
        FarCourier town;
        town.advance(20s);
        QVERIFY(town.isHeld());
        QVERIFY(town.move(town.staff(), town.placed, Status::Preparing));
        QVERIFY(!town.isHeld());
        QCOMPARE(town.order(town.placed).promisedReadyAt, town.now() + 15min);
        QCOMPARE(problemsIn(town), "");
    }

    void aHoldTeachesNoLongerCookingTime()
    {
        const auto predictionAfter = [](Seconds hold) {
            FarCourier town;
            town.must(town.staff(), SetPacing{town.restaurant(), hold > 0s});
            town.advance(hold);
            const std::vector both{town.ticket("Paneer tikka").id, town.ticket("Mango lassi").id};
            town.must(town.staff(), StartTickets{both});
            town.advance(6min);
            town.must(town.staff(), FinishTickets{both});
            return town.feed().estimates.at(town.addOrder()).readyAt - town.now();
        };
        QVERIFY(predictionAfter(0s) < 15min);
        QCOMPARE(predictionAfter(8min), predictionAfter(0s));
    }

    void switchingItOffReleasesWhatIsHeld()
    {
        FarCourier town;
        town.advance(20s);
        town.must(town.staff(), SetPacing{town.restaurant(), false});
        town.advance(15s);
        QVERIFY(!town.isHeld());
    }

    void nothingIsHeldWithoutAReason()
    {
        FarCourier near(withoutOffers(), 500_m);
        FarCourier recorded({.offers = false, .trustReadyTimes = true});
        FarCourier rushed;
        QVERIFY(rushed.work<RushTickets>("Mango lassi"));
        for (auto* town : {&near, &recorded, &rushed}) {
            town->advance(30s);
            QVERIFY(!town->isHeld());
        }

        KitchenTown nobodyOnShift;
        nobodyOnShift.addOrder();
        nobodyOnShift.advance(30s);
        QCOMPARE(nobodyOnShift.ticket("Paneer tikka").hold, TicketHold::None);
    }

    void whatIsOnPaperIsNotHeld()
    {
        KitchenTown town(withoutOffers());
        town.setMode("Drinks", StationMode::PrintOnly);
        town.assign({town.addOrder({"Paneer tikka", "Mango lassi"})}, town.addCourier(9000_m));
        town.advance(30s);
        QCOMPARE(town.ticket("Paneer tikka").hold, TicketHold::None);
    }
};

TIFFIN_TEST(PacingTest)

} // namespace tiffin::test

#include "pacing_test.moc"
