#include "client/day_figures.h"
#include "protocol/json.h"
#include "protocol/zones.h"
#include "tests/support/suite.h"
#include "tests/what_if/worked_day.h"

namespace tiffin::test {

class PastDayTest : public QObject {
    Q_OBJECT

private slots:
    void recordHoldsWhatHappenedAndNobodysName()
    {
        WorkedDay town;
        const auto ravi = town.addCourier(700_m, "Ravi");
        town.advance(30s);
        const auto placedAt = town.now();
        const auto phone = town.record(town.deliver(ravi)).details.phone;
        const auto day = town.read(town.sleep());

        QCOMPARE(day.orders.size(), 1U);
        const auto& order = day.orders.front();
        QCOMPARE(order.readyAt, placedAt + 10min);
        QCOMPARE(order.delivery->atRestaurantAt, placedAt + 10min);
        QCOMPARE(order.delivery->atDoorAt, placedAt + 17min);
        QVERIFY(order.overridden && !day.soFar);
        const auto start = *day.couriers.front().shifts.front().place;
        QVERIFY(std::abs(start.lon - town.locationOf({700, 0}).lon) < 0.0001);
        const auto text = json::encode(day);
        for (const auto& personal : {QByteArray("Asha"), QByteArray("Ravi"), phone.right(8).toUtf8()})
            QVERIFY2(!text.contains(personal), personal);
    }

    void figuresOfAWorkedDay()
    {
        auto settings = WorkedDay::byHand();
        settings.pay.perOrder = *Money::parse(u"30", *Currency::fromCode(u"INR"));
        WorkedDay town(settings);
        const auto ravi = town.addCourier(0_m);
        town.deliver(ravi, 7min);
        town.deliver(ravi, 37min);
        town.step(town.staff(), town.placeOrder(), Status::Rejected);
        town.addAcceptedOrder();

        const auto figures = figuresOf(town.read(town.today()));
        QCOMPARE(std::tuple(figures.delivered, figures.cancelled, figures.open), std::tuple(2, 1, 1));
        QCOMPARE(figures.undeliveredShare, 0.5);
        QCOMPARE(figures.clickToDoorMean, 35.0);
        QCOMPARE(figures.clickToDoorP90, 50.0);
        QCOMPARE(figures.lateShare, 0.5);
        QCOMPARE(figures.ordersPerTrip, 1.0);
        QCOMPARE(figures.courierHours, 70.0 / 60);
        QVERIFY(std::abs(figures.kilometres - 3) < 0.01);
        QCOMPARE(figures.pay, town.money("60"));
    }

    void settingsAndConditionsAreThoseOfTheDay()
    {
        WorkedDay town;
        const auto ravi = town.addCourier(0_m);
        town.deliver(ravi);
        auto settings = town.view().city().settings;
        settings.dispatch.batching = false;
        town.must(Actor::administrator(), ChangeSettings{settings});
        town.must(Actor::dispatcher(), SetCondition{.kind = ConditionKind::SlowTravel,
                                                    .slowdown = 40_percent,
                                                    .until = town.now() + 1h});
        town.deliver(ravi);
        const auto yesterday = town.sleep();
        settings.dispatch.policy = Policy::Nearest;
        town.must(Actor::administrator(), ChangeSettings{settings});

        const auto day = town.read(yesterday);
        QVERIFY(day.city.settings.dispatch.batching);
        QCOMPARE(day.city.settings.dispatch.policy, Policy::Matching);
        QCOMPARE(day.laterSettings.size(), 1U);
        QVERIFY(!day.laterSettings.front().settings.dispatch.batching);
        QCOMPARE(day.conditions.size(), 1U);
    }

    void scheduledOrderBelongsToTheDayThatItIsFor()
    {
        WorkedDay town;
        auto draft = town.draftOrder();
        draft.due = town.now() + 24h;
        const auto scheduled = town.addAcceptedOrder(draft);
        town.placeOrder();
        town.placeOrder();
        const auto yesterday = town.sleep();

        QCOMPARE(town.read(yesterday).orders.size(), 2U);
        QCOMPARE(town.read(town.today()).orders.front().id, scheduled);
        const auto first = town.must(Actor::dispatcher(), ListPastDays{.limit = 1});
        QCOMPARE(std::pair(first.items.front().day, first.items.front().orders), std::pair(town.today(), 1));
        const auto second = town.must(Actor::dispatcher(), ListPastDays{1, first.next});
        QCOMPARE(std::pair(second.items.front().day, second.items.front().orders), std::pair(yesterday, 2));
        QVERIFY(!second.next);
    }

    void dayWithNoOrdersIsRefusedAndTheLatestNamed()
    {
        WorkedDay town;
        QVERIFY(town.send(Actor::dispatcher(), GetPastDay{town.today()})
                    .error()
                    .message.contains("no orders yet"));
        town.placeOrder();
        const auto yesterday = town.sleep();
        const auto refusal = town.send(Actor::dispatcher(), GetPastDay{town.today()}).error();
        QCOMPARE(refusal.code, ErrorCode::NotFound);
        QVERIFY(refusal.message.contains(yesterday));
        QCOMPARE(town.send(Actor::dispatcher(), GetPastDay{"2026-02-30"}).error().code, ErrorCode::Invalid);
        QCOMPARE(town.send(town.staff(), GetPastDay{yesterday}).error().code, ErrorCode::Forbidden);
    }
};

TIFFIN_TEST(PastDayTest)

} // namespace tiffin::test

#include "past_day_test.moc"
