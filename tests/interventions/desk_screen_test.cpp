#include "tests/interventions/screen_scenes.h"

namespace tiffin::test {

/// No test here touches the mouse.
class DeskScreenTest : public QObject {
    Q_OBJECT

private slots:
    void aReasonIsOneKeyAwayAndShowsInTheHistory()
    {
        Town town;
        town.addCourier(100_m);
        const auto order = town.addAcceptedOrder();
        Dispatcher user(town);
        findOrders(user, "1");
        user.press(Qt::Key_H);
        user.press(Qt::Key_Left, Qt::AltModifier);
        user.press(Qt::Key_Left, Qt::AltModifier);
        tabTo(user, "reasonNote");
        user.type("<b>Out</b> until eight");
        user.press(Qt::Key_Return);
        QVERIFY(town.order(order).pinned);
        TIFFIN_SAYS(user.read("inspector"), "Put on hold");
        TIFFIN_SAYS(user.read("inspector"), "Customer asked · “<b>Out</b> until eight”");
        QCOMPARE(QApplication::focusWidget(), &user.widget("orders"));
    }

    void theAddressTimeAndNotesAreChangedAfterAPreview()
    {
        Town town;
        const auto ravi = town.addCourier(100_m, "Ravi");
        const auto order = town.addAcceptedOrder();
        town.assign({order}, ravi);
        Dispatcher user(town);
        findOrders(user, "asha");
        user.press(Qt::Key_E);
        QVERIFY(!user.widget("confirm").isEnabled());
        const auto door = town.locationOf({0, 1900});
        user.type(QString("%1, %2").arg(door.lat, 0, 'f', 5).arg(door.lon, 0, 'f', 5));
        user.press(Qt::Key_Tab);
        TIFFIN_SAYS(user.read("effect"), "min later");
        TIFFIN_SAYS(user.read("effect"), "Ravi is told");
        tabTo(user, "due");
        user.type("21:00");
        tabTo(user, "notes");
        user.type("Ring twice");
        TIFFIN_SAYS(user.read("effect"), "taken from Ravi");
        user.press(Qt::Key_Return);

        QCOMPARE(user.toast(), "Changed #1.");
        const auto record = town.record(order);
        QVERIFY(std::abs(record.details.dropoff->lat - door.lat) < 1e-4);
        QCOMPARE(record.details.notes, "Ring twice");
        QCOMPARE(record.order.dueAt, town.now() + 2h);
        TIFFIN_SAYS(user.read("inspector"), "Address changed");
    }

    void aLoadIsHandedOverAfterABreakdown()
    {
        Town town;
        const auto ravi = town.addCourier(0_m, "Ravi");
        town.addCourier(400_m, "Meera");
        const auto zoya = town.addCourier(1500_m, "Zoya");
        const auto load = loadUp(town, ravi, {{0, 900}, {200, 1000}});
        Dispatcher user(town);
        findCourier(user, "ravi");
        user.press(Qt::Key_X);
        TIFFIN_SAYS(user.read("effect"), "Meera rides to Ravi first");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        QCOMPARE(town.order(load[1]).courierId, zoya);
        QCOMPARE(historyOf(town, load[0]).back().motive, Motive::Breakdown);

        findCourier(user, "#2");
        TIFFIN_SAYS(user.read("inspector"), "Take over #1, #2");
        user.press(Qt::Key_J);
        QVERIFY(sideTripsIn(town).empty());
    }

    void aCourierIsTakenOffShiftAfterAPreview()
    {
        Town town;
        const auto ravi = town.addCourier(0_m, "Ravi");
        town.addCourier(1500_m);
        const auto order = town.addReadyOrder();
        town.assign({order}, ravi);
        Dispatcher user(town);
        findCourier(user, "ravi");
        user.press(Qt::Key_O, Qt::ShiftModifier);
        TIFFIN_SAYS(user.read("effect"), "min later");
        user.press(Qt::Key_Return);
        QCOMPARE(user.toast(), "Ravi is off shift.");
        QVERIFY(!town.order(order).courierId);
    }

    void aDeliveryIsFailedReturnedAndSentAgain()
    {
        Town town;
        const auto order = loadUp(town, town.addCourier(0_m, "Ravi"), {{0, 900}}).front();
        Dispatcher user(town);
        findOrders(user, "1");
        user.press(Qt::Key_R, Qt::ShiftModifier);
        TIFFIN_SAYS(user.read("effect"), "#1 to Spice Route");
        user.press(Qt::Key_Right, Qt::AltModifier);
        user.press(Qt::Key_Return);
        QCOMPARE(town.record(order).moves.back().reason, EndReason::WrongAddress);
        TIFFIN_SAYS(user.read("inspector"), "Ravi is taking it back");
        QCOMPARE(user.actions(), QStringList({"resend", "whyLate"}));

        user.press(Qt::Key_G);
        TIFFIN_SAYS(user.read("effect"), "1 × Paneer tikka");
        user.press(Qt::Key_Return);
        QCOMPARE(user.toast(), "Sent #1 again, as #2.");
        TIFFIN_SAYS(user.read("inspector"), "Sends #1 again");
    }

    void sendingAgainIntoAPausedZoneBringsAWarning()
    {
        Town town;
        const auto zone = addZone(town, "Riverside", {0, 900});
        loadUp(town, town.addCourier(0_m), {{0, 900}});
        town.must(priya(), PauseZone{zone, town.now() + 1h});
        Dispatcher user(town);
        findOrders(user, "1");
        user.press(Qt::Key_R, Qt::ShiftModifier);
        user.press(Qt::Key_Return);
        user.press(Qt::Key_G);
        TIFFIN_SAYS(user.read("effect"), "Riverside");
        QCOMPARE(user.widget("confirm").property("text").toString(), "Send anyway");
        user.press(Qt::Key_Return);
        QCOMPARE(user.toast(), "Sent #1 again, as #2.");
    }

    void aDeliveryThatItsCourierFailsIsBroughtToTheDispatcher()
    {
        Town town;
        const auto ravi = town.addCourier(0_m);
        const auto order = loadUp(town, ravi, {{0, 900}}).front();
        Dispatcher user(town);
        QVERIFY(town.move(Actor::courier(ravi), order, Status::Failed));
        user.press(Qt::Key_O, Qt::AltModifier);
        user.press(Qt::Key_F6);
        QCOMPARE(QApplication::focusWidget(), &user.widget("showCall"));
        user.press(Qt::Key_Space);
        QCOMPARE(user.actions(), QStringList({"return", "resend", "whyLate"}));
    }

    void oneMessageGoesToTheCouriersOfSeveralOrders()
    {
        Town town;
        const auto ravi = town.addCourier(0_m, "Ravi"), meera = town.addCourier(0_m, "Meera");
        town.assign({town.addAcceptedOrder()}, ravi);
        town.assign({town.addAcceptedOrder()}, meera);
        town.addAcceptedOrder();
        Dispatcher user(town);
        findOrders(user, "spice");
        user.press(Qt::Key_M);
        user.press(Qt::Key_Down);
        TIFFIN_SAYS(user.read("effect"), "does not apply to them: #3");
        user.press(Qt::Key_Return);
        QCOMPARE(messagesTo(town, ravi), "Please call the office.");
        QCOMPARE(messagesTo(town, meera), "Please call the office.");

        findCourier(user, "ravi");
        TIFFIN_SAYS(user.read("inspector"), "not read yet");
        town.must(Actor::courier(ravi),
                  AcknowledgeMessage{town.must(priya(), ListCourierMessages{ravi})[0].id});
        user.look();
        TIFFIN_SAYS(user.read("inspector"), "read at");
    }

    void cancellingSeveralSaysWhichCouldNotBe()
    {
        Town town;
        const auto ravi = town.addCourier(0_m, "Ravi");
        const std::vector orders{town.addReadyOrder(), town.addReadyOrder(), town.addReadyOrder()};
        town.assign({orders[1]}, ravi);
        Dispatcher user(town);
        findOrders(user, "spice");
        user.press(Qt::Key_Delete);
        QVERIFY(town.move(Actor::courier(ravi), orders[1], Status::PickedUp));
        user.press(Qt::Key_Return);
        QCOMPARE(user.toast(), "#1, #3: Cancelled\nNot #2. Ravi has already picked up this order.");
        QCOMPARE(user.listedOrders(), QStringList("#2"));
    }

    void suggestionsAreApprovedOneByOneOrAllAtOnce()
    {
        Town town;
        for (const auto east : {100_m, 200_m, 300_m, 900_m})
            town.addCourier(east);
        Dispatcher user(town);
        user.press(Qt::Key_D, Qt::ControlModifier);
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        QCOMPARE(user.widget("dispatchMode").property("text"), "Suggest only");
        const std::vector orders{town.addReadyOrder({0, 1900}), town.addReadyOrder({0, -1900}),
                                 town.addReadyOrder({-1900, 0})};
        town.advance(15s);
        user.press(Qt::Key_V);
        QCOMPARE(user.rowsOf("suggestions").size(), 3);
        TIFFIN_SAYS(user.read("inspector"), "Why this courier");

        user.press(Qt::Key_Return);
        QVERIFY(town.offeredTo(orders[0]) && !town.offeredTo(orders[1]));
        TIFFIN_SAYS(user.read("inspector"), "#2");
        user.press(Qt::Key_V, Qt::ShiftModifier);
        QVERIFY(town.offeredTo(orders[1]) && town.offeredTo(orders[2]));
        QVERIFY(user.rowsOf("suggestions").isEmpty());
    }

    void aZoneThatIsNotAutomaticIsNamedOnTheScreen()
    {
        Town town;
        town.must(priya(), SetDispatchMode{addZone(town, "Old Town", {}), DispatchMode::Off});
        town.addCourier(100_m);
        town.addReadyOrder();
        Dispatcher user(town);
        QCOMPARE(user.widget("dispatchMode").property("text"), "Off in Old Town");
        findOrders(user, "1");
        TIFFIN_SAYS(user.read("inspector"), "Automatic dispatch is off here");
    }

    void theListsAreNarrowedUntilTheirFilterIsClosed()
    {
        Town town;
        addZone(town, "East", {1500, 0});
        town.addAcceptedOrder();
        town.addReadyOrder();
        town.addReadyOrder({1500, 0});
        town.addCourier(0_m, "Ravi");
        town.addCourier({1500, 0}, {.name = "Zoya", .vehicle = Vehicle::Car});
        town.addCourier(1400_m, "Anil");
        Dispatcher user(town);
        user.press(Qt::Key_L, Qt::ControlModifier);
        tabTo(user, "statusFilter");
        user.type("r");
        QCOMPARE(user.listedOrders(), QStringList({"#2", "#3"}));
        tabTo(user, "zoneFilter");
        user.press(Qt::Key_Down);
        QCOMPARE(user.listedOrders(), QStringList("#3"));
        user.press(Qt::Key_Escape);
        QCOMPARE(user.listedOrders().size(), 3);

        const auto names = [&] {
            return user.rowsOf("couriers").replaceInStrings(QRegularExpression("\\W.*"), "");
        };
        user.press(Qt::Key_C, Qt::AltModifier);
        user.press(Qt::Key_L, Qt::ControlModifier);
        tabTo(user, "courierZoneFilter");
        user.press(Qt::Key_Down);
        QCOMPARE(names(), QStringList({"Zoya", "Anil"}));
        tabTo(user, "courierSorting");
        user.press(Qt::Key_Down);
        QCOMPARE(names(), QStringList({"Anil", "Zoya"}));
        user.press(Qt::Key_L, Qt::ControlModifier);
        tabTo(user, "vehicleFilter");
        user.press(Qt::Key_End);
        QCOMPARE(names(), QStringList("Zoya"));
    }
};

TIFFIN_TEST(DeskScreenTest)

} // namespace tiffin::test

#include "desk_screen_test.moc"
