#include "protocol/directory.h"
#include "tests/support/suite.h"
#include "tests/ui/manage/keeper.h"
#include "ui/dispatch/desk.h"

namespace tiffin::test {

class PeoplePagesTest : public QObject {
    Q_OBJECT

private slots:
    void aCourierIsAddedEditedAndRemovedByKeyboard()
    {
        Town town;
        Keeper keeper(town);
        keeper.press(Qt::Key_PageDown, Qt::ControlModifier);
        keeper.click("addCourier");
        keeper.fill("name", "Ravi");
        keeper.fill("phone", "098765 43210");
        keeper.press(Qt::Key_Tab);
        keeper.press(Qt::Key_Down);
        keeper.fill("capacity", "5");
        keeper.press(Qt::Key_Return);
        QCOMPARE(keeper.rowsOf("couriers"),
                 QStringList{"Ravi | +919876543210 | Scooter | 5 | Every restaurant | None | Off shift"});

        keeper.fill("listSearch", "98765");
        keeper.press(Qt::Key_Down);
        keeper.press(Qt::Key_Return);
        keeper.widget("employer").setFocus();
        keeper.press(Qt::Key_Down);
        keeper.click("confirm");
        QCOMPARE(town.view().couriers().at({1}).dedicatedTo, town.restaurant());
        keeper.press(Qt::Key_Delete);
        keeper.click("confirm");
        QVERIFY(town.view().couriers().empty() && keeper.rowsOf("couriers").isEmpty());
    }

    void theChosenCourierStaysChosenAsOthersArrive()
    {
        Town town;
        town.addCourier(100_m, "Noor");
        Keeper keeper(town);
        keeper.click("couriersSection");
        keeper.choose("couriers", "Noor");
        town.addCourier(100_m, "Asha");
        keeper.look();
        QVERIFY(keeper.rowsOf("couriers").first().startsWith("Asha"));
        QCOMPARE(keeper.chosenIn("couriers"), "Noor");
    }

    void aGeneratedDeviceIdIsShownOnce()
    {
        Town town;
        town.addCourier(100_m, "Noor");
        Keeper keeper(town);
        keeper.click("couriersSection");
        keeper.choose("couriers", "Noor");
        keeper.click("tracker");
        keeper.click("confirm");
        const auto shown = keeper.widget("deviceId").property("text").toString();
        QCOMPARE(town.must(Actor::system(), ListTrackers{}).at(0).hash, trackerHash(shown));
        keeper.click("confirm");
        keeper.click("tracker");
        QCOMPARE(keeper.widget("deviceId").property("text").toString(), "");
        keeper.click("removeTracker");
        QVERIFY(town.must(Actor::system(), ListTrackers{}).empty());
    }

    void aPastOrderStillNamesThoseWhoWereRemoved()
    {
        Town town;
        const auto noor = town.addCourier(100_m, "Noor");
        ui::Selection selection;
        ui::Desk desk(town.client(), nullptr, selection);
        town.must(Actor::administrator(), RemoveCourier{noor});
        QTRY_COMPARE(desk.nameOf(noor), "Noor");
        town.must(Actor::administrator(), RemoveRestaurant{town.restaurant()});
        QTRY_COMPARE(desk.nameOf(town.restaurant()), "Spice Route");
    }

    void aCustomerIsAddedEditedAndErased()
    {
        Town town;
        Keeper keeper(town);
        keeper.click("customersSection");
        keeper.click("addCustomer");
        keeper.fill("name", "Väinö");
        keeper.fill("phone", "98765 43210");
        keeper.fill("address", "4 Lake Road");
        keeper.click("confirm");
        keeper.click("editCustomer");
        keeper.fill("note", "Gate 12");
        keeper.click("confirm");
        keeper.fill("listSearch", "vaino");
        QCOMPARE(keeper.rowsOf("customers"),
                 QStringList{"Väinö | +919876543210 | 4 Lake Road | Gate 12 | 0 | "});
        keeper.click("eraseCustomer");
        keeper.click("confirm");
        QVERIFY(keeper.rowsOf("customers").isEmpty());
    }

    void moreCustomersComeAsTheListScrolls()
    {
        Town town;
        for (int count = 0; count < 130; ++count)
            town.client().send(Actor::dispatcher(),
                               AddCustomer{"Guest", QString::number(9876543000 + count)});
        Keeper keeper(town);
        keeper.click("customersSection");
        QCOMPARE(keeper.rowsOf("customers").size(), 100);
        keeper.choose("customers", "Guest");
        keeper.press(Qt::Key_End, Qt::ControlModifier);
        QCOMPARE(keeper.rowsOf("customers").size(), 130);
    }
};

TIFFIN_TEST(PeoplePagesTest)

} // namespace tiffin::test

#include "people_pages_test.moc"
