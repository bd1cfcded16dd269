#include "tests/dispatch/made_up_city.h"

namespace tiffin::test {
namespace {

geo::Point scattered(geo::Point centre, double metres, Random& random)
{
    return {random.normal(centre.x, metres), random.normal(centre.y, metres)};
}

Seconds upTo(Seconds most, Random& random)
{
    return Seconds(random.below(static_cast<std::size_t>(most.count()) + 1));
}

const dispatch::SnapshotRestaurant& popularRestaurant(const Sketch& city, Random& random)
{
    const auto& all = city.snapshot.restaurants;
    return all[random.below(random.below(all.size()) + 1)];
}

void putToWork(Sketch& city, CourierId courier, int orders, Random& random)
{
    const auto& restaurant = popularRestaurant(city, random);
    const auto door = scattered(restaurant.place.point, 1600, random);
    const bool carrying = random.chance(0.65);
    std::vector<OrderId> trip(static_cast<std::size_t>(orders));
    for (auto& order : trip)
        order =
            city.addOrder(restaurant.id, scattered(door, 300, random), carrying ? -5min : upTo(3min, random));
    city.give(courier, trip);
    const auto from = restaurant.place.point;
    city[courier].place = {carrying ? from + (door - from) * random.unit() : scattered(from, 500, random)};
    for (const auto order : trip) {
        if (carrying)
            city.pickUp(order);
    }
}

void addOdditiesOf(dispatch::SnapshotCourier& courier, const Sketch& city, Random& random)
{
    const auto now = city.snapshot.now;
    courier.vehicle = static_cast<Vehicle>(random.below(vehicleKinds));
    courier.capacity =
        static_cast<int>(std::max(courier.stops.size() / 2 + courier.stops.size() % 2, 1 + random.below(4)));
    courier.profile.pace = static_cast<float>(random.between(0.8, 1.3));
    courier.profile.acceptance = static_cast<float>(random.between(0.5, 1));
    if (random.chance(0.3))
        courier.profile.usualCentre = scattered(courier.place.point, 2000, random);
    if (random.chance(0.15))
        courier.silence = upTo(4min, random);
    if (random.chance(0.2))
        courier.shiftEndsAt = now + upTo(25min, random);
    if (random.chance(0.1))
        courier.dedicatedTo = popularRestaurant(city, random).id;
    courier.onShift = courier.stops.empty() || random.chance(0.9);
    courier.hasOpenOffer = !courier.stops.empty() && random.chance(0.1);
}

} // namespace

Sketch::Sketch(Policy policy) : settings{.policy = policy}, m_travel(geo::Projection(), {{5, 10, 7.5}})
{
    snapshot.now = Time(12h);
    snapshot.travel = &m_travel;
}

RestaurantId Sketch::addRestaurant(geo::Point point, double demand)
{
    const RestaurantId id{std::ssize(snapshot.restaurants) + 1};
    snapshot.restaurants.push_back({id, {point}, settings.pickupService, demand});
    return id;
}

CourierId Sketch::addCourier(geo::Point point)
{
    const CourierId id{std::ssize(snapshot.couriers) + 1};
    snapshot.couriers.push_back(
        {.id = id, .capacity = 3, .place = {point}, .leavesAt = snapshot.now, .idleSince = snapshot.now});
    return id;
}

OrderId Sketch::addOrder(RestaurantId restaurant, geo::Point door, Seconds readyIn)
{
    const OrderId id{std::ssize(snapshot.orders) + 1};
    const auto readyAt = snapshot.now + readyIn;
    snapshot.orders.push_back({.id = id,
                               .number = static_cast<int>(id.value),
                               .restaurant = indexOf(restaurant),
                               .dropoff = {door},
                               .placedAt = std::min(snapshot.now, readyAt - 10min),
                               .readyAt = readyAt});
    return id;
}

void Sketch::give(CourierId courier, const std::vector<OrderId>& orders)
{
    for (const auto kind : {StopKind::Pickup, StopKind::Dropoff}) {
        for (const auto order : orders) {
            (*this)[courier].stops.push_back({kind, indexOf(order)});
            (*this)[order].courierId = courier;
        }
    }
}

void Sketch::pickUp(OrderId order)
{
    (*this)[order].pickedUpAt = std::min((*this)[order].readyAt, snapshot.now);
    std::erase_if((*this)[*(*this)[order].courierId].stops, [&](const dispatch::SnapshotStop& stop) {
        return stop.kind == StopKind::Pickup && stop.order == indexOf(order);
    });
}

void Sketch::commit(const AssignTrip& trip)
{
    auto& stops = (*this)[trip.courierId].stops;
    stops.clear();
    for (const auto& stop : trip.stops)
        stops.push_back({stop.kind, indexOf(stop.orderId)});
    for (const auto& order : trip.orders)
        (*this)[order.id].courierId = trip.courierId;
}

const dispatch::Plan& Sketch::plan(const dispatch::PlanOptions& options)
{
    return last = dispatch::plan(snapshot, settings, last, options);
}

CourierId Sketch::sentFor(OrderId order) const
{
    const auto trip = std::ranges::find_if(last.trips, [&](const AssignTrip& sent) {
        return std::ranges::find(sent.orders, order, &OrderVersion::id) != sent.orders.end();
    });
    return trip == last.trips.end() ? CourierId() : trip->courierId;
}

CourierId Sketch::plannedFor(OrderId order) const
{
    const auto outlook = std::ranges::find(last.outlooks, order, &dispatch::Outlook::orderId);
    return outlook == last.outlooks.end() ? CourierId() : outlook->courierId;
}

OrderId addRandomOrder(Sketch& city, Seconds readyIn, Random& random)
{
    const auto& restaurant = popularRestaurant(city, random);
    return city.addOrder(restaurant.id, scattered(restaurant.place.point, 1600, random), readyIn);
}

void fillAtRandom(Sketch& city, CitySize size, Random& random)
{
    std::vector<geo::Point> centres(static_cast<std::size_t>(size.restaurants / 12 + 2));
    for (auto& centre : centres)
        centre = {random.between(0, size.sideMetres), random.between(0, size.sideMetres)};
    // Orders are live for about 40 minutes, and `popularRestaurant` picks by the logarithm of the rank.
    const double meanDemand = 1.5 * (size.openOrders + size.givenOrders) / size.restaurants;
    for (int rank = 0; rank < size.restaurants; ++rank)
        city.addRestaurant(scattered(random.pick(centres), 400, random),
                           meanDemand * std::log(size.restaurants / (rank + 0.5)));

    int toGive = size.givenOrders;
    for (int count = 0; count < size.couriers; ++count) {
        const auto courier =
            city.addCourier(scattered(popularRestaurant(city, random).place.point, 1200, random));
        city[courier].idleSince = city.snapshot.now - upTo(10min, random);
        if (const int orders = std::min(toGive, random.chance(0.25) ? 2 : 1); orders > 0) {
            putToWork(city, courier, orders, random);
            toGive -= orders;
        }
    }
    for (int count = 0; count < size.openOrders; ++count)
        addRandomOrder(city, upTo(size.cooking, random), random);
}

void addOddities(Sketch& city, Random& random)
{
    auto& settings = city.settings;
    settings.batching = random.chance(0.85);
    settings.divertCouriers = random.chance(0.5);
    settings.batchReach = random.chance(0.7) ? 600_m : 0_m;
    settings.detourCap = 2min + upTo(6min, random);
    city.snapshot.answerTime = random.chance(0.5) ? 10s : 0s;
    for (auto& courier : city.snapshot.couriers)
        addOdditiesOf(courier, city, random);
    for (auto& order : city.snapshot.orders) {
        order.meal = random.chance(0.9);
        order.pinned = random.chance(0.08);
        if (order.courierId)
            continue;
        if (random.chance(0.15)) {
            order.readyAt = city.snapshot.now - upTo(12min, random);
            order.escalation = static_cast<Escalation>(random.below(4));
        }
        if (random.chance(0.15) && !city.snapshot.couriers.empty())
            order.refusedBy.push_back(random.pick(city.snapshot.couriers).id);
    }
}

} // namespace tiffin::test
