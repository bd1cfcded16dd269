#include "tests/dispatch/paper_day.h"

#include "core/random.h"
#include "geo/plane_travel.h"

namespace tiffin::test {
namespace {

using formats::Minutes;

constexpr double demandHours = 3;

template <class Key>
Key idAt(std::size_t index)
{
    return Key(static_cast<std::int64_t>(index) + 1);
}

template <class Key>
std::size_t indexOfId(Key id)
{
    return static_cast<std::size_t>(id.value) - 1;
}

geo::PlaneSpeeds speedsOf(const formats::RecordedDay& day)
{
    geo::PlaneSpeeds speeds{.roundUpTo = 1min};
    speeds.metresPerSecond.fill(day.metresPerMinute / 60);
    return speeds;
}

class PaperDay {
public:
    explicit PaperDay(formats::RecordedDay day)
        : m_day(std::move(day)), m_travel(geo::Projection(), speedsOf(m_day))
    {
        std::ranges::stable_sort(m_day.orders, {}, &formats::RecordedOrder::placedAt);
        m_snapshot.travel = &m_travel;
        for (const auto& restaurant : m_day.restaurants)
            m_snapshot.restaurants.push_back(
                {idAt<RestaurantId>(m_snapshot.restaurants.size()), {restaurant.point}, m_day.pickupService});
        for (const auto& courier : m_day.couriers) {
            m_riders.push_back({.record = &courier, .point = courier.start, .idleSince = courier.onAt});
            m_lastShiftEnd = std::max(m_lastShiftEnd, courier.offAt);
        }
    }

    bool isOver() const
    {
        const bool riding =
            std::ranges::any_of(m_riders, [](const Rider& rider) { return !rider.stops.empty(); });
        return !riding &&
               (m_now > m_lastShiftEnd || (m_placed == m_day.orders.size() && m_snapshot.orders.empty()));
    }

    const dispatch::Snapshot& beginMinute()
    {
        m_snapshot.now = Time(m_now);
        placeOrders();
        for (auto& rider : m_riders)
            handOver(rider);
        m_snapshot.couriers.clear();
        for (std::size_t index = 0; index < m_riders.size(); ++index) {
            if (isOnShift(m_riders[index]) || !m_riders[index].stops.empty())
                m_snapshot.couriers.push_back(describe(index));
        }
        return m_snapshot;
    }

    void endMinute(const dispatch::Plan& plan)
    {
        for (const auto& trip : plan.trips) {
            auto& rider = m_riders[indexOfId(trip.courierId)];
            rider.stops = trip.stops;
            rider.waitAt.reset();
            rider.assignedAt = m_now;
            for (const auto& order : trip.orders)
                liveOrder(order.id)->courierId = trip.courierId;
        }
        for (const auto& suggestion : plan.suggestions)
            m_riders[indexOfId(suggestion.courierId)].waitAt = indexOfId(suggestion.restaurantId);
        for (auto& rider : m_riders) {
            setOff(rider);
            handOver(rider);
        }
        ++m_now;
    }

    formats::Solution solution() const
    {
        formats::Solution solution{m_trips};
        for (const auto& rider : m_riders)
            std::ranges::copy(rider.moves, std::back_inserter(solution.moves));
        return solution;
    }

private:
    struct Rider {
        const formats::RecordedCourier* record = nullptr;
        /// Where they are or are riding to.
        geo::Point point;
        QString place;
        Minutes arrivesAt{};
        Minutes freeAt{};
        Minutes idleSince{};
        Minutes assignedAt{};
        std::vector<Stop> stops;
        std::optional<std::uint32_t> waitAt;
        std::size_t trip = 0;
        std::vector<formats::Solution::Move> moves;
    };

    bool isOnShift(const Rider& rider) const
    {
        return rider.record->onAt <= m_now && m_now <= rider.record->offAt;
    }
    const formats::RecordedOrder& recordOf(const Stop& stop) const
    {
        return m_day.orders[indexOfId(stop.orderId)];
    }
    std::vector<dispatch::SnapshotOrder>::iterator liveOrder(OrderId id)
    {
        return std::ranges::lower_bound(m_snapshot.orders, id, {}, &dispatch::SnapshotOrder::id);
    }

    formats::RecordedRestaurant placeOf(const Stop& stop) const
    {
        const auto& order = recordOf(stop);
        return stop.kind == StopKind::Pickup ? m_day.restaurants[order.restaurant]
                                             : formats::RecordedRestaurant{order.name, order.dropoff};
    }

    void placeOrders()
    {
        for (auto& restaurant : m_snapshot.restaurants)
            restaurant.demand *= std::exp(-1 / (60 * demandHours));
        for (; m_placed < m_day.orders.size() && m_day.orders[m_placed].placedAt <= m_now; ++m_placed) {
            const auto& order = m_day.orders[m_placed];
            m_snapshot.restaurants[order.restaurant].demand += 1 / demandHours;
            m_snapshot.orders.push_back({.id = idAt<OrderId>(m_placed),
                                         .number = static_cast<int>(m_placed) + 1,
                                         .restaurant = static_cast<std::uint32_t>(order.restaurant),
                                         .dropoff = {order.dropoff},
                                         .placedAt = Time(order.placedAt),
                                         .readyAt = Time(order.readyAt)});
        }
        for (auto& order : m_snapshot.orders) {
            const auto steps = (m_snapshot.now - order.readyAt) / CitySettings().escalateEvery;
            if (!order.courierId)
                order.escalation = static_cast<Escalation>(std::clamp<std::int64_t>(steps, 0, 3));
        }
    }

    dispatch::SnapshotCourier describe(std::size_t index)
    {
        const auto& rider = m_riders[index];
        dispatch::SnapshotCourier courier{.id = idAt<CourierId>(index),
                                          .onShift = isOnShift(rider),
                                          .shiftEndsAt = Time(rider.record->offAt),
                                          .place = {rider.point},
                                          .leavesAt = Time(std::max({m_now, rider.arrivesAt, rider.freeAt})),
                                          .waitAt = rider.waitAt};
        if (!rider.place.isEmpty() && rider.freeAt <= rider.arrivesAt)
            courier.arrivedAt = Time(rider.arrivesAt);
        if (rider.stops.empty())
            courier.idleSince = Time(rider.idleSince);
        for (const auto& stop : rider.stops)
            courier.stops.push_back(
                {stop.kind, static_cast<std::uint32_t>(liveOrder(stop.orderId) - m_snapshot.orders.begin())});
        return courier;
    }

    void setOff(Rider& rider)
    {
        if (m_now < std::max(rider.arrivesAt, rider.freeAt) || (rider.stops.empty() && !rider.waitAt))
            return;
        const auto next =
            rider.stops.empty() ? m_day.restaurants[*rider.waitAt] : placeOf(rider.stops.front());
        if (next.name == rider.place)
            return;
        const auto ride = m_day.travel(rider.point, next.point);
        rider.moves.push_back(
            {rider.record->name, m_now, std::exchange(rider.place, next.name), next.name, ride});
        rider.point = next.point;
        rider.arrivesAt = m_now + ride;
    }

    void handOver(Rider& rider)
    {
        if (rider.stops.empty() || placeOf(rider.stops.front()).name != rider.place)
            return;
        if (rider.stops.front().kind == StopKind::Pickup)
            pickUp(rider);
        else
            dropOff(rider);
    }

    void pickUp(Rider& rider)
    {
        const auto visit =
            std::span(rider.stops.begin(), std::ranges::find(rider.stops, StopKind::Dropoff, &Stop::kind));
        const auto isCooking = [&](const Stop& stop) { return recordOf(stop).readyAt > m_now; };
        if (m_now < rider.arrivesAt + m_day.pickupService / 2 || std::ranges::any_of(visit, isCooking))
            return;
        for (const auto& stop : visit)
            liveOrder(stop.orderId)->pickedUpAt = m_snapshot.now;
        rider.stops.erase(rider.stops.begin(), rider.stops.begin() + std::ssize(visit));
        rider.freeAt = m_now + m_day.pickupService / 2;
        rider.trip = m_trips.size();
        m_trips.push_back({rider.record->name, rider.assignedAt, m_now});
    }

    void dropOff(Rider& rider)
    {
        if (m_now < rider.arrivesAt + m_day.dropoffService / 2)
            return;
        const auto& order = recordOf(rider.stops.front());
        m_trips[rider.trip].deliveries.push_back({order.name, order.placedAt, order.readyAt, m_now});
        m_snapshot.orders.erase(liveOrder(rider.stops.front().orderId));
        rider.stops.erase(rider.stops.begin());
        rider.freeAt = m_now + m_day.dropoffService / 2;
        rider.idleSince = m_now;
    }

    formats::RecordedDay m_day;
    geo::PlaneTravel m_travel;
    dispatch::Snapshot m_snapshot;
    std::vector<Rider> m_riders;
    std::vector<formats::Solution::Trip> m_trips;
    std::size_t m_placed = 0;
    Minutes m_now{};
    Minutes m_lastShiftEnd{};
};

} // namespace

DispatchSettings replaySettings(const formats::RecordedDay& day, Policy policy)
{
    return {.policy = policy,
            .tick = 1min,
            .radius = std::nullopt,
            .silentAfter = std::nullopt,
            .batchDelay = 2h,
            .escalatedBatchDelay = 2h,
            .batchReach = 0_m,
            .detourCap = std::nullopt,
            .pickupService = day.pickupService,
            .dropoffService = day.dropoffService,
            .divertCouriers = false};
}

formats::Solution driveOnPaper(const formats::RecordedDay& day, const DispatchSettings& settings,
                               dispatch::PlanOptions options, const TickWatcher& watch)
{
    PaperDay paper(day);
    Random random(options.seed);
    dispatch::Plan plan;
    while (!paper.isOver()) {
        const auto& snapshot = paper.beginMinute();
        options.seed = random.next();
        plan = dispatch::plan(snapshot, settings, plan, options);
        if (watch)
            watch(snapshot, plan);
        paper.endMinute(plan);
    }
    return paper.solution();
}

} // namespace tiffin::test
