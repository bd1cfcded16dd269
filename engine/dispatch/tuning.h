#pragma once

#include "core/fields.h"

namespace tiffin::dispatch {

/// The planner's weights: one set for every city. Costs are in minutes of one customer's waiting.
struct Tuning {
    /// For a minute that a meal cools, and for a minute of riding.
    double cooling = 0.05;
    double riding = 0.11;
    /// The most that having been idle longer is worth.
    double fairness = 0.1;
    /// An order's waiting counts once more for each so many minutes that it is overdue, and this much more
    /// for each step that it has escalated.
    double ageingMinutes = 120;
    double escalationUrgency = 0.02;

    /// A minute of a courier's time when there is one live order for each courier, the power of the load by
    /// which that rises, and its ceiling.
    double timePrice = 0.1;
    double priceGrowth = 1.6;
    double highestPrice = 1.9;
    /// The share of the load that is the neighbourhood's rather than the city's.
    double localLoad = 0.24;
    /// The share of the price that a wait between trips costs.
    double idleShare = 0.42;

    /// For a minute between a route's end and the restaurants: at any load, and as a share of the price.
    double remoteness = 0.027;
    double remotenessShare = 0.72;
    /// The ride over which a district's pull fades to about a third.
    double reachMinutes = 8.4;
    /// How far that pull follows the orders that come at short notice rather than all, and the power by which
    /// couriers who are there already weaken it.
    double urgentShare = 0.5;
    double crowding = 0.48;

    /// The minutes of coming orders that couriers are placed for, and the share of their expected waiting
    /// that is charged for taking a courier away.
    double coverMinutes = 17;
    double absence = 0.32;
    /// The chance that a free courier is still there for an order, and how the load lowers it.
    double presence = 0.86;
    double rivalry = 0.41;
    /// The share of that chance which is left to a courier with a trip planned.
    double plannedPresence = 0.33;
    /// It fades over the last so many minutes of a shift.
    double shiftLeft = 50;
    /// The share of a busy courier's time until they are free that a coming order waits for.
    double busyShare = 0.55;
    /// Minutes between a courier's arrival and the hand-over.
    double coverOffset = 1.2;
    /// What every restaurant is expected to send beyond its record, as a share of the mean.
    double priorDemand = 0.11;
    /// How much one order says of its restaurant's notice, against all that the city's mean says.
    double noticeTrust = 0.84;

    /// For a minute of riding to a waiting place, and the share of it that a ride toward the restaurants
    /// saves later.
    double waitingRide = 0.2;
    double inwardShare = 0.96;
    /// For a minute of riding toward a planned trip before it is due.
    double earlyRide = 0.08;
    /// The share of that ride for which the courier is of no use to a new order.
    double transit = 0.095;
    /// A smaller gain is not worth a suggestion.
    double leastGain = 0.04;

    /// Routes that the genetic search may price in a tick: for each order that the last plan held, for each
    /// other, for any order on average, and in all.
    double stepsPerOrder = 250;
    double stepsPerNewOrder = 12'000;
    double mostStepsPerOrder = 1500;
    double stepsPerTick = 600'000;
    int population = 3;
    /// The most trips that are planned for one courier.
    int tripsAhead = 8;

    TIFFIN_FIELDS(cooling, riding, fairness, ageingMinutes, escalationUrgency, timePrice, priceGrowth,
                  highestPrice, localLoad, idleShare, remoteness, remotenessShare, reachMinutes, urgentShare,
                  crowding, coverMinutes, absence, presence, rivalry, plannedPresence, shiftLeft, busyShare,
                  coverOffset, priorDemand, noticeTrust, waitingRide, inwardShare, earlyRide, transit,
                  leastGain, stepsPerOrder, stepsPerNewOrder, mostStepsPerOrder, stepsPerTick, population,
                  tripsAhead)
};

} // namespace tiffin::dispatch
