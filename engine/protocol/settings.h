#pragma once

#include "core/location.h"
#include "core/money.h"

namespace tiffin {

TIFFIN_ENUM(Policy, Nearest, Matching, Genetic)
/// Whether the planner's trips are made, only shown to dispatchers, or not planned at all.
TIFFIN_ENUM(DispatchMode, Automatic, SuggestOnly, Off)

/// What the planner may do.
struct DispatchSettings {
    Policy policy = Policy::Genetic;
    Seconds tick = 15s;

    /// Candidates are the nearest so many couriers within the radius, or farther when too few are that near.
    int candidates = 40;
    /// None is no limit.
    std::optional<Metres> radius = 3000_m;
    /// A courier who has been silent this long is no candidate. None: couriers are always heard from.
    std::optional<Seconds> silentAfter = 2min;

    bool batching = true;
    /// The most that a batch may delay a meal over going alone, and the same for an escalated order.
    Seconds batchDelay = 8min;
    Seconds escalatedBatchDelay = 12min;
    /// How far apart a batch's restaurants may be. Zero keeps a trip to one pickup at one restaurant.
    Metres batchReach = 600_m;
    /// The most riding that a batch may add between a meal's pickup and its door. None is no limit.
    std::optional<Seconds> detourCap = 8min;

    /// Time spent at a restaurant and at a door: half before the hand-over and half after.
    Seconds pickupService = 2min;
    Seconds dropoffService = 2min;
    /// Whether a courier under way may be sent somewhere else first.
    bool divertCouriers = true;
    /// Whether idle couriers are told where they had best wait.
    bool suggestWaiting = true;

    TIFFIN_FIELDS(policy, tick, candidates, radius, silentAfter, batching, batchDelay, escalatedBatchDelay,
                  batchReach, detourCap, pickupService, dropoffService, divertCouriers, suggestWaiting)
};

/// What a courier earns for a trip. All are zero for a fleet on wages.
struct PaySettings {
    Money perTrip;
    Money perOrder;
    Money perKilometre;
    /// For each minute at a restaurant beyond `freeWaiting`.
    Money perWaitingMinute;
    Seconds freeWaiting = 5min;
    Money leastPerTrip;
    TIFFIN_FIELDS(perTrip, perOrder, perKilometre, perWaitingMinute, freeWaiting, leastPerTrip)
};

/// When something is worth a dispatcher's attention.
struct AlertSettings {
    /// How far past its time an order or a kitchen must be expected to run.
    Seconds lateBy = 3min;
    Seconds kitchenBehindBy = 5min;
    /// How long a courier with somewhere to go may stand still, and how far they may stray from the way
    /// there.
    Seconds stationaryAfter = 5min;
    Metres offRouteBy = 500_m;
    TIFFIN_FIELDS(lateBy, kitchenBehindBy, stationaryAfter, offRouteBy)
};

/// What a task is worth.
struct TaskValue {
    int points = 0;
    /// The most that it earns a restaurant in one local day.
    int dailyCap = 0;
    TIFFIN_FIELDS(points, dailyCap)
};

/// What restaurants earn points for.
struct PointSettings {
    TaskValue checkIn{20, 20};
    TaskValue prepTime{3, 90};
    TaskValue foodReady{2, 60};
    TaskValue orderAccuracy{3, 90};
    TaskValue courierHandover{4, 120};
    TaskValue menuUpdate{15, 15};
    /// A check-in is on time from so long before the day's first opening until so long after it.
    Seconds checkInBefore = 30min;
    Seconds checkInGrace = 15min;
    /// Whether dispatchers are told of a restaurant that is open and has not checked in.
    bool alertsMissedCheckIns = true;
    /// How far from the restaurant's word the food may be ready.
    Seconds prepTolerance = 5min;
    /// How long a courier may be at the restaurant before they count as waiting.
    Seconds courierWait = 3min;
    TIFFIN_FIELDS(checkIn, prepTime, foodReady, orderAccuracy, courierHandover, menuUpdate, checkInBefore,
                  checkInGrace, alertsMissedCheckIns, prepTolerance, courierWait)
};

struct CitySettings {
    DispatchSettings dispatch;

    /// A fleet of employees skips offers: its trips are assigned outright.
    bool offers = true;
    Seconds offerLifetime = 30s;
    int offersBeforePool = 3;
    Metres poolRadius = 3000_m;
    /// An order without a courier escalates one step for each such span that it is overdue.
    Seconds escalateEvery = 3min;
    /// Added to the offer of an order that has escalated all the way.
    Money escalationBonus;

    /// How long a restaurant has to accept an order that is due to start. None is for ever.
    std::optional<Seconds> acceptWithin = 5min;
    /// An order wanted now is late after this long.
    Seconds targetClickToDoor = 45min;
    /// How long before its set time a scheduled delivery should be ready.
    Seconds scheduledLead = 20min;
    /// Whether a restaurant's word on the ready time is taken as given instead of being predicted.
    bool trustReadyTimes = false;
    Seconds readyBuffer = 30s;
    Money deliveryFee;
    /// The days that opening hours call PH: "2026-04-03", or "12-25" for every year.
    std::vector<QString> holidays;
    /// Whether a courier's page asks for the customer's PIN, or else a photo, at the door.
    bool proofOfDelivery = true;
    /// A zone may have its own.
    DispatchMode dispatchMode = DispatchMode::Automatic;
    /// How far from its restaurant, in a straight line, a drop-off may be. None is no limit.
    std::optional<Metres> deliveryRadius;
    /// Whether anyone who reaches the server may browse its restaurants and place a cash order.
    bool storefront = false;
    /// How long before a booking its table is reserved, and how long after its time an unclaimed one lapses.
    Seconds bookingHold = 30min;
    Seconds bookingGrace = 15min;
    PaySettings pay;
    AlertSettings alerts;
    PointSettings points;
    /// For how many days couriers' trails are kept. Zero keeps none.
    int trailDays = 30;

    TIFFIN_FIELDS(dispatch, offers, offerLifetime, offersBeforePool, poolRadius, escalateEvery,
                  escalationBonus, acceptWithin, targetClickToDoor, scheduledLead, trustReadyTimes,
                  readyBuffer, deliveryFee, holidays, proofOfDelivery, dispatchMode, deliveryRadius,
                  storefront, bookingHold, bookingGrace, pay, alerts, points, trailDays)
};

} // namespace tiffin
