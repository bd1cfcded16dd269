#include "protocol/counter.h"
#include "protocol/directory.h"
#include "tests/engine/expect.h"
#include "tests/kitchen/kitchen_town.h"

namespace tiffin::test {

class StationsTest : public QObject {
    Q_OBJECT

private slots:
    void aBottleDoesNotStartAnOrderNorHoldItUp()
    {
        KitchenTown town;
        town.setMode("Drinks", StationMode::NoPreparation);
        const auto order = town.addOrder({"Paneer tikka", "Mango lassi"});
        QCOMPARE(town.ticket("Mango lassi").state, TicketState::Ready);
        QCOMPARE(town.order(order).status, Status::Accepted);
        QVERIFY(town.work<FinishTickets>("Paneer tikka"));
        QCOMPARE(town.order(order).status, Status::Ready);
        QVERIFY(!town.order(order).readyInferred);
    }

    void anOrderOfBottlesIsReadyAtOnceAndTeachesNothing()
    {
        KitchenTown town;
        town.setMode("Drinks", StationMode::NoPreparation);
        town.must(town.staff(), EditRestaurant{.restaurantId = town.restaurant(), .autoAccept = true});
        town.must(town.staff(), EditDish{.dishId = town.dish("Mango lassi"), .stock = 5});
        auto draft = town.draftOrder();
        draft.lines = {{town.dish("Mango lassi")}};
        const auto order = town.placeOrder(draft);
        QCOMPARE(town.order(order).status, Status::Ready);
        QVERIFY(town.order(order).readyInferred);

        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        QCOMPARE(town.view().dishes().at(town.dish("Mango lassi")).stock, 5);
        QVERIFY(town.view().tickets().empty());
        QCOMPARE(problemsIn(town), "");
    }

    void aPrintedDishIsDoneOnlyWhenSomebodySaysSo()
    {
        KitchenTown town;
        town.setMode("Tandoor", StationMode::PrintOnly);
        const auto order = town.addOrder({"Paneer tikka", "Mango lassi"});
        QVERIFY(town.work<FinishTickets>("Mango lassi"));
        QCOMPARE(town.order(order).status, Status::Preparing);
        QVERIFY(town.move(town.staff(), order, Status::Ready));
        QCOMPARE(town.ticket("Paneer tikka").state, TicketState::Ready);
    }

    void aPrintedVoidWaitsForNobodyAndReturnsNoStock()
    {
        KitchenTown town;
        town.setMode("Tandoor", StationMode::PrintOnly);
        town.must(town.staff(), EditDish{.dishId = town.dish("Paneer tikka"), .stock = 5});
        QVERIFY(town.move(town.staff(), town.addOrder(), Status::Cancelled));
        QVERIFY(town.view().tickets().empty());
        QCOMPARE(town.view().dishes().at(town.dish("Paneer tikka")).stock, 4);
    }

    void aStationNeedsANameOfItsOwnAndToPrintAPrinter()
    {
        KitchenTown town;
        const auto add = [&](const QString& name, StationMode mode, std::optional<PrinterId> printer = {}) {
            return refusalOf(town.send(town.staff(), AddStation{town.restaurant(), name, mode, printer}));
        };
        QCOMPARE(add(" ", StationMode::Screen), "A station needs a name.");
        QCOMPARE(add("tandoor ", StationMode::Screen), "There is already a station named Tandoor.");
        QCOMPARE(add("Fryer", StationMode::PrintOnly), "A print-only station needs a printer.");
        QCOMPARE(add("Fryer", StationMode::Screen, PrinterId{7}), "This restaurant has no such printer.");
        QCOMPARE(add("Fryer", StationMode::Screen), "done");

        const auto stranger = Actor::restaurant(town.addRestaurant("Dosa Corner", {900, 0}));
        QCOMPARE(outcomeOf(town.send(stranger, EditStation{town.station("Fryer"), "Mine"})), "forbidden");
    }

    void aDishFindsItsStationHoweverThatIsTyped()
    {
        KitchenTown town;
        const auto dish =
            town.must(town.staff(), EditDish{.dishId = town.dish("Mango lassi"), .station = " tandoor"});
        QCOMPARE(dish.stationId, town.station("Tandoor"));
    }

    void whatTheCounterStartedReturnsNoStockButItsBottlesDo()
    {
        KitchenTown town;
        town.setMode("Drinks", StationMode::NoPreparation);
        const QStringList dishes{"Paneer tikka", "Seekh kebab", "Mango lassi"};
        for (const auto& name : dishes)
            town.must(town.staff(), EditDish{.dishId = town.dish(name), .stock = 5});
        const auto stock = [&](const QString& name) {
            return town.view().dishes().at(town.dish(name)).stock;
        };
        const auto order = town.addOrder(dishes);
        QVERIFY(town.move(town.staff(), order, Status::Preparing));
        town.must(town.staff(), AdjustLine{order, 2, 1, {}, AdjustmentReason::CustomerRequest});
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        QCOMPARE(stock("Paneer tikka"), 4);
        QCOMPARE(stock("Seekh kebab"), 4);
        QCOMPARE(stock("Mango lassi"), 5);

        const auto onScreen = town.addOrder(dishes);
        QVERIFY(town.work<StartTickets>("Paneer tikka"));
        QVERIFY(town.move(Actor::dispatcher(), onScreen, Status::Cancelled));
        QCOMPARE(stock("Paneer tikka"), 3);
        QCOMPARE(stock("Seekh kebab"), 4);
    }

    void aRemovedStationHandsOverItsDishesAndTickets()
    {
        KitchenTown town;
        town.addOrder({"Mango lassi"});
        const auto drinks = town.station("Drinks"), tandoor = town.station("Tandoor");
        QCOMPARE(refusalOf(town.send(town.staff(), RemoveStation{drinks})),
                 "Drinks still makes Mango lassi. Choose the station that takes over its dishes.");
        QCOMPARE(outcomeOf(town.send(town.staff(), RemoveStation{drinks, drinks})), "invalid");

        town.must(town.staff(), RemoveStation{drinks, tandoor});
        QVERIFY(!town.view().stations().contains(drinks));
        QCOMPARE(town.must(town.staff(), TakeNextTicket{tandoor}).name, "Mango lassi");
        const auto dish =
            town.must(town.staff(), EditDish{.dishId = town.dish("Mango lassi"), .station = "Drinks"});
        QVERIFY(town.view().stations().contains(dish.stationId));
        QCOMPARE(problemsIn(town), "");
    }
};

TIFFIN_TEST(StationsTest)

} // namespace tiffin::test

#include "stations_test.moc"
