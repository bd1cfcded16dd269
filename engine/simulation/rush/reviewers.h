#pragma once

#include "protocol/tracking.h"
#include "simulation/rush/rush_stage.h"

#include <map>

namespace tiffin::simulation {

/// The customers who rate their orders, by how good the restaurant is and how long the food took.
class Reviewers {
public:
    Reviewers(RushStage& stage, const Random& random);

    void act();

private:
    void consider(const Order& order);

    RushStage& m_stage;
    Random m_restaurantLuck;
    Random m_orderLuck;
    std::multimap<Time, std::pair<CustomerId, ReviewOrder>> m_due;
};

} // namespace tiffin::simulation
