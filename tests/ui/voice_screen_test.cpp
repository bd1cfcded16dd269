#include "protocol/directory.h"
#include "tests/support/suite.h"
#include "tests/ui/dispatcher.h"
#include "ui/forms/hours_field.h"
#include "ui/map/camera.h"
#include "ui/map/map_view.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>

namespace tiffin::test {

class VoiceScreenTest : public QObject {
    Q_OBJECT

    static CourierId addMia(Town& town)
    {
        return town.must(Actor::administrator(), AddCourier{"Mia", "98220 11111"}).id;
    }

    static CourierId signMiaOn(Town& town)
    {
        const auto mia = addMia(town);
        town.must(Actor::dispatcher(), StartShift{mia, {}, true, town.locationOf({300, 0})});
        return mia;
    }

    static QString wordsIn(const QWidget& widget)
    {
        QStringList words;
        for (const auto* label : widget.findChildren<QLabel*>()) {
            if (label->isVisibleTo(&widget))
                words << label->text();
        }
        return words.join('\n');
    }

    static QString calls(Dispatcher& user)
    {
        user.look();
        return wordsIn(*user.window.findChild<QWidget*>("calls"));
    }

private slots:
    void anOrderIsRunFromTheCallToTheDoor()
    {
        Town town;
        const auto mia = addMia(town);
        Dispatcher user(town);
        TIFFIN_SAYS(user.rowsOf("couriers").join('\n'), "Off shift");
        user.click("signOnCourier");
        user.click("confirm");
        QVERIFY(town.view().couriers().at(mia).byVoice);
        QVERIFY(town.feed().positions.at(mia).location == town.locationOf({}));

        auto draft = town.draftOrder();
        draft.payment = Payment::CashDue;
        draft.dropoff->address = "12 Lake Road";
        draft.notes = "Ring twice";
        const auto order = town.must(Actor::dispatcher(), draft).id;
        TIFFIN_SAYS(calls(user), "#1 needs accepting by Spice Route");
        user.click("answerCall");
        QCOMPARE(calls(user), "");
        user.select(order);
        user.press(Qt::Key_K);
        town.advance(3min);
        TIFFIN_SAYS(calls(user), "Read a new trip out to Mia");
        TIFFIN_SAYS(user.widget("figures").accessibleDescription(), "To be told: 1");

        user.click("showCall");
        for (const auto& fact : {QString("12 Lake Road"), QString("Ring twice"), QString("273.00 in cash"),
                                 town.record(order).details.phone})
            TIFFIN_SAYS(user.read("inspector"), fact);
        user.click("answerCall");
        QCOMPARE(calls(user), "");
        QCOMPARE(user.actions(), QStringList({"messageCourier", "signOff", "setPlace", "picked_up"}));
        user.press(Qt::Key_P);
        QCOMPARE(user.actions(),
                 QStringList({"handOver", "messageCourier", "signOff", "setPlace", "delivered", "failed"}));
        user.press(Qt::Key_D);
        QCOMPARE(town.order(order).status, Status::Delivered);
        user.click("signOff");
        user.click("confirm");
        QVERIFY(!town.view().couriers().at(mia).onShift);
    }

    void aPickupNeedsNoKitchenStepsFirst()
    {
        Town town;
        const auto order = town.addAcceptedOrder();
        town.assign({order}, signMiaOn(town));
        Dispatcher user(town);
        TIFFIN_SAYS(calls(user), "New: #1");
        user.select(order);
        user.click("picked_up");
        QVERIFY(town.order(order).readyInferred);
        QCOMPARE(calls(user), "");
    }

    void noTimeIsPromisedUntilSomeoneIsOnShift()
    {
        Town town;
        const auto order = town.addAcceptedOrder();
        Dispatcher user(town);
        user.select(order);
        QCOMPARE(user.read("inspector").count("Nobody is on shift"), 1);
        QVERIFY(!user.read("inspector").contains("On time"));
        town.addCourier(300_m);
        town.advance(5s);
        user.look();
        TIFFIN_SAYS(user.read("inspector"), "On time");
    }

    void anOrderThatTimesOutIsNotLostInSilence()
    {
        Town town;
        Dispatcher user(town);
        town.must(Actor::dispatcher(), town.draftOrder());
        town.advance(1min);
        TIFFIN_SAYS(calls(user), "4:00");
        town.advance(10min);
        TIFFIN_SAYS(calls(user), "#1 was cancelled: nobody accepted it");
        user.click("showCall");
        TIFFIN_SAYS(user.read("inspector"), "Asha Rao");
        user.click("answerCall");
        QCOMPARE(calls(user), "");
    }

    void aPlaceIsSetFromTheMapOrAForm()
    {
        Town town;
        const auto mia = signMiaOn(town);
        Dispatcher user(town);
        user.clickRow("couriers", "Mia");
        auto* map = user.window.findChild<ui::MapView*>();
        const QPoint pixel(120, 90);
        const auto place = town.locationOf(map->camera().toPlane(QPointF(pixel)));
        QContextMenuEvent click(QContextMenuEvent::Mouse, pixel, map->mapToGlobal(pixel));
        QApplication::sendEvent(map, &click);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QTest::keyClick(menu, Qt::Key_Down);
        QTest::keyClick(menu, Qt::Key_Return);
        user.look();
        QVERIFY(town.feed().positions.at(mia).location == place);

        user.click("setPlace");
        QTest::keyClicks(&user.widget("restaurant"), "Spice");
        user.click("confirm");
        QVERIFY(town.feed().positions.at(mia).location == town.locationOf({}));
    }

    void aCourierWithAPhoneIsSignedOnWithoutAPlace()
    {
        Town town;
        const auto mia = addMia(town);
        Dispatcher user(town);
        user.clickRow("couriers", "Mia");
        user.press(Qt::Key_O);
        QTest::keyClick(&user.widget("byVoice"), Qt::Key_Space);
        user.click("confirm");
        QVERIFY(town.view().couriers().at(mia).onShift && !town.view().couriers().at(mia).byVoice);
    }

    void anOfferIsAnsweredForACourier()
    {
        Town town;
        town.addCourier(200_m, "Ravi");
        const auto order = town.addReadyOrder();
        town.advance(15s);
        Dispatcher user(town);
        user.select(order);
        user.press(Qt::Key_Y);
        QCOMPARE(town.order(order).assignment, Assignment::Assigned);
    }

    void aCollectionIsHandedOverForTheRestaurant()
    {
        Town town;
        auto draft = town.draftOrder();
        draft.kind = OrderKind::Collection;
        const auto order = town.addAcceptedOrder(draft);
        Dispatcher user(town);
        user.select(order);
        user.click("delivered");
        QCOMPARE(town.order(order).status, Status::Delivered);
    }

    void aRestaurantIsPausedAndShowsItsHours()
    {
        Town town;
        const auto setHours = [&](const char* hours) {
            town.must(Actor::administrator(),
                      EditRestaurant{.restaurantId = town.restaurant(), .openingHours = hours});
        };
        setHours("most days");
        Dispatcher user(town);
        user.window.selection().selectRestaurant(town.restaurant());
        user.click("pauseRestaurant");
        user.click("confirm");
        QVERIFY(town.view().restaurants().at(town.restaurant()).pausedUntil == town.now() + 15min);
        TIFFIN_SAYS(user.read("inspector"), "Not understood");
        user.click("resumeRestaurant");
        QVERIFY(!town.view().restaurants().at(town.restaurant()).pausedUntil);

        setHours("03:00-04:00");
        user.press(Qt::Key_3, Qt::ControlModifier);
        TIFFIN_SAYS(dynamic_cast<QLabel&>(user.widget("hours")).text(), "Closed until");
    }

    void theHoursFieldReadsAlong()
    {
        ui::HoursField field;
        QTest::keyClicks(field.findChild<QLineEdit*>(), "Mo-Fr 9-5");
        TIFFIN_SAYS(wordsIn(field), "morning or evening");
        QTest::keyClicks(field.findChild<QLineEdit*>(), "pm; PH off");
        TIFFIN_SAYS(wordsIn(field), "09:00–17:00");
        QVERIFY(!wordsIn(field).contains("Not understood"));
        field.setCityHasHolidays(false);
        TIFFIN_SAYS(wordsIn(field), "no holidays");
    }
};

TIFFIN_TEST(VoiceScreenTest)

} // namespace tiffin::test

#include "voice_screen_test.moc"
