#include "geo/plane_travel.h"
#include "protocol/alerts.h"
#include "protocol/cooking.h"
#include "service/engine.h"
#include "service/watched_connection.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

/// Faults of the kinds that the lives look for, each as a small story.
class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void reorderingStopsCannotOverloadACourier()
    {
        Town town;
        const auto ravi = town.addCourier({100, 0}, {.capacity = 1});
        const auto first = town.addReadyOrder();
        const auto second = town.addReadyOrder();
        town.assign({first}, ravi);
        town.assign({second}, ravi);
        auto reordering = town.draftTrip({}, ravi);
        reordering.stops = town.stopsOf(ravi);
        std::swap(reordering.stops[1], reordering.stops[2]);
        QCOMPARE(refusalOf(town.send(Actor::dispatcher(), reordering)),
                 "Ravi would carry 2 orders at once, and has room for 1.");
    }

    void anOrderIsReadyOnceItsHeldTicketsTurnOutToNeedNoPreparation()
    {
        Town town;
        const auto order = town.addAcceptedOrder();
        town.must(Actor::planner(), PaceOrder{order, town.now() + 5min});
        town.must(town.staff(),
                  EditStation{town.ticketsOf(order).front().stationId, "Shelf", StationMode::NoPreparation});
        town.must(Actor::planner(), PaceOrder{order});
        QCOMPARE(town.order(order).status, Status::Ready);
    }

    void aCollectionThatNobodyComesForIsBroughtToADispatcher()
    {
        Town town;
        auto draft = town.draftOrder();
        draft.kind = OrderKind::Collection;
        const auto order = town.addReadyOrder(draft);
        town.skip(45min + 29min);
        QCOMPARE(town.feed().estimates.at(order).attention, Attention::None);
        town.skip(1min);
        town.advance(10s);
        const auto alerts = town.must(Actor::dispatcher(), ListAlerts{}).items;
        const auto late = std::ranges::find(alerts, AlertKind::Late, &Alert::kind);
        QVERIFY(late != alerts.end());
        QVERIFY(late->orderIds == std::vector{order} && late->span >= 30min);
    }

    void portionsThatReturnCannotOverflowTheStock()
    {
        Town town;
        const auto draft = town.draftOrder();
        const auto dish = draft.lines.front().itemId;
        const auto order = town.placeOrder(draft);
        QCOMPARE(outcomeOf(town.send(town.staff(), EditDish{.dishId = dish, .stock = INT_MAX})), "invalid");
        QCOMPARE(outcomeOf(town.send(town.staff(), EditDish{.dishId = dish, .dailyStock = INT_MAX})),
                 "invalid");
        town.must(town.staff(), EditDish{.dishId = dish, .stock = 999'999});
        QCOMPARE(outcomeOf(town.move(Actor::dispatcher(), order, Status::Cancelled)), "done");
        QCOMPARE(town.view().dishes().at(dish).stock, 999'999);
    }

    void aPickupThatEarnsNoVerdictLeavesNoScorecard()
    {
        Town town;
        const auto ravi = town.addCourier(2000_m);
        const auto order = town.addReadyOrder();
        town.assign({order}, ravi);
        town.skip(20min);
        QVERIFY(town.move(Actor::dispatcher(), order, Status::PickedUp));
        QCOMPARE(std::ssize(town.view().rows<Scorecard>()), 0);
        QCOMPARE(countRows(town, "scorecards"), 0);
    }

    void commandsRunAloneAfterAFailedCommitObeyTheSettingsBeforeThem()
    {
        Town town;
        bool failing = false;
        const auto watch = [&](std::string_view sql, std::span<const store::Value>) {
            if (sql.starts_with("INSERT INTO events") && std::exchange(failing, false))
                throw store::StoreError(store::StoreError::Cause::Other, "disk I/O error");
        };
        const auto engine =
            service::Engine::start(std::make_unique<service::WatchedConnection>(connectTo(town), watch),
                                   town.view().city().id, town.clock(), std::make_unique<geo::PlaneTravel>())
                .value();
        QStringList outcomes;
        const auto hear = [&](const AnyReply& reply) { outcomes += outcomeOf(reply); };
        engine->submit(Request::of(Actor::administrator(), ChangeSettings{{.deliveryRadius = 500_m}}, "a"),
                       hear);
        engine->submit(Request::of(Actor::customer(), town.draftOrder({0, 1000}), "b"), hear);
        failing = true;
        engine->drain();
        QVERIFY(!failing);
        QCOMPARE(outcomes.join(u' '), "done out_of_area");
    }

    void aPlaceGivenByVoiceIsReadAgainIfTheDatabaseFailsIt()
    {
        Town town;
        const auto ravi = town.must(Actor::administrator(), AddCourier{"Ravi"}).id;
        bool failing = false;
        const auto watch = [&](std::string_view sql, std::span<const store::Value>) {
            if (failing && sql.find("voice_shifts") != std::string_view::npos)
                throw store::StoreError(store::StoreError::Cause::Lost, "gone");
        };
        const auto engine =
            service::Engine::start(std::make_unique<service::WatchedConnection>(connectTo(town), watch),
                                   town.view().city().id, town.clock(), std::make_unique<geo::PlaneTravel>())
                .value();
        town.must(Actor::dispatcher(), StartShift{ravi, {}, true, town.locationOf({100, 0})});
        failing = true;
        engine->advance();
        QVERIFY(!engine->feed().positions.contains(ravi));
        failing = false;
        engine->advance();
        QVERIFY(engine->feed().positions.contains(ravi));
    }

    void timersFireOnTimeAfterTheClockIsSetBack()
    {
        Town town;
        town.skip(-1h);
        const auto order = town.placeOrder();
        town.advance(5min - 1s);
        QCOMPARE(town.order(order).status, Status::Placed);
        town.advance(1s);
        QCOMPARE(town.order(order).status, Status::Cancelled);
    }

    void positionsAreTakenAfterTheClockIsSetBack()
    {
        Town town;
        const auto ravi = town.addCourier(100_m);
        town.skip(-1h);
        QCOMPARE(town.feed().positions.at(ravi).takenAt, town.now());
    }

    void aSilentCourierIsNoCandidateAfterTheClockIsSetBack()
    {
        Town town;
        town.silence(town.addCourier(100_m));
        town.skip(-1h);
        const auto order = town.addReadyOrder();
        town.advance(20s);
        QCOMPARE(town.offeredTo(order), CourierId());
    }
};

TIFFIN_TEST(FindingsTest)

} // namespace tiffin::test

#include "findings_test.moc"
