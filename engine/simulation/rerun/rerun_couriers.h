#pragma once

#include "core/random.h"
#include "simulation/rerun/habits.h"
#include "simulation/rerun/rerun_orders.h"
#include "simulation/rush/ride.h"
#include "simulation/visit.h"

#include <set>

namespace tiffin::simulation {

/// A day's couriers. They work their real shifts, and ride and answer as they did, to whatever the engine now
/// asks of them. For one who worked by voice, a dispatcher records each move as it is made.
class RerunCouriers : private Crowd {
public:
    RerunCouriers(const PastDay& day, const DayHabits& habits, const geo::TravelTimes& roads,
                  const RerunOrders& orders, Client& client, Random random);

    void act();

private:
    enum class Duty : std::uint8_t { Off, On, Finishing };
    struct Rider {
        std::size_t number = 0;
        const DayCourier* past = nullptr;
        /// The shift that they are on or that comes next, and its next break.
        std::size_t shift = 0;
        std::size_t rest = 0;
        Duty duty = Duty::Off;

        Ride ride{geo::Point()};
        /// Where the ride leads, and when they can leave their last stop.
        Destination place;
        Time freeAt;
        std::optional<Time> idleSince;
        Time browsesAt;
        OfferId offer;
    };

    void notice(const Event& event);
    Rider* wake(CourierId courier);
    void reportPositions();
    /// Chance that depends only on who, what for and about which real order, so that two runs share it.
    Random luckOf(const Rider& rider, std::uint64_t purpose, OrderId order) const;
    bool isByVoice(const Rider& rider) const { return view().couriers().at(rider.past->id).byVoice; }
    Actor actorOf(const Rider& rider) const;

    void look(Rider& rider);
    bool keepShift(Rider& rider);
    void signOn(Rider& rider, std::optional<Time> endsAt);
    void answerOffer(Rider& rider);
    void waitForWork(Rider& rider, const Route& route);
    void browsePool(Rider& rider);
    bool reach(Rider& rider, Destination place, OrderId errand);
    void pickUp(Rider& rider, const Visit& visit);
    void dropOff(Rider& rider, OrderId order);

    const DayHabits& m_habits;
    const geo::TravelTimes& m_roads;
    const RerunOrders& m_orders;
    Random m_random;
    std::vector<Rider> m_riders;
    IdMap<CourierId, std::size_t> m_numbers;
    std::set<OrderId> m_pool;
    Time m_reportedAt;
};

} // namespace tiffin::simulation
