#pragma once

#include "protocol/directory.h"
#include "protocol/local_time.h"
#include "protocol/points.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

/// The town opens on Friday 6 March 2026, at 19:00.
inline QDate todayIn(const Town& town)
{
    return localTime(town.view().city(), town.now()).date();
}

inline void skipTo(Town& town, QDate day, QTime time)
{
    const QDateTime then(day, time, timeZoneOf(town.view().city()));
    town.skip(Seconds(localTime(town.view().city(), town.now()).secsTo(then)));
}

inline void endDay(Town& town)
{
    skipTo(town, todayIn(town).addDays(1), {0, 2});
}

inline CitySettings byHand()
{
    return {.offers = false, .proofOfDelivery = false, .dispatchMode = DispatchMode::Off};
}

inline void setHours(Town& town, const QString& hours, RestaurantId restaurant = {})
{
    restaurant = restaurant ? restaurant : town.restaurant();
    town.must(Actor::restaurant(restaurant),
              EditRestaurant{.restaurantId = restaurant, .openingHours = hours});
}

inline RestaurantPoints pointsOf(Town& town, RestaurantId restaurant = {}, const QString& month = {})
{
    return town.must(Actor::dispatcher(), GetPoints{restaurant ? restaurant : town.restaurant(), month});
}

inline Result<TaskReceipt> reportTask(Town& town, RestaurantId restaurant, PointTask task, QDate day,
                                      std::optional<OrderId> order = {}, const QString& key = {})
{
    return town.send(Actor::dispatcher(), ReportTask{restaurant, task, day.toString(Qt::ISODate), order},
                     key);
}

/// Spice Route's entries, oldest first, as "food_ready 2 seen, ...".
inline QString historyOf(Town& town)
{
    QStringList lines;
    for (const auto& entry : town.must(town.staff(), ListPointEntries{town.restaurant()}).items)
        lines.prepend(QString("%1 %2 %3")
                          .arg(nameOf(entry.task).c_str())
                          .arg(entry.points)
                          .arg(nameOf(entry.reason).c_str()));
    return lines.join(", ");
}

/// How one delivery goes, in time since its acceptance. Spice Route's word is 15 minutes.
struct Pickup {
    std::optional<Seconds> readyAt = 14min;
    std::optional<Seconds> courierAt = 15min;
    Seconds pickupAt = 16min;
};

inline OrderId pickUp(Town& town, CourierId courier, const Pickup& how = {})
{
    const auto order = town.addAcceptedOrder();
    town.assign({order}, courier);
    std::multimap<Seconds, std::function<void()>> steps;
    if (how.readyAt)
        steps.emplace(*how.readyAt, [&] { town.move(town.staff(), order, Status::Ready).value(); });
    if (how.courierAt)
        steps.emplace(*how.courierAt,
                      [&] { town.must(Actor::courier(courier), ReportArrival{courier, town.restaurant()}); });
    steps.emplace(how.pickupAt, [&] { town.move(Actor::courier(courier), order, Status::PickedUp).value(); });
    for (Seconds passed{}; const auto& [at, step] : steps) {
        town.skip(at - std::exchange(passed, at));
        step();
    }
    return order;
}

inline OrderId deliver(Town& town, CourierId courier, const Pickup& how = {})
{
    return town.move(Actor::courier(courier), pickUp(town, courier, how), Status::Delivered).value().id;
}

} // namespace tiffin::test
