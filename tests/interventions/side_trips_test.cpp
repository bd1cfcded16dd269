#include "core/random.h"
#include "protocol/pay.h"
#include "protocol/voice.h"
#include "tests/engine/track.h"
#include "tests/interventions/scenes.h"

namespace tiffin::test {

class SideTripsTest : public QObject {
    Q_OBJECT

    static HandOverLoad handOver(Town& town, CourierId from, std::optional<CourierId> to = {})
    {
        return town.must(priya(), PreviewHandOver{from, to}).command;
    }

    /// Anything that a dispatcher or a courier might try, whether or not it makes sense.
    static void tryAnything(Town& town, Random& random, const std::vector<CourierId>& couriers)
    {
        const auto pick = [&](const auto& items) { return items[random.next() % items.size()]; };
        const auto courier = pick(couriers);
        const auto stops = town.stopsOf(courier);
        const auto order = stops.empty() ? town.addReadyOrder({0, 700}) : pick(stops).orderId;
        const auto trips = sideTripsIn(town);
        const std::vector<std::function<void()>> deeds{
            [&] { std::ignore = town.move(Actor::courier(courier), order, Status::PickedUp); },
            [&] { std::ignore = town.move(Actor::courier(courier), order, Status::PickedUp); },
            [&] {
                std::ignore = town.move(priya(), order, pick(std::array{Status::Delivered, Status::Failed}));
            },
            [&] { std::ignore = town.send(priya(), town.draftTrip({order}, pick(couriers))); },
            [&] { town.must(priya(), StartShift{courier}); },
            [&] {
                std::ignore =
                    town.send(priya(), RelieveCourier{courier, town.view().routes().at(courier).version});
            },
            [&] { std::ignore = town.send(priya(), ReturnOrders{{seen(town, order)}}); },
            [&] { std::ignore = town.send(priya(), ResendOrder{OrderId{order.value - 1}}); },
            [&] {
                std::ignore = town.send(
                    priya(), EditOrder{order, seen(town, order).version, doorAt(town, {500, 0}, "B")});
            },
            [&] {
                if (const auto preview = town.send(priya(), PreviewHandOver{courier, pick(couriers)}))
                    town.must(priya(), preview->command);
            },
            [&] {
                if (!trips.empty())
                    town.must(priya(), FinishSideTrip{pick(trips).id});
            },
            [&] { town.advance(15s); }};
        pick(deeds)();
    }

private slots:
    void reliefSendsWhatIsNotCollectedBackToThePlanner()
    {
        Town town(withoutOffers());
        const auto ravi = town.addCourier(0_m, "Ravi");
        const auto carried = loadUp(town, ravi, {{0, 800}}).front();
        const auto waiting = town.addReadyOrder();
        const auto stale = town.view().routes().at(ravi).version;
        town.must(omar(), town.draftTrip({waiting}, ravi));
        const auto meera = town.addCourier(400_m);
        QCOMPARE(refusalOf(town.send(priya(), RelieveCourier{ravi, stale})),
                 "Omar was first, and has changed the route of Ravi.");

        const auto preview = town.must(priya(), PreviewRelief{ravi});
        QCOMPARE(preview.arrivals.at(0).orderId, waiting);
        QVERIFY(preview.arrivals[0].after && preview.arrivals[0].after < preview.arrivals[0].before);
        QCOMPARE(preview.warnings.at(0).kind, WarningKind::StillCarrying);
        town.must(priya(), RelieveCourier{ravi, town.view().routes().at(ravi).version});
        town.advance(15s);
        QCOMPARE(town.order(waiting).courierId, meera);
        QCOMPARE(town.order(carried).courierId, ravi);
        QCOMPARE(deedsOf(town, waiting), "assign relieve");
    }

    void aLoadChangesCourierWholeAndItsTakerRidesToItFirst()
    {
        Town town(withoutOffers());
        const auto ravi = town.addCourier(0_m, "Ravi");
        const auto load = loadUp(town, ravi, {{0, 2000}, {200, 2200}});
        const auto uncollected = town.addReadyOrder();
        town.assign({uncollected}, ravi);
        town.moveCourier(ravi, {0, -1000});
        const auto meera = town.addCourier({0, 1500}, {"Meera"});
        town.addCourier({0, 4000}, {"Far"});
        town.addCourier({0, -900}, {.name = "Small bag", .capacity = 1});
        town.advance(2min);
        QCOMPARE(outcomeOf(town.send(priya(), town.draftTrip({load[0]}, meera))), "conflict");
        QCOMPARE(town.must(priya(), RankTakers{ravi}).size(), 2U);

        const auto preview = town.must(priya(), PreviewHandOver{ravi});
        QCOMPARE(preview.command.takerId, meera);
        // 2.5 km to the load, where the door is 500 m from her.
        QVERIFY(*preview.effect.arrivals.at(0).after > preview.reachedAt + 8min);
        QVERIFY(preview.reachedAt > town.now() + 7min);
        town.must(priya(), preview.command);
        for (const auto& change : std::span(preview.effect.arrivals).first(2)) {
            QCOMPARE(town.order(change.orderId).courierId, meera);
            QVERIFY(std::chrono::abs(arrivalOf(town, change.orderId) - *change.after) < 15s);
        }
        QVERIFY(town.stopsOf(ravi).empty() && !town.view().couriers().at(ravi).onShift);
        QVERIFY(!town.order(uncollected).courierId);
        QVERIFY(messagesTo(town, ravi).startsWith("Stay where you are. Meera is coming"));
        QCOMPARE(town.must(priya(), GetDispatchHistory{load[0]}).assignments.at(0).outcome,
                 AssignmentEnd::HandedOver);
        QCOMPARE(outcomeOf(town.move(Actor::courier(ravi), load[0], Status::Delivered)), "forbidden");

        town.restart();
        town.advance(5s);
        QVERIFY(arrivalOf(town, load[0]) > town.now() + 15min);
        const auto trip = sideTripsIn(town).at(0);
        QCOMPARE(outcomeOf(town.send(Actor::courier(ravi), FinishSideTrip{trip.id})), "not_found");
        town.must(Actor::courier(meera), FinishSideTrip{trip.id});
        QVERIFY(sideTripsIn(town).empty());
        QCOMPARE(problemsIn(town), "");
    }

    void aHandOverWarnsThatASilentCourierMayHaveRiddenOn()
    {
        Town town;
        const auto ravi = town.addCourier(0_m, "Ravi");
        town.addCourier(500_m);
        loadUp(town, ravi, {{0, 900}});
        QVERIFY(town.must(priya(), PreviewHandOver{ravi}).effect.warnings.empty());
        town.silence(ravi);
        town.advance(130s);
        QVERIFY(town.must(priya(), PreviewHandOver{ravi})
                    .effect.warnings.at(0)
                    .message.startsWith("Ravi's phone"));
    }

    void capacityHoldsForAHandOver()
    {
        Town town;
        const auto ravi = town.addCourier(0_m, "Ravi"), meera = town.addCourier(0_m, "Meera");
        QVERIFY(refusalOf(town.send(priya(), PreviewHandOver{ravi})).contains("carries nothing"));
        loadUp(town, ravi, {{0, 900}, {0, 1000}});
        loadUp(town, meera, {{900, 0}, {1000, 0}});
        QVERIFY(refusalOf(town.send(priya(), PreviewHandOver{ravi})).contains("has room"));
        const auto& routes = town.view().routes();
        const HandOverLoad forced{ravi, routes.at(ravi).version, meera, routes.at(meera).version};
        QCOMPARE(outcomeOf(town.send(priya(), forced)), "over_capacity");
        QCOMPARE(town.stopsOf(ravi).size(), 2U);
        QVERIFY(town.view().couriers().at(ravi).onShift && sideTripsIn(town).empty());
    }

    void whenTheTakerBreaksDownTooTheNextRidesToWhereTheLoadIs()
    {
        Town town;
        const auto ravi = town.addCourier(0_m), meera = town.addCourier(900_m),
                   third = town.addCourier(2000_m);
        const auto order = loadUp(town, ravi, {{0, 900}}).front();
        town.must(priya(), handOver(town, ravi, meera));
        QVERIFY(refusalOf(town.send(priya(), ReturnOrders{{seen(town, order)}})).contains("is still with"));
        town.must(priya(), handOver(town, meera, third));
        QCOMPARE(sideTripsIn(town).size(), 1U);
        QCOMPARE(sideTripsIn(town)[0].fromCourier, ravi);
        QCOMPARE(sideTripsIn(town)[0].courierId, third);
        QVERIFY(town.move(priya(), order, Status::Delivered));
        QVERIFY(sideTripsIn(town).empty());
        QCOMPARE(problemsIn(town), "");
    }

    void ofTwoHandOversOfOneLoadOneWins()
    {
        Town town;
        const auto ravi = town.addCourier(0_m, "Ravi"), meera = town.addCourier(900_m),
                   third = town.addCourier(500_m);
        loadUp(town, ravi, {{0, 900}, {0, 1000}});
        const auto replies = Track(town).race({Request::of(priya(), handOver(town, ravi, meera))},
                                              {Request::of(omar(), handOver(town, ravi, third))});
        QVERIFY(replies[0].has_value() != replies[1].has_value());
        QCOMPARE(refusalOf(replies[replies[0] ? 1 : 0]),
                 QString(replies[0] ? "Priya" : "Omar") + " was first, and has changed the route of Ravi.");
        QCOMPARE(countRows(town, "side_trips"), 1);
        QCOMPARE(problemsIn(town), "");
    }

    void failedFoodGoesBackOnceTheBagIsEmptyAndThePlannerCountsTheRide()
    {
        Town town(withoutOffers());
        const auto other = town.addRestaurant("Far Kitchen", {0, 3000});
        const auto ravi = town.addCourier(0_m);
        const auto bag = loadUp(town, ravi, {{0, 2800}, {0, 2900}});
        town.moveCourier(ravi, {0, 2800});
        town.advance(5s);
        QCOMPARE(town.must(priya(), PreviewReturn{{bag[0]}}).arrivals.at(0).orderId, bag[1]);
        const ReturnOrders back{{seen(town, bag[0])}, EndReason::CustomerAbsent};
        town.must(priya(), back);
        QCOMPARE(town.order(bag[0]).status, Status::Failed);
        QCOMPARE(refusalOf(town.send(omar(), back)), "Priya was first, and has sent order 1 back.");
        QVERIFY(arrivalOf(town, bag[1]) < town.now() + 5min);

        const auto next = town.addReadyOrder(town.draftOrder({0, 3300}, other));
        town.advance(15s);
        QVERIFY(!town.order(next).courierId);
        QVERIFY(town.move(priya(), bag[1], Status::Delivered));
        // He is 200 m from that kitchen, but 6 km by way of Spice Route.
        const auto meera = town.addCourier({1500, 3000}, {"Meera"});
        QVERIFY(town.must(priya(), PreviewOverride{OverrideKind::Assign, {next}, ravi}).arrivals[0].after >
                town.now() + 20min);
        town.advance(15s);
        QCOMPARE(town.order(next).courierId, meera);
    }

    void severalOrdersAreReturnedTogetherOrNotAtAll()
    {
        Town town;
        const auto ravi = town.addCourier(0_m);
        const auto bag = loadUp(town, ravi, {{0, 800}, {0, 900}});
        const auto cooking = town.addAcceptedOrder();
        QCOMPARE(refusalOf(town.send(priya(), ReturnOrders{{seen(town, bag[0]), seen(town, cooking)}})),
                 "Order 3 has not left its restaurant.");
        QCOMPARE(town.order(bag[0]).status, Status::PickedUp);

        QVERIFY(town.move(Actor::courier(ravi), bag[1], Status::Failed));
        town.must(priya(), ReturnOrders{{seen(town, bag[0]), seen(town, bag[1])}});
        QCOMPARE(sideTripsIn(town).size(), 1U);
        QCOMPARE(sideTripsIn(town)[0].orderNumbers, std::vector({1, 2}));
        town.assign({cooking}, ravi);
        QVERIFY(town.move(Actor::courier(ravi), cooking, Status::PickedUp));
        QVERIFY(sideTripsIn(town).empty());
        QCOMPARE(problemsIn(town), "");
    }

    void aFailedOrderIsSentAgainOnceAtItsOwnPrices()
    {
        Town town(withoutOffers());
        const auto ravi = town.addCourier(0_m);
        const auto failed = loadUp(town, ravi, {{0, 800}}).front();
        QVERIFY(refusalOf(town.send(priya(), ResendOrder{failed})).contains("has not failed"));
        QVERIFY(town.move(Actor::courier(ravi), failed, Status::Failed));
        town.must(town.staff(), EditDish{.dishId = town.dish("Paneer tikka"), .price = town.money("999")});

        const auto again = town.must(priya(), ResendOrder{failed, doorAt(town, {0, 600}, "The right door")});
        QCOMPARE(again.status, Status::Accepted);
        QCOMPARE(again.total, town.order(failed).total);
        QCOMPARE(town.ticketsOf(again.id).size(), 1U);
        QCOMPARE(town.record(again.id).details.address, "The right door");
        QCOMPARE(town.must(priya(), GetOrderInterventions{failed}).resentAs->id, again.id);
        QCOMPARE(town.must(priya(), GetOrderInterventions{again.id}).resendOf->id, failed);
        QCOMPARE(refusalOf(town.send(omar(), ResendOrder{failed})),
                 "Priya was first, and has sent order 1 again as order 2.");
        town.advance(16min);
        QCOMPARE(town.order(again.id).courierId, ravi);
        QCOMPARE(problemsIn(town), "");
    }

    void aCourierByVoiceIsBriefedOfMessagesAndSideTrips()
    {
        Town town;
        const auto ravi = town.addCourier(0_m, "Ravi");
        const auto order = loadUp(town, ravi, {{0, 800}}).front();
        const auto anil = town.must(Actor::administrator(), AddCourier{"Anil"}).id;
        town.must(priya(), StartShift{anil, {}, true, town.locationOf({2000, 0})});
        town.must(priya(), handOver(town, ravi));
        const auto briefing = town.must(priya(), ListBriefings{}).at(0);
        QCOMPARE(briefing.added, std::vector{order});
        QVERIFY(messagesTo(town, anil).startsWith("First ride to Ravi"));

        town.must(omar(), MessageCouriers{{anil}, {}, "Mind the roadworks"});
        town.must(priya(), MarkReadOut{anil, briefing.routeVersion, briefing.messages});
        QCOMPARE(messagesTo(town, anil), "Mind the roadworks");
        QCOMPARE(town.must(priya(), ListBriefings{}).size(), 1U);
        const auto trip = sideTripsIn(town).at(0);
        town.must(priya(), FinishSideTrip{trip.id});
        QCOMPARE(town.feed().positions.at(anil).location, trip.place);
    }

    void theSchemaForbidsASecondLiveAssignmentOrRoute()
    {
        Town town;
        town.assign({town.addReadyOrder()}, town.addCourier(0_m));
        for (const auto* sql :
             {"INSERT INTO assignments (city_id, order_id, version, courier_id, made_by, made_at, offered, "
              "bonus) "
              "SELECT city_id, order_id, 99, courier_id, made_by, made_at, offered, bonus FROM assignments",
              "INSERT INTO routes SELECT * FROM routes"})
            QVERIFY_THROWS_EXCEPTION(store::StoreError, connectTo(town)->run(sql));
    }

    void aCancelledOrderReportedDeliveredEarnsNothing()
    {
        CitySettings settings;
        settings.pay.perOrder = Money{3000, *Currency::fromCode(u"INR")};
        Town town(settings);
        const auto ravi = town.addCourier(0_m);
        const auto order = town.addReadyOrder();
        town.assign({order}, ravi);
        QVERIFY(town.move(priya(), order, Status::Cancelled));
        QCOMPARE(
            refusalOf(town.send(Actor::courier(ravi), MoveOrder{order, Status::PickedUp, Status::Delivered})),
            "Priya has already cancelled this order.");
        QVERIFY(town.stopsOf(ravi).empty());
        QVERIFY(town.must(priya(), ListEntries{ravi}).items.empty());
    }

    void anyRunOfInterventionsLeavesTheStoreSound()
    {
        for (const std::uint64_t seed : {1, 2, 3}) {
            Town town(withoutOffers());
            const std::vector couriers{town.addCourier(0_m), town.addCourier(400_m), town.addCourier(900_m)};
            town.placeOrder();
            Random random(seed);
            for (int step = 0; step < 150; ++step)
                tryAnything(town, random, couriers);
            QVERIFY(countRows(town, "side_trips") > 0);
            QCOMPARE(problemsIn(town), "");
        }
    }
};

TIFFIN_TEST(SideTripsTest)

} // namespace tiffin::test

#include "side_trips_test.moc"
