#include "tracking/demand.h"

#include <QDateTime>
#include <QTimeZone>

#include <cmath>

namespace tiffin::tracking {
namespace {

constexpr auto lookBack = 60min;
constexpr auto lastMinutes = 15min;

/// This time of day, some days ago.
struct EarlierDay {
    Time at;
    double weight = 0;
};

std::vector<EarlierDay> earlierDays(Time now, Time first, const QTimeZone& zone)
{
    const auto today = QDateTime::fromMSecsSinceEpoch(now.time_since_epoch().count(), zone);
    std::vector<EarlierDay> days;
    for (const int ago : {1, 2, 3, 4, 5, 6, 7, 14, 21, 28}) {
        const Time at(Millis(today.addDays(-ago).toMSecsSinceEpoch()));
        if (at >= first)
            days.push_back({at, (ago % 7 == 0 ? 3 : 1) * std::exp2(-ago / 21.0)});
    }
    return days;
}

/// How far to believe that a count differs from what was expected by more than chance, from 0 to 1.
double surprise(double count, double expected)
{
    constexpr double squaredDeviationsOfChance = 3;
    const double squared = (count - expected) * (count - expected) / std::max(expected, 1.0);
    return squared > squaredDeviationsOfChance ? 1 - squaredDeviationsOfChance / squared : 0;
}

/// The last hour's pace, moved towards that of its last minutes as far as they break with it.
double totalByLastHour(const OrderHistory& history, Time now, Time first)
{
    const auto known = std::clamp<Millis>(now - first, lastMinutes, lookBack);
    const double steady = history.count(now - known, now) * toSeconds(lastMinutes) / toSeconds(known);
    const double lately = history.count(now - lastMinutes, now);
    return std::lerp(steady, lately, surprise(lately, steady)) * (forecastHorizon / lastMinutes);
}

double forecastTotal(const OrderHistory& history, Time now, Time first, const std::vector<EarlierDay>& days)
{
    double weight = 0;
    double before = 0;
    double ahead = 0;
    for (const auto& day : days) {
        weight += day.weight;
        before += day.weight * history.count(day.at - lookBack, day.at);
        ahead += day.weight * history.count(day.at, day.at + forecastHorizon);
    }
    const double byLastHour = totalByLastHour(history, now, first);
    if (days.empty())
        return byLastHour;
    // Days differ by about a fifth, which is as much as chance moves so many orders.
    constexpr double ordersOfTrust = 25;
    const double busier =
        (history.count(now - lookBack, now) + ordersOfTrust) / (before / weight + ordersOfTrust);
    constexpr double weightOfLastHour = 0.5;
    return (ahead * busier + byLastHour * weightOfLastHour) / (weight + weightOfLastHour);
}

using Tally = std::map<RestaurantId, double>;

double addTo(Tally& tally, const std::vector<RestaurantId>& orders, double weight)
{
    for (const auto restaurant : orders)
        tally[restaurant] += weight;
    return weight * static_cast<double>(orders.size());
}

} // namespace

std::map<RestaurantId, double> forecastDemand(const OrderHistory& history, Time now, const QTimeZone& zone)
{
    const auto first = history.firstAt();
    if (!first)
        return {};
    const auto days = earlierDays(now, *first, zone);

    Tally shares;
    double all = addTo(shares, history.sample(now - 3 * lookBack, now - lookBack), 0.5) +
                 addTo(shares, history.sample(now - lookBack, now), 1);
    for (const auto& day : days)
        all += addTo(shares, history.sample(day.at - forecastHorizon, day.at + lookBack), day.weight / 2);
    Tally latest;
    const double allLatest = addTo(latest, history.sample(now - lastMinutes, now), 1);

    double sum = 0;
    for (auto& [restaurant, share] : shares) {
        share /= all;
        if (const auto seen = latest.find(restaurant); seen != latest.end())
            share = std::lerp(share, seen->second / allLatest,
                              std::pow(surprise(seen->second, share * allLatest), 2));
        sum += share;
    }
    const double total = forecastTotal(history, now, *first, days);
    for (auto& [restaurant, share] : shares)
        share *= total / sum;
    shares.erase(RestaurantId());
    return shares;
}

} // namespace tiffin::tracking
