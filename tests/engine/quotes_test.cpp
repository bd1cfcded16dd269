#include "geo/road_graph.h"
#include "geo/road_travel.h"
#include "protocol/directory.h"
#include "protocol/order_taking.h"
#include "service/engine.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

class QuotesTest : public QObject {
    Q_OBJECT

    static Quote quoteFor(Town& town, const PlaceOrder& order)
    {
        const auto dropoff =
            order.dropoff ? std::optional(GeoPoint{order.dropoff->lat, order.dropoff->lon}) : std::nullopt;
        return town.must(Actor::dispatcher(),
                         QuoteOrder{order.restaurantId, order.kind, dropoff, order.lines, order.due,
                                    order.discount, order.tip, order.goodsPrice});
    }

    static QByteArray toJson(const CustomerHistory& history)
    {
        return messageType<LookUpCustomer>().reply.encode(history);
    }
    static QByteArray toJson(const Receipt& receipt)
    {
        return messageType<QuoteOrder>().reply.encode(Quote{receipt});
    }

    static bool warns(const Quote& quote, Caveat caveat)
    {
        return std::ranges::count(quote.caveats, caveat) == 1;
    }

    static CustomerHistory lookUp(Town& town, const Actor& actor, const QString& phone = "09876543210")
    {
        return town.must(actor, LookUpCustomer{phone});
    }

    static OrderId orderTo(Town& town, const QString& address, RestaurantId restaurant = {})
    {
        auto order = town.draftOrder({0, 100.0 * static_cast<double>(address.size())}, restaurant);
        order.customer.phone = "+91 98765 43210";
        order.dropoff->address = address;
        order.lines.front().note = "mild";
        return town.placeOrder(order);
    }

private slots:
    void aQuotesSumsAreTheReceipts()
    {
        Town town({.deliveryFee = {3500, *Currency::fromCode(u"INR")}});
        auto order = town.draftOrder();
        order.lines.push_back({town.dish("Tandoori roti"), 3});
        order.discount = 10_percent;
        order.tip = town.money("20");
        const auto sequence = town.view().sequence();
        auto quote = quoteFor(town, order);
        QCOMPARE(town.view().sequence(), sequence);
        QCOMPARE(quote.linePrices.back(), town.money("165"));
        QCOMPARE(quote.receipt.total, town.money("456.63"));

        quote.receipt.orderId = town.must(Actor::dispatcher(), order).id;
        QCOMPARE(toJson(quote.receipt), toJson(town.record(quote.receipt.orderId).receipt));
    }

    void aQuoteCrossesTheWire()
    {
        Town town;
        town.addCourier(100_m);
        auto order = town.draftOrder();
        order.lines.push_back({{999}});
        const auto& codec = messageType<QuoteOrder>().reply;
        const auto json = codec.encode(quoteFor(town, order));
        QCOMPARE(codec.encode(codec.decode(json, town.view().city().currency).value()), json);
    }

    void aParcelsGoodsAndReferenceAreKept()
    {
        Town town({.deliveryFee = {3500, *Currency::fromCode(u"INR")}});
        auto order = town.draftOrder();
        order.goodsPrice = town.money("499.50");
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), order)), "invalid");
        order.kind = OrderKind::Parcel;
        order.lines.clear();
        order.reference = " WEB-17 ";
        QCOMPARE(quoteFor(town, order).receipt.total, town.money("534.50"));
        const auto record = town.record(town.placeOrder(order));
        QCOMPARE(record.receipt.subtotal, town.money("499.50"));
        QCOMPARE(record.order.total, town.money("534.50"));
        QCOMPARE(record.details.reference, "WEB-17");
        QCOMPARE(problemsIn(town), "");
    }

    void aQuoteObjectsInPlacingsOwnWords()
    {
        Town town;
        town.addCourier(100_m);
        town.must(town.staff(), EditDish{.dishId = town.dish("Paneer tikka"), .stock = 1});
        auto order = town.draftOrder();
        order.lines.push_back(order.lines.front());
        QCOMPARE(quoteFor(town, order).objections.at(0).part, OrderPart::Lines);
        QCOMPARE(quoteFor(town, order).objections.at(0).error.code,
                 town.send(Actor::dispatcher(), order).error().code);

        order.lines.pop_back();
        town.must(town.staff(), PauseRestaurant{town.restaurant(), town.now() + 1h});
        const auto paused = quoteFor(town, order);
        QCOMPARE(paused.objections.at(0).part, OrderPart::Time);
        QCOMPARE(paused.objections.at(0).error.message, refusalOf(town.send(Actor::dispatcher(), order)));
        QVERIFY(!paused.arrivals);

        order.due = town.now() + 3h;
        QVERIFY(quoteFor(town, order).objections.empty());
        town.must(Actor::administrator(),
                  EditRestaurant{.restaurantId = town.restaurant(), .openingHours = "10:00-21:00"});
        QCOMPARE(quoteFor(town, order).objections.at(0).error.message,
                 refusalOf(town.send(Actor::dispatcher(), order)));
    }

    void noTimeIsPromisedWithoutACourierWhoCouldCome()
    {
        Town town;
        auto order = town.draftOrder();
        QVERIFY(warns(quoteFor(town, order), Caveat::NobodyOnShift));
        QVERIFY(!quoteFor(town, order).arrivals);

        const auto courier = town.addCourier(100_m);
        QVERIFY(quoteFor(town, order).arrivals);
        town.silence(courier);
        town.skip(3min);
        town.addCourier({0, 0}, {.name = "Kept", .dedicatedTo = town.addRestaurant("Other", {50, 0})});
        QVERIFY(warns(quoteFor(town, order), Caveat::NobodyAvailable));
        QVERIFY(!quoteFor(town, order).arrivals);

        order.due = town.now() + 24h;
        QVERIFY(std::chrono::abs(quoteFor(town, order).arrivals->likely - *order.due) < 15min);
        order.due.reset();
        order.kind = OrderKind::Collection;
        QCOMPARE(quoteFor(town, order).arrivals->likely, town.now() + 15min);
    }

    void aBacklogLengthensTheQuote()
    {
        Town town(withoutOffers());
        town.addCourier(100_m);
        auto before = quoteFor(town, town.draftOrder());
        QVERIFY(!warns(before, Caveat::CouriersBusy));
        for (int round = 0; round < 3; ++round) {
            for (int count = 0; count < 6; ++count)
                town.addReadyOrder({count % 2 == 0 ? 1200.0 : -1200.0, 0});
            const auto after = quoteFor(town, town.draftOrder());
            QVERIFY(after.arrivals->likely > before.arrivals->likely);
            before = after;
        }
        QVERIFY(warns(before, Caveat::CouriersBusy));
    }

    void aKitchenThatIsBehindLengthensTheQuote()
    {
        Town town;
        auto order = town.draftOrder();
        order.kind = OrderKind::Collection;
        town.addAcceptedOrder(order);
        town.skip(10min);
        town.addAcceptedOrder(order);
        town.skip(8min);
        QVERIFY(quoteFor(town, order).caveats.empty());
        town.skip(25min);
        QVERIFY(warns(quoteFor(town, order), Caveat::KitchenBehind));
        QVERIFY(quoteFor(town, order).arrivals->latest > town.now() + 30min);
    }

    void aFarDoorAndATimeTooSoonAreSaid()
    {
        Town town;
        town.addCourier(100_m);
        QCOMPARE(quoteFor(town, town.draftOrder()).caveats, std::vector{Caveat::StraightLine});
        auto order = town.draftOrder({0, 8000});
        order.due = town.now() + 40min;
        const auto quote = quoteFor(town, order);
        QVERIFY(warns(quote, Caveat::FarAway) && warns(quote, Caveat::AfterSetTime));
        QCOMPARE(qRound(quote.distance->value), 8000);
    }

    void aDoorOffTheStreetsIsSaid()
    {
        auto map = std::make_shared<geo::StreetMap>(
            geo::StreetMap{.projection = geo::Projection({18.52, 73.85}), .bounds = {{0, 0}, {1000, 1000}}});
        map->nodes = {{0, 0}, {1000, 0}, {1000, 1000}};
        map->streets.push_back({.nodes = {0, 1, 2}});
        Town town({}, map);
        QVERIFY(town.engine().changeTravelTimes(
            std::make_unique<geo::RoadTravel>(std::make_shared<geo::RoadGraph>(*map))));
        town.addCourier(100_m);
        const auto near = quoteFor(town, town.draftOrder({1010, 900}));
        QVERIFY(near.caveats.empty());
        QCOMPARE(qRound(near.distance->value), 1910);
        QVERIFY(warns(quoteFor(town, town.draftOrder({1600, 900})), Caveat::OffMap));
        QVERIFY(warns(quoteFor(town, town.draftOrder({9000, 900})), Caveat::OffMap));
    }

    void aRestaurantIsQuotedOnlyForItself()
    {
        Town town;
        const auto other = town.addRestaurant("Other", {50, 0});
        QCOMPARE(outcomeOf(town.send(town.staff(), QuoteOrder{other})), "forbidden");
        const auto quote = town.must(town.staff(), QuoteOrder{.restaurantId = town.restaurant(),
                                                              .lines = {{town.dish("Mango lassi", other)}}});
        QVERIFY(!quote.linePrices.front());
    }

    void aPhoneInAnySpellingFindsPastAddressesAndTheLastOrder()
    {
        Town town;
        for (const auto* address : {"1 Home Road", "22 Office Street", "1 home road"})
            orderTo(town, address);
        const auto astray = orderTo(town, "9 Nowhere");
        town.must(Actor::dispatcher(),
                  MoveOrder{astray, Status::Placed, Status::Cancelled, EndReason::WrongAddress});
        for (const auto* phone : {"9876543210", "098765-43210", "+91 98765 43210"}) {
            const auto history = lookUp(town, Actor::dispatcher(), phone);
            QCOMPARE(history.name, "Asha Rao");
            QCOMPARE(history.orderCount, 4);
            QCOMPARE(history.addresses.size(), 2U);
            QCOMPARE(history.addresses.front().address, "1 home road");
            QCOMPARE(history.lastOrder->lines.front().note, "mild");
        }
        QCOMPARE(lookUp(town, Actor::dispatcher(), "9000000001").name, "");
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), LookUpCustomer{"98"})), "invalid");
    }

    void aRestaurantLearnsNothingOfWhatWasOrderedElsewhere()
    {
        Town town;
        const auto other = town.addRestaurant("Other", {50, 0});
        town.must(Actor::administrator(), AddCustomer{.name = "Asha Rao",
                                                      .phone = "9876543210",
                                                      .address = "5 Saved Street",
                                                      .location = town.locationOf({5, 5}),
                                                      .note = "Slow to pay"});
        orderTo(town, "22 Office Street", other);
        QCOMPARE(toJson(lookUp(town, town.staff())), toJson(CustomerHistory{"+919876543210"}));

        orderTo(town, "1 Home Road");
        orderTo(town, "333 Secret Avenue", other);
        const auto own = lookUp(town, town.staff());
        QCOMPARE(own.orderCount, 1);
        QCOMPARE(own.addresses.size(), 1U);
        QCOMPARE(own.lastOrder->restaurantId, town.restaurant());
        QCOMPARE(own.note, "");
        QCOMPARE(lookUp(town, Actor::dispatcher()).addresses.back().address, "5 Saved Street");
        QCOMPARE(lookUp(town, Actor::dispatcher()).note, "Slow to pay");
    }

    void anErasedCustomerIsAStranger()
    {
        Town town;
        const auto order = orderTo(town, "1 Home Road");
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        QCOMPARE(toJson(lookUp(town, Actor::dispatcher())), toJson(CustomerHistory{"+919876543210"}));
    }
};

TIFFIN_TEST(QuotesTest)

} // namespace tiffin::test

#include "quotes_test.moc"
