#include "core/random.h"
#include "geo/hexagons.h"
#include "protocol/map_layers.h"
#include "simulation/rush.h"
#include "tests/simulation/watched_day.h"
#include "tests/support/suite.h"
#include "tracking/demand.h"

#include <QTimeZone>

namespace tiffin::test {
namespace {

template <class Place>
using Counts = std::map<Place, double>;

/// Sums how far a forecast and the baseline, that the last half hour repeats, are from what came.
struct Scores {
    template <class Place>
    void add(Counts<Place> forecast, Counts<Place> before, const Counts<Place>& came)
    {
        for (const auto& [place, count] : came) {
            forecast[place] -= count;
            before[place] -= count;
            orders += count;
        }
        for (const auto& [place, miss] : forecast)
            own += std::abs(miss);
        for (const auto& [place, miss] : before)
            naive += std::abs(miss);
    }
    double report() const
    {
        qInfo("missed by %.0f%% of %.0f orders; repeating the last half hour misses by %.0f%%",
              100 * own / orders, orders, 100 * naive / orders);
        return own / naive;
    }

    double own = 0;
    double naive = 0;
    double orders = 0;
};

/// Twenty places with lunch and dinner rushes. Offices have most of lunch, weekends are busier, and days
/// differ.
class Weeks final : public tracking::OrderHistory {
public:
    static constexpr Time start = std::chrono::sys_days(std::chrono::year(2026) / 3 / 2);

    explicit Weeks(int days)
    {
        Random random(7);
        for (int day = 0; day < days; ++day) {
            const double mood = random.between(0.75, 1.25) * (day % 7 >= 5 ? 1.3 : 1);
            for (int minute = 0; minute < 24 * 60; ++minute)
                live(start + 24h * day + 1min * minute, minute / 60.0, mood, random);
        }
    }

    std::optional<Time> firstAt() const override { return m_orders.begin()->first; }
    int count(Time from, Time to) const override { return static_cast<int>(sample(from, to).size()); }
    std::vector<RestaurantId> sample(Time from, Time to) const override
    {
        std::vector<RestaurantId> found;
        for (auto order = m_orders.lower_bound(from); order != m_orders.end() && order->first < to; ++order)
            found.push_back(order->second);
        return found;
    }
    Counts<RestaurantId> halfHourFrom(Time from) const
    {
        Counts<RestaurantId> counts;
        for (const auto restaurant : sample(from, from + 30min))
            ++counts[restaurant];
        return counts;
    }

private:
    void live(Time at, double hour, double mood, Random& random)
    {
        const auto rush = [&](double peak, double width) {
            return std::exp(-std::pow((hour - peak) / width, 2));
        };
        for (int place = 1; place <= 20; ++place) {
            const double perHour =
                (1 + rush(12.5, 1) * (place <= 5 ? 60 : 8) + rush(19, 1.5) * 2 * place) * mood;
            for (int third = 0; third < 3; ++third) {
                if (hour >= 10 && random.chance(perHour / 180))
                    m_orders.emplace(at + 20s * third, RestaurantId{place});
            }
        }
    }

    std::multimap<Time, RestaurantId> m_orders;
};

Counts<geo::Hexagon> startedInHalfHour(WatchedDay& day, Time from)
{
    Counts<geo::Hexagon> counts;
    const auto projection = day.day().client().streetMap()->projection;
    for (const auto& order : day.orders) {
        if (order.isDelivery() && order.startAt > from && order.startAt <= from + 30min)
            ++counts[geo::Hexagon::at(
                projection.toPlane(day.view().restaurants().at(order.restaurantId).location))];
    }
    return counts;
}

} // namespace

class ForecastTest : public QObject {
    Q_OBJECT

private slots:
    void beatsTheLastHalfHourOverDaysWithRushes_data()
    {
        QTest::addColumn<int>("history");
        QTest::addColumn<double>("most");
        QTest::newRow("first day") << 0 << 1.2;
        QTest::newRow("after a day") << 1 << 0.9;
        QTest::newRow("after two weeks") << 14 << 0.75;
    }

    void beatsTheLastHalfHourOverDaysWithRushes()
    {
        QFETCH(int, history);
        QFETCH(double, most);
        const Weeks weeks(history + 1);
        Scores scores;
        for (Time now = Weeks::start + 24h * history + 11h; now < Weeks::start + 24h * history + 22h;
             now += 30min)
            scores.add(tracking::forecastDemand(weeks, now, QTimeZone::utc()),
                       weeks.halfHourFrom(now - 30min), weeks.halfHourFrom(now));
        QVERIFY(scores.report() < most);
    }

    void beatsTheLastHalfHourInASimulatedRush()
    {
        const auto world = granted(simulation::makeGeneratedRush({.ordersPerHour = 120}));
        WatchedDay day(*world, {.policy = Policy::Nearest, .threads = 1});
        std::map<Time, Counts<geo::Hexagon>> forecasts;
        day.advance(30min);
        for (int round = 0; round < 8; ++round) {
            day.advance(15min);
            for (const auto& spot : granted(day.send(Actor::dispatcher(), GetHeatMap{HeatKind::Forecast})))
                forecasts[day.now()][geo::Hexagon::at(world->streetMap()->projection.toPlane(spot.centre))] =
                    spot.value;
        }
        day.advance(30min);
        Scores scores;
        for (const auto& [at, forecast] : forecasts)
            scores.add(forecast, startedInHalfHour(day, at - 30min), startedInHalfHour(day, at));
        QVERIFY(scores.report() < 1);
    }
};

TIFFIN_TEST(ForecastTest)

} // namespace tiffin::test

#include "forecast_test.moc"
