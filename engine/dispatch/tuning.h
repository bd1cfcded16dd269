#pragma once

#include "core/fields.h"

namespace tiffin::dispatch {

/// The planner's weights: one set for every city. Costs are in minutes of one customer's waiting.
struct Tuning {
    double cooling = 0.05;
    double riding = 0.11;
    double fairness = 0.1;
    double ageingMinutes = 120;
    double escalationUrgency = 0.02;
    double discountMinutes = 400;
    double timePrice = 0.1;
    double priceGrowth = 1.6;
    double highestPrice = 1.9;
    double localLoad = 0.24;
    double idleShare = 0.42;
    double remoteness = 0.027;
    double remotenessShare = 0.72;
    double reachMinutes = 8.4;
    double crowding = 0.48;
    double shiftMargin = 1.4;
    double absence = 0.32;
    double coverMinutes = 17;
    double presence = 0.86;
    double rivalry = 0.41;
    double plannedPresence = 0.33;
    double busyShare = 0.55;
    double coverOffset = 1.2;
    double priorDemand = 0.11;
    double noticeTrust = 0.84;
    double waitingRide = 0.2;
    double inwardShare = 0.96;
    double earlyRide = 0.08;
    double transit = 0.095;
    double leastGain = 0.04;
    double shiftLeft = 50;
    double targets = 20;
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
