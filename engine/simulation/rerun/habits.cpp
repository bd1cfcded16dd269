#include "simulation/rerun/habits.h"

#include "client/day_figures.h"
#include "core/statistics.h"

namespace tiffin::simulation {
namespace {

/// A ride's slowness is a product of factors: the fleet's, its vehicle's, that of riding to a door or to a
/// restaurant, the traffic's in that third of an hour for bicycles or for motors, and its courier's.
constexpr std::size_t rideFactors = 5;

std::array<std::int64_t, rideFactors> circumstancesOf(const DayCourier& courier, Time at, bool toDoor)
{
    const bool motor = courier.vehicle != Vehicle::Bicycle;
    return {0, static_cast<std::int64_t>(courier.vehicle), toDoor ? 1 : 0,
            at.time_since_epoch() / 20min * 2 + (motor ? 1 : 0), courier.id.value};
}

/// The orders that a courier took away after one arrival at a restaurant.
struct CounterVisit {
    RestaurantId restaurant;
    Time takenAt;
    Time readyAt;
    Time leftAt;
    bool readyKnown = true;
};

std::map<std::pair<Time, CourierId>, CounterVisit> counterVisitsOf(const PastDay& day)
{
    std::map<std::pair<Time, CourierId>, CounterVisit> visits;
    for (const auto& order : day.orders) {
        if (!order.delivery || !order.delivery->atRestaurantAt)
            continue;
        auto& visit = visits[{*order.delivery->atRestaurantAt, order.delivery->courierId}];
        const auto readyAt = order.readyInferred ? order.promisedReadyAt : order.readyAt;
        visit = {order.restaurantId, std::max(visit.takenAt, order.delivery->takenAt),
                 std::max(visit.readyAt, readyAt.value_or(Time())),
                 std::max(visit.leftAt, order.delivery->pickedUpAt),
                 visit.readyKnown && !order.readyInferred};
    }
    return visits;
}

/// A longer stop is a mishap, or a button that was forgotten.
double secondsOfStop(Millis span)
{
    return toSeconds(std::clamp<Millis>(span, 0ms, 10min));
}

} // namespace

/// A ride from one stop straight to the next.
struct DayHabits::Leg {
    std::array<std::int64_t, rideFactors> circumstances;
    std::optional<OrderId> door;
    double took = 0;
    double free = 0;
};

DayHabits::DayHabits(const PastDay& day, const geo::TravelTimes& roads)
{
    timeStops(day);
    timeRides(legsOf(day, roads));
    for (const auto& courier : day.couriers) {
        m_offers.accepted += courier.offers.accepted;
        m_offers.declined += courier.offers.declined;
        m_offers.lapsed += courier.offers.lapsed;
        m_offers.answering += courier.offers.answering;
    }
}

void DayHabits::timeStops(const PastDay& day)
{
    const auto visits = counterVisitsOf(day);
    std::vector<double> counters;
    for (const auto& [arrival, visit] : visits) {
        // Whoever waited for the food or for the order shows nothing of the counter's own time.
        if (std::max(visit.readyAt, visit.takenAt) > arrival.first)
            continue;
        auto& counter = m_counters[visit.restaurant];
        counter.sum += counters.emplace_back(secondsOfStop(visit.leftAt - arrival.first));
        ++counter.weight;
    }
    const auto& assumed = day.city.settings.dispatch;
    m_atCounter = roundSeconds(meanOf(counters).value_or(toSeconds(assumed.pickupService) / 2));

    std::vector<double> lags;
    for (const auto& [arrival, visit] : visits) {
        if (visit.readyKnown && visit.readyAt > std::max(arrival.first, visit.takenAt) + 2 * m_atCounter)
            lags.push_back(secondsOfStop(visit.leftAt - visit.readyAt));
    }
    m_afterReady = roundSeconds(meanOf(lags).value_or(0));

    std::vector<double> doors;
    for (const auto& order : day.orders) {
        if (!order.delivery || order.status != Status::Delivered)
            continue;
        m_reporters[order.delivery->courierId] |= order.delivery->atDoorAt.has_value();
        if (order.delivery->atDoorAt)
            doors.push_back(secondsOfStop(*order.closedAt - *order.delivery->atDoorAt));
    }
    m_atDoor = roundSeconds(meanOf(doors).value_or(toSeconds(assumed.dropoffService) / 2));
}

std::vector<DayHabits::Leg> DayHabits::legsOf(const PastDay& day, const geo::TravelTimes& roads) const
{
    std::vector<Leg> legs;
    auto made = stopsMadeOn(day);
    for (const auto& courier : day.couriers) {
        const auto& stops = made[courier.id];
        for (std::size_t index = 1; index < stops.size(); ++index) {
            const auto& from = stops[index - 1];
            const auto& to = stops[index];
            const auto& delivery = *to.order->delivery;
            const auto leftAt = from.at + (from.atDoor ? m_atDoor : atCounterOf(from.order->restaurantId));
            const auto arrivedAt =
                to.atDoor ? delivery.atDoorAt.value_or(to.at - m_atDoor) : delivery.atRestaurantAt;
            if (!from.place || !to.place || !arrivedAt || *arrivedAt <= leftAt || delivery.takenAt > leftAt)
                continue;
            const auto& plane = roads.projection();
            const double free =
                toSeconds(roads.route(plane.toPlane(*from.place), plane.toPlane(*to.place), courier.vehicle)
                              .duration());
            if (free < 30)
                continue;
            legs.push_back({circumstancesOf(courier, leftAt, to.atDoor),
                            to.atDoor ? std::optional(to.order->id) : std::nullopt,
                            std::min(toSeconds(*arrivedAt - leftAt), 5 * free), free});
        }
    }
    return legs;
}

/// Each factor in turn explains what the ones before it have left.
void DayHabits::timeRides(const std::vector<Leg>& legs)
{
    if (legs.empty())
        return;
    std::vector<double> expected(legs.size());
    std::ranges::transform(legs, expected.begin(), &Leg::free);
    const double usualRide = *meanOf(expected);
    for (std::size_t factor = 0; factor < rideFactors; ++factor) {
        std::map<std::int64_t, Mean> means;
        for (std::size_t index = 0; index < legs.size(); ++index) {
            auto& mean = means[legs[index].circumstances[factor]];
            mean.sum += legs[index].took;
            mean.weight += expected[index];
        }
        // All but the fleet's start from one ride in which they made no difference.
        for (const auto& [which, mean] : means)
            m_factors[{factor, which}] = mean.towards(1, factor == 0 ? 0 : usualRide);
        for (std::size_t index = 0; index < legs.size(); ++index)
            expected[index] *= m_factors[{factor, legs[index].circumstances[factor]}];
    }

    std::vector<double> squares;
    for (std::size_t index = 0; index < legs.size(); ++index) {
        const double luck = std::clamp(legs[index].took / expected[index], 0.5, 2.0);
        squares.push_back(std::pow(std::log(luck), 2));
        if (legs[index].door)
            m_doorLuck[*legs[index].door] = luck;
    }
    m_rideSpread = std::sqrt(*meanOf(squares));
}

double DayHabits::slowness(const DayCourier& courier, Time at, bool toDoor) const
{
    double product = 1;
    for (std::size_t factor = 0; const auto which : circumstancesOf(courier, at, toDoor)) {
        if (const auto found = m_factors.find({factor++, which}); found != m_factors.end())
            product *= found->second;
    }
    return product;
}

std::optional<double> DayHabits::luckAtDoorOf(OrderId order) const
{
    const auto found = m_doorLuck.find(order);
    return found == m_doorLuck.end() ? std::nullopt : std::optional(found->second);
}

Seconds DayHabits::atCounterOf(RestaurantId restaurant) const
{
    const auto found = m_counters.find(restaurant);
    return found == m_counters.end() ? m_atCounter
                                     : roundSeconds(found->second.towards(toSeconds(m_atCounter), 1));
}

bool DayHabits::reportsArrivals(CourierId courier) const
{
    const auto found = m_reporters.find(courier);
    return found == m_reporters.end() || found->second;
}

double DayHabits::willingness(const DayCourier& courier) const
{
    const auto acceptanceIn = [](const OfferTally& offers) {
        return Mean{static_cast<double>(offers.accepted),
                    static_cast<double>(offers.accepted + offers.declined + offers.lapsed)};
    };
    constexpr double withNoOffersOnRecord = 0.9;
    return acceptanceIn(courier.offers).towards(acceptanceIn(m_offers).towards(withNoOffersOnRecord, 0.1), 5);
}

double DayHabits::lapsing() const
{
    return m_offers.lapsed / std::max(1.0, static_cast<double>(m_offers.declined + m_offers.lapsed));
}

Seconds DayHabits::answering() const
{
    return m_offers.accepted > 0 ? roundSeconds(toSeconds(m_offers.answering) / m_offers.accepted) : 10s;
}

} // namespace tiffin::simulation
