#include "net/live/wire.h"
#include "tests/remote/far_screen.h"
#include "tests/support/suite.h"

#include <random>

namespace tiffin::test {

class AudienceTest : public QObject {
    Q_OBJECT

    static QByteArray allOf(const LiveView& view)
    {
        QByteArray text;
        for (const auto& row : view.snapshot().rows)
            text += net::wire::encode(row) + '\n';
        return text;
    }

private slots:
    void aRestaurantSeesOnlyItsOwn()
    {
        ServedTown town;
        const auto other = town.addRestaurant("Dosa Hut", {100, 0});
        const auto courier = town.addCourier(300_m, "Ravi");
        town.addCourier(900_m, "Meera");
        FarScreen counter(town, town.keyFor(AccountKind::Manager));
        auto foreign = town.draftOrder({0, 900}, other);
        foreign.customer = {"Vikram Shah", "9123456780"};
        const auto theirs = town.addAcceptedOrder(foreign);
        const auto ours = town.addAcceptedOrder();
        town.assign({ours, theirs}, courier);
        town.advance(5s);

        const auto& view = counter.view();
        QCOMPARE(view.details().at(ours).customerName, "Asha Rao");
        QCOMPARE(view.dishes().size(), 4U);
        QCOMPARE(view.tickets().size(), 1U);
        QCOMPARE(view.couriers().at(courier).name, "Ravi");
        QCOMPARE(view.routes().at(courier).stops.size(), 2U);
        QVERIFY(view.rows<Account>().empty());
        for (const auto* word : {"Vikram", "Dosa Hut", "Meera"})
            QVERIFY2(!allOf(view).contains(word), word);
        QCOMPARE(counter.feed().estimates.size(), 1U);
        QVERIFY(counter.feed().positions.empty());

        QVERIFY(town.move(Actor::dispatcher(), ours, Status::Cancelled));
        QVERIFY(counter.view().couriers().empty());
        QVERIFY(view.details().empty());
    }

    void aKitchenSeesNotesAndNoCustomer()
    {
        ServedTown town;
        FarScreen kitchen(town, town.keyFor(AccountKind::KitchenScreen));
        auto order = town.draftOrder();
        order.lines[0].note = "No onions";
        town.addAcceptedOrder(order);
        const auto seen = allOf(kitchen.view());
        QVERIFY(seen.contains("No onions"));
        for (const auto* word : {"Asha", "98765", "Tilak"})
            QVERIFY2(!seen.contains(word), word);
    }

    void aCourierLearnsOfTheCustomerOnAcceptingAndLosesAllWithTheOrder()
    {
        ServedTown town;
        const auto courier = town.addCourier(200_m);
        const auto far = town.addCourier(2500_m);
        FarScreen phone(town, town.keyFor(courier));
        FarScreen otherPhone(town, town.keyFor(far));
        const auto order = town.addReadyOrder();
        town.advance(15s);
        QCOMPARE(phone.view().offers().size(), 1U);
        QCOMPARE(phone.view().details().at(order).address, "4 Tilak Road");
        QVERIFY(!allOf(phone.view()).contains("98765"));
        QVERIFY(otherPhone.view().orders().empty());

        QVERIFY(town.answer(courier, true));
        QCOMPARE(phone.view().details().at(order).phone, "+919876543210");
        town.assign({order}, far);
        QVERIFY(phone.view().orders().empty());
        QVERIFY(phone.view().details().empty());
        QVERIFY(phone.view().restaurants().empty());
        QCOMPARE(otherPhone.view().details().size(), 1U);
        QCOMPARE(otherPhone.feed().positions.size(), 1U);
    }

    void thePoolIsSeenOnlyFromNearby()
    {
        ServedTown town({.settings = {.offersBeforePool = 1}});
        const auto first = town.addCourier(100_m);
        const auto order = town.addReadyOrder();
        town.advance(15s);
        const auto courier = town.addCourier(9000_m);
        FarScreen phone(town, town.keyFor(courier));
        QVERIFY(town.answer(first, false));
        QVERIFY(phone.view().orders().empty());

        town.moveCourier(courier, {800, 0});
        QVERIFY(phone.view().orders().at(order).pooled);
        QVERIFY(phone.view().details().empty());
        town.must(Actor::courier(first), GrabOrder{order});
        QVERIFY(phone.view().orders().empty());
    }

    void onlyAdministratorsSeeAccounts()
    {
        ServedTown town;
        FarScreen desk(town, town.keyFor(AccountKind::Dispatcher));
        FarScreen owner(town, town.adminKey());
        town.keyFor(AccountKind::Waiter);
        QVERIFY(desk.view().rows<Account>().empty());
        QCOMPARE(owner.view().rows<Account>().size(), 3U);
    }

    void followingGivesWhatJoiningLaterGives()
    {
        ServedTown town({.settings = {.offersBeforePool = 1}});
        const std::array restaurants{town.restaurant(), town.addRestaurant("Dosa Hut", {200, 0})};
        const std::array couriers{town.addCourier(200_m), town.addCourier(700_m)};
        const std::array keys{town.keyFor(AccountKind::Manager), town.keyFor(AccountKind::KitchenScreen),
                              town.keyFor(couriers[0])};
        std::list<FarScreen> following;
        for (const auto& key : keys)
            following.emplace_back(town, key);

        std::mt19937 chance(7); // NOLINT(cert-msc32-c,cert-msc51-cpp): seeded, so that a failure comes back.
        std::vector<OrderId> orders;
        for (int step = 1; step <= 120; ++step) {
            if (step % 4 == 1)
                orders.push_back(town.placeOrder(town.draftOrder({0, 800}, restaurants[chance() % 2])));
            const auto order =
                town.order(orders[orders.size() - 1 - chance() % std::min<std::size_t>(orders.size(), 4)]);
            const auto next = chance() % 8 == 0 ? Status::Cancelled
                                                : static_cast<Status>(static_cast<int>(order.status) + 1);
            // Some of these are refused, which is as good a step as any.
            if (order.isLive())
                std::ignore = town.move(Actor::dispatcher(), order.id, next);
            std::ignore = town.answer(couriers[chance() % 2], chance() % 3 != 0);
            town.advance(Seconds(chance() % 12));
            for (auto key = keys.begin(); auto& screen : following) {
                if (step % 20 == 0)
                    QCOMPARE(allOf(screen.view()), allOf(FarScreen(town, *key).view()));
                ++key;
            }
        }
    }
};

TIFFIN_TEST(AudienceTest)

} // namespace tiffin::test

#include "audience_test.moc"
