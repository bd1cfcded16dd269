#include "core/random.h"
#include "protocol/directory.h"
#include "protocol/dispatch.h"
#include "simulation/rush.h"
#include "tests/simulation/watched_day.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class RushTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<simulation::World> smallRush(std::uint64_t seed = 1)
    {
        return granted(simulation::makeGeneratedRush({.seed = seed, .minutes = 20, .ordersPerHour = 120}));
    }

    template <class Row>
    static const Row& anyOf(const LiveTable<Row>& rows, Random& random)
    {
        return *std::next(rows.begin(), static_cast<std::ptrdiff_t>(random.below(rows.size())));
    }

    /// Does one thing that somebody at a console could, whether or not it is wise, and says if it was
    /// allowed.
    static bool meddle(WatchedDay& watched, Random& random)
    {
        const auto order = anyOf(watched.view().orders(), random);
        const auto route = anyOf(watched.view().routes(), random);
        const auto desk = Actor::dispatcher("Dana");
        const auto move = [&](Status to) {
            return watched.send(desk, MoveOrder{order.id, order.status, to, EndReason::Other}).has_value();
        };
        switch (random.below(9)) {
        case 0:
            return watched.send(desk, UnassignOrders{{{order.id, order.version}}}) &&
                   watched.send(desk, ReleaseOrders{{{order.id, watched.orders.at(order.id).version}}});
        case 1:
            return random.chance(0.3) && move(Status::Cancelled);
        case 2:
            return move(static_cast<Status>(static_cast<int>(order.status) + 1));
        case 3:
            return watched.send(desk, EndShift{route.id}) &&
                   (random.chance(0.4) || watched.send(desk, StartShift{route.id}));
        case 4:
            return random.chance(0.3) &&
                   watched.send(Actor::administrator(), EraseCustomer{order.customerId});
        case 5:
            return watched.send(desk, SuggestWaiting{route.id, route.version, order.restaurantId})
                .has_value();
        default:
            const auto undo =
                watched.send(desk, AssignTrip{route.id, route.version, {{order.id, order.version}}});
            return undo && (random.chance(0.7) || watched.send(desk, *undo));
        }
    }

private slots:
    void imperfectPeopleStillFinishEveryOrder()
    {
        const auto world = granted(simulation::makeGeneratedRush({.minutes = 60, .ordersPerHour = 600}));
        WatchedDay watched(*world, {.policy = Policy::Matching});
        const auto summary = watched.finish();
        QCOMPARE(summary.open, 0);
        QVERIFY(summary.placed > 500 && summary.placed < 700);
        QVERIFY(summary.cancelled > 0 && summary.cancelled * 20 < summary.placed);
        QVERIFY(*summary.clickToDoorMean > 20 && *summary.clickToDoorMean < 45);

        for (const auto state : {OfferState::Accepted, OfferState::Declined, OfferState::Lapsed})
            QVERIFY(std::ranges::count(watched.offers, state, &Offer::state) > 0);
        QVERIFY(std::ranges::any_of(watched.orders, [](const Order& order) {
            return order.readyAt && *order.readyAt > *order.promisedReadyAt + 8min;
        }));
        const auto& couriers = watched.view().couriers();
        for (const auto vehicle : {Vehicle::Bicycle, Vehicle::Scooter, Vehicle::Car})
            QVERIFY(std::ranges::count(couriers, vehicle, &Courier::vehicle) > 0);
        QVERIFY(
            std::ranges::any_of(couriers, [](const Courier& row) { return row.dedicatedTo.has_value(); }));
    }

    void oneSeedGivesOneDayHoweverItIsStepped()
    {
        const auto digestOf = [](std::uint64_t seed, int threads, bool dawdles) {
            const auto world = smallRush(seed);
            WatchedDay watched(*world, {.threads = threads});
            while (dawdles && !watched.day().isOver()) {
                granted(watched.day().step());
                watched.day().settle();
            }
            return watched.finish().logDigest;
        };
        const auto digest = digestOf(1, 1, false);
        QCOMPARE(digestOf(1, 2, true), digest);
        QVERIFY(digestOf(2, 1, false) != digest);
    }

    void everyPolicyMeetsTheSameDemand()
    {
        const auto demandUnder = [](Policy policy) {
            const auto world = smallRush();
            WatchedDay watched(*world, {.policy = policy});
            watched.advance(20min);
            std::vector<std::tuple<Time, RestaurantId, Money>> demand;
            for (const auto& order : watched.orders)
                demand.emplace_back(order.placedAt, order.restaurantId, order.total);
            return demand;
        };
        const auto demand = demandUnder(Policy::Nearest);
        QVERIFY(demand.size() > 20);
        QVERIFY(demand == demandUnder(Policy::Matching));
    }

    void aRestaurantThatIsTakenOverWaitsForItsUser()
    {
        const auto world = smallRush();
        WatchedDay watched(*world);
        const auto order =
            watched.awaitOrder([](const Order& row) { return row.status == Status::Preparing; });
        world->setTakenOver(order.restaurantId, true);
        watched.events.clear();
        watched.advance(35min);
        QCOMPARE(std::ranges::count(watched.events, Actor::restaurant(order.restaurantId), &Event::actor), 0);
        QCOMPARE(watched.orders.at(order.id).status, Status::Preparing);

        world->setTakenOver(order.restaurantId, false);
        QCOMPARE(watched.finish().open, 0);
        QCOMPARE(watched.orders.at(order.id).status, Status::Delivered);
    }

    void customersGoElsewhereWhenARestaurantPauses()
    {
        const auto world = smallRush();
        WatchedDay watched(*world);
        for (const auto& row : LiveTable<Restaurant>(watched.view().restaurants())) {
            if (row.id.value % 4 == 0)
                granted(watched.send(Actor::restaurant(row.id), PauseRestaurant{row.id, watched.now() + 1h}));
        }
        watched.advance(20min);

        const auto unpaused = smallRush();
        WatchedDay usual(*unpaused);
        usual.advance(20min);
        QVERIFY(watched.orders.size() * 10 >= usual.orders.size() * 9);
    }

    void aCourierGrabsFromTheOpenPool()
    {
        const auto world = smallRush();
        WatchedDay watched(*world);
        // An offer that lasts a second lapses before anyone has read it.
        auto settings = watched.view().city().settings;
        settings.offerLifetime = 1s;
        granted(watched.send(Actor::administrator(), ChangeSettings{settings}));
        const auto pooled = watched.awaitOrder([](const Order& order) { return order.pooled; });
        watched.advance(15min);
        QCOMPARE(watched.orders.at(pooled.id).assignedBy->role, Role::Courier);
    }

    void couriersTakeAPlaceToWaitAsASuggestion()
    {
        const auto world =
            granted(simulation::makeGeneratedRush({.minutes = 1, .couriers = 60, .ordersPerHour = 1}));
        WatchedDay watched(*world);
        watched.advance(2min);
        const auto restaurant = watched.view().restaurants().begin()->id;
        for (const auto& route : LiveTable<Route>(watched.view().routes()))
            std::ignore =
                watched.send(Actor::dispatcher(), SuggestWaiting{route.id, route.version, restaurant});
        watched.advance(30min);
        const auto came = std::ranges::count_if(watched.view().routes(), [&](const Route& route) {
            return route.arrival && route.arrival->restaurantId == restaurant;
        });
        QVERIFY2(came > 25 && came < 55, qPrintable(QString::number(came)));
    }

    void peopleCopeWithAnyOverride()
    {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const auto world = smallRush(seed);
            WatchedDay watched(*world, {.policy = Policy::Matching});
            Random random(seed);
            int allowed = 0;
            for (int round = 0; round < 150; ++round) {
                watched.advance(17s);
                if (!watched.view().orders().empty())
                    allowed += meddle(watched, random) ? 1 : 0;
            }
            QVERIFY(allowed > 40);
            // An order that nobody served would end too, when its customer gave up.
            watched.advance(45min);
            for (const auto& order : watched.view().orders())
                QVERIFY2(order.dueAt || !order.courierId, qPrintable(QString::number(order.id.value)));
            QCOMPARE(watched.finish().open, 0);
        }
    }

    void theDayGoesOnAsCouriersRestaurantsAndDishesAreRemoved()
    {
        const auto world = smallRush();
        WatchedDay watched(*world);
        Random random(5);
        const auto& view = watched.view();
        const auto removes = [&](auto command) {
            return watched.send(Actor::administrator(), command) ? 1 : 0;
        };
        int removed = 0;
        for (int round = 0; round < 20; ++round) {
            watched.advance(1min);
            const auto route = anyOf(view.routes(), random);
            removed += removes(RemoveRestaurant{route.waitAt.value_or(anyOf(view.restaurants(), random).id)});
            removed += removes(RemoveDish{anyOf(view.dishes(), random).id});
            removed += removes(RemoveCourier{anyOf(view.couriers(), random).id});
        }
        QVERIFY(removed > 30);
        QCOMPARE(watched.finish().open, 0);
    }
};

TIFFIN_TEST(RushTest)

} // namespace tiffin::test

#include "rush_test.moc"
