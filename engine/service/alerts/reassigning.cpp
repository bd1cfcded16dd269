#include "service/alerts/reassigning.h"

#include "dispatch/overrides.h"

#include <set>

namespace tiffin::service {
namespace {

using dispatch::Snapshot;

constexpr std::size_t mostOrdersMoved = 6;
constexpr auto leastSaving = 2min;

/// Of a list in id order; its size if the id is not there.
template <class Row, class Key>
std::uint32_t slotOf(const std::vector<Row>& rows, Key id)
{
    const auto found = std::ranges::lower_bound(rows, id, {}, &Row::id);
    return static_cast<std::uint32_t>(found != rows.end() && found->id == id ? found - rows.begin()
                                                                             : std::ssize(rows));
}

/// The nearest couriers, and the nearest idle ones, who in a shortage may be far beyond those.
void addNearest(std::set<std::uint32_t>& chosen, const Snapshot& city, std::span<const std::uint32_t> fit,
                geo::Point point)
{
    constexpr std::array<std::size_t, 2> wanted{10, 4};
    std::array<std::vector<std::pair<double, std::uint32_t>>, 2> nearest;
    for (const auto slot : fit) {
        const auto& courier = city.couriers[slot];
        const std::size_t idle = courier.stops.empty() ? 1 : 0;
        auto& list = nearest[idle];
        const std::pair entry{geo::squaredDistance(courier.place.point, point), slot};
        if (list.size() == wanted[idle] && entry > list.back())
            continue;
        list.insert(std::ranges::upper_bound(list, entry), entry);
        list.resize(std::min(list.size(), wanted[idle]));
    }
    for (const auto& list : nearest) {
        for (const auto& [distance, slot] : list)
            chosen.insert(slot);
    }
}

/// The city with only some orders, the couriers who have them or are near them, and those couriers' orders.
Snapshot neighbourhoodOf(const Snapshot& city, std::set<std::uint32_t> orders,
                         std::span<const std::uint32_t> fit)
{
    std::set<std::uint32_t> couriers;
    for (const auto slot : orders) {
        const auto& order = city.orders[slot];
        addNearest(couriers, city, fit, city.restaurants[order.restaurant].place.point);
        if (order.courierId)
            couriers.insert(slotOf(city.couriers, *order.courierId));
    }
    couriers.erase(static_cast<std::uint32_t>(city.couriers.size()));
    for (const auto slot : couriers) {
        for (const auto& stop : city.couriers[slot].stops)
            orders.insert(stop.order);
    }
    std::set<std::uint32_t> restaurants;
    for (const auto slot : orders)
        restaurants.insert(city.orders[slot].restaurant);

    Snapshot part{city.now, city.travel, city.answerTime};
    for (const auto slot : restaurants)
        part.restaurants.push_back(city.restaurants[slot]);
    for (const auto slot : orders) {
        auto& order = part.orders.emplace_back(city.orders[slot]);
        order.restaurant = slotOf(part.restaurants, city.restaurants[order.restaurant].id);
    }
    for (const auto slot : couriers) {
        auto& courier = part.couriers.emplace_back(city.couriers[slot]);
        courier.waitAt.reset();
        for (auto& stop : courier.stops)
            stop.order = slotOf(part.orders, city.orders[stop.order].id);
    }
    return part;
}

void carryOut(Snapshot& part, const AssignTrip& trip, OrderId moved)
{
    const auto slot = slotOf(part.orders, moved);
    for (auto& courier : part.couriers)
        std::erase_if(courier.stops, [&](const dispatch::SnapshotStop& stop) { return stop.order == slot; });
    auto& taker = part.couriers[slotOf(part.couriers, trip.courierId)];
    taker.stops.clear();
    for (const auto& stop : trip.stops)
        taker.stops.push_back({stop.kind, slotOf(part.orders, stop.orderId)});
    part.orders[slot].courierId = trip.courierId;
    part.orders[slot].pinned = true;
}

bool forbids(const Warning& warning)
{
    return warning.kind != WarningKind::FarAway && warning.kind != WarningKind::DeclinedBefore;
}

std::optional<OverridePreview> bestWay(const Snapshot& city, const Snapshot& part,
                                       const DispatchSettings& settings, const ReassignmentSearch& search,
                                       OrderId order)
{
    constexpr std::size_t mostTries = 4;
    auto choices = dispatch::rankCouriers(part, settings, {order});
    std::erase_if(choices, [&](const CourierChoice& choice) {
        return !std::ranges::binary_search(search.fit, slotOf(city.couriers, choice.courierId));
    });
    choices.resize(std::min(choices.size(), mostTries));
    const auto former =
        std::ranges::find(search.former, order, [](const auto& each) { return each.order.id; });
    if (former != search.former.end() && !choices.empty()) {
        const Time aboutAsGood = choices.front().arrivalAt + 1min;
        std::ranges::stable_partition(choices, [&](const CourierChoice& choice) {
            return choice.courierId == former->courierId && choice.arrivalAt <= aboutAsGood;
        });
    }
    for (const auto& choice : choices) {
        auto way = dispatch::preview(part, settings, {OverrideKind::Assign, {order}, choice.courierId});
        if (way && way->assign && way->arrivals.front().after && std::ranges::none_of(way->warnings, forbids))
            return std::move(*way);
    }
    return std::nullopt;
}

/// Adds a move's effect to the remedy, unless it is not worth making.
bool weigh(Remedy& remedy, const OverridePreview& way, const Feed& feed, bool mustSave)
{
    using std::chrono::round;
    const auto& own = way.arrivals.front();
    const auto shown = feed.estimates.at(own.orderId).arrivalAt;
    const auto saves = round<Seconds>(own.before.value_or(shown) - *own.after);
    auto net = saves;
    auto delays = remedy.delays;
    for (const auto& other : std::span(way.arrivals).subspan(1)) {
        const auto delay = other.before && other.after ? round<Seconds>(*other.after - *other.before) : 0s;
        net -= std::max(delay, 0s);
        delays = std::max(delays, delay);
    }
    if (mustSave && net < leastSaving)
        return false;
    remedy.delays = delays;
    remedy.saves = remedy.saves.value_or(0s) + saves;
    remedy.arrivalAt = std::max(remedy.arrivalAt.value_or(Time()), *own.after);
    return true;
}

} // namespace

std::optional<Remedy> findReassignments(const Snapshot& city, const DispatchSettings& settings,
                                        const Feed& feed, const ReassignmentSearch& search)
{
    std::vector<OrderId> orders;
    std::set<std::uint32_t> named;
    for (const auto id : search.orders) {
        if (const auto slot = slotOf(city.orders, id);
            slot < city.orders.size() && orders.size() < mostOrdersMoved) {
            orders.push_back(id);
            named.insert(slot);
        }
    }
    if (orders.empty())
        return std::nullopt;
    auto part = neighbourhoodOf(city, std::move(named), search.fit);

    Remedy remedy{RemedyKind::Assign};
    for (const auto id : orders) {
        const auto way = bestWay(city, part, settings, search, id);
        if (!way || !weigh(remedy, *way, feed, search.mustSave))
            continue;
        const OrderVersion seen{id, part.orders[slotOf(part.orders, id)].version};
        remedy.orders.push_back(seen);
        remedy.reassignments.push_back({seen, way->assign->courierId});
        carryOut(part, *way->assign, id);
    }
    return remedy.orders.empty() ? std::nullopt : std::optional(remedy);
}

} // namespace tiffin::service
