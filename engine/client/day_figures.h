#pragma once

#include "protocol/what_if.h"

namespace tiffin {

/// Of the orders that were to start within one hour.
struct HourFigures {
    Time from;
    int orders = 0;
    int undelivered = 0;
    std::optional<double> clickToDoorMean;
    TIFFIN_FIELDS(from, orders, undelivered, clickToDoorMean)
};

/// How a day went. A real day and a re-run get theirs from the same function.
struct DayFigures {
    int orders = 0;
    /// With collections that were handed over.
    int delivered = 0;
    /// With rejected and failed.
    int cancelled = 0;
    int open = 0;
    /// The share of the orders that were cancelled or are open.
    std::optional<double> undeliveredShare;
    /// Minutes, over delivered orders wanted now.
    std::optional<double> clickToDoorMean;
    std::optional<double> clickToDoorP10;
    std::optional<double> clickToDoorMedian;
    std::optional<double> clickToDoorP90;
    /// The share of delivered orders that reached the door after their target.
    std::optional<double> lateShare;
    int couriers = 0;
    /// On shift and not on a break, from the first order's start to the last hand-over.
    double courierHours = 0;
    std::optional<double> ordersPerTrip;
    std::optional<double> ordersPerCourierHour;
    /// In straight lines through each courier's stops.
    double kilometres = 0;
    Money pay;
    std::optional<Money> payPerOrder;
    /// Each hour in which an order was to start.
    std::vector<HourFigures> hours;
    TIFFIN_FIELDS(orders, delivered, cancelled, open, undeliveredShare, clickToDoorMean, clickToDoorP10,
                  clickToDoorMedian, clickToDoorP90, lateShare, couriers, courierHours, ordersPerTrip,
                  ordersPerCourierHour, kilometres, pay, payPerOrder, hours)
};

DayFigures figuresOf(const PastDay& day);

/// A pickup or a drop-off that a courier made.
struct DayStop {
    const DayOrder* order = nullptr;
    bool atDoor = false;
    Time at;
    /// None for an erased customer's door.
    std::optional<GeoPoint> place;
};

/// Each courier's, in the sequence in which they were made. They point into the day.
std::map<CourierId, std::vector<DayStop>> stopsMadeOn(const PastDay& day);

} // namespace tiffin
