#include "tests/support/suite.h"
#include "tests/ui/restaurant/screen_user.h"
#include "ui/restaurant/restaurant_picker.h"
#include "ui/restaurant/restaurant_view.h"

#include <QLineEdit>
#include <QPushButton>

namespace tiffin::test {

class RestaurantChoiceTest : public QObject {
    Q_OBJECT

    using Counter = TownScreen<ui::RestaurantView>;

private slots:
    void withNothingSelectedItOpensOnTheBusiest()
    {
        Town town;
        const auto busy = town.addRestaurant("Dosa Corner", {500, 0});
        town.placeOrder();
        const auto first = town.placeOrder(town.draftOrder({0, 1000}, busy));
        const auto second = town.placeOrder(town.draftOrder({0, 1000}, busy));
        ui::Selection selection;
        ui::RestaurantView view(town.client(), nullptr, selection);
        const ScreenUser user(view);
        QCOMPARE(selection.restaurant(), busy);
        QCOMPARE(user.idsIn("New"), cardIds(first, second));
        QVERIFY(!user.buttonsOf(view).contains("takeOver"));
    }

    void itFollowsASelectedOrderAndStaysWhenThatEnds()
    {
        auto [town, selection, view, user] = Counter();
        const auto other = town.addRestaurant("Dosa Corner", {500, 0});
        town.placeOrder();
        const auto order = town.placeOrder(town.draftOrder({0, 1000}, other));
        town.settle();
        selection.selectOrder(order);
        user.look();
        QCOMPARE(user.idsIn("New"), cardIds(order));
        QVERIFY(user.firstCard("New").face().selected);

        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        user.look();
        QCOMPARE(selection.restaurant(), other);
        QVERIFY(user.idsIn("New").empty());
    }

    void tappingACardSelectsItsOrder()
    {
        auto [town, selection, view, user] = Counter();
        const auto order = town.placeOrder();
        user.look();
        QTest::mouseClick(&user.firstCard("New"), Qt::LeftButton, {}, {20, 10});
        QVERIFY(selection.contains(order));
    }

    void thePickerFindsARestaurantWhateverItsAccents()
    {
        auto [town, selection, view, user] = Counter();
        const auto cafe = town.addRestaurant("Le Café <b>Noir</b>", {500, 0});
        const auto order = town.addAcceptedOrder(town.draftOrder({0, 1000}, cafe));
        town.settle();
        auto* picker = view.findChild<ui::RestaurantPicker*>();
        auto* search = picker->findChild<QLineEdit*>();
        QTest::mouseClick(picker, Qt::LeftButton);
        QTest::keyClicks(search, "pizza\r");
        QVERIFY(user.sees("No restaurant matches"));
        QCOMPARE(selection.restaurant(), town.restaurant());

        search->selectAll();
        QTest::keyClicks(search, "cafe <b>\r");
        user.look();
        QCOMPARE(selection.restaurant(), cafe);
        QCOMPARE(user.idsIn("Cooking"), cardIds(order));
        QVERIFY(picker->toolTip().contains("&lt;b&gt;Noir"));
    }

    void takingOverIsForOneRestaurantUntilItIsHandedBack()
    {
        StaffingOnly simulation;
        auto [town, selection, view, user] = Counter(&simulation);
        user.tap(view, "takeOver");
        QCOMPARE(simulation.restaurants, std::set{town.restaurant()});
        QCOMPARE(user.button(view, "takeOver").text(), "Hand back");

        const auto other = town.addRestaurant("Dosa Corner", {500, 0});
        user.look();
        selection.selectRestaurant(other);
        user.look();
        QCOMPARE(user.button(view, "takeOver").text(), "Take over");
        selection.selectRestaurant(town.restaurant());
        user.look();
        user.tap(view, "takeOver");
        QVERIFY(simulation.restaurants.empty());
    }

    void aHiddenScreenRestsAndThenCatchesUp()
    {
        auto [town, selection, view, user] = Counter();
        const auto gone = town.placeOrder();
        user.look();
        const auto& column = user.column("New");
        view.hide();
        QVERIFY(town.move(Actor::dispatcher(), gone, Status::Cancelled));
        const auto fresh = town.placeOrder();
        selection.clear();
        view.refresh();
        QCOMPARE(column.cards().front()->id(), gone.value);
        QVERIFY(selection.isEmpty());

        view.show();
        user.look();
        QCOMPARE(user.idsIn("New"), cardIds(fresh));
        QCOMPARE(user.firstCard("New").face().timer.text, "5:00 left");
    }
};

TIFFIN_TEST(RestaurantChoiceTest)

} // namespace tiffin::test

#include "restaurant_choice_test.moc"
