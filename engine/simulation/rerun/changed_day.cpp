#include "simulation/rerun/changed_day.h"

#include "core/statistics.h"
#include "geo/globe.h"
#include "protocol/fleet.h"
#include "simulation/bearing.h"
#include "simulation/rush/chance.h"

#include <QCoreApplication>

namespace tiffin::simulation {
namespace {

struct ChangedDayText {
    Q_DECLARE_TR_FUNCTIONS(ChangedDay)
};

/// The doors that are on record, from which others are drawn.
class Doors {
public:
    explicit Doors(const PastDay& day)
    {
        for (const auto& restaurant : day.restaurants)
            m_kitchens[restaurant.id] = restaurant.location;
        for (const auto& order : day.orders) {
            if (order.door)
                m_known.push_back({*order.door, geo::distanceBetween(kitchenOf(order), *order.door)});
        }
    }

    GeoPoint kitchenOf(const DayOrder& order) const { return m_kitchens.at(order.restaurantId); }

    /// One about as far from the order's restaurant as its own door, or else as some other order's.
    GeoPoint drawFor(const DayOrder& order, Random& luck) const
    {
        constexpr int looks = 24;
        const auto kitchen = kitchenOf(order);
        if (m_known.empty())
            return geo::Projection(kitchen).toGlobe(towards(luck.between(0, fullTurn)) * 1500);
        const auto wanted = order.door ? geo::distanceBetween(kitchen, *order.door) : luck.pick(m_known).away;
        std::vector<GeoPoint> drawn(looks);
        std::ranges::generate(drawn, [&] { return luck.pick(m_known).door; });
        return std::ranges::min(drawn, {}, [&](GeoPoint door) {
            return door == order.door ? HUGE_VAL
                                      : std::abs(geo::distanceBetween(kitchen, door).value - wanted.value);
        });
    }

private:
    struct Known {
        GeoPoint door;
        Metres away;
    };

    std::map<RestaurantId, GeoPoint> m_kitchens;
    std::vector<Known> m_known;
};

/// So many places spread evenly over a list, in rising order. They repeat if the list is too short.
std::vector<std::size_t> evenlyAmong(std::size_t size, std::size_t count, Random& luck)
{
    std::vector<std::size_t> places(count);
    std::ranges::generate(places, [&, next = luck.unit()]() mutable {
        const double place = next++ * static_cast<double>(size) / static_cast<double>(count);
        return std::min(size - 1, static_cast<std::size_t>(place));
    });
    return places;
}

template <class Item>
void keepEvenly(std::vector<Item>& items, std::size_t count, Random& luck)
{
    std::vector<Item> kept;
    for (const auto place : evenlyAmong(items.size(), count, luck))
        kept.push_back(items[place]);
    items = std::move(kept);
}

void changeFleet(PastDay& day, int more, Random luck)
{
    auto& couriers = day.couriers;
    // By the hour in which they began and then by vehicle, so that the fleet keeps its mix.
    std::ranges::stable_sort(couriers, {}, [](const DayCourier& courier) {
        return std::tuple(courier.dedicatedTo.has_value(),
                          courier.shifts.front().from.time_since_epoch() / 1h, courier.vehicle);
    });
    if (more < 0)
        return keepEvenly(couriers, static_cast<std::size_t>(std::ssize(couriers) + more), luck);

    auto models = couriers;
    if (models.empty()) {
        const DayShift allDay{.from = day.beginsAt, .place = Doors(day).kitchenOf(luck.pick(day.orders))};
        models.push_back({.vehicle = Vehicle::Scooter, .capacity = Courier().capacity, .shifts = {allDay}});
    }
    auto id = std::ranges::max_element(models, {}, &DayCourier::id)->id;
    for (const auto place : evenlyAmong(models.size(), static_cast<std::size_t>(more), luck)) {
        auto& added = couriers.emplace_back(models[place]);
        added.id.value = ++id.value;
        added.offers = {};
    }
}

void postpone(DayOrder& order, Millis by)
{
    const auto shift = [by](std::optional<Time>& time) { time = time ? *time + by : time; };
    for (auto* time : {&order.placedAt, &order.startAt, &order.targetAt, &order.inKitchenAt})
        *time += by;
    for (auto* time :
         {&order.dueAt, &order.acceptedAt, &order.promisedReadyAt, &order.readyAt, &order.closedAt})
        shift(*time);
    for (auto& line : order.lines) {
        shift(line.startedAt);
        shift(line.doneAt);
    }
    if (auto& delivery = order.delivery) {
        delivery->takenAt += by;
        delivery->pickedUpAt += by;
        shift(delivery->atRestaurantAt);
        shift(delivery->atDoorAt);
    }
}

/// Each copy falls between the orders that came shortly before and after its model, so that the day keeps its
/// shape and its hours.
void addOrders(PastDay& day, std::size_t count, Random luck)
{
    const Doors doors(day);
    std::vector<Time> starts(day.orders.size());
    std::ranges::transform(day.orders, starts.begin(), &DayOrder::startAt);
    std::ranges::sort(starts);
    auto id = std::ranges::max_element(day.orders, {}, &DayOrder::id)->id;
    for (const auto place : evenlyAmong(starts.size(), count, luck)) {
        auto copy = day.orders[place];
        copy.id.value = ++id.value;
        const auto earliest = *std::ranges::lower_bound(starts, copy.startAt - 20min) - copy.startAt;
        const auto latest = *std::prev(std::ranges::upper_bound(starts, copy.startAt + 20min)) - copy.startAt;
        postpone(copy, spanBetween(luck, std::chrono::duration_cast<Seconds>(earliest),
                                   std::chrono::duration_cast<Seconds>(latest)));
        if (copy.door)
            copy.door = doors.drawFor(copy, luck);
        day.orders.push_back(std::move(copy));
    }
    std::ranges::stable_sort(day.orders, {}, &DayOrder::placedAt);
}

struct Queued {
    DayOrder* order;
    /// The other orders that its kitchen had not finished when it came in.
    double queue;
};

/// By restaurant, the orders whose time in the kitchen is on record.
std::map<RestaurantId, std::vector<Queued>> kitchenQueuesOf(std::vector<DayOrder>& orders)
{
    std::map<RestaurantId, std::vector<Queued>> kitchens;
    for (auto& order : orders) {
        if (order.readyAt && !order.readyInferred)
            kitchens[order.restaurantId].push_back({&order, 0});
    }
    for (auto& [restaurant, queued] : kitchens) {
        std::ranges::stable_sort(queued, {}, [](const Queued& entry) { return entry.order->inKitchenAt; });
        std::vector<Time> cooking;
        for (auto& entry : queued) {
            std::erase_if(cooking, [&](Time readyAt) { return readyAt <= entry.order->inKitchenAt; });
            entry.queue = static_cast<double>(cooking.size());
            cooking.push_back(*entry.order->readyAt);
        }
    }
    return kitchens;
}

/// What one more order in a kitchen's queue added to the next one's time, by least squares within each
/// restaurant. It also gives each restaurant's mean queue.
double secondsPerQueued(std::vector<DayOrder>& orders, std::map<RestaurantId, double>& meanQueues)
{
    double covariance = 0;
    double variance = 0;
    for (const auto& [restaurant, queued] : kitchenQueuesOf(orders)) {
        std::vector<double> queues(queued.size());
        std::ranges::transform(queued, queues.begin(), &Queued::queue);
        const double mean = meanQueues[restaurant] = *meanOf(queues);
        for (const auto& [order, queue] : queued) {
            covariance += (queue - mean) * toSeconds(*order->readyAt - order->inKitchenAt);
            variance += (queue - mean) * (queue - mean);
        }
    }
    // A few orders say nothing, and would say it loudly.
    constexpr double doubt = 20;
    return std::max(0.0, covariance / (variance + doubt));
}

void slowKitchen(DayOrder& order, Seconds by)
{
    const Millis delay = std::max<Millis>(by, -(*order.readyAt - order.inKitchenAt) / 2);
    *order.readyAt += delay;
    for (auto& line : order.lines) {
        for (auto* time : {&line.startedAt, &line.doneAt})
            *time = *time ? **time + delay : *time;
    }
}

void changeDemand(PastDay& day, int percent, Random luck)
{
    std::map<RestaurantId, double> before;
    const double slope = secondsPerQueued(day.orders, before);
    const auto count = (std::ssize(day.orders) * std::abs(percent) + 50) / 100;
    if (percent < 0)
        keepEvenly(day.orders, static_cast<std::size_t>(std::max(1L, std::ssize(day.orders) - count)), luck);
    else
        addOrders(day, static_cast<std::size_t>(count), luck);

    std::map<RestaurantId, double> after;
    secondsPerQueued(day.orders, after);
    for (auto& order : day.orders) {
        if (order.readyAt && !order.readyInferred)
            slowKitchen(order,
                        roundSeconds(slope * (after[order.restaurantId] - before[order.restaurantId])));
    }
}

Result<> checkChange(const PastDay& day, const WhatIfChange& change)
{
    if (change.demand < WhatIfChange::leastDemand || change.demand > WhatIfChange::mostDemand)
        return Error{ErrorCode::Invalid,
                     ChangedDayText::tr("Demand can fall by up to 90% or rise by up to 300%.")};
    if (change.couriers > WhatIfChange::mostCouriers)
        return Error{ErrorCode::Invalid, ChangedDayText::tr("At most 20,000 couriers can be added.")};
    if (change.couriers < -std::ssize(day.couriers)) {
        return Error{
            ErrorCode::Invalid,
            ChangedDayText::tr("Only %n courier(s) worked on that day, so no more can be taken away.",
                               nullptr, static_cast<int>(day.couriers.size()))};
    }
    return {};
}

} // namespace

PastDay withGapsFilled(PastDay day, Random random)
{
    const Doors doors(day);
    for (auto& order : day.orders) {
        if (order.isDelivery() && !order.door)
            order.door = doors.drawFor(order, random);
    }
    auto made = stopsMadeOn(day);
    for (auto& courier : day.couriers) {
        const auto& stops = made[courier.id];
        for (auto& shift : courier.shifts) {
            const auto first = std::ranges::lower_bound(stops, shift.from, {}, &DayStop::at);
            if (!shift.place)
                shift.place = doors.kitchenOf(first == stops.end() ? random.pick(day.orders) : *first->order);
        }
    }
    return day;
}

Result<PastDay> changedDay(PastDay day, const WhatIfChange& change, const Random& random)
{
    TIFFIN_TRY(checkChange(day, change));
    std::vector<CitySettings*> held{&day.city.settings};
    for (auto& later : day.laterSettings)
        held.push_back(&later.settings);
    for (auto* settings : held) {
        const auto changed = withOtherSettings(*settings, change.settings, day.city.currency);
        TIFFIN_TRY(changed);
        *settings = *changed;
    }
    if (change.couriers != 0)
        changeFleet(day, change.couriers, random.fork(1));
    if (change.demand != 0)
        changeDemand(day, change.demand, random.fork(2));
    return day;
}

} // namespace tiffin::simulation
