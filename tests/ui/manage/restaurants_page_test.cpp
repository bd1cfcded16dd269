#include "protocol/directory.h"
#include "tests/support/suite.h"
#include "tests/ui/manage/keeper.h"

#include <QTableView>

namespace tiffin::test {

class RestaurantsPageTest : public QObject {
    Q_OBJECT

    static const Dish& dishNamed(const Town& town, const QString& name)
    {
        return town.view().dishes().at(town.dish(name));
    }

private slots:
    void aRestaurantIsAddedByHandAndItsOddHoursAreFlagged()
    {
        Town town;
        Keeper keeper(town);
        keeper.click("addRestaurant");
        keeper.click("confirm");
        TIFFIN_READS(keeper, "Give the restaurant a name.");
        QCOMPARE(QApplication::focusWidget(), &keeper.widget("name"));

        const auto spot = town.locationOf({300, 200});
        keeper.fill("name", "<b>Dosa</b> Hut");
        keeper.fill("address", QString("%1, %2").arg(spot.lat, 0, 'f', 6).arg(spot.lon, 0, 'f', 6));
        keeper.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), &keeper.widget("openingHours"));
        keeper.fill("openingHours", "when the cook wakes");
        keeper.fill("phone", "12");
        keeper.click("confirm");
        TIFFIN_READS(keeper, "12 is not a whole phone number.");
        keeper.fill("phone", "98765 43210");
        keeper.press(Qt::Key_Return);

        QVERIFY(!keeper.dialog());
        QCOMPARE(keeper.rowsOf("restaurants"),
                 (QStringList{"<b>Dosa</b> Hut | Check hours", "Spice Route | Open"}));
        QCOMPARE(keeper.chosenIn("restaurants"), "<b>Dosa</b> Hut");
        TIFFIN_READS(keeper, "+919876543210");
        const auto& added = town.view().restaurants().at({2});
        QVERIFY(std::abs(added.location.lat - spot.lat) < 1e-5 && !added.autoAccept);
    }

    void theMapsEateriesAreAddedOnceEvenWithABadPhone()
    {
        auto map = std::make_shared<geo::StreetMap>();
        map->eateries = {{"Chai Point", "tea", "2 Lake Road", "ask inside", "Mo-Su 00:00-24:00", {200, 0}},
                         {.name = "Spice Route", .point = {10, 0}}};
        Town town({}, map);
        Keeper keeper(town);
        keeper.click("addFromMap");
        QCOMPARE(keeper.rowsOf("eateries").size(), 1);
        keeper.click("tickAll");
        keeper.click("confirm");
        QCOMPARE(keeper.chosenIn("restaurants"), "Chai Point");
        QCOMPARE(town.view().restaurants().at({2}).openingHours, "Mo-Su 00:00-24:00");
    }

    void aMenuIsTypedDishAfterDish()
    {
        Town town;
        Keeper keeper(town);
        keeper.click("addDish");
        keeper.fill("name", "Kulfi");
        keeper.fill("price", "lots");
        keeper.click("confirm");
        TIFFIN_READS(keeper, "Type an amount such as");
        keeper.fill("price", "80,5");
        keeper.fill("tax", "8.875");
        keeper.fill("category", "Sweets");
        keeper.fill("station", "Freezer");
        keeper.fill("allergens", "milk, nuts,");
        keeper.click("addGroup");
        keeper.fill("groupName", "Topping");
        keeper.fill("optionName", "Pistachio");
        keeper.fill("optionPrice", "15");
        keeper.click("another");
        QCOMPARE(QApplication::focusWidget(), &keeper.widget("name"));
        keeper.fill("name", "Falooda");
        keeper.fill("price", "120");
        keeper.press(Qt::Key_Return);

        const QString name = "Kulfi";
        const auto& kulfi = dishNamed(town, name);
        QCOMPARE(kulfi.price, town.money("80.50"));
        QCOMPARE(kulfi.taxRate, Rate{88'750});
        QCOMPARE(kulfi.allergens, (std::vector<QString>{"milk", "nuts"}));
        QCOMPARE(kulfi.optionGroups.at(0).options.size(), 1U);
        QCOMPARE(kulfi.optionGroups.at(0).options.at(0).price, town.money("15"));
        QCOMPARE(keeper.chosenIn("dishes"), "Falooda");
        QVERIFY(keeper.rowsOf("dishes").last().startsWith("Falooda | Sweets | Freezer | No limit"));
        QCOMPARE(dishNamed(town, "Falooda").taxRate, kulfi.taxRate);
    }

    void anEditDoesNotUndoASaleMadeMeanwhile()
    {
        Town town;
        town.must(town.staff(), EditDish{.dishId = town.dish("Paneer tikka"), .stock = 5});
        Keeper keeper(town);
        keeper.choose("dishes", "Paneer tikka");
        keeper.press(Qt::Key_Return);
        town.placeOrder();
        keeper.fill("price", "275");
        keeper.click("confirm");
        QCOMPARE(dishNamed(town, "Paneer tikka").price, town.money("275"));
        QCOMPARE(dishNamed(town, "Paneer tikka").stock, 4);
    }

    void aRemovalSaysWhyNotAndThenEveryViewCopes()
    {
        Town town;
        const auto order = town.addAcceptedOrder();
        Keeper keeper(town);
        for (const auto* view : {"kitchenView", "restaurantView", "manageView"})
            keeper.click(view);
        keeper.click("removeRestaurant");
        keeper.click("confirm");
        TIFFIN_READS(keeper, "Spice Route still has order #1.");
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        keeper.click("confirm");
        QVERIFY(keeper.rowsOf("restaurants").isEmpty() && !keeper.find("dishes"));

        for (const auto* view : {"kitchenView", "restaurantView", "dispatchView"}) {
            keeper.click(view);
            TIFFIN_READS(keeper, "Orders need somewhere to be picked up.");
        }
        keeper.click("nextStep");
        QVERIFY(keeper.find("addRestaurant") && !keeper.find("nextStep"));
    }

    void enterInAConfirmationRemovesNothing()
    {
        Town town;
        Keeper keeper(town);
        keeper.choose("dishes", "Mango lassi");
        keeper.press(Qt::Key_Delete);
        keeper.press(Qt::Key_Return);
        QCOMPARE(keeper.rowsOf("dishes").size(), 4);
        keeper.click("removeDish");
        keeper.click("confirm");
        QCOMPARE(keeper.rowsOf("dishes").size(), 3);
    }

    void aManagerKeepsTheMenuAndHoursAsTheRestaurant()
    {
        Town town;
        Keeper keeper(town);
        std::vector<Actor> senders;
        connect(&town.client(), &Client::eventApplied, &keeper.window,
                [&](const Event& event) { senders.push_back({event.actor.role, event.actor.id}); });
        keeper.click("restaurantView");
        keeper.click("menuTab");
        keeper.click("addDish");
        keeper.fill("name", "Kulfi");
        keeper.fill("price", "80");
        keeper.click("confirm");
        keeper.widget("wholeMenu").findChild<QTableView*>()->setObjectName("menu");
        keeper.choose("menu", "Kulfi");
        keeper.click("removeDish");
        TIFFIN_READS(keeper, "Remove Kulfi?");
        keeper.click("confirm");
        keeper.click("setupTab");
        QVERIFY(!keeper.find("name"));
        keeper.click("hoursSection");
        keeper.fill("openingHours", "Mo-Fr 11:00-22:00");
        keeper.click("saveHours");

        QCOMPARE(town.view().restaurants().at(town.restaurant()).openingHours, "Mo-Fr 11:00-22:00");
        QCOMPARE(senders, std::vector(3, town.staff()));
    }
};

TIFFIN_TEST(RestaurantsPageTest)

} // namespace tiffin::test

#include "restaurants_page_test.moc"
