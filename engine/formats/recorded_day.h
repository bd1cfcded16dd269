#pragma once

#include "core/result.h"
#include "geo/plane.h"

#include <vector>

namespace tiffin::formats {

/// A length of time in a recorded day, or a moment counted from its start.
using Minutes = std::chrono::minutes;

struct RecordedRestaurant {
    QString name;
    geo::Point point;
};

struct RecordedOrder {
    QString name;
    geo::Point dropoff;
    Minutes placedAt{};
    /// An index into RecordedDay::restaurants.
    std::size_t restaurant = 0;
    Minutes readyAt{};
};

struct RecordedCourier {
    QString name;
    geo::Point start;
    Minutes onAt{};
    Minutes offAt{};
};

/// An instance of the Meal Delivery Routing Problem. No two of its restaurants, orders and couriers share a
/// name, and none of the lists is empty.
struct RecordedDay {
    /// Its folder's name.
    QString name;
    double metresPerMinute = 0;
    Minutes pickupService{};
    Minutes dropoffService{};
    Minutes targetClickToDoor{};
    std::vector<RecordedRestaurant> restaurants;
    std::vector<RecordedOrder> orders;
    std::vector<RecordedCourier> couriers;

    /// The straight distance over the speed, rounded up.
    Minutes travel(geo::Point from, geo::Point to) const;
};

/// Reads restaurants.txt, orders.txt, couriers.txt and instance_parameters.txt. A refusal names the file, the
/// line and the cause.
Result<RecordedDay> readRecordedDay(const QString& folder);

} // namespace tiffin::formats
