#pragma once

#include "simulation/rush/riders.h"
#include "simulation/rush/rush_stage.h"

namespace tiffin::simulation {

/// How couriers take to the work that their phones show them: offers, the open pool and places to wait.
class JobBoard {
public:
    explicit JobBoard(RushStage& stage);

    bool accepts(Rider& rider, const Offer& offer, geo::Point at) const;
    bool hasPool() const { return !m_pool.empty(); }
    /// The nearest pooled order that the rider would go for, if any.
    OrderId bestInPool(const Rider& rider, geo::Point at) const;
    /// Where an idle courier heads unasked: a busy restaurant nearby, or none if one is already at hand.
    RestaurantId hauntNear(geo::Point at, Random& luck) const;

private:
    struct Pooled {
        OrderId order;
        RestaurantId restaurant;
        geo::Point point;
    };

    RushStage& m_stage;
    IdMap<OrderId, Pooled> m_pool;
    geo::PointIndex m_venues;
};

} // namespace tiffin::simulation
