#include "tests/dispatch/made_up_city.h"
#include "tests/dispatch/paper_day.h"
#include "tests/support/suite.h"

namespace tiffin::test {
namespace {

formats::RecordedDay madeUpDay(std::uint64_t seed)
{
    using formats::Minutes;
    Random random(seed);
    const auto somewhere = [&](double spread) {
        return geo::Point{std::round(random.normal(0, spread)), std::round(random.normal(0, spread))};
    };
    formats::RecordedDay day{.metresPerMinute = 320, .pickupService = 4min, .dropoffService = 4min};
    for (int count = 0; count < 15; ++count)
        day.restaurants.push_back({QString("r%1").arg(count), somewhere(1200)});
    for (int count = 0; count < 22; ++count)
        day.couriers.push_back({QString("c%1").arg(count), somewhere(2000), Minutes(random.below(30)),
                                Minutes(150 + random.below(90))});
    for (int count = 0; count < 110; ++count) {
        const Minutes placedAt(random.below(120));
        day.orders.push_back({QString("o%1").arg(count), somewhere(1800), placedAt, random.below(15),
                              placedAt + Minutes(2 + random.below(25))});
    }
    return day;
}

formats::Solution driven(const formats::RecordedDay& day, Policy policy)
{
    return driveOnPaper(day, replaySettings(day, policy), {.seed = 1});
}

QStringList movesBefore(const formats::Solution& solution, formats::Minutes end)
{
    QStringList moves;
    for (const auto& move : solution.moves) {
        if (move.leftAt < end)
            moves.append(QString("%1 %2 %3")
                             .arg(move.courier, QString::number(move.leftAt.count()), move.destination));
    }
    return moves;
}

} // namespace

/// What the planner does for orders that are not due yet, or not even placed.
class ForesightTest : public QObject {
    Q_OBJECT

private slots:
    void theNearestCourierIsKeptForTheOrderThatOnlyTheyCanReach()
    {
        Sketch city;
        const auto between = city.addCourier({300, 0});
        const auto west = city.addCourier({-600, 0});
        const auto first = city.addOrder(city.addRestaurant({0, 0}), {0, 1500}, -10s);
        const auto second = city.addOrder(city.addRestaurant({1200, 0}), {1200, 1500});
        city.plan();
        QCOMPARE(city.sentFor(first), west);
        QCOMPARE(city.sentFor(second), between);

        const auto& runnerUp = city.last.trips.at(1).reasons.runnersUp.at(0);
        QCOMPARE(runnerUp.courierId, between);
        QCOMPARE(runnerUp.fate, RunnerUpFate::NeededElsewhere);
    }

    void aLaterTripIsPlannedAndNotCommitted()
    {
        Sketch city;
        const auto courier = city.addCourier({0, 0});
        const auto first = city.addOrder(city.addRestaurant({0, 0}), {0, 3000});
        const auto second = city.addOrder(city.addRestaurant({0, 3100}), {0, 4000}, 16min);
        city.plan();
        QCOMPARE(city.sentFor(first), courier);
        QCOMPARE(city.last.trips.at(0).stops.size(), 2U);
        QCOMPARE(city.last.later.at(0).trips, (std::vector<std::vector<OrderId>>{{first}, {second}}));
    }

    void theLastPlanGivesWayWhenItsCourierLeaves()
    {
        Sketch city;
        const auto near = city.addCourier({300, 0});
        const auto far = city.addCourier({1500, 0});
        const auto order = city.addOrder(city.addRestaurant({0, 0}), {0, 1500}, 3min);
        city.plan();
        QCOMPARE(city.plannedFor(order), near);
        city.snapshot.couriers.erase(city.snapshot.couriers.begin());
        city.plan();
        QCOMPARE(city.sentFor(order), far);
    }

    void anOutlyingCourierIsToldToWaitWhereOrdersComeFrom()
    {
        Sketch city;
        city.addRestaurant({5000, 0}, 0.1);
        const auto busy = city.addRestaurant({0, 0}, 10);
        const auto courier = city.addCourier({3000, 0});
        QCOMPARE(city.plan().suggestions.size(), 1U);
        QCOMPARE(city.last.suggestions.front().courierId, courier);
        QCOMPARE(city.last.suggestions.front().restaurantId, busy);

        city[courier].waitAt = 1;
        QVERIFY2(city.plan().suggestions.empty(), "They are told once, whether they go or not.");
        city[courier].waitAt.reset();
        city.settings.suggestWaiting = false;
        QVERIFY(city.plan().suggestions.empty());
    }

    void aDedicatedCourierIsCalledBackToTheirMerchant()
    {
        Sketch city;
        const auto merchant = city.addRestaurant({0, 0});
        city.addRestaurant({3500, 0}, 10);
        const auto courier = city.addCourier({3000, 0});
        city[courier].dedicatedTo = merchant;
        QCOMPARE(city.plan().suggestions.at(0).restaurantId, merchant);
        city[courier].place.point = {50, 0};
        QVERIFY(city.plan().suggestions.empty());
    }

    void aCrowdSparesAFewForAnUncoveredStreet()
    {
        Sketch city;
        city.addRestaurant({0, 0}, 4);
        const auto uncovered = city.addRestaurant({3500, 0}, 4);
        for (int count = 0; count < 10; ++count)
            city.addCourier({0, 0});
        const auto& suggestions = city.plan().suggestions;
        QVERIFY(!suggestions.empty() && suggestions.size() <= 5);
        QCOMPARE(suggestions.front().restaurantId, uncovered);
    }

    void aQuickKitchenDrawsACourierBeforeASlowOne()
    {
        for (const bool westIsQuick : {true, false}) {
            Sketch city;
            const auto west = city.addRestaurant({-2000, 0}, 5);
            const auto east = city.addRestaurant({2000, 0}, 5);
            for (int count = 0; count < 5; ++count) {
                city.addOrder(westIsQuick ? east : west, {0, 0}, 25min);
                city[city.addOrder(westIsQuick ? west : east, {0, 0}, 3min)].placedAt = city.snapshot.now;
            }
            city.plan();
            city.snapshot.orders.clear();
            city.addCourier({0, 0});
            QCOMPARE(city.plan().suggestions.size(), 1U);
            QCOMPARE(city.last.suggestions.front().restaurantId, westIsQuick ? west : east);
        }
    }

    void ordersStillToComeChangeNoEarlierMove()
    {
        const auto day = madeUpDay(1);
        auto shorter = day;
        std::erase_if(shorter.orders, [](const auto& order) { return order.placedAt >= 70min; });
        const auto moves = movesBefore(driven(day, Policy::Genetic), 70min);
        QVERIFY(moves.size() > 50);
        QCOMPARE(movesBefore(driven(shorter, Policy::Genetic), 70min), moves);
    }

    void aBusyDayEndsSoonerThanUnderTheBaseline()
    {
        const auto day = madeUpDay(2);
        const auto baseline = formats::figuresOf(day, driven(day, Policy::Nearest));
        for (const auto policy : {Policy::Matching, Policy::Genetic}) {
            const auto figures = formats::figuresOf(day, driven(day, policy));
            QCOMPARE(figures.undelivered, 0);
            QVERIFY(figures.score >= figures.floor);
            QVERIFY(figures.score < baseline.score - 1);
        }
    }
};

TIFFIN_TEST(ForesightTest)

} // namespace tiffin::test

#include "foresight_test.moc"
