#include "service/quotes.h"

#include "catalog/restaurants.h"
#include "dispatch/planner.h"
#include "geo/plane_travel.h"
#include "orders/placing.h"
#include "orders/quoting.h"

namespace tiffin::service {
namespace {

/// Up to this size the planner is asked, which takes a few milliseconds. A larger fleet is steady enough for
/// what has been learned of it.
constexpr std::size_t mostOrdersToPlan = 60;
constexpr std::size_t mostCouriersToPlan = 200;
/// Who is on shift now says nothing of a kitchen that starts later than this.
constexpr auto shiftHorizon = 45min;
constexpr Seconds longRide = 25min;
constexpr auto farFromStreets = 400_m;

Metres lengthOf(const geo::Path& path)
{
    Metres length;
    for (std::size_t index = 1; index < path.points.size(); ++index)
        length.value += geo::distance(path.points[index - 1], path.points[index]).value;
    return length;
}

/// Times one delivery that has not been placed.
class DeliveryForecast {
public:
    DeliveryForecast(const Knowledge& known, const QuoteOrder& query, Time now, Quote& quote)
        : m_known(known),
          m_view(known.city.view()),
          m_settings(known.city.settings()),
          m_travel(known.city.travel()),
          m_query(query),
          m_now(now),
          m_quote(quote),
          m_pickup(known.city.placeOf(query.restaurantId))
    {
    }

    std::optional<Time> arrival(Time start)
    {
        const bool soon = start <= m_now + shiftHorizon;
        const bool manned = !soon || findCouriers();
        if (!m_query.dropoff)
            return std::nullopt;
        m_door = m_travel.locate(*m_query.dropoff);
        surveyRide();
        if (!manned)
            return std::nullopt;

        const Time usual = m_quote.readyAt + m_alone + m_known.lessons.usualDelay.value();
        if (!soon)
            return usual;
        const bool small =
            m_view.orders().size() <= mostOrdersToPlan && m_couriers.size() <= mostCouriersToPlan;
        const auto expected = small ? planned() : usual + waitNearby();
        if (expected > usual + 10min)
            m_quote.caveats.push_back(Caveat::CouriersBusy);
        // The plan knows nothing of the orders still to come, and the usual delay does.
        return std::max(usual, expected);
    }

private:
    bool findCouriers()
    {
        bool anyOnShift = false;
        for (const auto& courier : m_view.couriers()) {
            anyOnShift = anyOnShift || courier.onShift;
            if (!courier.onShift ||
                courier.dedicatedTo.value_or(m_query.restaurantId) != m_query.restaurantId ||
                courier.shiftEndsAt.value_or(Time::max()) < m_quote.readyAt)
                continue;
            const auto where = m_known.city.whereaboutsOf(m_view.routes().at(courier.id), m_now);
            if (where && where->silence < m_settings.dispatch.silentAfter.value_or(Seconds::max()))
                m_couriers.push_back(courier.vehicle);
        }
        if (m_couriers.empty())
            m_quote.caveats.push_back(anyOnShift ? Caveat::NobodyAvailable : Caveat::NobodyOnShift);
        return !m_couriers.empty();
    }

    void surveyRide()
    {
        const auto vehicle = m_couriers.empty() ? Vehicle::Bicycle : m_couriers.front();
        const auto path = m_travel.route(m_pickup.point, m_door.point, vehicle);
        m_quote.distance = lengthOf(path);
        const auto rough = m_travel.between(m_pickup, m_door, vehicle);
        m_correction = rough > 30s ? std::clamp(toSeconds(path.duration()) / toSeconds(rough), 0.4, 2.5) : 1;
        const auto ride = roundSeconds(toSeconds(usualRide()) * m_correction);
        m_alone =
            m_known.lessons.stores.service(m_query.restaurantId, m_settings.dispatch.pickupService) / 2 +
            ride + m_settings.dispatch.dropoffService / 2;

        if (ride > longRide)
            m_quote.caveats.push_back(Caveat::FarAway);
        if (dynamic_cast<const geo::PlaneTravel*>(&m_travel))
            m_quote.caveats.push_back(Caveat::StraightLine);
        else if (leavesTheStreets(path, vehicle))
            m_quote.caveats.push_back(Caveat::OffMap);
    }

    /// By the vehicles that are on shift, if that is known.
    Seconds usualRide() const
    {
        const auto rideBy = [&](Vehicle vehicle) { return m_travel.between(m_pickup, m_door, vehicle); };
        if (m_couriers.empty())
            return m_known.lessons.couriers.usualRide(rideBy);
        double seconds = 0;
        for (const auto vehicle : {Vehicle::Bicycle, Vehicle::Scooter, Vehicle::Car})
            seconds +=
                toSeconds(rideBy(vehicle)) * static_cast<double>(std::ranges::count(m_couriers, vehicle));
        return roundSeconds(seconds / static_cast<double>(m_couriers.size()) *
                            m_known.lessons.couriers.fleetPace());
    }

    bool leavesTheStreets(const geo::Path& path, Vehicle vehicle) const
    {
        // Where there is no street to start or end on, a path is one straight line.
        if (path.points.size() <= 2)
            return lengthOf(path) > farFromStreets;
        return lengthOf(m_travel.route(m_door.point, m_door.point, vehicle)).value > 2 * farFromStreets.value;
    }

    /// What the planner would make of the city with this order in it, and those still to be accepted.
    Time planned() const
    {
        auto snapshot = takeSnapshot(m_known, m_now);
        const auto add = [&](RestaurantId restaurant, const geo::Place& door, OrderKind kind, Time placedAt,
                             Time readyAt) {
            const auto index =
                std::ranges::find(snapshot.restaurants, restaurant, &dispatch::SnapshotRestaurant::id) -
                snapshot.restaurants.begin();
            snapshot.orders.push_back(
                {.id = {snapshot.orders.empty() ? 1 : snapshot.orders.back().id.value + 1},
                 .restaurant = static_cast<std::uint32_t>(index),
                 .dropoff = door,
                 .meal = kind == OrderKind::Meal,
                 .placedAt = placedAt,
                 .readyAt = readyAt + m_settings.readyBuffer});
        };
        for (const auto& order : m_view.orders()) {
            if (order.isDelivery() && order.status == Status::Placed && order.startAt <= m_now)
                add(order.restaurantId, m_known.city.doorOf(order.id), order.kind, order.placedAt,
                    m_known.kitchens.readyAt(order, m_now));
        }
        add(m_query.restaurantId, m_door, m_query.kind, m_now, m_quote.readyAt);

        auto settings = m_settings.dispatch;
        settings.suggestWaiting = false;
        settings.policy = std::min(settings.policy, Policy::Matching);
        const auto outlooks = dispatch::plan(snapshot, settings, {}, {}).outlooks;
        if (!outlooks.empty() && outlooks.back().orderId == snapshot.orders.back().id) {
            const auto& own = outlooks.back();
            return own.arrivalAt + roundSeconds(toSeconds(usualRide()) * (m_correction - 1));
        }
        return afterBacklog(snapshot, outlooks);
    }

    /// The planner looks only a few trips ahead. Beyond them, orders leave at the pace that it has planned.
    Time afterBacklog(const dispatch::Snapshot& snapshot,
                      const std::vector<dispatch::Outlook>& outlooks) const
    {
        const auto waiting =
            std::ranges::count_if(snapshot.orders, [&](const dispatch::SnapshotOrder& order) {
                return !order.courierId && !order.pinned && order.readyAt <= snapshot.orders.back().readyAt;
            });
        const auto unplanned = std::max<std::ptrdiff_t>(waiting - std::ssize(outlooks), 1);
        const auto couriers = std::ssize(m_couriers);
        if (outlooks.empty())
            return m_quote.readyAt + m_alone + 2 * m_alone * unplanned / couriers;
        const auto lastPlanned = std::ranges::max(outlooks, {}, &dispatch::Outlook::arrivalAt).arrivalAt;
        const auto first = std::ranges::min(outlooks, {}, &dispatch::Outlook::pickupAt).pickupAt;
        const auto drained = lastPlanned + (lastPlanned - first) * unplanned / std::ssize(outlooks);
        return std::max<Time>(drained, m_quote.readyAt + m_alone);
    }

    /// How long the food that is ready around this restaurant has been waiting for a courier, in the middle.
    Millis waitNearby() const
    {
        std::vector<Millis> waits;
        for (const auto& order : m_view.orders()) {
            if (order.needsCourier() && !order.pinned && order.readyAt &&
                geo::distance(m_known.city.placeOf(order.restaurantId).point, m_pickup.point) <
                    m_settings.poolRadius)
                waits.push_back(m_now - *order.readyAt);
        }
        std::ranges::sort(waits);
        return waits.empty() ? 0ms : waits[waits.size() / 2];
    }

    const Knowledge& m_known;
    const LiveView& m_view;
    const CitySettings& m_settings;
    const geo::TravelTimes& m_travel;
    const QuoteOrder& m_query;
    Time m_now;
    Quote& m_quote;
    geo::Place m_pickup;
    geo::Place m_door;
    /// The vehicle of each courier who could take it.
    std::vector<Vehicle> m_couriers;
    /// The exact route's time over the matrix's.
    double m_correction = 1;
    /// From the pickup to the hand-over at the door.
    Seconds m_alone{};
};

/// More goes wrong than right, so the range reaches further behind the likely time than before it.
Arrivals rangeAround(Time likely, Time start, bool guessed)
{
    const auto span = likely - start;
    return {std::max<Time>(start, likely - 2min - span / 8), likely,
            likely + 2min + span / (guessed ? 3 : 4)};
}

} // namespace

Result<Quote> quoteOrder(store::Transaction& tx, const Knowledge& known, const QuoteOrder& query)
{
    const auto restaurant = catalog::findRestaurant(tx, query.restaurantId);
    TIFFIN_TRY(restaurant);
    auto quote = orders::priceOrder(tx, *restaurant, query);
    const auto& view = known.city.view();
    const auto start = orders::startOf(tx, *restaurant, query.kind, query.due);
    std::vector<const Dish*> dishes;
    for (const auto& line : query.lines) {
        if (const auto* dish = view.dishes().find(line.itemId))
            dishes.push_back(dish);
    }
    quote.readyAt = start + known.kitchens.predict(*restaurant, dishes, !query.due);
    // Another engine may have added the restaurant a moment ago.
    if (std::ranges::count(quote.objections, OrderPart::Time, &Objection::part) > 0 ||
        !view.restaurants().contains(restaurant->id))
        return quote;

    const auto likely = query.kind == OrderKind::Collection
                            ? quote.readyAt
                            : DeliveryForecast(known, query, tx.now(), quote).arrival(start);
    if (!likely)
        return quote;
    const bool guessed = std::ranges::any_of(quote.caveats, [](Caveat caveat) {
        return caveat == Caveat::StraightLine || caveat == Caveat::OffMap || caveat == Caveat::CouriersBusy;
    });
    quote.arrivals = rangeAround(*likely, start, guessed);
    if (query.due && *likely > *query.due + 3min)
        quote.caveats.insert(quote.caveats.begin(), Caveat::AfterSetTime);
    return quote;
}

} // namespace tiffin::service
