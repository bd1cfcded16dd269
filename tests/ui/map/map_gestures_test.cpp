#include "tests/support/suite.h"
#include "tests/ui/map/map_user.h"
#include "ui/map/symbols.h"
#include "ui/widgets/order_drag.h"

namespace tiffin::test {

class MapGesturesTest : public QObject {
    Q_OBJECT

    using Drops = std::vector<MapUser::Drop>;
    static constexpr geo::Point door{0, 1000};
    static constexpr geo::Point otherDoor{-900, -700};

private slots:
    void clickSelectsWhatIsUnderIt()
    {
        MapUser user;
        const auto courier = user.town.addCourier(600_m);
        const auto order = user.town.placeOrder(door);
        user.look();
        const auto camera = user.map.camera();

        user.click(user.pixelOf({0, 0}));
        QCOMPARE(user.selection.restaurant(), user.town.restaurant());
        user.click(user.pixelOf({600, 0}));
        QCOMPARE(user.selection.courier(), courier);
        user.click(user.pixelOf(door));
        QCOMPARE(user.selection.orders(), std::vector{order});
        user.click(user.pixelOf({-1000, 300}));
        QVERIFY(user.selection.isEmpty());
        QCOMPARE(user.map.camera(), camera);
    }

    void controlAddsAnOrderAndEscapeClears()
    {
        MapUser user;
        const auto first = user.town.placeOrder(door), second = user.town.placeOrder(otherDoor);
        user.look();
        user.click(user.pixelOf(door));
        user.click(user.pixelOf(otherDoor), Qt::ControlModifier);
        QCOMPARE(user.selection.orders(), (std::vector{first, second}));
        user.press(Qt::Key_Escape);
        QVERIFY(user.selection.isEmpty());
    }

    void selectionFromAnotherViewComesIntoSightWithItsRoute()
    {
        MapUser user;
        const auto order = user.town.addReadyOrder({0, 5000});
        user.town.assign({order}, user.town.addCourier(2000_m));
        user.look();
        QVERIFY(!user.isInView({0, 5000}));

        user.selection.selectOrder(order);
        user.look();
        QVERIFY(user.isInView({0, 5000}) && user.isInView({2000, 0}));
        const auto ink = colourOf(ui::map::Ink::Route);
        QVERIFY(user.seesAt({1000, 0}, ink) && user.seesAt({0, 2500}, ink));

        QVERIFY(user.town.move(Actor::dispatcher(), order, Status::Cancelled));
        user.look();
        QVERIFY(!user.seesAt({0, 2500}, ink));
    }

    void proposalStandsInForTheRouteUntilItIsCleared()
    {
        MapUser user;
        const auto order = user.town.addReadyOrder(door);
        user.town.assign({order}, user.town.addCourier(1000_m));
        const auto other = user.town.addCourier({-1000, 0}, {.name = "Meera"});
        user.selection.selectOrder(order);
        user.map.showProposal(other, {{StopKind::Pickup, order}, {StopKind::Dropoff, order}});
        user.look();
        QVERIFY(user.seesAt({-500, 0}, colourOf(ui::map::Ink::Proposal)));
        QVERIFY(!user.seesAt({500, 0}, colourOf(ui::map::Ink::Route)));

        user.map.clearProposal();
        user.look();
        QVERIFY(!user.seesAt({-500, 0}, colourOf(ui::map::Ink::Proposal)));
        QVERIFY(user.seesAt({500, 0}, colourOf(ui::map::Ink::Route)));
    }

    void orderIsDraggedOntoACourier()
    {
        MapUser user;
        const auto courier = user.town.addCourier(600_m);
        const auto order = user.town.addAcceptedOrder(door);
        user.look();
        const auto camera = user.map.camera();
        const auto beside = user.pixelOf({600, 0}) + QPoint(14, 10);
        user.pull(user.pixelOf(door), beside);
        QVERIFY(user.drops.empty());
        user.letGo(beside);
        QCOMPARE(user.drops, (Drops{{{order}, courier}}));
        QCOMPARE(user.map.camera(), camera);
    }

    void dragComesToNothingOnBareGroundOrAfterEscape()
    {
        MapUser user;
        user.town.addCourier(600_m);
        user.town.addAcceptedOrder(door);
        user.look();
        user.pull(user.pixelOf(door), user.pixelOf(otherDoor));
        user.letGo(user.pixelOf(otherDoor));
        user.pull(user.pixelOf(door), user.pixelOf({600, 0}));
        user.press(Qt::Key_Escape);
        user.letGo(user.pixelOf({600, 0}));
        QVERIFY(user.drops.empty());
        QVERIFY(user.selection.isEmpty());
    }

    void ordersFromAListDropOnlyOnACourier()
    {
        MapUser user;
        const auto courier = user.town.addCourier(600_m);
        const std::vector orders{user.town.addAcceptedOrder(door), user.town.addAcceptedOrder(otherDoor)};
        user.look();
        QMimeData text;
        text.setText("1");
        QVERIFY(!user.dropFromOutside(text, user.pixelOf({600, 0})));
        QVERIFY(!user.dropFromOutside(*ui::dragOf(orders), user.pixelOf({-600, 0})));
        QVERIFY(user.dropFromOutside(*ui::dragOf(orders), user.pixelOf({600, 0})));
        QCOMPARE(user.drops, (Drops{{orders, courier}}));
    }

    void groundFollowsThePointer()
    {
        MapUser user;
        const auto start = user.pixelOf(otherDoor), end = start + QPoint(130, -70);
        user.pull(start, end);
        user.letGo(end);
        QCOMPARE(user.pixelOf(otherDoor), end);

        const double scale = user.map.camera().metresPerPixel();
        user.roll(end, 2);
        QCOMPARE(user.map.camera().metresPerPixel(), scale / 2);
        QVERIFY((user.pixelOf(otherDoor) - end).manhattanLength() <= 3);
    }

    void keysAndButtonsSteerAndLeadHome()
    {
        MapUser user;
        const auto home = user.map.camera();
        user.press(Qt::Key_Right);
        QVERIFY(user.map.camera().centre().x > home.centre().x);
        user.press(Qt::Key_Plus);
        QVERIFY(user.map.camera().zoom() > home.zoom());
        user.press(Qt::Key_Home);
        QCOMPARE(user.map.camera(), home);
        user.tap("zoomOut");
        QVERIFY(user.map.camera().zoom() < home.zoom());
        user.tap("frameCity");
        QCOMPARE(user.map.camera(), home);
    }

    void cityCannotBeLost()
    {
        MapUser user;
        user.roll({450, 300}, -100);
        QVERIFY(user.map.camera().metresPerPixel() < 60);
        user.pull({100, 300}, {90'000, 300});
        user.letGo({90'000, 300});
        QVERIFY(user.isInView({0, 0}));
    }

    void rightToLeftMirrorsTheButtonsAndNotTheGround()
    {
        MapUser user;
        const auto courier = user.town.addCourier(600_m);
        user.map.setLayoutDirection(Qt::RightToLeft);
        user.look();
        QVERIFY(user.map.findChild<QWidget*>("zoomIn")->x() < 50);
        QVERIFY(user.map.positionOf(courier).x() > user.pixelOf({0, 0}).x());
    }
};

TIFFIN_TEST(MapGesturesTest)

} // namespace tiffin::test

#include "map_gestures_test.moc"
