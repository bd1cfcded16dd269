#pragma once

#include "formats/solution.h"
#include "simulation/replay/replay_stage.h"

namespace tiffin::simulation {

/// Writes down a replay's trips from the engine's events, so a solution says what the engine was told.
class ReplayJournal {
public:
    explicit ReplayJournal(ReplayStage& stage);

    void introduce(CourierId courier, QString name) { m_couriers[courier].name = std::move(name); }
    void noteMove(CourierId courier, formats::Solution::Move move);
    formats::Solution solution() const;

private:
    struct TripList {
        std::vector<OrderId> orders;
        Minutes since{};
    };
    struct CourierPage {
        QString name;
        std::vector<TripList> lists;
        std::optional<std::size_t> lastTrip;
        std::vector<formats::Solution::Move> moves;
    };
    struct TripPage {
        formats::Solution::Trip trip;
        int inBag = 0;
    };

    void noteLists(const Route& route);
    void notePickup(const Order& order);
    void noteEnd(const Order& order);

    ReplayStage& m_stage;
    IdMap<CourierId, CourierPage> m_couriers;
    std::vector<TripPage> m_trips;
    IdMap<OrderId, std::size_t> m_tripInBag;
};

} // namespace tiffin::simulation
