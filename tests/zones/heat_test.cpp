#include "geo/hexagons.h"
#include "protocol/map_layers.h"
#include "tests/support/suite.h"
#include "tests/zones/plots.h"

namespace tiffin::test {

class HeatTest : public QObject {
    Q_OBJECT

    static HeatSpot heatAt(Town& town, HeatKind kind, geo::Point point)
    {
        const auto centre = town.locationOf(geo::Hexagon::at(point).centre());
        const auto spots = town.must(Actor::dispatcher(), GetHeatMap{kind});
        const auto found = std::ranges::find(spots, centre, &HeatSpot::centre);
        return found == spots.end() ? HeatSpot() : HeatSpot{{}, found->value, found->count, found->of};
    }

private slots:
    void aPointIsInTheHexagonWithTheNearestCentre()
    {
        for (int step = 0; step < 2000; ++step) {
            const geo::Point point{step * 7.3 - 7000, std::sin(step) * 5000};
            const auto own = geo::Hexagon::at(point);
            for (const auto other : own.neighbours())
                QVERIFY(geo::distance(point, own.centre()) <= geo::distance(point, other.centre()));
        }
    }

    void waitingOrdersAreSetAgainstFreeCouriers()
    {
        Town town;
        town.addCourier(50_m);
        town.addCourier(2000_m);
        town.assign({town.addAcceptedOrder()}, town.addCourier(60_m));
        const auto cooking = town.addAcceptedOrder();
        QCOMPARE(heatAt(town, HeatKind::Balance, {}), (HeatSpot{{}, -1, 0, 1}));
        QVERIFY(town.move(town.staff(), cooking, Status::Cancelled));
        town.assign({town.addReadyOrder({0, -600})}, town.addCourier(70_m));
        for (int count = 0; count < 3; ++count)
            town.addReadyOrder();
        QCOMPARE(heatAt(town, HeatKind::Balance, {0, -600}), (HeatSpot{{}, -1, 0, 1}));
        QCOMPARE(heatAt(town, HeatKind::Balance, {}), (HeatSpot{{}, 2, 3, 1}));
        QCOMPARE(heatAt(town, HeatKind::Balance, {2000, 0}), (HeatSpot{{}, -1, 0, 1}));
    }

    void latenessLiesAtTheDoors()
    {
        Town town;
        town.addReadyOrder({0, 2000});
        town.skip(50min);
        town.addReadyOrder({0, 2000});
        town.advance(5s);
        const auto spot = heatAt(town, HeatKind::Lateness, {0, 2000});
        QCOMPARE(std::pair(spot.count, spot.of), std::pair(1, 2));
        QVERIFY(spot.value > 5);
    }

    void trafficShowsSlowGround()
    {
        Town town;
        town.addAcceptedOrder({0, 2000});
        town.must(Actor::dispatcher(), SetCondition{.kind = ConditionKind::SlowTravel,
                                                    .zoneId = addZone(town, northZone(town)),
                                                    .slowdown = 40_percent,
                                                    .until = town.now() + 1h});
        QCOMPARE(heatAt(town, HeatKind::Traffic, {0, 2000}).value, 1.4);
        QCOMPARE(heatAt(town, HeatKind::Traffic, {}).value, 1.0);
    }

    void theForecastKnowsYesterdaysRushAndTodaysBookings()
    {
        Town town;
        QVERIFY(town.must(Actor::dispatcher(), GetHeatMap{HeatKind::Forecast}).empty());
        town.placeOrder();
        town.skip(2h);
        for (int count = 0; count < 12; ++count)
            town.placeOrder();
        town.skip(24h - 10min);
        const double expected = heatAt(town, HeatKind::Forecast, {}).value;
        QVERIFY(expected > 6 && expected <= 12);

        auto booked = town.draftOrder();
        booked.due = town.now() + 50min;
        town.placeOrder(booked);
        QCOMPARE(heatAt(town, HeatKind::Forecast, {}).value, expected + 1);
    }

    void thePlannersCellsAndItsOffersAreListed()
    {
        Town town;
        const auto near = town.addCourier(200_m);
        const auto far = town.addCourier({900, 400}, {"Ravi"});
        town.addReadyOrder();
        town.advance(15s);
        const auto cell = town.must(Actor::dispatcher(), GetPlannerCells{}).at(0);
        QCOMPARE(std::pair(cell.orders, cell.couriers), std::pair(1, 2));

        QVERIFY(town.answer(near, false));
        town.advance(15s);
        const auto offers = town.must(Actor::dispatcher(), ListRecentOffers{});
        QCOMPARE(std::pair(offers.at(0).courierId, offers.at(0).state), std::pair(far, OfferState::Open));
        QCOMPARE(std::pair(offers.at(1).courierId, offers.at(1).state),
                 std::pair(near, OfferState::Declined));
    }
};

TIFFIN_TEST(HeatTest)

} // namespace tiffin::test

#include "heat_test.moc"
