#pragma once

#include "simulation/replay/replay_stage.h"

#include <QCoreApplication>

namespace tiffin::simulation {

/// A recorded day's customers and restaurants: each order is placed, accepted and ready on its minute.
class ReplayOrders {
    Q_DECLARE_TR_FUNCTIONS(ReplayOrders)

public:
    /// Adds the restaurants.
    explicit ReplayOrders(ReplayStage& stage);

    void act();
    bool hasOrdersToCome() const { return m_placed < m_orders.size(); }
    void setTakenOver(RestaurantId restaurant, bool takenOver) { m_takenOver[restaurant] = takenOver; }

private:
    struct Entry {
        const formats::RecordedOrder* record = nullptr;
        OrderId id;
        Turn turn;
    };

    void place(Entry& entry, std::size_t customer);
    /// Does the restaurant's next step, and says whether it has none left.
    bool cook(Entry& entry);

    ReplayStage& m_stage;
    Turn m_opening;
    /// By the day's index.
    std::vector<RestaurantId> m_restaurants;
    IdMap<RestaurantId, DishId> m_meals;
    IdMap<RestaurantId, bool> m_takenOver;
    /// By placement.
    std::vector<Entry> m_orders;
    std::size_t m_placed = 0;
    std::vector<Entry*> m_cooking;
};

} // namespace tiffin::simulation
