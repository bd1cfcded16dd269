#include "hours/opening_hours.h"
#include "protocol/menu_order.h"
#include "protocol/order_taking.h"
#include "tests/counter/till_town.h"

namespace tiffin::test {

/// The town's clock starts at 19:00 on Friday 6 March 2026.
class TradingTest : public QObject {
    Q_OBJECT

    static QString menuIn(const TillTown& town)
    {
        std::vector<const Dish*> dishes;
        for (const auto& dish : town.view().dishes())
            dishes.push_back(&dish);
        sortAsMenu(dishes);
        QStringList names;
        for (const auto* dish : dishes)
            names << dish->name.section(u' ', -1);
        return names.join(u' ');
    }

private slots:
    void anOrderThatIsPushedBackIsEstimatedAndOfferedLater()
    {
        TillTown town;
        town.addCourier(200_m);
        const auto usual = town.addAcceptedOrder();
        town.addCourier(200_m);
        const auto delayed = town.addAcceptedOrder();
        const auto promised = *town.order(delayed).promisedReadyAt + 30min;
        QCOMPARE(town.must(town.staff(), PushBackOrder{delayed, 30min}).promisedReadyAt, promised);
        town.advance(10s);
        QVERIFY(town.feed().estimates.at(delayed).readyAt >= promised);
        QVERIFY(town.feed().estimates.at(delayed).arrivalAt > promised);
        town.advance(20min);
        QVERIFY(town.order(usual).version > 1);
        QCOMPARE(town.order(delayed).version, 1);
        town.restart();
        town.advance(25min);
        QVERIFY(town.order(delayed).version > 1);
    }

    void aLongPushBackFreesThePlannersCourierButNotADispatchersChoice()
    {
        KitchenTown town(withoutOffers());
        const auto courier = town.addCourier(200_m);
        const auto order = town.addAcceptedOrder();
        town.advance(16min);
        QCOMPARE(town.must(town.staff(), PushBackOrder{order, 5min}).courierId, courier);
        QVERIFY(!town.must(town.staff(), PushBackOrder{order, 30min}).courierId);
        town.advance(5min);
        QVERIFY(!town.order(order).courierId);

        town.assign({order}, courier);
        QCOMPARE(town.must(town.staff(), PushBackOrder{order, 30min}).courierId, courier);
        QCOMPARE(problemsIn(town), "");
    }

    void lateFoodIsPushedBackFromNowAndReadyFoodNotAtAll()
    {
        TillTown town;
        const auto order = town.addAcceptedOrder(town.supper());
        town.skip(40min);
        QCOMPARE(town.must(Actor::dispatcher(), PushBackOrder{order, 5min}).promisedReadyAt,
                 town.now() + 5min);
        for (const Seconds by : {0min, -5min, 600min})
            QCOMPARE(outcomeOf(town.send(town.staff(), PushBackOrder{order, by})), "invalid");
        QVERIFY(!town.send(town.staff(), PushBackOrder{town.placeOrder(), 5min}));
        QVERIFY(!town.send(town.staff(), PushBackOrder{town.addReadyOrder(), 5min}));
    }

    void busyModeLengthensQuotesAndPromisesUntilItEnds()
    {
        TillTown town;
        const auto quoted = [&] {
            return town.must(town.staff(),
                             QuoteOrder{town.restaurant(), OrderKind::Collection, {}, town.supper().lines})
                       .arrivals->likely -
                   town.now();
        };
        const auto usual = quoted();
        QCOMPARE(outcomeOf(town.send(town.staff(), SetBusy{town.restaurant(), 20min, town.now()})),
                 "invalid");
        town.must(town.staff(), SetBusy{town.restaurant(), 20min, town.now() + 1h});
        QVERIFY(quoted() >= usual + 20min);
        const auto order = town.order(town.addAcceptedOrder(town.supper()));
        QCOMPARE(order.promisedReadyAt, town.now() + 35min);
        QCOMPARE(order.targetAt, town.now() + town.view().city().settings.targetClickToDoor + 20min);
        QVERIFY(town.feed().estimates.at(order.id).readyAt >= town.now() + 35min);
        town.skip(1h);
        QCOMPARE(town.order(town.addAcceptedOrder(town.supper())).promisedReadyAt, town.now() + 15min);
    }

    void aDishSoldOutUntilTomorrowComesBackAndAnotherDoesNot()
    {
        TillTown town;
        for (const auto* name : {"Paneer tikka", "Seekh kebab"})
            town.must(town.staff(), SellOut{town.dish(name), true, true});
        town.must(town.staff(), SellOut{town.dish("Seekh kebab")});
        town.skip(8h);
        QCOMPARE(outcomeOf(town.send(Actor::customer(), town.draftOrder())), "sold_out");
        town.restart(1h);
        town.advance(2s);
        QVERIFY(town.dishRow("Paneer tikka").isAvailable());
        QVERIFY(town.dishRow("Seekh kebab").soldOut);
        QCOMPARE(countRows(town, "timers WHERE kind = 'dish_return'"), 0);
    }

    void tenInStockAndOneDeliveredLeavesNineUntilTheDayTurns()
    {
        TillTown town;
        const auto tikka = town.dish("Paneer tikka");
        const auto stock = [&] { return town.dishRow("Paneer tikka").stock; };
        town.must(town.staff(), EditDish{.dishId = tikka, .dailyStock = 10});
        town.complete(town.addAcceptedOrder());
        QCOMPARE(stock(), 9);
        town.edit({.dayStartsAt = 6h});
        town.skip(10h);
        QCOMPARE(stock(), 9);
        town.skip(1h);
        QCOMPARE(stock(), 10);

        town.complete(town.addAcceptedOrder(town.supper()));
        town.restart(std::chrono::days(3));
        town.advance(2s);
        QCOMPARE(stock(), 10);
        town.must(town.staff(), EditDish{.dishId = tikka, .stock = 4, .dailyStock = 0});
        town.skip(24h);
        QCOMPARE(stock(), 4);
        QCOMPARE(outcomeOf(town.send(town.staff(), EditDish{.dishId = tikka, .dailyStock = -1})), "invalid");
        town.must(town.staff(), EditDish{.dishId = tikka, .dailyStock = 5});
        town.must(town.staff(), RemoveDish{tikka});
        QCOMPARE(countRows(town, "timers WHERE kind = 'stock_reset'"), 0);
        QCOMPARE(problemsIn(town), "");
    }

    void aMenuIsArrangedAndANewDishGoesLastInItsCategory()
    {
        TillTown town;
        for (const auto* name : {"Paneer tikka", "Seekh kebab", "Tandoori roti"})
            town.must(town.staff(), EditDish{.dishId = town.dish(name), .category = "Grill"});
        town.must(town.staff(), EditDish{.dishId = town.dish("Mango lassi"), .category = "Drinks"});
        town.must(town.staff(),
                  ArrangeMenu{town.restaurant(), {town.dish("Mango lassi"), town.dish("Tandoori roti")}});
        town.must(town.staff(), AddDish{town.restaurant(), {.name = "Chai", .category = "Drinks"}});
        QCOMPARE(menuIn(town), "lassi Chai roti tikka kebab");
        town.must(town.staff(), RenameCategory{town.restaurant(), "Drinks", " To drink "});
        QCOMPARE(town.dishRow("Chai").category, "To drink");
        QCOMPARE(outcomeOf(town.send(town.staff(), RenameCategory{town.restaurant(), "Drinks", "Bar"})),
                 "not_found");
        const auto foreign = town.dish("Mango lassi", town.addRestaurant("Dosa Corner", {}));
        QCOMPARE(outcomeOf(town.send(town.staff(), ArrangeMenu{town.restaurant(), {foreign}})), "not_found");
    }

    void aDishAtAnUnpaidTableIsNotRemoved()
    {
        TillTown town;
        const auto visit = town.dine("2", {town.line("Seekh kebab")});
        QCOMPARE(outcomeOf(town.send(town.staff(), RemoveDish{town.dish("Seekh kebab")})), "conflict");
        town.pay(visit);
        QCOMPARE(outcomeOf(town.send(town.staff(), RemoveDish{town.dish("Seekh kebab")})), "done");
    }

    void ownHolidaysCloseOrChangeADayAndKeepTheNightBefore()
    {
        TillTown town;
        town.edit({.holidays = {{{"Holi", "2026-03-06", "2026-03-08"},
                                 {{}, "2026-03-08", "2026-03-08", false, "12:00-16:00"}}}});
        QCOMPARE(refusalOf(town.send(Actor::customer(), town.draftOrder())),
                 "Spice Route is closed. It next opens at Sun 12:00.");

        const hours::CityHours city(town.view().city());
        const auto isOpenIn = [&](Seconds later) {
            return hours::takesOrders(city.state(town.house(), town.now() + later));
        };
        town.edit({.openingHours = "18:00-02:00", .holidays = {{{{}, "2019-03-07", "2019-03-07", true}}}});
        QVERIFY(isOpenIn(6h) && !isOpenIn(24h) && isOpenIn(48h));
        town.edit({.openingHours = "sunrise-sunset", .holidays = {{{{}, "2020-12-24", "2021-03-06", true}}}});
        QVERIFY(!isOpenIn(0h) && isOpenIn(24h) && !isOpenIn(std::chrono::days(300)));
    }

    void aHolidayThatCannotBeReadIsRefused()
    {
        TillTown town;
        for (const Holiday& bad : {Holiday{{}, "24.12.", "24.12."},
                                   {{}, "2026-12-25", "2026-12-24"},
                                   {{}, "2026-01-01", "2027-01-01", true},
                                   {{}, "2026-12-24", "2026-12-24", false, "until we tire"}})
            QVERIFY(!town.send(town.staff(),
                               EditRestaurant{.restaurantId = town.restaurant(), .holidays = {{bad}}}));
        QVERIFY(town.house().holidays.empty());
    }
};

TIFFIN_TEST(TradingTest)

} // namespace tiffin::test

#include "trading_test.moc"
