#pragma once

#include "core/random.h"
#include "dispatch/planner.h"
#include "geo/plane_travel.h"

namespace tiffin::test {

/// A snapshot that a test draws by hand. Bicycles make 300 metres a minute, scooters 600 and cars 450.
class Sketch {
public:
    explicit Sketch(Policy policy = Policy::Genetic);
    Sketch(const Sketch&) = delete;
    Sketch& operator=(const Sketch&) = delete;

    RestaurantId addRestaurant(geo::Point point, double demand = 0);
    CourierId addCourier(geo::Point point);
    OrderId addOrder(RestaurantId restaurant, geo::Point door, Seconds readyIn = 0s);

    dispatch::SnapshotCourier& operator[](CourierId id) { return snapshot.couriers.at(indexOf(id)); }
    dispatch::SnapshotOrder& operator[](OrderId id) { return snapshot.orders.at(indexOf(id)); }

    /// Puts one trip at the end of a courier's route, with its orders in drop-off sequence.
    void give(CourierId courier, const std::vector<OrderId>& orders);
    /// Takes an order's pickup off its courier's route.
    void pickUp(OrderId order);
    void commit(const AssignTrip& trip);
    /// Plans from the last plan, and commits nothing.
    const dispatch::Plan& plan(const dispatch::PlanOptions& options = {});
    /// Whom the last plan sends for the order now; no id if nobody.
    CourierId sentFor(OrderId order) const;
    /// Whom it has in mind, now or later.
    CourierId plannedFor(OrderId order) const;

    DispatchSettings settings;
    dispatch::Snapshot snapshot;
    dispatch::Plan last;

private:
    template <class Tag>
    static std::uint32_t indexOf(Id<Tag> id)
    {
        return static_cast<std::uint32_t>(id.value - 1);
    }

    geo::PlaneTravel m_travel;
};

struct CitySize {
    int restaurants = 0;
    int couriers = 0;
    /// Those with no courier, and those on routes.
    int openOrders = 0;
    int givenOrders = 0;
    double sideMetres = 0;
    /// The open orders' food is ready within this time.
    Seconds cooking = 20min;
};

/// Fills a sketch with restaurants in clusters, orders that favour some of them, and couriers of whom some
/// are on their way to a pickup or a door.
void fillAtRandom(Sketch& city, CitySize size, Random& random);
OrderId addRandomOrder(Sketch& city, Seconds readyIn, Random& random);
/// Gives a filled city every oddity that the planner knows of: settings, vehicles, silence, shifts, dedicated
/// couriers, pins, refusals and escalations.
void addOddities(Sketch& city, Random& random);

} // namespace tiffin::test
