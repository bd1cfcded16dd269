#include "tests/support/suite.h"
#include "tests/ui/map/map_user.h"
#include "ui/map/symbols.h"

namespace tiffin::test {

using ui::map::colourOf;
using ui::map::Ink;

class MapMarkersTest : public QObject {
    Q_OBJECT

private slots:
    void courierShowsWhatTheyAreDoing()
    {
        MapUser user;
        const auto courier = user.town.addCourier(600_m, "Ravi");
        user.look();
        QCOMPARE(user.cardAt(user.pixelOf({600, 0})), QStringList({"Ravi", "Bicycle · Idle"}));

        const auto first = user.town.addReadyOrder(), second = user.town.addReadyOrder({200, 900});
        user.town.assign({first, second}, courier);
        user.look();
        QVERIFY(user.seesAt({600, 0}, colourOf(Ink::Collecting)));

        QVERIFY(user.town.move(Actor::courier(courier), first, Status::PickedUp));
        user.look();
        QVERIFY(user.seesAt({600, 0}, colourOf(Ink::Delivering)));
        QCOMPARE(user.cardAt(user.pixelOf({600, 0})).mid(2), QStringList({"Carrying #1", "Collecting #2"}));

        QVERIFY(user.town.move(Actor::courier(courier), second, Status::PickedUp));
        user.look();
        QVERIFY(user.seesAt({600, 0}, colourOf(Ink::Batch)));
    }

    void courierGlidesToEachFixInTurn()
    {
        MapUser user;
        const auto courier = user.town.addCourier(600_m);
        user.town.silence(courier);
        user.look();
        user.town.advance(8s);
        user.town.moveCourier(courier, {1000, 0});
        user.town.silence(courier);
        user.look();
        QCOMPARE(user.map.positionOf(courier), user.pixelOf({600, 0}));

        user.town.advance(4s);
        const int halfWay = user.map.positionOf(courier).x();
        QVERIFY(halfWay > user.pixelOf({700, 0}).x() && halfWay < user.pixelOf({900, 0}).x());
        user.town.advance(6s);
        QCOMPARE(user.map.positionOf(courier), user.pixelOf({1000, 0}));
    }

    void bufferedFixLeavesTheMarkerInPlace()
    {
        MapUser user;
        const auto courier = user.town.addCourier(600_m);
        user.look();
        const Fix buffered{courier, user.town.locationOf({0, 800}), user.town.now() - 1min};
        user.town.client().report({&buffered, 1});
        user.town.silence(courier);
        user.town.advance(10s);
        QCOMPARE(user.map.positionOf(courier), user.pixelOf({600, 0}));
    }

    void courierOfARecordedDayRidesOnWithoutFixes()
    {
        MapUser user({.dispatch = {.silentAfter = std::nullopt}});
        const auto courier = user.town.addCourier(1000_m);
        user.town.silence(courier);
        user.town.assign({user.town.addReadyOrder()}, courier);
        user.town.advance(1s);
        const Fix settingOff{courier, user.town.locationOf({1000, 0}), user.town.now(), 5, 270};
        user.town.client().report({&settingOff, 1});
        user.town.advance(100s);
        QCOMPARE(user.map.positionOf(courier), user.pixelOf({500, 0}));
    }

    void silentCourierFadesAndTellsTheirAge()
    {
        MapUser user;
        const auto courier = user.town.addCourier(600_m);
        user.town.silence(courier);
        user.town.advance(3min);
        user.look();
        QVERIFY(user.seesAt({600, 0}, colourOf(Ink::Faded)));
        QCOMPARE(user.cardAt(user.pixelOf({600, 0})).value(2), "Last heard 3 min ago");

        user.town.moveCourier(courier, {-500, 0});
        user.town.advance(1s);
        user.look();
        QCOMPARE(user.cardAt(user.pixelOf({-500, 0})).value(1), "Bicycle · Idle");
    }

    void courierWaitsBesideARestaurantAndNotOnIt()
    {
        MapUser user;
        const auto courier = user.town.addCourier(0_m, "Ravi");
        user.town.placeOrder();
        user.look();
        QCOMPARE(user.cardAt(user.pixelOf({0, 0})).value(0), "Spice Route");
        QCOMPARE(user.cardAt(user.map.positionOf(courier)).value(0), "Ravi");
    }

    void courierLeavesWithTheirShift()
    {
        MapUser user;
        const auto courier = user.town.addCourier(600_m);
        user.town.must(Actor::dispatcher(), EndShift{courier});
        user.look();
        QCOMPARE(user.cardAt(user.pixelOf({600, 0})), QStringList());
    }

    void doorLeavesWithItsOrder()
    {
        MapUser user;
        const auto order = user.town.placeOrder({0, 1000});
        user.look();
        QCOMPARE(user.cardAt(user.pixelOf({0, 1000})).value(0), "#1 · Asha Rao");
        QVERIFY(user.town.move(Actor::dispatcher(), order, Status::Cancelled));
        user.look();
        QCOMPARE(user.cardAt(user.pixelOf({0, 1000})), QStringList());
    }

    void namesStayText()
    {
        MapUser user;
        user.town.addCourier(600_m, "<b>%1</b> & Co");
        user.look();
        QCOMPARE(user.cardAt(user.pixelOf({600, 0})).value(0), "<b>%1</b> & Co");
    }

    void crowdIsOneClusterUntilItIsClicked()
    {
        MapUser user;
        std::vector<CourierId> couriers;
        couriers.reserve(12);
        for (int place = 0; place < 12; ++place)
            couriers.push_back(user.town.addCourier({640.0 + place * 3, 640}, {.name = "One of many"}));
        user.look();
        const auto cluster = findCard(user, user.pixelOf({660, 640}), "12 courier");
        QVERIFY(cluster);

        const double before = user.map.camera().zoom();
        user.click(*cluster);
        QVERIFY(user.map.camera().zoom() > before);
        QVERIFY(user.selection.isEmpty());
        user.roll(user.pixelOf({660, 640}), 10);
        QCOMPARE(user.cardAt(user.map.positionOf(couriers.front())).value(0), "One of many");
    }

    void crowdOpensUnderAnOrderThatIsHeldOverIt()
    {
        MapUser user;
        for (int place = 0; place < 12; ++place)
            user.town.addCourier({640.0 + place * 3, 640}, {.name = "One of many"});
        user.town.addAcceptedOrder({0, 1000});
        user.look();
        const auto cluster = findCard(user, user.pixelOf({660, 640}), "12 courier");
        QVERIFY(cluster);
        const double before = user.map.camera().zoom();
        user.pull(user.pixelOf({0, 1000}), *cluster);
        QTRY_VERIFY(user.map.camera().zoom() > before);
        QVERIFY(user.drops.empty());
    }

    void selectedCourierStandsOutOfTheCrowd()
    {
        MapUser user;
        for (int place = 0; place < 12; ++place)
            user.town.addCourier({640.0 + place * 3, 640}, {.name = "One of many"});
        user.selection.selectCourier(user.town.addCourier({650, 640}, {.name = "Ravi"}));
        user.look();
        QCOMPARE(user.cardAt(user.pixelOf({650, 640})).value(0), "Ravi");
    }

private:
    /// A cluster is drawn near its members, not on them.
    static std::optional<QPoint> findCard(MapUser& user, QPoint around, const QString& words)
    {
        for (int y = -40; y <= 40; y += 10) {
            for (int x = -40; x <= 40; x += 10) {
                if (user.cardAt(around + QPoint(x, y)).join(' ').contains(words))
                    return around + QPoint(x, y);
            }
        }
        return std::nullopt;
    }
};

TIFFIN_TEST(MapMarkersTest)

} // namespace tiffin::test

#include "map_markers_test.moc"
