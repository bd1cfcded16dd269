#pragma once

#include "client/drill.h"
#include "simulation/rush/rush_stage.h"

#include <map>

namespace tiffin::simulation {

/// The people who order. Who wants what, and when, follows from the seed alone, so that two dispatch policies
/// meet the same demand.
class Customers {
public:
    Customers(RushStage& stage, Random random);

    void act();
    bool hasOrdersToCome() const { return m_nextAt < m_stage.sitting.lastOrderAt; }

    /// Orders on top of the usual ones, which stay as they would have been.
    struct Surge {
        double ordersPerHour = 0;
        Time until;
        /// None is all of them.
        std::vector<std::size_t> venues;
        Time nextAt;
    };
    void startSurge(Drill cause, Surge surge);
    void endSurge(Drill cause) { m_surges.erase(cause); }

private:
    void drawNextArrival();
    void follow(Surge& surge);
    /// Someone who is turned away tries so many other restaurants.
    void order(Random luck, int triesLeft, std::optional<std::size_t> venue = {});
    PlaceOrder draftOrder(std::size_t venue, Random& luck) const;
    std::vector<PlaceOrder::Line> chooseDishes(std::size_t venue, Random& luck) const;
    void cancel(OrderId id);

    RushStage& m_stage;
    Random m_random;
    Random m_surgeLuck;
    std::map<Drill, Surge> m_surges;
    Time m_nextAt = m_stage.sitting.startsAt;
    /// When each customer will cancel, unless the food has left by then.
    std::multimap<Time, OrderId> m_givingUp;
};

} // namespace tiffin::simulation
