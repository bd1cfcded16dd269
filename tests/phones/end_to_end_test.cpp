#include "tests/engine/expect.h"
#include "tests/kitchen/cook.h"
#include "tests/phones/page_suite.h"
#include "tests/remote/far_screen.h"
#include "tests/ui/restaurant/screen_user.h"
#include "ui/restaurant/restaurant_view.h"

namespace tiffin::test {

/// Everyone but the planner is on the far side of the server.
class EndToEndTest : public PageSuite {
    Q_OBJECT

    /// Does one thing on a screen that has its own link to the server, as on another machine.
    template <class View, class User = ScreenUser>
    static void onRemoteScreen(ServedTown& town, AccountKind kind,
                               const std::function<void(std::type_identity_t<User>&)>& work)
    {
        FarScreen far(town, town.keyFor(kind));
        ui::Selection selection;
        View view(far.client, nullptr, selection);
        User user(view);
        work(user);
    }

private slots:
    void anOrderIsPlacedCookedDeliveredAndReviewed()
    {
        ServedTown town;
        auto& customer = *m_browser;
        Browser courier;
        const auto ravi = town.post("/v1/couriers", {{"name", "Ravi Kumar"}})["id"].toInt();
        const auto code = town.post(pathOf("/v1/couriers/", CourierId{ravi}, "/pairings"))["code"].toString();
        courier.open(town.url() + "/courier#code=" + code, Browser::phone, town.locationOf({200, 0}));
        courier.tap("Sign on");

        const auto placed = town.post("/v1/orders", town.orderBody(), town.keyFor(AccountKind::Integration));
        QCOMPARE(placed.status, 201);
        const OrderId order{placed["id"].toInt()};
        customer.open(placed["tracking_url"].toString());
        customer.see("Waiting for the restaurant");

        onRemoteScreen<ui::RestaurantView>(town, AccountKind::Manager, [](ScreenUser& manager) {
            manager.tap(manager.firstCard("New"), "accepted");
        });
        customer.see("Your order is confirmed");
        onRemoteScreen<ui::KitchenView, Cook>(town, AccountKind::KitchenScreen, [&](Cook& cook) {
            cook.tapButton("#1", "Start");
            customer.see("Being prepared");
            cook.tapButton("#1", "Bump");
        });
        customer.see("Ready for the courier");

        waitUntil([&] {
            town.advance(1s);
            return town.offeredTo(order) == CourierId{ravi};
        });
        courier.tap("Accept");
        customer.see("Ravi will bring your order");
        courier.tap("I have arrived");
        courier.tap("Picked up");
        customer.see("Ravi has your order");
        customer.waitFor("!document.querySelector('.rider').hidden");
        courier.tap("I have arrived");
        customer.see("Your courier is here");
        courier.tap("Delivered");
        courier.type("[name=pin]",
                     customer.run("return document.querySelector('.pin').textContent").toString());
        courier.tap("Confirm delivery");
        courier.see("Waiting for an offer");

        customer.tap("5 stars");
        customer.type("textarea", "Still hot");
        customer.tap("Send review");
        customer.see("Thank you for your review");
        QVERIFY(!customer.text().contains("Ravi"));

        const auto reviews = town.get(pathOf("/v1/restaurants/", town.restaurant(), "/reviews")).items();
        QCOMPARE(reviews.at(0)["comment"], "Still hot");
        const auto ratingSum = [&] { return town.view().restaurants().at(town.restaurant()).ratingSum; };
        customer.tap("Edit");
        customer.tap("4 stars");
        customer.type("textarea", ", if salty");
        customer.inspect("review-edited");
        customer.tap("Send review");
        customer.see("Thank you for your review");
        customer.see("Still hot, if salty");
        customer.inspect("review-given");
        QCOMPARE(ratingSum(), 4);
        customer.tap("Remove review");
        customer.tap("Remove review");
        customer.see("How was Spice Route?");
        QCOMPARE(ratingSum(), 0);
        std::vector<Role> movers;
        for (const auto& move : town.record(order).moves)
            movers.push_back(move.actor.role);
        QCOMPARE(std::vector(movers.begin() + 1, movers.end()),
                 (std::vector{Role::Restaurant, Role::Restaurant, Role::Restaurant, Role::Courier,
                              Role::Courier}));
        QCOMPARE(courier.faults(), QStringList());
        QCOMPARE(problemsIn(town), "");
    }
};

TIFFIN_TEST(EndToEndTest)

} // namespace tiffin::test

#include "end_to_end_test.moc"
