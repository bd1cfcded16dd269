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
    /// An order's waiting counts once more for each so many minutes that it is overdue, and this much more
    /// for each step that it has escalated.
    double ageingMinutes = 120;
    double escalationUrgency = 0.02;

    /// A minute of a courier's time when there is one live order for each courier, the power of the load by
    /// which that rises, and its ceiling.
    double timePrice = 0.1;
    double priceGrowth = 1.5;
    double highestPrice = 1.2;
    /// The share of the load that is the neighbourhood's rather than the city's.
    double localLoad = 0.14;
    /// The share of the price that a wait between trips costs.
    double idleShare = 0.5;

    /// For a minute between a route's end and the restaurants: at any load, and as a share of the price.
    double remoteness = 0.03;
    double remotenessShare = 0.46;
    /// The ride over which a district's pull fades to about a third.
    double reachMinutes = 13;
    /// How far that pull follows the orders that come at short notice rather than all, and the power by which
    /// couriers who are there already weaken it.
    double urgentShare = 0.4;
    double crowding = 0.2;

    /// The minutes of coming orders that couriers are placed for, and the share of their expected waiting
    /// that is charged for taking a courier away.
    double coverMinutes = 28;
    double absence = 0.11;
    /// The chance that a free courier is still there for an order, and how the load lowers it.
    double presence = 0.95;
    double rivalry = 0.26;
    /// The share of that chance which is left to a courier with a trip planned.
    double plannedPresence = 0.15;
    /// It fades over the last so many minutes of a shift.
    double shiftLeft = 87;
    /// The share of a busy courier's time until they are free that a coming order waits for.
    double busyShare = 0.5;
    /// Minutes between a courier's arrival and the hand-over.
    double coverOffset = 0.94;
    /// What every restaurant is expected to send beyond its record, as a share of the mean.
    double priorDemand = 0.098;
    /// How much one order says of its restaurant's notice, against all that the city's mean says.
    double noticeTrust = 0.74;

    /// For a minute of riding to a waiting place, and the share of it that a ride toward the restaurants
    /// saves later.
    double waitingRide = 0.19;
    double inwardShare = 0.99;
    /// For a minute of riding toward a planned trip before it is due.
    double earlyRide = 0.064;
    /// The share of that ride for which the courier is of no use to a new order.
    double transit = 0.066;
    /// A smaller gain is not worth a suggestion.
    double leastGain = 0.059;

    /// Routes that the genetic search may price in a tick: for each order that the last plan held, for each
    /// other, for any order on average, and in all.
    double stepsPerOrder = 250;
    double stepsPerNewOrder = 12'000;
    double mostStepsPerOrder = 1500;
    double stepsPerTick = 600'000;
    /// For each order, when the last plan held none of them.
    double stepsFromScratch = 3500;
    int population = 3;
    /// The most trips that are planned for one courier.
    int tripsAhead = 8;

    TIFFIN_FIELDS(cooling, riding, fairness, ageingMinutes, escalationUrgency, timePrice, priceGrowth,
                  highestPrice, localLoad, idleShare, remoteness, remotenessShare, reachMinutes, urgentShare,
                  crowding, coverMinutes, absence, presence, rivalry, plannedPresence, shiftLeft, busyShare,
                  coverOffset, priorDemand, noticeTrust, waitingRide, inwardShare, earlyRide, transit,
                  leastGain, stepsPerOrder, stepsPerNewOrder, mostStepsPerOrder, stepsPerTick,
                  stepsFromScratch, population, tripsAhead)
};

} // namespace tiffin::dispatch
