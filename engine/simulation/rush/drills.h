#pragma once

#include "client/drill.h"
#include "simulation/rush/couriers.h"
#include "simulation/rush/customers.h"
#include "simulation/rush/kitchens.h"

#include <set>

namespace tiffin::simulation {

/// Brings trouble on a rush's people. The engine is told nothing, and hears of it from what they then do.
class Drills {
public:
    Drills(RushStage& stage, Customers& customers, Kitchens& kitchens, Couriers& couriers, Random random)
        : m_stage(stage), m_customers(customers), m_kitchens(kitchens), m_couriers(couriers), m_random(random)
    {
    }

    Result<RunningDrill> start(Drill drill);
    void end(Drill drill);
    /// Ends those whose time is up.
    void act();
    /// A kitchen stays without staff while it is either dark or taken over.
    void setTakenOver(RestaurantId restaurant, bool takenOver);

private:
    /// Each gives the name of what it strikes.
    Result<QString> spring(Drill drill, Time until);
    QString emptyStadium(Time until);
    Result<QString> darkenKitchen();
    Result<QString> closeBridge();
    void staff(RestaurantId restaurant);

    RushStage& m_stage;
    Customers& m_customers;
    Kitchens& m_kitchens;
    Couriers& m_couriers;
    Random m_random;
    std::map<Drill, Time> m_endsAt;
    std::set<RestaurantId> m_takenOver;
    RestaurantId m_dark;
};

} // namespace tiffin::simulation
