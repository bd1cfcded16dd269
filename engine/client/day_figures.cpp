#include "client/day_figures.h"

#include "core/statistics.h"
#include "geo/globe.h"
#include "protocol/local_time.h"

#include <set>

namespace tiffin {
namespace {

std::optional<double> quotientOf(double part, double whole)
{
    return whole > 0 ? std::optional(part / whole) : std::nullopt;
}

bool reachedItsDoor(const DayOrder& order)
{
    return order.isDelivery() && order.status == Status::Delivered;
}

std::vector<double> clickToDoorsOf(std::span<const DayOrder* const> orders)
{
    std::vector<double> minutes;
    for (const auto* order : orders) {
        if (reachedItsDoor(*order) && !order->dueAt)
            minutes.push_back(toMinutes(*order->closedAt - order->placedAt));
    }
    return minutes;
}

/// An hour that the clocks repeat is two hours here.
std::vector<HourFigures> figuresByHour(const PastDay& day)
{
    const Seconds offset(localTime(day.city, day.beginsAt).offsetFromUtc());
    std::map<Time, std::vector<const DayOrder*>> byHour;
    for (const auto& order : day.orders)
        byHour[std::chrono::floor<std::chrono::hours>(order.startAt + offset) - offset].push_back(&order);
    std::vector<HourFigures> hours;
    for (const auto& [from, orders] : byHour) {
        const auto delivered = std::ranges::count(orders, Status::Delivered, &DayOrder::status);
        hours.push_back({from, static_cast<int>(orders.size()),
                         static_cast<int>(std::ssize(orders) - delivered), meanOf(clickToDoorsOf(orders))});
    }
    return hours;
}

double hoursWorked(const PastDay& day, Time from, Time until)
{
    const auto within = [&](Time first, Time last) {
        return std::max(Millis(), std::min(last, until) - std::max(first, from));
    };
    Millis worked{};
    for (const auto& courier : day.couriers) {
        for (const auto& shift : courier.shifts) {
            worked += within(shift.from, shift.until.value_or(until));
            for (const auto& rest : shift.breaks)
                worked -= within(rest.from, rest.until);
        }
    }
    return toMinutes(worked) / 60;
}

void sumUpFleet(const PastDay& day, int atDoors, DayFigures& figures)
{
    std::set<TripId> trips;
    int carried = 0;
    Time lastHandover;
    for (const auto& [courier, stops] : stopsMadeOn(day)) {
        std::optional<GeoPoint> from;
        for (const auto& stop : stops) {
            if (from && stop.place)
                figures.kilometres += geo::distanceBetween(*from, *stop.place).value / 1000;
            from = stop.place ? stop.place : from;
            lastHandover = std::max(lastHandover, stop.at);
            trips.insert(stop.order->delivery->tripId);
            carried += stop.atDoor ? 0 : 1;
        }
    }
    figures.couriers = static_cast<int>(day.couriers.size());
    if (!day.orders.empty()) {
        const auto first = std::ranges::min_element(day.orders, {}, &DayOrder::startAt)->startAt;
        figures.courierHours = hoursWorked(day, first, lastHandover);
    }
    figures.ordersPerTrip = quotientOf(carried, static_cast<double>(trips.size()));
    figures.ordersPerCourierHour = quotientOf(atDoors, figures.courierHours);
    figures.pay = {day.pay.minor, day.city.currency};
    if (atDoors > 0)
        figures.payPerOrder = figures.pay.scaled(1, atDoors);
}

} // namespace

std::map<CourierId, std::vector<DayStop>> stopsMadeOn(const PastDay& day)
{
    std::map<RestaurantId, GeoPoint> kitchens;
    for (const auto& restaurant : day.restaurants)
        kitchens[restaurant.id] = restaurant.location;
    std::map<CourierId, std::vector<DayStop>> made;
    for (const auto& order : day.orders) {
        if (!order.delivery)
            continue;
        auto& stops = made[order.delivery->courierId];
        stops.push_back({&order, false, order.delivery->pickedUpAt, kitchens[order.restaurantId]});
        if (order.closedAt)
            stops.push_back({&order, true, *order.closedAt, order.door});
    }
    for (auto& [courier, stops] : made)
        std::ranges::stable_sort(stops, {}, &DayStop::at);
    return made;
}

DayFigures figuresOf(const PastDay& day)
{
    DayFigures figures{.orders = static_cast<int>(day.orders.size()), .hours = figuresByHour(day)};
    std::vector<const DayOrder*> atDoors;
    for (const auto& order : day.orders) {
        if (order.status == Status::Delivered)
            ++figures.delivered;
        else
            ++(isFinal(order.status) ? figures.cancelled : figures.open);
        if (reachedItsDoor(order))
            atDoors.push_back(&order);
    }
    figures.undeliveredShare = quotientOf(figures.cancelled + figures.open, figures.orders);

    const auto minutes = clickToDoorsOf(atDoors);
    figures.clickToDoorMean = meanOf(minutes);
    figures.clickToDoorP10 = quantileOf(minutes, 0.1);
    figures.clickToDoorMedian = quantileOf(minutes, 0.5);
    figures.clickToDoorP90 = quantileOf(minutes, 0.9);
    const auto late = std::ranges::count_if(
        atDoors, [](const DayOrder* order) { return *order->closedAt > order->targetAt; });
    figures.lateShare = quotientOf(static_cast<double>(late), static_cast<double>(atDoors.size()));
    sumUpFleet(day, static_cast<int>(atDoors.size()), figures);
    return figures;
}

} // namespace tiffin
