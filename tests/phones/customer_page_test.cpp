#include "protocol/counter.h"
#include "simulation/city/generated_city.h"
#include "tests/phones/page_suite.h"

namespace tiffin::test {

class CustomerPageTest : public PageSuite {
    Q_OBJECT

    Browser& follow(ServedTown& town, OrderId order, QSize screen = Browser::phone)
    {
        m_browser->open(trackingUrl(town.url(), trackingKeyOf(town).tokenOf(order)), screen);
        return *m_browser;
    }

    int coloursOnMap()
    {
        return m_browser
            ->run("const canvas = document.querySelector('canvas');"
                  "const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);"
                  "return new Set(new Uint32Array(data.buffer)).size")
            .toInt();
    }

private slots:
    void aCustomerWatchesTheCourierComeAndThenReviews()
    {
        auto map = simulation::generateCity(20, 1);
        map.attribution = "© The town's surveyors";
        ServedTown town({.map = std::make_shared<geo::StreetMap>(std::move(map))});
        auto draft = town.draftOrder({700, 900});
        draft.dropoff->address = "14 Koregaon Park Road";
        draft.lines.push_back({town.dish("Mango lassi"), 2});
        const auto order = town.placeOrder(draft);
        auto& phone = follow(town, order);
        phone.see("Waiting for the restaurant");
        phone.see("© The town's surveyors");
        QVERIFY(coloursOnMap() > 50);
        phone.inspect("customer-placed");

        const auto ravi = town.addCourier(100_m, "Ravi Kumar");
        QVERIFY(town.move(town.staff(), order, Status::Accepted));
        town.assign({order}, ravi);
        phone.see("Ravi will bring your order");
        QVERIFY(!phone.text().contains("Cancel order"));
        QVERIFY(phone.run("return document.querySelector('.rider').hidden").toBool());

        town.moveCourier(ravi, {350, 400});
        town.advance(5s);
        QVERIFY(town.move(Actor::courier(ravi), order, Status::PickedUp));
        phone.see("Arriving at about");
        phone.waitFor("!document.querySelector('.rider').hidden");
        QCOMPARE(phone.run("return document.querySelector('.pin').textContent").toString(),
                 trackingKeyOf(town).pinOf(order));
        phone.inspect("customer-on-its-way");
        follow(town, order, Browser::tablet).see("© The town's surveyors");
        phone.inspect("customer-tablet");
        follow(town, order).see("On its way");

        QVERIFY(town.move(Actor::courier(ravi), order, Status::Delivered));
        phone.tap("4 stars");
        QVERIFY(!phone.text().contains("Ravi") && !phone.text().contains("Koregaon"));
        QVERIFY(phone.run("return document.querySelector('canvas') === null").toBool());
        phone.type("textarea", oddName);
        phone.inspect("customer-review");
        phone.tap("Send review");
        phone.see("Thank you for your review " + oddName);
        QVERIFY(!showsMarkup());
        QCOMPARE(town.view().restaurants().at(town.restaurant()).ratingSum, 4);
    }

    void withNoMapACustomerStillSeesTheOrderAndCancelsIt()
    {
        ServedTown town;
        auto draft = town.draftOrder({0, 1000}, town.addRestaurant(oddName, {}));
        draft.dropoff->address = oddName;
        const auto order = town.placeOrder(draft);
        auto& phone = follow(town, order);
        phone.see("Deliver to " + oddName);
        QVERIFY(!showsMarkup());
        phone.inspect("customer-no-map");
        phone.tap("Cancel order");
        phone.tap("Cancel order");
        phone.see("This order was cancelled");
        phone.inspect("customer-cancelled");
        QCOMPARE(town.record(order).moves.back().actor.role, Role::Customer);

        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        phone.reload();
        phone.see("This link leads to no order");
        QVERIFY(!phone.text().contains("Paneer"));
    }

    void aCustomerIsToldOfASubstituteAndARefund()
    {
        ServedTown town;
        const auto order = town.addAcceptedOrder();
        auto& phone = follow(town, order);
        phone.see("Paneer tikka");
        const auto total =
            town.must(town.staff(),
                      AdjustLine{order, 1, {}, AdjustLine::Substitute{town.dish("Seekh kebab")}})
                .total;
        phone.see("1 × Paneer tikka was replaced by Seekh kebab.");
        phone.see(total.toDecimal());
        town.must(town.staff(), RefundOrder{order, town.money("21")});
        phone.see("21.00 was refunded.");
        phone.inspect("customer-adjusted");
    }

    void thePageCatchesUpAfterALostLink()
    {
        ServedTown town;
        auto draft = town.draftOrder();
        draft.kind = OrderKind::Collection;
        draft.dropoff.reset();
        const auto order = town.addAcceptedOrder(draft);
        auto& phone = follow(town, order);
        phone.see("Your order is confirmed");
        town.stopServing();
        phone.see("No connection");
        QVERIFY(town.move(town.staff(), order, Status::Ready));
        town.startServing();
        phone.see("Ready to collect Ask for order #1");
        QVERIFY(!phone.text().contains("No connection") && !phone.text().contains("PIN"));
    }
};

TIFFIN_TEST(CustomerPageTest)

} // namespace tiffin::test

#include "customer_page_test.moc"
