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

/// A path ends with the way from the street to the door, or is one straight line if there is no street.
bool leavesTheStreets(const geo::Path& path)
{
    return path.points.size() >= 2 &&
           geo::distance(path.points.end()[-2], path.points.back()) > farFromStreets;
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

    Seconds alone() const { return m_alone; }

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
        else if (leavesTheStreets(path))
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
        const auto& own = snapshot.orders.back();
        const auto unplanned =
            std::ranges::count_if(snapshot.orders, [&](const dispatch::SnapshotOrder& order) {
                return !order.courierId && !order.pinned && order.readyAt <= own.readyAt &&
                       !std::ranges::binary_search(outlooks, order.id, {}, &dispatch::Outlook::orderId);
            });
        // It may put this order before older ones that it has no room for, but those rise as they wait.
        if (unplanned > 0)
            return afterBacklog(outlooks, unplanned);
        return outlooks.back().arrivalAt + roundSeconds(toSeconds(usualRide()) * (m_correction - 1));
    }

    /// The planner looks only a few trips ahead. Beyond them, orders leave at the pace that it has planned.
    Time afterBacklog(const std::vector<dispatch::Outlook>& outlooks, std::ptrdiff_t unplanned) const
    {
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

/// How long orders are taking in a kitchen just now, which tells of a rush sooner than what is learned from
/// finished ones. The slowest is left out, as somebody may only have forgotten to mark it.
Millis presentPace(const Knowledge& known, RestaurantId restaurant, Time now)
{
    constexpr auto forgotten = 90min;
    std::vector<Millis> takes;
    for (const auto& order : known.city.view().orders()) {
        if (order.restaurantId == restaurant && order.acceptedAt && !order.readyAt && !order.dueAt &&
            now - *order.acceptedAt < forgotten)
            takes.push_back(known.kitchens.readyAt(order, now) - *order.acceptedAt);
    }
    std::ranges::sort(takes, std::greater());
    return takes.size() < 2 ? 0ms : takes[1];
}

/// More goes wrong than right, so the range reaches further behind the likely time than before it. A wait is
/// the least sure part: later orders may get a courier first, and a kitchen may not catch up.
Arrivals rangeAround(Time likely, Time start, Millis wait, bool guessed)
{
    const auto span = likely - start;
    return {std::max<Time>(start, likely - 2min - span / 8), likely,
            likely + 1min + span / (guessed ? 3 : 5) + wait};
}

/// A shortage is a floor and no addition, since the forecast may have seen the same wait for a courier.
void heedConditions(const catalog::DeliveryTerms& terms, Time withNoWait, bool wantedNow, Quote& quote)
{
    const auto [earliest, likely, latest] = *quote.arrivals;
    const auto lacking = terms.shortage > 0s ? withNoWait + terms.shortage - likely : 0ms;
    if (const auto more = terms.extra + std::max(lacking, 0ms);
        wantedNow && terms.extra + terms.shortage > 0s) {
        quote.arrivals = Arrivals{earliest + more, likely + more, latest + more};
        quote.caveats.push_back(Caveat::Lengthened);
    }
    if (terms.slowTravel)
        quote.caveats.push_back(Caveat::SlowTravel);
}

} // namespace

Result<Quote> quoteOrder(store::Transaction& tx, const Knowledge& known, const QuoteOrder& query)
{
    const auto restaurant = catalog::findRestaurant(tx, query.restaurantId);
    TIFFIN_TRY(restaurant);
    const auto start = orders::startOf(tx, *restaurant, query.kind, query.due);
    const auto terms = orders::termsFor(tx, *restaurant, query.kind, query.dropoff, start);
    auto quote = orders::priceOrder(tx, *restaurant, query, terms);
    const auto& view = known.city.view();
    std::vector<const Dish*> dishes;
    for (const auto& line : query.lines) {
        if (const auto* dish = view.dishes().find(line.itemId))
            dishes.push_back(dish);
    }
    quote.readyAt = start + known.kitchens.predict(*restaurant, dishes, !query.due);
    if (const auto busy = restaurant->busyDelay(start); busy > 0s)
        quote.readyAt = std::max<Time>(quote.readyAt, start + restaurant->prepTime) + busy;
    // Another engine may have added the restaurant a moment ago.
    if (std::ranges::count(quote.objections, OrderPart::Time, &Objection::part) > 0 || terms.refusal ||
        !view.restaurants().contains(restaurant->id))
        return quote;

    DeliveryForecast delivery(known, query, tx.now(), quote);
    const bool collected = query.kind == OrderKind::Collection;
    const auto likely = collected ? quote.readyAt : delivery.arrival(start);
    if (!likely)
        return quote;
    const bool guessed = std::ranges::any_of(quote.caveats, [](Caveat caveat) {
        return caveat == Caveat::StraightLine || caveat == Caveat::OffMap;
    });
    const auto courierWait = std::max<Millis>(0s, *likely - quote.readyAt - delivery.alone());
    const auto kitchenWait =
        std::max<Millis>(0s, tx.now() + presentPace(known, restaurant->id, tx.now()) - quote.readyAt);
    quote.arrivals = rangeAround(*likely, start, courierWait + kitchenWait, guessed);
    heedConditions(terms, quote.readyAt + delivery.alone(), !query.due, quote);
    if (kitchenWait > 10min)
        quote.caveats.insert(quote.caveats.begin(), Caveat::KitchenBehind);
    if (query.due && *likely > *query.due + 3min)
        quote.caveats.insert(quote.caveats.begin(), Caveat::AfterSetTime);
    return quote;
}

} // namespace tiffin::service
