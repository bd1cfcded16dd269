#include "protocol/directory.h"
#include "tests/support/suite.h"
#include "tests/ui/ordering/call_taker.h"
#include "ui/ordering/order_form.h"
#include "ui/widgets/toast.h"

#include <QApplication>
#include <QLineEdit>
#include <QPushButton>

namespace tiffin::test {

class OrderFormTest : public QObject {
    Q_OBJECT

    static void addPizza(Town& town)
    {
        const OptionGroup size{"Size", 1, 1, {{"Small", {}}, {"Large", town.money("100")}}};
        const OptionGroup toppings{
            "Toppings", 0, 2, {{"Olives", town.money("20")}, {"Onion", {}}, {"Corn", {}}}};
        town.must(Actor::administrator(),
                  AddDish{town.restaurant(),
                          {.name = "Pizza", .price = town.money("300"), .optionGroups = {size, toppings}}});
    }

private slots:
    void initTestCase() { ui::setUpLook(ui::ThemeKind::Dark); }

    void aNewAndThenReturningCustomerTakeFewKeys()
    {
        CallTaker clerk;
        clerk.town.addRestaurant("Dosa Corner", {300, 0});
        clerk.beginOrder();
        clerk.enter("spi");
        clerk.enter("2 pan");
        clerk.enter("las");
        const auto total = clerk.text("total");
        QVERIFY2(clerk.text("quotedTime").startsWith("Arrives in"), qPrintable(clerk.text("quotedTime")));
        clerk.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(std::exchange(clerk.keystrokes, 0), 43);

        const auto first = clerk.placed();
        QCOMPARE(first.details.address, "12 Karve Road");
        QCOMPARE(first.details.dropoff, clerk.town.locationOf({600, 610}));
        QCOMPARE(first.order.total, clerk.town.money("670.50"));
        QVERIFY(total.contains("670.50"));
        QCOMPARE(first.order.status, Status::Placed);
        QCOMPARE(first.order.payment, Payment::CashDue);
        QVERIFY(clerk.window.selection().contains(first.order.id));
        QVERIFY(clerk.find<ui::Toast>("orderToast").message().startsWith("#1 is placed"));

        clerk.openForm();
        clerk.enter("9876543210");
        QCOMPARE(clerk.text("customerName"), "Asha Rao");
        QCOMPARE(clerk.rows("addressSuggestions"), {"12 Karve Road Used before"});
        for (int taken = 0; taken < 3; ++taken)
            clerk.enter();
        clerk.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(clerk.keystrokes, 16);
        const auto second = clerk.placed();
        QCOMPARE(second.order.number, 2);
        QCOMPARE(second.order.total, first.order.total);
        QCOMPARE(second.details.dropoff, first.details.dropoff);
    }

    void enterAloneLeadsThroughToPlacingAndASecondOneIsHarmless()
    {
        CallTaker clerk;
        clerk.beginOrder();
        clerk.enter("roti");
        for (const auto* field : {"when", "cash_due", "notes", "accepted", "place"}) {
            clerk.enter();
            QCOMPARE(clerk.focus(), field);
        }
        const QPointer button = QApplication::focusWidget();
        QTest::keyClick(button, Qt::Key_Return);
        QTest::keyClick(button, Qt::Key_Return);
        clerk.town.settle();
        // Over a slow link the form may have closed by now.
        if (button)
            QTest::keyClick(button, Qt::Key_Return);
        clerk.placed();
        QCOMPARE(clerk.town.view().orders().size(), 1U);
    }

    void tabVisitsTheFieldsInTheirOrder()
    {
        CallTaker clerk;
        clerk.openForm();
        for (const auto* field : {"customerName", "address", "restaurant", "dish", "when", "cash_due",
                                  "notes", "accepted", "place", "cancel", "pinMap"}) {
            clerk.press(Qt::Key_Tab);
            QCOMPARE(clerk.focus(), field);
        }
    }

    void optionsAreTypedOrAskedFor()
    {
        CallTaker clerk;
        addPizza(clerk.town);
        clerk.beginOrder();
        clerk.enter("2 piz, lar, oli, corn, no basil");
        clerk.enter("piz");
        QCOMPARE(clerk.rows("dishSuggestions").size(), 2);
        clerk.enter("sm");
        QCOMPARE(clerk.rows("dishSuggestions").front(), "None Small");
        clerk.enter();
        clerk.press(Qt::Key_Return, Qt::ControlModifier);
        const auto record = clerk.placed();
        QCOMPARE(record.lines.at(0).options, (std::vector<QString>{"Large", "Olives", "Corn"}));
        QCOMPARE(record.lines.at(0).unitPrice, clerk.town.money("420"));
        QCOMPARE(record.details.lineNotes.at(0).text, "no basil");
        QCOMPARE(record.lines.at(1).options, std::vector<QString>{"Small"});
    }

    void linesAreChangedFromTheKeyboard()
    {
        CallTaker clerk;
        clerk.beginOrder();
        for (const auto* dish : {"pan", "roti x3", "pan", "las"})
            clerk.enter(dish);
        clerk.press(Qt::Key_Up);
        clerk.press(Qt::Key_Delete);
        clerk.press(Qt::Key_Minus);
        clerk.press(Qt::Key_Up);
        clerk.enter();
        clerk.enter(", mild");
        QCOMPARE(clerk.rows("basket"), (QStringList{"2 × Tandoori roti", "2 × Paneer tikka · “mild”"}));
    }

    void whatIsSoldOutCannotBeAdded()
    {
        CallTaker clerk;
        clerk.town.must(clerk.town.staff(), SellOut{clerk.town.dish("Mango lassi")});
        clerk.town.must(clerk.town.staff(), EditDish{.dishId = clerk.town.dish("Seekh kebab"), .stock = 3});
        clerk.beginOrder();
        clerk.enter("las");
        QCOMPARE(clerk.errors(), "Mango lassi is sold out.");
        clerk.enter("2 keb");
        clerk.enter("2 keb");
        QCOMPARE(clerk.errors(), "Seekh kebab: only 1 left.");
        clerk.enter("sushi");
        QCOMPARE(clerk.errors(), "No dish on this menu has those words.");
        QCOMPARE(clerk.rows("basket"), {"2 × Seekh kebab"});
    }

    void aRefusalKeepsEverythingAndPointsAtTheField()
    {
        CallTaker clerk;
        auto& town = clerk.town;
        clerk.beginOrder();
        clerk.enter("pan");
        town.must(town.staff(), PauseRestaurant{town.restaurant(), town.now() + 30min});
        clerk.press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(clerk.errors(), "Spice Route has paused taking orders.");
        QCOMPARE(clerk.focus(), "when");
        QCOMPARE(clerk.text("quotedTime"), "No time can be promised");

        clerk.enter("9:30");
        town.must(town.staff(), SellOut{town.dish("Paneer tikka")});
        clerk.press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(clerk.errors(), "Paneer tikka is sold out.");
        QCOMPARE(clerk.focus(), "dish");

        town.must(town.staff(), SellOut{town.dish("Paneer tikka"), false});
        clerk.press(Qt::Key_Return, Qt::ControlModifier);
        const auto record = clerk.placed();
        QCOMPARE(record.order.dueAt, town.now() + 2h + 30min);
        QCOMPARE(record.details.address, "12 Karve Road");
    }

    void whatIsMissingIsNamedAndNothingIsSent()
    {
        CallTaker clerk;
        clerk.openForm();
        clerk.enter("98");
        QCOMPARE(clerk.focus(), "phone");
        QVERIFY(clerk.errors().startsWith("This is not a whole phone number."));
        clerk.type("76543210");
        clerk.find<QLineEdit>("when").setFocus();
        clerk.type("soonish");
        clerk.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(clerk.focus(), "customerName");
        for (const auto* part : {"name", "drop the pin", "one dish", "19:30"})
            QVERIFY2(clerk.errors().contains(part), part);
        QVERIFY(clerk.town.view().orders().empty());
    }

    void aCorrectedNumberTakesTheOtherCustomerOutAgain()
    {
        CallTaker clerk;
        auto order = clerk.town.draftOrder();
        order.customer.phone = "9876543210";
        clerk.town.placeOrder(order);
        clerk.openForm();
        clerk.enter("9876543210");
        clerk.enter();
        QVERIFY(!clerk.text("address").isEmpty());
        clerk.find("phone").setFocus();
        clerk.press(Qt::Key_End);
        clerk.press(Qt::Key_Backspace);
        clerk.type("1");
        QCOMPARE(clerk.text("customerName"), "");
        QCOMPARE(clerk.text("address"), "");
    }

    void theTimesOfferedAreWithinTheHours()
    {
        CallTaker clerk;
        clerk.town.must(Actor::administrator(), EditRestaurant{.restaurantId = clerk.town.restaurant(),
                                                               .openingHours = "18:00-19:20"});
        clerk.beginOrder();
        clerk.enter("pan");
        clerk.enter();
        clerk.press(Qt::Key_Down);
        const auto offered = clerk.rows("whenSuggestions");
        QVERIFY2(offered.at(1).startsWith("19:45") && offered.at(2).startsWith("Sat 18:45"),
                 qPrintable(offered.join(u'|')));
        clerk.type("22:00");
        QVERIFY(clerk.rows("whenSuggestions").at(0).endsWith("Closed then"));
    }

    void aPaidParcelIsAcceptedAtOnce()
    {
        CallTaker clerk;
        clerk.beginOrder();
        clerk.type("pan");
        clerk.press(Qt::Key_3, Qt::AltModifier);
        QCOMPARE(clerk.focus(), "goodsPrice");
        clerk.enter("499,50");
        clerk.enter("WEB-17");
        clerk.press(Qt::Key_P, Qt::AltModifier);
        clerk.press(Qt::Key_A, Qt::AltModifier);
        clerk.press(Qt::Key_Return, Qt::ControlModifier);
        const auto record = clerk.placed();
        QCOMPARE(record.order.kind, OrderKind::Parcel);
        QCOMPARE(record.order.total, clerk.town.money("529.50"));
        QCOMPARE(record.order.payment, Payment::Paid);
        QCOMPARE(record.details.reference, "WEB-17");
        QCOMPARE(record.order.status, Status::Accepted);
    }

    void aRestaurantTakesACollectionForItself()
    {
        CallTaker clerk;
        const auto dosa = clerk.town.addRestaurant("Dosa Corner", {300, 0});
        clerk.town.settle();
        clerk.window.selection().selectRestaurant(dosa);
        clerk.window.showView(ui::View::Restaurant);
        clerk.openForm();
        clerk.press(Qt::Key_4, Qt::AltModifier);
        clerk.enter("9876543210");
        clerk.enter("Asha Rao");
        clerk.enter("roti");
        QVERIFY(clerk.text("quotedTime").startsWith("Ready in"));
        clerk.press(Qt::Key_Return, Qt::ControlModifier);
        const auto record = clerk.placed();
        QCOMPARE(record.order.kind, OrderKind::Collection);
        QCOMPARE(record.moves.front().actor.role, Role::Restaurant);
        QCOMPARE(record.order.restaurantId, dosa);
        QCOMPARE(record.order.status, Status::Accepted);
        QCOMPARE(record.receipt.deliveryFee, Money());
    }

    void groceriesGoToCoordinatesWhereThereIsNoMap()
    {
        CallTaker clerk(nullptr);
        clerk.openForm();
        clerk.press(Qt::Key_2, Qt::AltModifier);
        clerk.enter("9876543210");
        clerk.enter("Asha Rao");
        clerk.enter("Blue gate 18.5250, 73.8550");
        clerk.enter("roti");
        QVERIFY(clerk.text("caveats").contains("straight line"));
        clerk.press(Qt::Key_Return, Qt::ControlModifier);
        const auto record = clerk.placed();
        QCOMPARE(record.order.kind, OrderKind::Groceries);
        QCOMPARE(record.details.address, "Blue gate");
        QCOMPARE(record.details.dropoff, (GeoPoint{18.525, 73.855}));
    }

    void closingAsksOnlyIfSomethingWasTyped()
    {
        CallTaker clerk;
        QTest::mouseClick(&clerk.find<QPushButton>("newOrder"), Qt::LeftButton);
        QTest::keyClick(clerk.form(), Qt::Key_Escape);
        QTRY_VERIFY(!clerk.form());

        clerk.beginOrder();
        clerk.form()->close();
        QTest::mouseClick(clerk.find("discardOrder").findChild<QPushButton*>("cancel"), Qt::LeftButton);
        QTRY_VERIFY(!clerk.window.findChild<QWidget*>("discardOrder"));
        QCOMPARE(clerk.text("customerName"), "Asha Rao");
        QTest::keyClick(clerk.form(), Qt::Key_Escape);
        QTest::mouseClick(&clerk.find<QPushButton>("confirm"), Qt::LeftButton);
        QTRY_VERIFY(!clerk.form());
    }
};

TIFFIN_TEST(OrderFormTest)

} // namespace tiffin::test

#include "order_form_test.moc"
