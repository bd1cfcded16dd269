#pragma once

#include "simulation/rush/rush_stage.h"

#include <map>
#include <set>

namespace tiffin::simulation {

/// Whoever opens each restaurant checks in early in a sitting, or forgets: some hardly ever, and some often.
class Openers {
public:
    Openers(RushStage& stage, const Random& random);

    void act();
    void setTakenOver(RestaurantId restaurant, bool takenOver);

private:
    RushStage& m_stage;
    /// When each venue will check in.
    std::multimap<Time, std::size_t> m_due;
    std::set<RestaurantId> m_takenOver;
};

} // namespace tiffin::simulation
