#include "net/pages/map_cutout.h"
#include "protocol/json.h"
#include "simulation/city/generated_city.h"
#include "tests/net/served_town.h"
#include "tests/phones/handed_over.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class TrackingTest : public QObject {
    Q_OBJECT

    static inline const QByteArray noKey = "";

    static QByteArray linkOf(Town& town, OrderId order)
    {
        return "/v1/tracking/" + town.must(Actor::dispatcher(), GetTrackingToken{order}).token.toLatin1();
    }

    static QJsonObject courierSeenBy(ServedTown& town, OrderId order)
    {
        return town.get(linkOf(town, order), noKey)["progress"]["courier"].toObject();
    }

    static void ride(Town& town, CourierId courier, geo::Point to)
    {
        town.moveCourier(courier, to);
        town.advance(10s);
    }

private slots:
    void aBatchShowsNothingOfTheOtherCustomer()
    {
        ServedTown town;
        const auto ravi = town.addCourier(0_m, "Ravi Kumar");
        auto neighbours = town.draftOrder({0, 600});
        neighbours.customer = {"Vikram Shah", "9876500000"};
        neighbours.dropoff->address = "7 Lotus Lane";
        const auto first = town.addReadyOrder(neighbours), second = town.addReadyOrder({0, 1500});
        town.assign({first, second}, ravi);
        ride(town, ravi, {0, 10});
        QCOMPARE(courierSeenBy(town, second)["first_name"], "Ravi");
        QVERIFY(courierSeenBy(town, first)["position"].isNull());

        for (const auto order : {first, second})
            QVERIFY(town.move(Actor::courier(ravi), order, Status::PickedUp));
        ride(town, ravi, {0, 300});
        QVERIFY(courierSeenBy(town, first)["position"].isObject());
        QVERIFY(courierSeenBy(town, second)["position"].isNull());
        QVERIFY(courierSeenBy(town, second)["another_stop_first"].toBool());
        const auto shown = town.get(linkOf(town, second), noKey).body;
        for (const auto* secret : {"Vikram", "Lotus", "98765", "Asha", "Kumar"})
            QVERIFY2(!shown.contains(secret), secret);

        ride(town, ravi, {0, 600});
        QVERIFY(town.move(Actor::courier(ravi), first, Status::Delivered));
        QVERIFY(courierSeenBy(town, first).isEmpty());
        ride(town, ravi, {0, 750});
        QVERIFY(courierSeenBy(town, second)["position"].isNull());
        ride(town, ravi, {0, 850});
        QCOMPARE(courierSeenBy(town, second)["position"].toObject()["lat"].toDouble(),
                 town.locationOf({0, 850}).lat);

        town.restart();
        ride(town, ravi, {0, 610});
        QVERIFY(courierSeenBy(town, second)["position"].isNull());
    }

    void aStreamTellsChangesAtOnceRepeatsItselfAndEnds()
    {
        ServedTown town;
        const auto order = town.placeOrder();
        const auto stream = town.follow(linkOf(town, order) + "/stream", noKey);
        QVERIFY(stream->nextEvent("progress").data["may_cancel"].toBool());
        QVERIFY(town.move(town.staff(), order, Status::Accepted));
        QVERIFY(town.move(town.staff(), order, Status::Preparing));
        auto news = stream->nextEvent("progress").data;
        while (news["status"] == "placed")
            news = stream->nextEvent("progress").data;
        QCOMPARE(news["status"], "accepted");
        QVERIFY(news["arrival_at"].isNull());

        town.addCourier(100_m);
        town.advance(10s);
        while (parseRfc3339(news["now"].toString()) != town.now())
            news = stream->nextEvent("progress").data;
        QCOMPARE(parseRfc3339(news["arrival_at"].toString()), town.feed().estimates.at(order).arrivalAt);

        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        stream->nextEvent("ended");
        waitUntil([&] { return town.listener().figures().streams == 0; });
    }

    void aLinkCancelsAndReviewsOnlyWhenThatIsAllowed()
    {
        ServedTown town;
        const auto accepted = linkOf(town, town.addAcceptedOrder());
        QCOMPARE(town.post(accepted + "/cancel", {}, noKey).detail(),
                 "Spice Route has already accepted this order.");
        QCOMPARE(town.post(accepted + "/review", {{"rating", 5}}, noKey).status, 409);

        const auto collected = linkOf(town, addCollectedOrder(town));
        QVERIFY(town.post(collected + "/review", {{"rating", "five"}}, noKey).detail().contains("rating"));
        QCOMPARE(town.post(collected + "/review", {{"rating", 5}}, noKey)["review"]["rating"], 5);
        QCOMPARE(town.post(collected + "/review", {{"rating", 1}}, noKey).status, 409);
    }

    void aWrongLinkAndAnErasedOneAreAlike()
    {
        ServedTown town;
        const auto order = addCollectedOrder(town);
        const auto link = linkOf(town, order);
        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        const auto erased = town.get(link, noKey);
        QCOMPARE(erased.status, 404);
        QCOMPARE(erased.body, town.get("/v1/tracking/" + QByteArray(28, 'A'), noKey).body);
        QCOMPARE(town.get(link + "/map", noKey).status, 404);
        QCOMPARE(town.post(link + "/review", {{"rating", 5}}, noKey).status, 404);
    }

    void aCourierIsNeverGivenTheLink()
    {
        ServedTown town;
        const auto ravi = town.addCourier(0_m);
        const auto order = town.addReadyOrder();
        town.assign({order}, ravi);
        const auto key = town.keyFor(ravi);
        const auto token = linkOf(town, order).split('/').last();
        QVERIFY(town.get(pathOf("/v1/orders/", order)).body.contains(token));
        const auto moved = town.post(pathOf("/v1/orders/", order, "/transitions"),
                                     {{"from", "ready"}, {"to", "picked_up"}}, key);
        QCOMPARE(moved.status, 200);
        QVERIFY(!moved.body.contains(token));
        for (const auto* ending : {"", "/record", "/tracking-token", "/tracked", "/packing-list"})
            QVERIFY2(!town.get(pathOf("/v1/orders/", order, ending), key).body.contains(token), ending);
        QCOMPARE(town.get("/v1/tracking-key").status, 404);
    }

    void onlyACourierHasAPositionOfTheirOwn()
    {
        ServedTown town;
        const auto key = town.keyFor(town.addCourier(0_m));
        QCOMPARE(town.post("/v1/my-position", {{"lat", 18.5}, {"lon", 73.8}}, key).status, 200);
        QCOMPARE(town.post("/v1/my-position", {{"lat", 18.5}}, key).status, 400);
        QCOMPARE(town.post("/v1/my-position", {{"lat", 91}, {"lon", 0}}, key).status, 400);
        QCOMPARE(town.post("/v1/my-position", {{"lat", 18.5}, {"lon", 73.8}}).status, 403);
    }

    void pagesForbidOtherSourcesAndAreNotSentTwice()
    {
        const ServedTown town;
        for (const auto* path :
             {"/courier", "/partner", "/t/anything", "/web/shared/dom.js", "/web/icons.css"}) {
            const auto page = town.get(path, noKey);
            QCOMPARE(page.status, 200);
            QVERIFY(page.header("content-security-policy").startsWith("default-src 'none'"));
            QCOMPARE(page.header("referrer-policy"), "no-referrer");
            QCOMPARE(town.call({.target = path, .headers = {{"If-None-Match", page.header("etag")}}}).status,
                     304);
        }
        QCOMPARE(town.get("/web/tsconfig.json", noKey).status, 404);
    }

    void aCutOutKeepsAStreetThatOnlyCrossesItAndDropsAFarOne()
    {
        geo::StreetMap map{
            .projection = geo::Projection({60, 25}),
            .nodes = {{-9000, 100}, {-8000, 100}, {-7000, 100}, {7000, 100}, {0, 5000}, {10, 5000}},
            .streets = {{.name = "Long Road", .nodes = {0, 1, 2, 3}}, {.name = "Far Lane", .nodes = {4, 5}}}};
        const auto cutout =
            net::pages::MapCutter(std::make_shared<geo::StreetMap>(map)).around({60, 25}, {60, 25});
        QCOMPARE(cutout.figures.size(), 1U);
        QCOMPARE(cutout.figures[0].runs.at(0), (std::vector{-9000, 100, 2000, 0, 14000, 0}));
    }

    void aCutOutOfAWholeCityIsStillSmall()
    {
        const auto map = std::make_shared<geo::StreetMap>(simulation::generateCity(60, 1));
        const auto cutout = net::pages::MapCutter(map).around(map->projection.toGlobe(map->bounds.min),
                                                              map->projection.toGlobe(map->bounds.max));
        QVERIFY(cutout.figures.size() > 100);
        QVERIFY(json::encode(cutout).size() < 600'000);
    }
};

TIFFIN_TEST(TrackingTest)

} // namespace tiffin::test

#include "tracking_test.moc"
