#pragma once

#include "geo/travel_times.h"
#include "store/transaction.h"
#include "tracking/arrivals.h"
#include "tracking/courier_habits.h"
#include "tracking/kitchen_times.h"
#include "tracking/store_habits.h"

namespace tiffin::service {

/// What an engine has learned of its city. The traffic is kept by its travel-time source.
struct Lessons {
    tracking::DishTimes dishes;
    tracking::KitchenTimes kitchens;
    tracking::CourierHabits couriers;
    tracking::StoreHabits stores;
    tracking::UsualDelay usualDelay;
};

/// A topic that cannot be read starts afresh, since it can be learned again.
Lessons loadLessons(store::Transaction& tx, geo::TravelTimes& travel);
std::optional<Time> lessonsSavedAt(store::Transaction& tx);
void saveTopic(store::Transaction& tx, const QString& topic, const QByteArray& content);
void saveLessons(store::Transaction& tx, const Lessons& lessons, const geo::TravelTimes& travel);

} // namespace tiffin::service
