#pragma once

#include "client/client.h"
#include "geo/street_map.h"
#include "protocol/dispatch.h"
#include "tests/support/screen_link.h"
#include "tests/support/test_database.h"

#include <set>

namespace tiffin::service {
class DirectClient;
class Engine;
} // namespace tiffin::service

namespace tiffin::test {

/// A small city on the real engine and a real database, with straight-line travel and a hand-wound clock.
///
/// It starts with one restaurant at the origin, Spice Route, which takes 15 minutes and charges 5% tax on
/// Paneer tikka (260.00), Seekh kebab (240.00) and Tandoori roti (55.00) from its Tandoor and on Mango lassi
/// (90.00) from its Drinks station. The city is in India.
class Town {
public:
    explicit Town(const CitySettings& settings = {}, std::shared_ptr<const geo::StreetMap> map = {});
    ~Town();

    /// It answers by itself whenever the event loop runs, and at once on `settle`.
    Client& client();
    /// The same, even where the screens' client is a remote one.
    Client& directClient();
    service::Engine& engine() { return *m_engine; }
    const LiveView& view() const;
    const Feed& feed() const;
    const TestDatabase& database() const { return m_database; }
    const Clock& clock() const { return m_clock; }
    Time now() const { return m_clock.now(); }

    /// Sends a command or asks a query, and waits for the reply. With no key, it makes up a new one.
    template <Message M>
    Result<typename M::Reply> send(Actor actor, M message, QString key = {})
    {
        return replyTo<M>(submit(Request::of(std::move(actor), std::move(message), std::move(key))));
    }
    /// The same for a step that must succeed: a refusal throws, which fails the test.
    template <Message M>
    typename M::Reply must(Actor actor, M message)
    {
        auto reply = send(std::move(actor), std::move(message));
        if (!reply)
            throw std::runtime_error(reply.error().message.toStdString());
        return std::move(*reply);
    }
    void settle();
    /// Winds the clock second by second. Timers fire, the planner ticks, and couriers' phones report.
    void advance(Seconds span);
    /// The same in one jump, for long waits in which nothing needs to happen.
    void skip(Seconds span);
    /// Stops the engine and, after the given time, starts another on the same database.
    void restart(Seconds downtime = 0s);
    /// Starts one more engine on the same database, with its own connection and by default the same clock.
    std::unique_ptr<service::Engine> secondEngine(const QString& name = "second",
                                                  const Clock* clock = nullptr) const;

    RestaurantId restaurant() const { return m_restaurant; }
    Actor staff() const { return Actor::restaurant(m_restaurant); }
    /// One more with the same menu.
    RestaurantId addRestaurant(const QString& name, geo::Point at);
    /// Of Spice Route, unless another is given.
    DishId dish(const QString& name, RestaurantId restaurant = {}) const;
    Money money(const QString& decimal) const;
    GeoPoint locationOf(geo::Point point) const { return m_map->projection.toGlobe(point); }

    /// A cyclist on shift, so far east of the origin, who carries three orders.
    CourierId addCourier(Metres east, const QString& name = {});
    CourierId addCourier(geo::Point at, AddCourier courier);
    void moveCourier(CourierId courier, geo::Point to);
    /// Their phone reports no more, until they are moved.
    void silence(CourierId courier) { m_phones.erase(courier); }

    /// One Paneer tikka for Asha Rao, to be changed before it is sent.
    PlaceOrder draftOrder(geo::Point dropoff = {0, 1000}, RestaurantId restaurant = {}) const;
    OrderId placeOrder(const PlaceOrder& order);
    OrderId placeOrder(geo::Point dropoff = {0, 1000}) { return placeOrder(draftOrder(dropoff)); }
    OrderId addAcceptedOrder(const PlaceOrder& order);
    OrderId addAcceptedOrder(geo::Point dropoff = {0, 1000}) { return addAcceptedOrder(draftOrder(dropoff)); }
    OrderId addReadyOrder(const PlaceOrder& order);
    OrderId addReadyOrder(geo::Point dropoff = {0, 1000}) { return addReadyOrder(draftOrder(dropoff)); }

    /// From whatever status it has, with a reason where one is needed.
    Result<Order> move(const Actor& actor, OrderId order, Status to);
    /// A dispatcher's assignment, with the present versions.
    AssignTrip draftTrip(const std::vector<OrderId>& orders, CourierId courier);
    UndoOverride assign(const std::vector<OrderId>& orders, CourierId courier);
    /// Answers the courier's open offer.
    Result<Done> answer(CourierId courier, bool accept);

    /// As the database has it, live or not.
    OrderRecord record(OrderId order);
    Order order(OrderId id) { return record(id).order; }
    /// A default id if it is on offer to nobody.
    CourierId offeredTo(OrderId order) const;
    std::vector<Stop> stopsOf(CourierId courier) const { return view().routes().at(courier).stops; }
    /// Its live tickets.
    std::vector<Ticket> ticketsOf(OrderId order) const;

private:
    AnyReply submit(Request request);
    void start();
    void reportPositions();

    TestDatabase m_database;
    SimulatedClock m_clock;
    std::shared_ptr<const geo::StreetMap> m_map;
    CityId m_city;
    std::unique_ptr<service::Engine> m_engine;
    std::unique_ptr<service::DirectClient> m_client;
    std::unique_ptr<ScreenLink> m_link;
    RestaurantId m_restaurant;
    std::map<CourierId, geo::Point> m_phones;
    int m_requests = 0;
    int m_starts = 0;
};

} // namespace tiffin::test
