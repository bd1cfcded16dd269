#include "geo/globe.h"
#include "history/trails.h"
#include "tests/rewind/time_traveller.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class TrailsTest : public QObject {
    Q_OBJECT

    static std::int64_t framesIn(Town& town)
    {
        return numberFrom(town.engine(), "SELECT COUNT(*) FROM trail_frames");
    }

    /// How near to a point any kept position came.
    static double nearestTo(Town& town, geo::Point point)
    {
        double nearest = 1e9;
        const auto visit = [&](const TrailFrame& frame) {
            for (const auto& fix : frame.positions)
                nearest = std::min(nearest, geo::distanceBetween(fix.location, town.locationOf(point)).value);
        };
        const auto read = town.engine().read(
            [&](store::Transaction& tx) { history::readFrames(tx, {}, town.now() + 1s, visit); });
        return read ? nearest : -1;
    }

private slots:
    void aMomentHasItsPositionsEstimatesAndAlerts()
    {
        Town town(withoutPlanner());
        const auto courier = town.addCourier(500_m);
        const auto order = town.placeOrder();
        town.advance(240s);
        const auto then = town.now();
        const auto estimate = town.feed().estimates.at(order);
        const auto alerts = town.must(Actor::dispatcher(), ListAlerts{});
        QVERIFY(!alerts.items.empty());
        town.advance(1s);
        town.moveCourier(courier, {900, 300});
        QVERIFY(town.move(town.staff(), order, Status::Accepted));
        town.advance(29s);
        QCOMPARE(framesIn(town), 270 / 15);

        TimeTraveller traveller(town);
        traveller.jump(then);
        const auto& feed = traveller.client.feed();
        QVERIFY(geo::distanceBetween(feed.positions.at(courier).location, town.locationOf({500, 0})) < 1_m);
        QCOMPARE(feed.estimates.at(order).attention, estimate.attention);
        QVERIFY(std::chrono::abs(feed.estimates.at(order).arrivalAt - estimate.arrivalAt) <= 1s);
        QCOMPARE(traveller.send(ListAlerts{})->items.at(0).key, alerts.items.at(0).key);
    }

    void trailsExpireAndTheMomentStays()
    {
        Town town({.trailDays = 2});
        const auto courier = town.addCourier(500_m);
        town.advance(60s);
        const auto then = town.now();
        TimeTraveller traveller(town);
        town.skip(47h);
        traveller.jump(then);
        QVERIFY(traveller.client.feed().positions.contains(courier));

        town.skip(2h);
        QCOMPARE(framesIn(town), 2);
        QVERIFY(traveller.jump(then).couriers().contains(courier));
        QVERIFY(traveller.client.feed().positions.empty());

        town.must(Actor::administrator(), ChangeSettings{{.trailDays = 0}});
        town.advance(30s);
        QCOMPARE(framesIn(town), 0);
        QVERIFY(!town.send(Actor::administrator(), ChangeSettings{{.trailDays = -1}}));
    }

    void anIdleCityWritesNoFrames()
    {
        Town town;
        town.advance(60s);
        QCOMPARE(framesIn(town), 0);
    }

    void noTrailEndsAtACustomersDoor()
    {
        Town town(withoutPlanner());
        const geo::Point door{330, 1040};
        const auto courier = town.addCourier(100_m);
        const auto order = town.addReadyOrder(door);
        town.assign({order}, courier);
        QVERIFY(town.move(Actor::courier(courier), order, Status::PickedUp));
        town.moveCourier(courier, door);
        town.advance(30s);
        QVERIFY(town.move(Actor::courier(courier), order, Status::Delivered));
        town.advance(30s);
        town.restart();
        town.advance(30s);
        QVERIFY(nearestTo(town, door) > 10 && nearestTo(town, door) < 150);

        town.moveCourier(courier, {330, 1300});
        town.advance(30s);
        QVERIFY(nearestTo(town, {330, 1300}) < 1);
    }
};

TIFFIN_TEST(TrailsTest)

} // namespace tiffin::test

#include "trails_test.moc"
