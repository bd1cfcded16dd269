#include "protocol/directory.h"

#include "protocol/access.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

class DirectoryTest : public QObject {
    Q_OBJECT

    static inline const Actor admin = Actor::administrator();

    static std::vector<Tracker> trackersOf(Town& town) { return town.must(Actor::system(), ListTrackers{}); }

private slots:
    void aRestaurantKeepsItsPhoneInE164AndItsHoursAsGiven()
    {
        Town town;
        const auto added = town.must(admin, AddRestaurant{.name = " Dosa Hut ",
                                                          .location = town.locationOf({}),
                                                          .phone = "098765 43210",
                                                          .openingHours = "when the cook wakes"});
        town.must(admin, EditRestaurant{.restaurantId = added.id, .cuisine = "Tamil"});
        QCOMPARE(
            refusalOf(town.send(admin, EditRestaurant{.restaurantId = added.id, .name = "X", .phone = "12"})),
            "12 is not a whole phone number.");
        town.restart();
        const auto& kept = town.view().restaurants().at(added.id);
        QCOMPARE(kept.name, "Dosa Hut");
        QCOMPARE(kept.phone, "+919876543210");
        QCOMPARE(kept.openingHours, "when the cook wakes");
        QCOMPARE(kept.cuisine, "Tamil");
    }

    void aRestaurantChangesItsOwnHoursAndMenuButNotItsNameOrAnothers()
    {
        Town town;
        const auto own = town.restaurant();
        const auto other = town.addRestaurant("Dosa Hut", {500, 0});
        const auto tries = [&](const auto& command) { return outcomeOf(town.send(town.staff(), command)); };
        QCOMPARE(tries(EditRestaurant{.restaurantId = own, .openingHours = "24/7"}), "done");
        QCOMPARE(tries(AddDish{own, {"Kulfi"}}), "done");
        QCOMPARE(tries(RemoveDish{town.dish("Kulfi")}), "done");
        QCOMPARE(tries(EditRestaurant{.restaurantId = own, .name = "Best"}), "forbidden");
        QCOMPARE(tries(EditRestaurant{.restaurantId = other, .openingHours = "off"}), "forbidden");
        QCOMPARE(tries(AddDish{other, {"Kulfi"}}), "forbidden");
        QCOMPARE(tries(SellOut{town.dish("Mango lassi", other)}), "forbidden");
        QCOMPARE(tries(RemoveDish{town.dish("Mango lassi", other)}), "forbidden");
    }

    void anEditChangesOnlyWhatItNames()
    {
        Town town;
        const auto tikka = town.dish("Paneer tikka");
        town.must(admin, EditDish{.dishId = tikka, .station = "Grill", .allergens = {{"milk"}}, .stock = 2});
        const auto order = town.addAcceptedOrder();
        const auto edited = town.must(admin, EditDish{.dishId = tikka, .taxRate = 12_percent});
        QCOMPARE(edited.stock, 1);
        QCOMPARE(edited.price, town.money("260"));
        QCOMPARE(town.view().stations().at(town.ticketsOf(order).at(0).stationId).name, "Grill");
        QCOMPARE(town.record(order).lines.at(0).taxRate, 5_percent);
        QVERIFY(!town.must(admin, EditDish{.dishId = tikka, .unlimited = true}).stock);
    }

    void optionsThatNoOrderCouldNameAreRefused()
    {
        Town town;
        const auto withGroups = [&](std::vector<OptionGroup> groups) {
            return refusalOf(
                town.send(admin, EditDish{.dishId = town.dish("Mango lassi"), .optionGroups = groups}));
        };
        QVERIFY(withGroups({{"Size", 2, 2, {{"Large"}}}}).startsWith("No choice can meet"));
        QVERIFY(withGroups({{"", 0, 1, {{"Large"}}}}).contains("needs a name"));
        QVERIFY(
            withGroups({{"Size", 0, 1, {{"Large"}}}, {"Ice", 0, 1, {{"Large"}}}}).contains("two options"));
        QCOMPARE(withGroups({{"Size", 1, 1, {{"Small"}, {"Large"}}}}), "done");
    }

    void aDishIsRemovedOnlyOnceNoLiveOrderHasIt()
    {
        Town town;
        const auto tikka = town.dish("Paneer tikka");
        town.must(admin, EditDish{.dishId = tikka, .stock = 5});
        const auto draft = town.draftOrder();
        const auto order = town.addAcceptedOrder(draft);
        QVERIFY(refusalOf(town.send(admin, RemoveDish{tikka})).startsWith("Paneer tikka is in order #1"));
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        town.must(admin, RemoveDish{tikka});

        QVERIFY(!town.view().dishes().contains(tikka));
        QCOMPARE(refusalOf(town.send(Actor::customer(), draft)), "Paneer tikka is no longer on the menu.");
        QCOMPARE(outcomeOf(town.send(town.staff(), SellOut{tikka, false})), "not_found");
        town.must(town.staff(), AcknowledgeVoids{{town.ticketsOf(order).at(0).id}});
        QCOMPARE(town.record(order).lines.at(0).name, "Paneer tikka");
        QCOMPARE(problemsIn(town), "");
    }

    void aRemovedRestaurantTakesWhatDependsOnIt()
    {
        Town town;
        const auto spice = town.restaurant();
        town.addRestaurant("Dosa Hut", {500, 0});
        const auto own = town.addCourier({100, 0}, {.name = "Ravi", .dedicatedTo = spice});
        const auto waiting = town.addCourier(200_m);
        const auto manager = town.must(admin, AddAccount{AccountKind::Manager, "Meera", {}, spice}).id;
        const auto draft = town.draftOrder();
        const auto order = town.addAcceptedOrder(draft);
        QVERIFY(refusalOf(town.send(admin, RemoveRestaurant{spice}))
                    .startsWith("Spice Route still has order #1"));
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        town.must(Actor::planner(),
                  SuggestWaiting{.courierId = waiting, .routeVersion = 1, .restaurantId = spice});
        town.must(Actor::courier(own), ReportArrival{own, spice});
        town.must(admin, RemoveRestaurant{spice});

        for (int life = 0; life < 2; ++life, town.restart()) {
            const auto& view = town.view();
            QVERIFY(!view.restaurants().contains(spice));
            QCOMPARE(std::ranges::count(view.dishes(), spice, &Dish::restaurantId), 0);
            QCOMPARE(std::ranges::count(view.stations(), spice, &Station::restaurantId), 0);
            QVERIFY(view.tickets().empty() && !view.rows<Account>().contains(manager));
            QVERIFY(!view.couriers().at(own).dedicatedTo && !view.routes().at(own).arrival);
            QVERIFY(view.routes().at(waiting).waitAt != spice);
            town.advance(31s);
        }
        QCOMPARE(refusalOf(town.send(Actor::customer(), draft)), "Spice Route has closed for good.");
        QCOMPARE(outcomeOf(town.send(admin, AddDish{spice, {"Kulfi"}})), "closed");
        QCOMPARE(outcomeOf(town.send(admin, EditCourier{.courierId = own, .dedicatedTo = spice})), "closed");
        QCOMPARE(town.order(order).restaurantId, spice);
        QCOMPARE(town.must(admin, ListRemoved{}).restaurants.at(0).name, "Spice Route");
        QCOMPARE(problemsIn(town), "");
    }

    void aRemovedCourierGetsNoMoreWork()
    {
        Town town;
        const auto ravi = town.addCourier(100_m, "Ravi");
        const auto far = town.addCourier(900_m);
        const auto account = town.must(admin, AddAccount{AccountKind::Courier, "Ravi", {}, {}, ravi}).id;
        town.must(admin, SetTracker{ravi});
        const auto order = town.addReadyOrder();
        town.advance(15s);
        const auto offer = town.view().offers().begin()->id;
        QVERIFY(refusalOf(town.send(admin, RemoveCourier{ravi})).startsWith("Ravi still has order #1"));
        QVERIFY(town.answer(ravi, false));
        const auto planned = town.draftTrip({order}, ravi);
        town.must(admin, RemoveCourier{ravi});

        QCOMPARE(refusalOf(town.send(Actor::dispatcher(), planned)), "Ravi is no longer a courier here.");
        QCOMPARE(outcomeOf(town.send(Actor::courier(ravi), StartShift{ravi})), "not_found");
        QCOMPARE(outcomeOf(town.send(Actor::courier(ravi), AnswerOffer{offer, true})), "offer_gone");
        // Their phone goes on reporting.
        town.advance(16s);
        QCOMPARE(town.offeredTo(order), far);
        QVERIFY(!town.view().couriers().contains(ravi) && !town.view().routes().contains(ravi));
        QVERIFY(!town.feed().positions.contains(ravi) && !town.view().rows<Account>().contains(account));
        QVERIFY(trackersOf(town).empty());
        QCOMPARE(town.must(admin, ListRemoved{}).couriers.at(0).name, "Ravi");
        QCOMPARE(problemsIn(town), "");
    }

    void aCourierWhoFellSilentOrJustFinishedCanBeRemoved()
    {
        Town town(withoutOffers());
        const auto ravi = town.addCourier(100_m);
        const auto order = town.addReadyOrder();
        town.must(Actor::planner(), town.draftTrip({order}, ravi));
        for (const auto status : {Status::PickedUp, Status::Delivered})
            QVERIFY(town.move(Actor::courier(ravi), order, status));
        town.silence(ravi);
        town.must(admin, RemoveCourier{ravi});
        town.advance(1s);
        town.skip(10min);
        QCOMPARE(town.order(order).courierId, ravi);
        QCOMPARE(problemsIn(town), "");
    }

    void capacityCannotFallBelowThePresentLoad()
    {
        Town town;
        const auto ravi = town.addCourier(100_m, "Ravi");
        town.assign({town.addReadyOrder(), town.addReadyOrder()}, ravi);
        QCOMPARE(outcomeOf(town.send(admin, EditCourier{.courierId = ravi, .capacity = 1})), "over_capacity");
        town.must(admin, EditCourier{.courierId = ravi, .capacity = 2});
        QVERIFY(!town.must(admin, EditCourier{.courierId = ravi, .unlimited = true}).capacity);
    }

    void thePlannerFollowsARestaurantThatMoves()
    {
        Town town;
        town.addCourier(100_m);
        const auto east = town.addCourier(2500_m);
        const auto order = town.addReadyOrder({2400, 300});
        town.must(admin,
                  EditRestaurant{.restaurantId = town.restaurant(), .location = town.locationOf({2400, 0})});
        town.advance(15s);
        QCOMPARE(town.offeredTo(order), east);
        QVERIFY(town.answer(east, true));
        town.advance(10s);
        QVERIFY(*town.feed().estimates.at(order).courierAt < town.now() + 2min);
    }

    void estimatesFollowANewVehicle()
    {
        Town town;
        const auto ravi = town.addCourier(2500_m);
        const auto order = town.addReadyOrder();
        town.assign({order}, ravi);
        const auto byBicycle = *town.feed().estimates.at(order).courierAt;
        town.must(admin, EditCourier{.courierId = ravi, .vehicle = Vehicle::Scooter});
        town.advance(6s);
        QVERIFY(*town.feed().estimates.at(order).courierAt < byBicycle - 1min);
    }

    void aDeviceIdIsOneCouriersAndIsNeverStored()
    {
        Town town;
        const auto ravi = town.addCourier(100_m, "Ravi");
        const auto noor = town.addCourier(100_m, "Noor");
        const auto made = town.send(Actor::courier(ravi), SetTracker{ravi}, "once")->deviceId;
        QCOMPARE(made.size(), 20);
        QCOMPARE(outcomeOf(town.send(Actor::courier(ravi), SetTracker{ravi}, "once")), "conflict");
        QCOMPARE(refusalOf(town.send(admin, SetTracker{noor, made})), "Ravi already has that device id.");
        QCOMPARE(outcomeOf(town.send(Actor::courier(noor), SetTracker{ravi})), "forbidden");
        QCOMPARE(outcomeOf(town.send(Actor::courier(noor), SetTracker{noor, made})), "forbidden");
        QCOMPARE(trackersOf(town).at(0).hash, trackerHash(made));
        for (const auto* place : {"requests WHERE reply", "events WHERE changes", "trackers WHERE hash"})
            QCOMPARE(countRows(town, std::string(place) + " LIKE '%" + made.toStdString() + "%'"), 0);

        const auto firstSetAt = town.view().couriers().at(ravi).trackerSetAt;
        town.must(admin, SetTracker{ravi, "739104"});
        QVERIFY(town.view().couriers().at(ravi).trackerSetAt > firstSetAt);
        QCOMPARE(trackersOf(town).size(), 1U);
        QCOMPARE(trackersOf(town).at(0).hash, trackerHash("739104"));
        town.must(admin, RemoveTracker{ravi});
        QVERIFY(trackersOf(town).empty() && !town.view().couriers().at(ravi).trackerSetAt);
    }
};

TIFFIN_TEST(DirectoryTest)

} // namespace tiffin::test

#include "directory_test.moc"
