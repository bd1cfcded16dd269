#include "protocol/zones.h"
#include "tests/guests/guest.h"
#include "tests/guests/guest_town.h"
#include "tests/phones/page_suite.h"

namespace tiffin::test {

class StorefrontPageTest : public PageSuite {
    Q_OBJECT

    static std::shared_ptr<geo::StreetMap> mapWithDoors()
    {
        auto map = std::make_shared<geo::StreetMap>();
        map->projection = geo::Projection({18.52, 73.85});
        map->addresses = {{"Koregaon Park Road", "14", {700, 900}},
                          {"Koregaon Park Road", "140", {900, 900}}};
        return map;
    }

    static void rate(GuestTown& town, int rating)
    {
        auto draft = town.draftOrder();
        draft.kind = OrderKind::Collection;
        const auto order = town.addReadyOrder(draft);
        const auto collected = town.move(town.staff(), order, Status::Delivered).value();
        town.must(Actor::customer(collected.customerId), ReviewOrder{order, rating});
    }

    void enter(const QString& restaurant)
    {
        m_browser->see(restaurant);
        m_browser->run(
            "[...document.querySelectorAll('a')].find(card => card.innerText.includes(arguments[0])).click()",
            {restaurant});
    }

    OrderRecord placeAs(GuestTown& town, const QString& name)
    {
        m_browser->type("[name=name]", name);
        m_browser->type("[name=phone]", "98111 22233");
        m_browser->tap("Place order");
        m_browser->see("Waiting for the restaurant");
        return town.record(town.view().orders().begin()->id);
    }

private slots:
    void aCustomerFindsARestaurantMeetsTheMinimumAndLandsOnTracking()
    {
        GuestTown town({.settings = {.storefront = true}, .map = mapWithDoors()});
        std::vector<GeoPoint> ring;
        for (const geo::Point corner : {geo::Point{500, 500}, {1500, 500}, {1500, 1500}, {500, 1500}})
            ring.push_back(town.locationOf(corner));
        town.must(Actor::administrator(),
                  SaveZone{.zone = {"Park", {ring}, town.money("40.00"), town.money("300.00")}});
        town.addRestaurant(oddName, {300, 0});
        town.addRestaurant("Far Away", {9000, 0});
        town.addCourier(100_m);
        rate(town, 5);
        rate(town, 4);
        auto& phone = *m_browser;
        phone.open(town.url() + "/order");
        phone.see("4.5 (2)");
        phone.see("Far Away");
        phone.type("[name=address]", "14 koregaon");
        phone.see("Koregaon Park Road");
        phone.inspect("storefront-address");
        phone.type("[name=address]", "\n");
        phone.see("Delivery ₹40.00 Minimum order ₹300.00");
        phone.seeNo("Far Away");
        QVERIFY(!showsMarkup());
        phone.inspect("storefront-list");

        enter("Spice Route");
        Guest customer(phone);
        customer.choose("Paneer tikka");
        phone.inspect("storefront-menu");
        customer.openBasket();
        phone.waitFor("document.querySelector('form .banner.warning')?.innerText.includes('300.00')");
        QVERIFY(phone.run("return document.querySelector('.send').disabled").toBool());
        phone.tap("One more Paneer tikka");
        phone.see("Delivery ₹40.00 Tax ₹26.00 To pay in cash ₹586.00");
        phone.see("Arrives at about");
        phone.type("[name=notes]", "Flat 3");
        phone.inspect("storefront-checkout");

        const auto placed = placeAs(town, "Meera Shah");
        QCOMPARE(placed.order.total, town.money("586.00"));
        QCOMPARE(placed.order.payment, Payment::CashDue);
        QVERIFY(placed.details.address.contains("Koregaon Park Road"));
        QCOMPARE(placed.details.dropoff, town.locationOf({700, 900}));
        QCOMPARE(placed.details.notes, "Flat 3");
    }

    void aCustomerCollects()
    {
        GuestTown town({.settings = {.storefront = true}});
        town.addRestaurant("Dosa Corner", {300, 0});
        m_browser->open(town.url() + "/order", Browser::tablet);
        m_browser->tap("Collection");
        m_browser->inspect("storefront-list-tablet");
        enter("Spice Route");
        Guest(*m_browser).choose("Thali", 1, {"Mild", "Raita"});
        m_browser->see("Ready at about");
        m_browser->inspect("storefront-tablet");
        const auto placed = placeAs(town, "Meera Shah");
        QCOMPARE(placed.order.kind, OrderKind::Collection);
        QCOMPARE(placed.order.total, town.money("367.50"));
    }

    void withNoMapTheDeviceGivesThePlace()
    {
        GuestTown town({.settings = {.storefront = true}});
        const auto home = town.locationOf({0, 800});
        m_browser->open(town.url() + "/order", Browser::phone, home);
        m_browser->type("[name=address]", "The blue house");
        m_browser->see("Use your location, and type");
        m_browser->tap("Use my location");
        m_browser->see("Near you");
        enter("Spice Route");
        Guest customer(*m_browser);
        customer.choose("Mango lassi");
        customer.openBasket();
        const auto placed = placeAs(town, "Meera Shah");
        QCOMPARE(placed.details.address, "The blue house");
        QCOMPARE(placed.details.dropoff->lat, home.lat);
    }

    void aCityWithoutOneSaysSo()
    {
        GuestTown town;
        m_browser->open(town.url() + "/order#1");
        m_browser->see("No orders are taken here");
    }
};

TIFFIN_TEST(StorefrontPageTest)

} // namespace tiffin::test

#include "storefront_page_test.moc"
