#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/ui/restaurant/screen_user.h"
#include "ui/restaurant/restaurant_view.h"

#include <QDir>
#include <QPushButton>

namespace tiffin::test {

/// The counter at both common sizes, from empty to crowded. If TIFFIN_TEST_SCREENSHOTS names a folder, a
/// picture of each case is saved there in each theme.
class LayoutTest : public QObject {
    Q_OBJECT

    /// The given number of orders in every state, a little older each, with couriers for the later states.
    static void addOrders(Town& town, int count, const std::function<PlaceOrder(int)>& draft)
    {
        constexpr std::array fates{Status::Preparing, Status::PickedUp,  Status::Ready,   Status::Accepted,
                                   Status::Preparing, Status::Cancelled, Status::Accepted};
        for (int index = 0; index < count; ++index) {
            const auto order = town.addAcceptedOrder(draft(index));
            const auto fate = fates[static_cast<std::size_t>(index) % fates.size()];
            const auto staff = Actor::restaurant(town.order(order).restaurantId);
            const auto tickets = town.ticketsOf(order);
            if (fate == Status::Preparing) {
                town.must(staff, StartTickets{{tickets.front().id}});
                town.must(staff, FinishTickets{{tickets.back().id}});
            } else if (fate == Status::Cancelled) {
                QVERIFY(town.move(Actor::dispatcher(), order, fate));
            } else if (fate != Status::Accepted) {
                QVERIFY(town.move(staff, order, Status::Preparing) && town.move(staff, order, Status::Ready));
            } else if (index % 2 == 0) {
                town.must(staff, RushTickets{{tickets.front().id}});
            }
            if (index < 3 || fate == Status::PickedUp)
                town.assign({order}, town.addCourier(900_m, draft(index + 1).customer.name));
            if (fate == Status::PickedUp)
                QVERIFY(town.move(Actor::dispatcher(), order, fate));
            town.advance(Seconds(17min) / count);
        }
        for (int index = 0; index < count / 3; ++index)
            town.placeOrder(draft(index));
        town.advance(40s);
    }

    static RestaurantId addTypicalEvening(Town& town)
    {
        addOrders(town, 7, [&](int index) {
            auto draft = town.draftOrder();
            draft.customer.name = index % 2 == 0 ? "Asha Rao" : "Vikram Nair";
            draft.lines.push_back({town.dish("Mango lassi"), 1 + index % 3, {}, index == 3 ? "No ice" : ""});
            draft.payment = index == 1 ? Payment::CashDue : Payment::Paid;
            return draft;
        });
        return town.restaurant();
    }

    static RestaurantId addCrowdedEvening(Town& town)
    {
        AddRestaurant large{.name = "<b>The Old Customs House</b> Brasserie & Oyster Bar %1 by the Harbour",
                            .location = town.locationOf({}),
                            .address = "1200 Dr Martin Luther King Junior Boulevard, second floor",
                            .cuisine = "Seafood"};
        for (const auto* station :
             {"Grill & <i>plancha</i> at the back door", "Fryer", "Wok", "Cold", "Bar"}) {
            large.menu.push_back(
                {.name = QString("Slow-braised <b>lamb</b> shank with saffron (%1)").arg(station),
                 .category = "Mains",
                 .station = station,
                 .price = town.money("12450"),
                 .allergens = {"peanuts", "sesame", "milk"},
                 .optionGroups = {{"Heat", 0, 1, {{"Extra hot"}}}}});
        }
        const auto restaurant = town.must(Actor::administrator(), large).id;
        addOrders(town, 21, [&](int index) {
            const auto dish = [&](int offset) {
                return town.dish(large.menu[static_cast<std::size_t>((index + offset) % 5)].name, restaurant);
            };
            auto draft = town.draftOrder();
            draft.restaurantId = restaurant;
            draft.customer.name =
                index % 2 == 0 ? "<h1>Wolfeschlegelsteinhausen</h1> &amp; %1" : "محمد عبد الله";
            draft.lines = {{dish(0), 12, {"Extra hot"}, "<img src=x> no onion"}, {dish(2)}};
            draft.notes = index % 4 == 0 ? "https://example.org/" + QString(40, 'w') : QString();
            return draft;
        });
        town.must(Actor::restaurant(restaurant), PauseRestaurant{restaurant, town.now() + 30min});
        return restaurant;
    }

    static void checkCards(const ui::CardColumn& column)
    {
        QRegion taken;
        for (const auto* card : column.cards()) {
            QVERIFY(card->parentWidget()->rect().contains(card->geometry()));
            QVERIFY(!taken.intersects(card->geometry()));
            taken += card->geometry();
            for (const auto* button : card->findChildren<QPushButton*>()) {
                QVERIFY(card->rect().contains(button->geometry()));
                QVERIFY(button->width() > button->fontMetrics().horizontalAdvance(button->text()));
            }
        }
    }

    static void photograph(QWidget& screen, const QString& name)
    {
        savePictures(screen,
                     QStringList{name, QTest::currentDataTag(), QString::number(screen.width())}.join('-'));
    }

    static void checkAtBothSizes(ui::RestaurantScreen& screen, const QString& name)
    {
        ScreenUser user(screen);
        for (const auto size : {QSize(1366, 768), QSize(1920, 1080)}) {
            screen.resize(size);
            user.look();
            QCOMPARE(screen.size(), size);
            for (const auto* column : screen.findChildren<ui::CardColumn*>())
                checkCards(*column);
            photograph(screen, name);
        }
        screen.hide();
    }

private slots:
    void everyCardAndButtonHasRoom_data()
    {
        QTest::addColumn<QString>("evening");
        for (const auto* evening : {"empty", "typical", "crowded"})
            QTest::newRow(evening) << QString(evening);
    }

    void everyCardAndButtonHasRoom()
    {
        QFETCH(const QString, evening);
        Town town;
        ui::Selection selection;
        if (evening != "empty")
            selection.selectRestaurant(evening == "typical" ? addTypicalEvening(town)
                                                            : addCrowdedEvening(town));
        StaffingOnly simulation;
        ui::RestaurantView counter(town.client(), &simulation, selection);
        checkAtBothSizes(counter, "counter");
        counter.findChild<QPushButton*>("menuTab")->click();
        checkAtBothSizes(counter, "menu");
    }
};

TIFFIN_TEST(LayoutTest)

} // namespace tiffin::test

#include "layout_test.moc"
