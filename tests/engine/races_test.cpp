#include "protocol/directory.h"
#include "tests/engine/track.h"

namespace tiffin::test {

class RacesTest : public QObject {
    Q_OBJECT

    static constexpr int rounds = 20;

private slots:
    void acceptAgainstCancel()
    {
        Town town;
        Track track(town);
        for (int round = 0; round < rounds; ++round) {
            const auto order = town.order(town.placeOrder());
            const auto replies = track.race(
                {Request::of(town.staff(), MoveOrder{order.id, Status::Placed, Status::Accepted})},
                {Request::of(Actor::customer(order.customerId),
                             MoveOrder{order.id, Status::Placed, Status::Cancelled, EndReason::Other})});
            QCOMPARE(tally(replies), "conflict done");
            QCOMPARE(town.order(order.id).status, replies[0] ? Status::Accepted : Status::Cancelled);
            QCOMPARE(town.ticketsOf(order.id).size(), replies[0] ? 1U : 0U);
        }
        QCOMPARE(problemsIn(town), "");
    }

    void twoClaimsOfOneCourier()
    {
        Town town;
        Track track(town);
        for (int round = 0; round < rounds; ++round) {
            const auto courier = town.addCourier(100_m);
            const auto one = town.addReadyOrder(), other = town.addReadyOrder();
            const auto replies =
                track.race({Request::of(Actor::planner(), town.draftTrip({one}, courier))},
                           {Request::of(Actor::planner(), town.draftTrip({other}, courier))});
            QCOMPARE(tally(replies), "done stale");
            QCOMPARE(town.offeredTo(replies[0] ? one : other), courier);
            QCOMPARE(town.stopsOf(courier).size(), 2U);
        }
        QCOMPARE(problemsIn(town), "");
    }

    void anOverrideAgainstThePlanner()
    {
        Town town;
        Track track(town);
        for (int round = 0; round < rounds; ++round) {
            const auto planned = town.addCourier(100_m), chosen = town.addCourier(900_m);
            const auto order = town.addReadyOrder();
            const auto replies =
                track.race({Request::of(Actor::planner(), town.draftTrip({order}, planned))},
                           {Request::of(Actor::dispatcher("Nadia"), town.draftTrip({order}, chosen))});
            QCOMPARE(tally(replies), "done stale");
            QVERIFY(refusalOf(replies[replies[0] ? 1 : 0])
                        .startsWith(replies[0] ? "The planner was first" : "Nadia was first"));
            QCOMPARE(town.order(order).courierId, replies[0] ? planned : chosen);
            QVERIFY(town.stopsOf(replies[0] ? chosen : planned).empty());
        }
        QCOMPARE(problemsIn(town), "");
    }

    void twoCallsWithOneKeyMakeOneOrder()
    {
        Town town;
        Track track(town);
        for (int round = 0; round < rounds; ++round) {
            const auto call = Request::of(Actor::customer(), town.draftOrder(), QString::number(round));
            const auto replies = track.race({call}, {call});
            QCOMPARE(tally(replies), "done done");
            QCOMPARE(replyTo<PlaceOrder>(replies[0])->id, replyTo<PlaceOrder>(replies[1])->id);
        }
        QCOMPARE(countRows(town, "orders"), rounds);
    }

    void fiftyPeopleOrderTwentyPortions()
    {
        Town town;
        const auto shop =
            town.must(
                    Actor::administrator(),
                    AddRestaurant{.name = "Stall",
                                  .location = town.locationOf({}),
                                  .menu = {{.name = "Paneer tikka", .price = town.money("5"), .stock = 20}}})
                .id;
        const std::vector half(25, Request::of(Actor::customer(), town.draftOrder({0, 500}, shop)));
        const auto outcomes = tally(Track(town).race(half, half));
        QCOMPARE(outcomes.count("done"), 20);
        QCOMPARE(outcomes.count("sold_out"), 30);
    }

    void twoCooksTakeDifferentTickets()
    {
        Town town;
        Track track(town);
        for (int round = 0; round < rounds; ++round) {
            town.addAcceptedOrder();
            const auto take = Request::of(
                town.staff(), TakeNextTicket{town.ticketsOf(town.addAcceptedOrder()).at(0).stationId});
            const auto replies = track.race({take}, {take});
            QCOMPARE(tally(replies), "done done");
            QVERIFY(replyTo<TakeNextTicket>(replies[0])->id != replyTo<TakeNextTicket>(replies[1])->id);
        }
    }

    void commitsThatLockInOppositeOrdersBothLand()
    {
        Town town;
        std::vector<Request> accepts;
        accepts.reserve(rounds);
        for (int round = 0; round < rounds; ++round)
            accepts.push_back(
                Request::of(town.staff(), MoveOrder{town.placeOrder(), Status::Placed, Status::Accepted}));
        const auto outcomes = tally(Track(town).race(accepts, {accepts.rbegin(), accepts.rend()}));
        QCOMPARE(outcomes.count("done"), rounds);
        QCOMPARE(outcomes.count("conflict"), rounds);
        QCOMPARE(problemsIn(town), "");
    }

    void removingARestaurantAgainstAParcelFromIt()
    {
        Town town;
        Track track(town);
        for (int round = 0; round < rounds; ++round) {
            auto parcel = town.draftOrder({0, 1000}, town.addRestaurant("Corner shop", {}));
            parcel.kind = OrderKind::Parcel;
            parcel.lines.clear();
            const auto replies =
                track.race({Request::of(Actor::administrator(), RemoveRestaurant{parcel.restaurantId})},
                           {Request::of(Actor::dispatcher(), parcel)});
            QCOMPARE(tally(replies), replies[0] ? "closed done" : "conflict done");
        }
        QCOMPARE(problemsIn(town), "");
    }

    void removingACourierAgainstAnAssignment()
    {
        Town town;
        Track track(town);
        for (int round = 0; round < rounds; ++round) {
            const auto courier = town.addCourier(100_m);
            const auto order = town.addAcceptedOrder();
            const auto replies =
                track.race({Request::of(Actor::administrator(), RemoveCourier{courier})},
                           {Request::of(Actor::dispatcher(), town.draftTrip({order}, courier))});
            QCOMPARE(tally(replies), replies[0] ? "done not_found" : "conflict done");
        }
        QCOMPARE(problemsIn(town), "");
    }
};

TIFFIN_TEST(RacesTest)

} // namespace tiffin::test

#include "races_test.moc"
