#include "protocol/counter.h"
#include "protocol/rewind.h"
#include "protocol/zones.h"
#include "tests/rewind/time_traveller.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class OrderStoriesTest : public QObject {
    Q_OBJECT

    static OrderStory storyOf(Town& town, OrderId order)
    {
        return town.must(Actor::dispatcher(), GetOrderStory{order});
    }

    /// "kitchen 15, last_ride 4", in minutes.
    static QString legsOf(const OrderStory& story)
    {
        QStringList legs;
        for (const auto& leg : story.legs)
            legs << QString("%1 %2")
                        .arg(nameOf(leg.kind).c_str())
                        .arg(qRound(toMinutes(leg.until - leg.from)));
        return legs.join(", ");
    }

    static void after(Town& town, Seconds span, const Actor& actor, OrderId order, Status to)
    {
        town.skip(span);
        if (const auto moved = town.move(actor, order, to); !moved)
            throw std::runtime_error(moved.error().message.toStdString());
    }

private slots:
    void aSlowKitchenIsJudgedByItsFirstWord()
    {
        Town town(withoutPlanner());
        const auto courier = town.addCourier(200_m);
        const auto rider = Actor::courier(courier);
        const auto order = town.placeOrder();
        after(town, 2min, town.staff(), order, Status::Accepted);
        town.assign({order}, courier);
        town.skip(15min);
        town.must(rider, ReportArrival{courier, town.restaurant()});
        town.must(town.staff(), PushBackOrder{order, 25min});
        after(town, 0s, town.staff(), order, Status::Preparing);
        after(town, 25min, town.staff(), order, Status::Ready);
        after(town, 1min, rider, order, Status::PickedUp);
        town.skip(6min);
        town.must(rider, ReportArrival{courier, {}, order});
        after(town, 2min, rider, order, Status::Delivered);

        const auto story = storyOf(town, order);
        QCOMPARE(legsOf(story), "acceptance 2, kitchen 40, at_restaurant 1, last_ride 6, at_door 2");
        QCOMPARE(story.lateBy(), 6min);
        QCOMPARE(story.cause, LegKind::Kitchen);
        QCOMPARE(story.overrun, 25min);
        QCOMPARE(story.courierArrivedAt, story.order.placedAt + 17min);
    }

    void declinedOffersAndAHoldAreToldApart()
    {
        Town town({.targetClickToDoor = 10min});
        const auto order = town.addReadyOrder();
        town.skip(120s);
        const auto first = town.addCourier(200_m);
        town.advance(15s);
        QVERIFY(town.answer(first, false));
        town.silence(first);
        town.must(Actor::dispatcher(), EndShift{first});
        town.skip(3min);
        town.must(Actor::dispatcher(), UnassignOrders{{{order, town.order(order).version}}});
        town.must(Actor::dispatcher(),
                  SetCondition{.label = "Rain", .extra = 10min, .until = town.now() + 5min});
        town.skip(9min);

        const auto story = storyOf(town, order);
        QCOMPARE(legsOf(story), "awaiting_courier 2, offers 3, on_hold 9");
        QCOMPARE(story.cause, LegKind::OnHold);
        QCOMPARE(story.endedAt, town.now());
        QCOMPARE(story.interventions.at(0).kind, InterventionKind::Hold);
        QCOMPARE(std::ranges::count(story.conditions, "Rain", &Condition::label), 1);
    }

    void stopsForOtherOrdersCountBeforeThePickupAndAfter()
    {
        Town town(withoutPlanner());
        const auto courier = town.addCourier(200_m);
        const auto rider = Actor::courier(courier);
        const auto earlier = town.addReadyOrder();
        town.assign({earlier}, courier);
        after(town, 0s, rider, earlier, Status::PickedUp);
        const auto mate = town.addReadyOrder();
        const auto order = town.addReadyOrder();
        town.assign({mate, order}, courier);
        after(town, 8min, rider, earlier, Status::Delivered);
        after(town, 5min, rider, mate, Status::PickedUp);
        after(town, 0s, rider, order, Status::PickedUp);
        after(town, 30min, rider, mate, Status::Delivered);
        after(town, 4min, rider, order, Status::Delivered);

        const auto story = storyOf(town, order);
        QCOMPARE(legsOf(story), "earlier_stops 8, ride_to_restaurant 5, other_stops 30, last_ride 4");
        QCOMPARE(story.cause, LegKind::OtherStops);
    }

    void anOrderThatKeptEveryStepWasPromisedTooSoon()
    {
        auto settings = withoutPlanner();
        settings.targetClickToDoor = 10min;
        Town town(settings);
        auto draft = town.draftOrder();
        draft.kind = OrderKind::Collection;
        draft.dropoff.reset();
        const auto order = town.addAcceptedOrder(draft);
        after(town, 0s, town.staff(), order, Status::Preparing);
        after(town, 16min, town.staff(), order, Status::Ready);
        town.skip(20min);

        const auto story = storyOf(town, order);
        QCOMPARE(legsOf(story), "kitchen 16");
        QVERIFY(story.isLate() && !story.cause);
        QCOMPARE(story.overrun, 5min);
    }

    void aDaysLateOrdersComeWorstFirstInPages()
    {
        Town town(withoutPlanner());
        const auto opened = town.now();
        std::vector<OrderId> orders;
        for (int count = 0; count < 4; ++count) {
            orders.push_back(town.addReadyOrder());
            town.skip(20min);
        }
        town.skip(10min);
        ListLateOrders query{opened, opened + 24h, 2};
        const auto first = town.must(Actor::dispatcher(), query);
        QVERIFY(first.placed == 4 && first.late == 3);
        QCOMPARE(first.items.at(1).order.id, orders[1]);
        query.cursor = first.next;
        const auto second = town.must(Actor::dispatcher(), query);
        QVERIFY(second.items.size() == 1 && second.items[0].order.id == orders[2] && !second.next);

        query.cursor = "soon";
        QCOMPARE(town.send(Actor::dispatcher(), query).error().code, ErrorCode::Invalid);
        QVERIFY(!town.send(Actor::dispatcher(), ListLateOrders{opened, opened + 72h}));
        QCOMPARE(town.send(Actor::dispatcher(), GetOrderStory{{99}}).error().code, ErrorCode::NotFound);
        QCOMPARE(town.send(town.staff(), GetOrderStory{orders[0]}).error().code, ErrorCode::Forbidden);
    }
};

TIFFIN_TEST(OrderStoriesTest)

} // namespace tiffin::test

#include "order_stories_test.moc"
