#pragma once

#include "simulation/rush/party.h"

namespace tiffin::simulation {

/// The people of the brasserie's dining room: those who book or walk in, and the waiters who seat them and
/// lay the tables again. In a rush with no brasserie they do nothing.
class FrontOfHouse {
public:
    FrontOfHouse(RushStage& stage, Random random);

    void act();
    void setTakenOver(RestaurantId restaurant, bool takenOver);

private:
    Actor staff() const { return Actor::restaurant(m_restaurant); }
    void takeBooking();
    void receiveBookedParties();
    void receiveWalkIn();
    void clearTables();
    void attendParties();
    /// The smallest free one that seats so many, and that nobody has booked for the next hour.
    const DiningTable* tableFor(int guests);

    RushStage& m_stage;
    Random m_doorLuck;
    Random m_bookingLuck;
    Random m_partyLuck;
    RestaurantId m_restaurant;
    bool m_takenOver = false;
    Time m_nextGlance = m_stage.sitting.startsAt;
    Time m_nextWalkIn = m_stage.sitting.startsAt;
};

} // namespace tiffin::simulation
