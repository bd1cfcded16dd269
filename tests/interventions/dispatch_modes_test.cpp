#include "protocol/shifts.h"
#include "tests/interventions/scenes.h"

namespace tiffin::test {

class DispatchModesTest : public QObject {
    Q_OBJECT

private slots:
    void aSuggestedTripIsOfferedOnlyOnceItIsApproved()
    {
        Town town({.dispatchMode = DispatchMode::SuggestOnly});
        const auto ravi = town.addCourier(100_m, "Ravi");
        town.addCourier(900_m);
        const auto order = town.addReadyOrder();
        town.advance(45s);
        QVERIFY(!town.order(order).courierId);
        const auto trip = town.must(priya(), ListProposedTrips{}).at(0);
        QCOMPARE(trip.courierId, ravi);
        QVERIFY(!trip.reasons.terms.empty() && !trip.reasons.runnersUp.empty());

        town.must(priya(), ApproveTrip{trip});
        QCOMPARE(town.offeredTo(order), ravi);
        QVERIFY(!town.order(order).pinned);
        QVERIFY(town.must(priya(), ListProposedTrips{}).empty());
        QCOMPARE(refusalOf(town.send(omar(), ApproveTrip{trip})),
                 "Priya was first, and has offered order 1 to Ravi.");
        QCOMPARE(deedsOf(town, order), "approve");

        QVERIFY(town.answer(ravi, false));
        town.advance(15s);
        QVERIFY(town.must(priya(), ListProposedTrips{}).at(0).courierId != ravi);
    }

    void withDispatchOffOnlyADispatcherAssigns()
    {
        Town town(withoutOffers());
        const auto ravi = town.addCourier(100_m);
        town.must(priya(), SetDispatchMode{{}, DispatchMode::Off});
        const auto order = town.addReadyOrder(), byHand = town.addReadyOrder();
        town.restart();
        town.advance(4min);
        QVERIFY(!town.order(order).courierId);
        QVERIFY(town.must(priya(), ListProposedTrips{}).empty());
        QCOMPARE(town.feed().estimates.at(order).attention, Attention::NoCourier);
        town.must(priya(), *town.must(priya(), PreviewOverride{OverrideKind::Assign, {byHand}, ravi}).assign);

        const auto meera = town.addCourier(200_m);
        town.must(priya(), SetDispatchMode{{}, DispatchMode::Automatic});
        town.advance(15s);
        QCOMPARE(town.order(order).courierId, meera);
        QCOMPARE(outcomeOf(town.send(priya(), SetDispatchMode{})), "invalid");
        QCOMPARE(outcomeOf(town.send(priya(), SetDispatchMode{ZoneId{9}, DispatchMode::Off})), "not_found");
    }

    void anOrderFollowsTheZoneOfItsRestaurant()
    {
        Town town(withoutOffers());
        const auto east = town.addRestaurant("East Kitchen", {2000, 0});
        const auto zone = addZone(town, "East", {2000, 0});
        town.must(priya(), SetDispatchMode{zone, DispatchMode::SuggestOnly});
        town.addCourier(0_m);
        town.addCourier(2000_m);
        const auto intoZone = town.addReadyOrder({2000, 100});
        const auto fromZone = town.addReadyOrder(town.draftOrder({0, 100}, east));
        town.advance(15s);
        QVERIFY(town.order(intoZone).courierId && !town.order(fromZone).courierId);
        QCOMPARE(town.must(priya(), ListProposedTrips{}).at(0).orders.at(0).id, fromZone);

        town.must(priya(), SetDispatchMode{zone});
        QVERIFY(town.must(priya(), ListProposedTrips{}).empty());
        town.advance(15s);
        QVERIFY(town.order(fromZone).courierId);
    }

    void aCourierOnABreakIsGivenWorkOnlyByHand()
    {
        Town town({.dispatchMode = DispatchMode::SuggestOnly});
        const auto ravi = town.addCourier(100_m, "Ravi"), meera = town.addCourier(1500_m);
        const auto order = town.addReadyOrder();
        town.advance(15s);
        auto trip = town.must(priya(), ListProposedTrips{}).at(0);
        town.must(Actor::courier(ravi), StartBreak{ravi});
        trip.routeVersion = town.view().routes().at(ravi).version;
        QCOMPARE(refusalOf(town.send(priya(), ApproveTrip{trip})), "Ravi is on a break.");
        town.advance(15s);
        QCOMPARE(town.must(priya(), ListProposedTrips{}).at(0).courierId, meera);

        const auto preview = town.must(priya(), PreviewOverride{OverrideKind::Assign, {order}, ravi});
        QCOMPARE(preview.warnings.at(0).kind, WarningKind::OnBreak);
        town.must(priya(), *preview.assign);
    }

    void couriersAreRankedForABatchAndASplitWithTheirOwnTimes()
    {
        Town town;
        const auto ravi = town.addCourier(100_m), meera = town.addCourier(1200_m);
        const std::vector orders{town.addReadyOrder(), town.addReadyOrder({100, 1000})};
        town.assign(orders, ravi);
        QCOMPARE(town.must(priya(), RankRegrouping{orders}).size(), 2U);
        const auto choices = town.must(priya(), RankRegrouping{{orders[1]}, true});
        QCOMPARE(choices.size(), 1U);
        QCOMPARE(choices[0].courierId, meera);
        const auto preview = town.must(priya(), PreviewOverride{OverrideKind::Split, {orders[1]}, meera});
        QCOMPARE(choices[0].pickupAt, preview.assign->reasons.arrivals.at(0).pickupAt);
    }
};

TIFFIN_TEST(DispatchModesTest)

} // namespace tiffin::test

#include "dispatch_modes_test.moc"
