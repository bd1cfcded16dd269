#include "service/lessons.h"

#include "protocol/json.h"

namespace tiffin::service {
namespace {

template <class Saved>
Saved loadTopic(store::Transaction& tx, const QString& topic)
{
    const auto text =
        tx.value<QByteArray>("SELECT content FROM lessons WHERE city_id = :city AND topic = ?", topic);
    return text ? json::decode<Saved>(*text, {}).value_or(Saved{}) : Saved{};
}

} // namespace

void saveTopic(store::Transaction& tx, const QString& topic, const QByteArray& content)
{
    tx.post(
        "INSERT INTO lessons (city_id, topic, saved_at, content) VALUES (:city, ?, ?, ?) "
        "ON CONFLICT (city_id, topic) DO UPDATE SET saved_at = excluded.saved_at, content = excluded.content",
        topic, tx.now(), content);
}

Lessons loadLessons(store::Transaction& tx, geo::TravelTimes& travel)
{
    travel.restore(loadTopic<geo::LearnedTraffic>(tx, "traffic"));
    return {tracking::DishTimes(loadTopic<tracking::DishTimes::Saved>(tx, "dishes")),
            tracking::KitchenTimes(loadTopic<tracking::KitchenTimes::Saved>(tx, "kitchens")),
            tracking::CourierHabits(loadTopic<tracking::CourierHabits::Saved>(tx, "couriers")),
            tracking::StoreHabits(loadTopic<tracking::StoreHabits::Saved>(tx, "stores")),
            loadTopic<tracking::UsualDelay>(tx, "usual_delay")};
}

std::optional<Time> lessonsSavedAt(store::Transaction& tx)
{
    return tx.value<Time>("SELECT saved_at FROM lessons WHERE city_id = :city AND topic = 'traffic'");
}

void saveLessons(store::Transaction& tx, const Lessons& lessons, const geo::TravelTimes& travel)
{
    saveTopic(tx, "traffic", json::encode(travel.learned()));
    saveTopic(tx, "dishes", json::encode(lessons.dishes.saved()));
    saveTopic(tx, "kitchens", json::encode(lessons.kitchens.saved()));
    saveTopic(tx, "couriers", json::encode(lessons.couriers.saved()));
    saveTopic(tx, "stores", json::encode(lessons.stores.saved()));
    saveTopic(tx, "usual_delay", json::encode(lessons.usualDelay));
}

} // namespace tiffin::service
