#include "net/access/actors.h"
#include "protocol/directory.h"
#include "tests/accounts/staff.h"

namespace tiffin::test {

class ActorsTest : public QObject {
    Q_OBJECT

    /// Such as "restaurant:1", or the refusal's code.
    template <Message M>
    static QString actorOf(const Town& town, const Caller& caller, M message,
                           const net::access::Wish& wish = {})
    {
        const auto actor =
            net::access::actorFor(caller, Request::of({}, std::move(message)), town.view(), wish);
        if (!actor)
            return outcomeOf(actor);
        return QString::fromStdString(nameOf(actor->role)) +
               (actor->id ? ":" + QString::number(actor->id) : QString());
    }

    static Caller callerOf(AccountKind kind, std::optional<RestaurantId> restaurant = {})
    {
        return {AccountId{1}, kind, "Someone", restaurant};
    }

private slots:
    void aBareRoleIsTheOrdersOwnParty()
    {
        Town town(withoutOffers());
        const auto other = town.addRestaurant("Dosa Corner", {300, 0});
        town.addCourier(200_m);
        const auto second = town.addCourier(400_m);
        const auto order = town.addAcceptedOrder(town.draftOrder({0, 900}, other));
        town.assign({order}, second);
        const auto shop = callerOf(AccountKind::Integration);
        QCOMPARE(actorOf(town, shop, MoveOrder{order}), "dispatcher");
        QCOMPARE(actorOf(town, shop, MoveOrder{order}, {.body = "restaurant"}), "restaurant:2");
        QCOMPARE(actorOf(town, shop, MoveOrder{order}, {.body = "courier"}), "courier:2");
        QCOMPARE(actorOf(town, shop, MoveOrder{order}, {.body = "customer"}), "customer:1");
        QCOMPARE(actorOf(town, shop, StartTickets{{town.ticketsOf(order).at(0).id}}), "restaurant:2");
        QCOMPARE(actorOf(town, shop, GrabOrder{OrderId{99}}), "not_found");
    }

    void nobodyIsTheSystemOrThePlanner()
    {
        Town town;
        const auto boss = callerOf(AccountKind::Administrator);
        QCOMPARE(actorOf(town, boss, MoveOrder{}, {.body = "system"}), "forbidden");
        QCOMPARE(actorOf(town, boss, AssignTrip{}, {.header = "planner"}), "forbidden");
        QCOMPARE(actorOf(town, boss, ReadKeyHolders{}), "forbidden");
        for (const auto* wish : {"chef", "dispatcher:3", "restaurant:-1", "courier:x", "courier:1:2"})
            QCOMPARE(actorOf(town, boss, MoveOrder{}, {.header = wish}), "invalid");
    }

    void aDispatcherActsForARestaurantOnlyByTheHeader()
    {
        Town town;
        const MoveOrder move{town.placeOrder()};
        const auto dev = callerOf(AccountKind::Dispatcher);
        QCOMPARE(actorOf(town, dev, move, {.header = "restaurant:1"}), "restaurant:1");
        QCOMPARE(actorOf(town, dev, move, {.body = "restaurant"}), "forbidden");
        QCOMPARE(actorOf(town, dev, move, {.body = "dispatcher"}), "dispatcher");
        QCOMPARE(actorOf(town, dev, move, {.header = "courier:1"}), "forbidden");
    }

    void anIntegrationKeepsListsButNotAccountsOrSettings()
    {
        Town town;
        const auto shop = callerOf(AccountKind::Integration);
        QCOMPARE(actorOf(town, shop, AddCourier{}), "administrator");
        QCOMPARE(actorOf(town, shop, ChangeSettings{}), "forbidden");
        QCOMPARE(actorOf(town, shop, IssueKey{}, {.header = "administrator"}), "forbidden");

        const auto till = callerOf(AccountKind::Integration, town.restaurant());
        QCOMPARE(actorOf(town, till, AddCourier{}), "forbidden");
        QCOMPARE(actorOf(town, till, MoveOrder{}, {.body = "restaurant"}), "restaurant:1");
        for (const auto* wish : {"restaurant:2", "dispatcher", "courier", "customer"})
            QCOMPARE(actorOf(town, till, MoveOrder{}, {.body = wish}), "forbidden");
    }

    void aWaiterAndAKitchenScreenMakeOnlyTheirJobsMoves()
    {
        Town town;
        const auto movesOf = [&](AccountKind kind) {
            QStringList moves;
            for (const auto& name : namesOf<Status>()) {
                if (actorOf(town, callerOf(kind, town.restaurant()),
                            MoveOrder{.to = *enumNamed<Status>(name)}) != "forbidden")
                    moves += QString::fromStdString(name);
            }
            return moves.join(u' ');
        };
        QCOMPARE(movesOf(AccountKind::KitchenScreen), "preparing ready");
        QCOMPARE(movesOf(AccountKind::Waiter), "accepted preparing ready delivered");
        QVERIFY(movesOf(AccountKind::Manager).contains("rejected cancelled"));
    }

    void theMoveAndItsEventNameTheAccount()
    {
        Town town;
        const auto wasim = addStaff(town, AccountKind::Waiter, "Wasim");
        const MoveOrder accept{town.placeOrder(), Status::Placed, Status::Accepted};
        Actor logged;
        connect(&town.client(), &Client::eventApplied, this,
                [&](const Event& event) { logged = event.actor; });
        town.must(net::access::actorFor(wasim.caller(), Request::of({}, accept), town.view()).value(),
                  accept);
        QCOMPARE(logged, (Actor{Role::Restaurant, town.restaurant().value, "Wasim", wasim.id}));
        QCOMPARE(town.record(accept.orderId).moves.back().actor, logged);
    }
};

TIFFIN_TEST(ActorsTest)

} // namespace tiffin::test

#include "actors_test.moc"
