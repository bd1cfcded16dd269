#include "service/engine.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

class EstimatesTest : public QObject {
    Q_OBJECT

    static double minutesToReady(const Town& town, OrderId order)
    {
        return toMinutes(town.feed().estimates.at(order).readyAt - town.now());
    }

    /// The restaurant promises its usual 15 minutes, and takes this long.
    static void cook(Town& town, Seconds takes, bool tapsReady)
    {
        auto draft = town.draftOrder();
        draft.kind = OrderKind::Collection;
        const auto order = town.addAcceptedOrder(draft);
        town.skip(takes);
        if (tapsReady)
            town.move(town.staff(), order, Status::Ready).value();
        town.move(town.staff(), order, Status::Delivered).value();
    }

private slots:
    void anEstimateFollowsTheCouriersStops()
    {
        Town town;
        const auto ravi = town.addCourier(640_m);
        const auto order = town.addReadyOrder({0, 960});
        town.assign({order}, ravi);
        // At 3.2 metres a second, with a minute before each hand-over and one after.
        const auto estimate = town.feed().estimates.at(order);
        QVERIFY(std::chrono::abs(*estimate.courierAt - town.now() - 200s) <= 1s);
        QVERIFY(std::chrono::abs(*estimate.pickupAt - town.now() - 260s) <= 1s);
        QVERIFY(std::chrono::abs(estimate.arrivalAt - town.now() - 680s) <= 2s);
    }

    void anEstimateDriftsAndDoesNotJump()
    {
        Town town;
        const auto ravi = town.addCourier(0_m);
        const auto order = town.addReadyOrder();
        town.assign({order}, ravi);
        const auto shown = [&] { return town.feed().estimates.at(order).arrivalAt; };
        const auto first = shown();
        town.moveCourier(ravi, {1920, 0});
        town.advance(5s);
        QVERIFY(shown() > first + 1min && shown() < first + 3min);
        town.advance(2min);
        QVERIFY(shown() > first + 11min);
    }

    void aHabituallyLateKitchenIsLearnedAndRememberedOverARestart()
    {
        Town town;
        const auto first = town.addAcceptedOrder();
        QCOMPARE(minutesToReady(town, first), 15.0);
        QVERIFY(town.move(town.staff(), first, Status::Cancelled));
        for (const auto takes : {23min, 25min, 22min, 24min})
            cook(town, takes, true);
        town.restart();
        QVERIFY(std::abs(minutesToReady(town, town.addAcceptedOrder()) - 23.5) < 1.5);
        const auto other = town.addRestaurant("Dosa Hut", {500, 0});
        QVERIFY(minutesToReady(town, town.addAcceptedOrder(town.draftOrder({}, other))) < 17);
    }

    void inferredStepsTeachNothing()
    {
        Town town;
        for (int order = 0; order < 3; ++order)
            cook(town, 40min, false);
        QCOMPARE(minutesToReady(town, town.addAcceptedOrder()), 15.0);
    }

    void aSlowCounterAndASlowRiderAreLearned()
    {
        Town town;
        const auto ravi = town.addCourier(0_m);
        const auto self = Actor::courier(ravi);
        for (int trip = 0; trip < 12; ++trip) {
            const auto order = town.addReadyOrder({0, 960});
            town.assign({order}, ravi);
            town.must(self, ReportArrival{ravi, town.restaurant()});
            town.skip(3min);
            QVERIFY(town.move(self, order, Status::PickedUp));
            town.skip(3min + 450s);
            town.must(self, ReportArrival{ravi, {}, order});
            QVERIFY(town.move(self, order, Status::Delivered));
            town.skip(10min);
        }
        town.restart();
        const auto order = town.addReadyOrder({0, 960});
        town.assign({order}, ravi);
        // A newcomer would be expected to take 60 and 420 seconds.
        const auto estimate = town.feed().estimates.at(order);
        QVERIFY(std::chrono::abs(*estimate.pickupAt - town.now() - 3min) < 30s);
        QVERIFY(std::chrono::abs(estimate.arrivalAt - *estimate.pickupAt - 690s) < 45s);
    }

    void bufferedAndFutureFixesDoNotMoveTheMarker()
    {
        Town town;
        const auto ravi = town.addCourier(0_m);
        town.silence(ravi);
        town.skip(5min);
        const auto report = [&](double east, Seconds offset, CourierId courier) {
            town.engine().report(std::vector{Fix{courier, town.locationOf({east, 0}), town.now() + offset}});
        };
        report(900, 3h, ravi);
        report(500, 0s, ravi);
        report(100, -2min, ravi);
        report(700, 0s, CourierId{42});
        QCOMPARE(town.feed().positions.size(), 1U);
        QVERIFY(town.feed().positions.at(ravi).location == town.locationOf({500, 0}));
        town.skip(31min);
        QVERIFY(town.feed().positions.empty());
    }

    void aRealClockPlansOnAnotherThreadWhileCommandsFlow()
    {
        struct WoundButReal final : Clock {
            Time time;
            Time now() const override { return time; }
            bool isSimulated() const override { return false; }
        } clock;
        Town town;
        const auto ravi = town.addCourier(100_m);
        const auto order = town.addReadyOrder();
        clock.time = town.now() + 1s;
        const auto engine = town.secondEngine("real", &clock);
        engine->report(std::vector{town.feed().positions.at(ravi)});
        clock.time += 15s;
        engine->advance();
        engine->submit(Request::of(Actor::customer(), town.draftOrder(), "meanwhile"), {});
        engine->drain();
        QCOMPARE(engine->view().orders().size(), 2U);
        QTRY_VERIFY((engine->advance(), engine->view().orders().at(order).courierId == ravi));
    }
};

TIFFIN_TEST(EstimatesTest)

} // namespace tiffin::test

#include "estimates_test.moc"
