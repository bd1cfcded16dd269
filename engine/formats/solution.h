#pragma once

#include "formats/recorded_day.h"

namespace tiffin::formats {

/// How a recorded day was driven. Restaurants, orders and couriers go by their names in that day.
struct Solution {
    struct Delivery {
        QString order;
        Minutes placedAt{};
        Minutes readyAt{};
        Minutes droppedAt{};
    };
    struct Trip {
        QString courier;
        /// When its list of orders became final.
        Minutes assignedAt{};
        Minutes pickedUpAt{};
        /// In drop-off sequence.
        std::vector<Delivery> deliveries;
    };
    struct Move {
        QString courier;
        Minutes leftAt{};
        /// Empty for the place where the courier's shift began.
        QString origin;
        QString destination;
        Minutes ride{};
    };

    std::vector<Trip> trips;
    /// Grouped by courier, and in time order.
    std::vector<Move> moves;
};

/// The benchmark's measures of a day. Times are minutes.
struct DayFigures {
    int orders = 0;
    int undelivered = 0;
    /// The mean from click to door over all orders, an undelivered one counting 120.
    double score = 0;
    /// That mean if a courier stood waiting for every order.
    double floor = 0;
    /// These are over the delivered orders, and zero if there are none.
    double clickToDoorMean = 0;
    double clickToDoorP90 = 0;
    double readyToPickupMean = 0;
    double ordersPerTrip = 0;
    double rideMinutesPerOrder = 0;
    TIFFIN_FIELDS(orders, undelivered, score, floor, clickToDoorMean, clickToDoorP90, readyToPickupMean,
                  ordersPerTrip, rideMinutesPerOrder)
};

DayFigures figuresOf(const RecordedDay& day, const Solution& solution);

/// Writes all three solution files or none, making the folder if need be.
Result<> writeSolution(const QString& folder, const Solution& solution);

} // namespace tiffin::formats
