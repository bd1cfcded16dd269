#pragma once

#include "core/fields.h"

namespace tiffin::dispatch {

/// The planner's weights: one set for every city. Costs are in minutes of one customer's waiting.
struct Tuning {
    /// For a minute that a meal cools, and for a minute of riding.
    double cooling = 0.05;
    double riding = 0.1;
    /// The most that having been idle longer is worth.
    double fairness = 0.1;
    /// An order's waiting counts once more for each so many minutes that it is overdue.
    double ageingMinutes = 60;
    double escalationUrgency = 0.05;
    double discountMinutes = 1000;

    /// A minute of a courier's time, when there is one live order for each courier, and how steeply that
    /// rises with the load.
    double timePrice = 0.15;
    double priceGrowth = 2;
    double highestPrice = 0.8;
    /// The share of that price which a wait between trips costs.
    double idleShare = 0.5;
    /// For a minute between a route's end and the restaurants: at any load, and as a share of the price.
    double remoteness = 0.05;
    double remotenessShare = 0.7;
    double remotenessMetres = 1500;
    double shiftMargin = 0;
    /// For the waiting that a courier's absence is expected to cause.
    double absence = 0.5;

    /// The minutes of coming orders that a waiting place is chosen for, and those that compete for a courier.
    double coverMinutes = 15;
    double rivalMinutes = 8;
    double rivalReach = 0.7;
    double leadMinutes = 6;
    double coverOffset = 2;
    double priorDemand = 0.05;
    /// For a minute of riding to a waiting place, and the share of it that a ride toward the restaurants
    /// saves later.
    double waitingRide = 0.3;
    double inwardShare = 0.7;
    double earlyRide = 0.05;
    double leastGain = 0.2;
    double longestMove = 12;
    double shiftLeft = 15;
    double deferJoins = 1;

    /// Routes that the genetic search may price in a tick: for each order, and in all.
    double stepsPerOrder = 1200;
    double stepsPerTick = 1'500'000;
    double tripsAhead = 8;

    TIFFIN_FIELDS(cooling, riding, fairness, ageingMinutes, escalationUrgency, discountMinutes, timePrice,
                  priceGrowth, highestPrice, idleShare, remoteness, remotenessShare, remotenessMetres,
                  shiftMargin, absence, coverMinutes, rivalMinutes, rivalReach, leadMinutes, coverOffset,
                  priorDemand, waitingRide, inwardShare, earlyRide, leastGain, longestMove, shiftLeft,
                  deferJoins, stepsPerOrder, stepsPerTick, tripsAhead)
};

} // namespace tiffin::dispatch
