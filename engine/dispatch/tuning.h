#pragma once

#include "core/fields.h"

namespace tiffin::dispatch {

/// The planner's weights: one set for every city. Costs are in minutes of one customer's waiting.
struct Tuning {
    double cooling = 0.05;
    double riding = 0.1;
    double fairness = 0.1;
    double ageingMinutes = 60;
    double escalationUrgency = 0.05;
    double discountMinutes = 1000;
    double timePrice = 0.15;
    double priceGrowth = 2;
    double highestPrice = 0.8;
    double localLoad = 0.5;
    double idleShare = 0.5;
    double remoteness = 0.05;
    double remotenessShare = 0.7;
    double reachMinutes = 5;
    double crowding = 0.5;
    double shiftMargin = 0;
    double absence = 0.5;
    double coverMinutes = 15;
    double presence = 0.8;
    double rivalry = 0.5;
    double plannedPresence = 0.4;
    double busyShare = 0.7;
    double coverOffset = 2;
    double priorDemand = 0.05;
    double noticeTrust = 1;
    double waitingRide = 0.3;
    double inwardShare = 0.7;
    double earlyRide = 0.05;
    double transit = 0.2;
    double leastGain = 0.2;
    double shiftLeft = 30;
    double targets = 12;
    double deferJoins = 1;
    double stepsPerOrder = 1200;
    double stepsPerTick = 600'000;
    double population = 3;
    double tripsAhead = 8;

    TIFFIN_FIELDS(cooling, riding, fairness, ageingMinutes, escalationUrgency, discountMinutes, timePrice,
                  priceGrowth, highestPrice, localLoad, idleShare, remoteness, remotenessShare, reachMinutes,
                  crowding, shiftMargin, absence, coverMinutes, presence, rivalry, plannedPresence, busyShare,
                  coverOffset, priorDemand, noticeTrust, waitingRide, inwardShare, earlyRide, transit,
                  leastGain, shiftLeft, targets, deferJoins, stepsPerOrder, stepsPerTick, population,
                  tripsAhead)
};

} // namespace tiffin::dispatch
