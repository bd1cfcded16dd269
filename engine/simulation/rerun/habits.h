#pragma once

#include "geo/travel_times.h"
#include "protocol/what_if.h"

#include <map>

namespace tiffin::simulation {

/// How a day's couriers rode, handed over and answered, as measured from its record. Where it says little of
/// one courier or one place, the fleet's or the city's measure stands in.
class DayHabits {
public:
    /// `roads` must know nothing of traffic.
    DayHabits(const PastDay& day, const geo::TravelTimes& roads);

    /// A ride's time as a multiple of that on free roads, before its luck.
    double slowness(const DayCourier& courier, Time at, bool toDoor) const;
    /// How the real ride to the order's door differed from that, if it is on record.
    std::optional<double> luckAtDoorOf(OrderId order) const;
    /// The deviation of the logarithms of those differences.
    double rideSpread() const { return m_rideSpread; }

    /// From arriving to the hand-over, and as long again until riding off.
    Seconds atCounterOf(RestaurantId restaurant) const;
    Seconds atDoor() const { return m_atDoor; }
    /// From the food's being ready to its hand-over, for a courier who is waiting.
    Seconds afterReady() const { return m_afterReady; }
    bool reportsArrivals(CourierId courier) const;

    double willingness(const DayCourier& courier) const;
    /// The share of refusals that are silent.
    double lapsing() const;
    Seconds answering() const;

private:
    /// A mean that leans on a prior while it has little weight.
    struct Mean {
        double sum = 0;
        double weight = 0;

        double towards(double prior, double priorWeight) const
        {
            return (sum + prior * priorWeight) / (weight + priorWeight);
        }
    };
    struct Leg;

    void timeStops(const PastDay& day);
    std::vector<Leg> legsOf(const PastDay& day, const geo::TravelTimes& roads) const;
    void timeRides(const std::vector<Leg>& legs);

    /// By what a factor is of, and which one of those it is.
    std::map<std::pair<std::size_t, std::int64_t>, double> m_factors;
    std::map<OrderId, double> m_doorLuck;
    double m_rideSpread = 0;
    std::map<RestaurantId, Mean> m_counters;
    Seconds m_atCounter{};
    Seconds m_atDoor{};
    Seconds m_afterReady{};
    std::map<CourierId, bool> m_reporters;
    OfferTally m_offers;
};

} // namespace tiffin::simulation
