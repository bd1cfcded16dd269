#include "tests/support/suite.h"
#include "tests/ui/dispatcher.h"
#include "ui/widgets/wording.h"

#include <QLineEdit>

namespace tiffin::test {

namespace {

/// Ravi is nearer to the restaurant than Meera, and the planner has not ticked yet.
struct TwoCouriers {
    Town town;
    CourierId ravi = town.addCourier(200_m, "Ravi");
    CourierId meera = town.addCourier(900_m, "Meera");
    OrderId first = town.addReadyOrder({0, 1000});
    OrderId second = town.addReadyOrder({200, 1500});
    NotedControls controls;
    Dispatcher user{town, &controls};

    std::optional<CourierId> courierOf(OrderId order) { return town.order(order).courierId; }
};

} // namespace

class OverridesTest : public QObject {
    Q_OBJECT

private slots:
    void keyboardAssignsToTheBestCourierOnlyOnceConfirmed()
    {
        TwoCouriers day;
        day.user.press(Qt::Key_Down);
        day.user.press(Qt::Key_A);
        TIFFIN_SAYS(day.user.rowsOf("choices").first(), "Ravi");
        TIFFIN_SAYS(day.user.read("effect"), "Gets a courier");
        QVERIFY(!day.courierOf(day.first));

        day.user.press(Qt::Key_Return);
        QCOMPARE(day.courierOf(day.first), day.ravi);
        QVERIFY(day.town.order(day.first).pinned);
        QCOMPARE(day.user.toast(), "Assigned #1 to Ravi.");
    }

    void arrowsAndTypingChooseAnotherCourier()
    {
        TwoCouriers day;
        day.user.select(day.first);
        day.user.press(Qt::Key_A);
        day.user.press(Qt::Key_Down);
        TIFFIN_SAYS(day.user.read("effect"), "Meera gets this");
        day.user.type("rav");
        QCOMPARE(day.user.rowsOf("choices").size(), 1);
        TIFFIN_SAYS(day.user.read("effect"), "Ravi gets this");

        day.user.type("zz");
        day.user.press(Qt::Key_Return);
        QVERIFY(!day.courierOf(day.first));
    }

    void dropOnTheMapPreviewsEveryAffectedArrival()
    {
        TwoCouriers day;
        day.town.assign({day.first}, day.ravi);
        day.town.assign({day.second}, day.meera);
        day.user.dropOnMap({day.first}, day.meera);

        const auto preview =
            day.town.must(Actor::dispatcher(), PreviewOverride{OverrideKind::Assign, {day.first}, day.meera});
        QCOMPARE(preview.arrivals.size(), 2U);
        for (const auto& change : preview.arrivals) {
            const auto line =
                day.user.read("effect").split('\n').filter(day.user.numberOf(change.orderId)).value(0);
            const auto shown = day.town.feed().estimates.at(change.orderId).arrivalAt;
            TIFFIN_SAYS(line, ui::Wording::clock(shown, day.town.view().city()));
            TIFFIN_SAYS(line,
                        ui::Wording::clock(shown + (*change.after - *change.before), day.town.view().city()));
        }
        TIFFIN_SAYS(day.user.read("effect"), "later");
        day.user.click("confirm");
        QCOMPARE(day.courierOf(day.first), day.meera);
        QVERIFY(day.town.stopsOf(day.ravi).empty());
    }

    void timeStandsStillExactlyWhilePreviewing()
    {
        TwoCouriers day;
        day.user.dropOnRow({day.first}, "couriers", "Meera");
        QVERIFY(day.controls.isHeld());
        day.user.press(Qt::Key_Escape);
        QVERIFY(!day.controls.isHeld());
        QVERIFY(!day.courierOf(day.first));

        day.user.dropOnRow({day.first}, "couriers", "Meera");
        day.user.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(!day.controls.isHeld());
        day.user.press(Qt::Key_1, Qt::ControlModifier);

        day.user.dropOnRow({day.first}, "couriers", "Meera");
        day.user.select(day.second);
        QVERIFY(!day.controls.isHeld());
        QVERIFY(!day.controls.isPaused());
    }

    void clickOnACourierDuringAPreviewChoosesThem()
    {
        TwoCouriers day;
        day.user.select(day.first);
        day.user.click("assign");
        day.user.clickRow("couriers", "Meera");
        day.user.press(Qt::Key_Return);
        QCOMPARE(day.courierOf(day.first), day.meera);
        QCOMPARE(day.user.window.selection().orders(), std::vector{day.first});
        QVERIFY(!day.controls.isHeld());
    }

    void lostRaceSaysWhoWon()
    {
        TwoCouriers day;
        day.user.dropOnRow({day.first}, "couriers", "Meera");
        day.town.must(Actor::dispatcher("Priya"), day.town.draftTrip({day.first}, day.ravi));
        day.user.click("confirm");
        QCOMPARE(day.user.toast(), "Priya was first, and has given order 1 to Ravi.");
        QCOMPARE(day.courierOf(day.first), day.ravi);
        QVERIFY(!day.controls.isHeld());
    }

    void undoPutsTheOrderBackOnce()
    {
        TwoCouriers day;
        day.town.assign({day.first}, day.ravi);
        day.user.dropOnRow({day.first}, "couriers", "Meera");
        day.user.click("confirm");
        day.user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(day.courierOf(day.first), day.ravi);
        QCOMPARE(day.user.toast(), "The override is undone.");
        day.user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(day.user.toast(), "There is no override to undo.");
    }

    void undoIsRefusedOnceTheFoodIsPickedUp()
    {
        TwoCouriers day;
        day.user.dropOnRow({day.first}, "couriers", "Meera");
        day.user.click("confirm");
        QVERIFY(day.town.move(Actor::courier(day.meera), day.first, Status::PickedUp));
        day.user.press(Qt::Key_Z, Qt::ControlModifier);
        TIFFIN_SAYS(day.user.toast(), "too late to undo");
        QCOMPARE(day.courierOf(day.first), day.meera);
    }

    void silentCourierNeedsAWarningButIsAllowed()
    {
        TwoCouriers day;
        day.town.must(Actor::dispatcher(), UnassignOrders{{{day.first, day.town.order(day.first).version}}});
        QVERIFY(day.town.move(Actor::dispatcher(), day.second, Status::Cancelled));
        day.town.silence(day.meera);
        day.town.advance(150s);
        day.user.dropOnRow({day.first}, "couriers", "Meera");

        const auto preview =
            day.town.must(Actor::dispatcher(), PreviewOverride{OverrideKind::Assign, {day.first}, day.meera});
        QCOMPARE(preview.warnings.at(0).kind, WarningKind::CourierSilent);
        TIFFIN_SAYS(day.user.read("effect"), preview.warnings.front().message);
        QCOMPARE(day.user.widget("confirm").property("text").toString(), "Assign anyway");
        day.user.click("confirm");
        QCOMPARE(day.courierOf(day.first), day.meera);
    }

    void batchBeyondCapacityCannotBeConfirmed()
    {
        TwoCouriers day;
        day.town.addCourier({0, 100}, {.name = "Tara", .capacity = 1});
        day.user.select(day.first);
        day.user.press(Qt::Key_Down, Qt::ShiftModifier);
        day.user.press(Qt::Key_B);
        day.user.type("tara");
        TIFFIN_SAYS(day.user.read("effect"), "room for only 1");
        QVERIFY(!day.user.widget("confirm").isEnabled());
        day.user.press(Qt::Key_Return);
        QVERIFY(!day.courierOf(day.first));
    }

    void batchesAndThenSplits()
    {
        TwoCouriers day;
        day.user.select(day.first);
        day.user.select(day.second, Qt::ControlModifier);
        day.user.press(Qt::Key_B);
        day.user.press(Qt::Key_Return);
        QCOMPARE(tripsOf(day.town.stopsOf(day.ravi)),
                 (std::vector<std::vector<OrderId>>{{day.first, day.second}}));
        day.user.click("DecisionPaneTab");
        TIFFIN_SAYS(day.user.rowsOf("decisions").value(0), "#1 + #2 → Ravi");

        day.user.select(day.second);
        day.user.press(Qt::Key_S);
        day.user.press(Qt::Key_Return);
        QCOMPARE(day.courierOf(day.first), day.ravi);
        QCOMPARE(day.courierOf(day.second), day.meera);
    }

    void oneOrderIsOfferedPartnersAndTakesADrop()
    {
        TwoCouriers day;
        day.user.select(day.first);
        day.user.press(Qt::Key_B);
        QCOMPARE(day.user.rowsOf("choices").size(), 1);
        TIFFIN_SAYS(day.user.read("effect"), "#2");
        day.user.click("back");

        day.user.dropOnRow({day.first}, "orders", "#2 ");
        day.user.click("confirm");
        QCOMPARE(peakLoad(day.town.stopsOf(day.ravi)), 2);
    }

    void reordersStops_data()
    {
        QTest::addColumn<bool>("pickedUp");
        QTest::newRow("at the restaurant") << false;
        QTest::newRow("in the bag") << true;
    }

    void reordersStops()
    {
        QFETCH(bool, pickedUp);
        TwoCouriers day;
        day.town.assign({day.first, day.second}, day.ravi);
        for (const auto order : pickedUp ? std::vector{day.first, day.second} : std::vector<OrderId>())
            QVERIFY(day.town.move(Actor::courier(day.ravi), order, Status::PickedUp));
        day.user.clickRow("couriers", "Ravi");
        day.user.press(Qt::Key_R);
        QVERIFY(!day.user.widget("confirm").isEnabled());
        day.user.clickRow("choices", "Drop off #2");
        day.user.press(Qt::Key_Up, Qt::AltModifier);
        // It cannot go on past its own pickup.
        QVERIFY(!day.user.widget("earlier").isEnabled());
        TIFFIN_SAYS(day.user.read("effect"), "sooner");
        TIFFIN_SAYS(day.user.read("effect"), "later");

        day.user.press(Qt::Key_Return);
        QCOMPARE(tripsOf(day.town.stopsOf(day.ravi)).at(0), (std::vector{day.second, day.first}));
        day.user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(tripsOf(day.town.stopsOf(day.ravi)).at(0), (std::vector{day.first, day.second}));
    }

    void heldOrderWaitsUntilItIsReleased()
    {
        TwoCouriers day;
        day.user.select(day.first);
        day.user.press(Qt::Key_H);
        day.user.press(Qt::Key_Return);
        QVERIFY(day.town.move(Actor::dispatcher(), day.second, Status::Cancelled));
        day.town.advance(30s);
        QVERIFY(!day.courierOf(day.first));

        day.user.press(Qt::Key_L);
        day.user.press(Qt::Key_Return);
        day.town.advance(15s);
        QCOMPARE(day.town.offeredTo(day.first), day.ravi);
    }

    void unassignLeavesTheOrderOnHold()
    {
        TwoCouriers day;
        day.town.assign({day.first}, day.ravi);
        day.user.select(day.first);
        day.user.click("unassign");
        TIFFIN_SAYS(day.user.read("effect"), "No courier");
        day.user.click("confirm");
        QVERIFY(day.town.stopsOf(day.ravi).empty());
        TIFFIN_SAYS(day.user.read("inspector"), "On hold");
        QVERIFY(!day.user.read("inspector").contains("Arrives"));
    }

    void cancellingShowsTheOthersArrivalAndKeepsTheReason()
    {
        TwoCouriers day;
        day.town.assign({day.first, day.second}, day.ravi);
        day.user.select(day.first);
        day.user.press(Qt::Key_Delete);
        QVERIFY(day.controls.isHeld());
        TIFFIN_SAYS(day.user.read("effect"), "#2");
        TIFFIN_SAYS(day.user.read("effect"), "sooner");

        QApplication::activeModalWidget()->findChild<QLineEdit*>()->setText("Rang twice");
        day.user.click("confirm");
        QCOMPARE(day.town.order(day.first).status, Status::Cancelled);
        QCOMPARE(day.town.stopsOf(day.ravi).size(), 2U);
        TIFFIN_SAYS(day.user.read("inspector"), "The customer asked · Rang twice");
        QVERIFY(!day.controls.isHeld());
    }
};

TIFFIN_TEST(OverridesTest)

} // namespace tiffin::test

#include "overrides_test.moc"
