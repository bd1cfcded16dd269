#include "tests/support/town.h"

#include "geo/plane_travel.h"
#include "service/direct_client.h"
#include "service/engine.h"
#include "store/migrations.h"
#include "workflows/workflows.h"

namespace tiffin::test {
namespace {

/// 19:00 in India.
constexpr Time opening = std::chrono::sys_days(std::chrono::year(2026) / 3 / 6) + 13h + 30min;

template <class T>
T orThrow(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().message.toStdString());
    return std::move(*result);
}

std::shared_ptr<const geo::StreetMap> blankTownMap()
{
    return std::make_shared<geo::StreetMap>(geo::StreetMap{.name = "Pune",
                                                           .projection = geo::Projection({18.52, 73.85}),
                                                           .bounds = {{-2000, -2000}, {2000, 2000}}});
}

} // namespace

Town::Town(const CitySettings& settings, std::shared_ptr<const geo::StreetMap> map)
    : m_clock(opening), m_map(map ? std::move(map) : blankTownMap())
{
    const auto connection = orThrow(store::open(m_database.location(), store::IfMissing::Create));
    const City city{{}, "Pune", "Asia/Kolkata", *Currency::fromCode(u"INR"), "IN", settings};
    m_city = orThrow(workflows::foundCity(*connection, city, now())).id;
    start();
    m_restaurant = addRestaurant("Spice Route", {});
}

Town::~Town() = default;

void Town::start()
{
    const auto name = "town" + QString::number(++m_starts);
    m_engine = secondEngine(name);
    m_client = std::make_unique<service::DirectClient>(*m_engine, m_map, name);
    m_engine->advance();
}

std::unique_ptr<service::Engine> Town::secondEngine(const QString& name, const Clock* clock) const
{
    return orThrow(service::Engine::start(
        orThrow(store::open(m_database.location(), store::IfMissing::Refuse)), m_city,
        clock ? *clock : m_clock, std::make_unique<geo::PlaneTravel>(m_map->projection), {.name = name}));
}

void Town::restart(Seconds downtime)
{
    m_link.reset();
    m_client.reset();
    m_engine.reset();
    m_clock.advance(downtime);
    start();
    reportPositions();
}

Client& Town::client()
{
    if (!ScreenLink::make)
        return *m_client;
    if (!m_link)
        m_link = ScreenLink::make(*this);
    m_link->catchUp();
    return m_link->client();
}

Client& Town::directClient()
{
    return *m_client;
}

const LiveView& Town::view() const
{
    return m_engine->view();
}

const Feed& Town::feed() const
{
    return m_engine->feed();
}

AnyReply Town::submit(Request request)
{
    if (request.id.isEmpty())
        request.id = "test-" + QString::number(++m_requests);
    AnyReply reply;
    m_engine->submit(std::move(request), [&](AnyReply given) { reply = std::move(given); });
    m_engine->drain();
    return reply;
}

void Town::settle()
{
    m_engine->drain();
    if (m_link)
        m_link->catchUp();
}

void Town::advance(Seconds span)
{
    m_engine->drain();
    for (auto left = span; left > 0s; left -= 1s)
        skip(1s);
}

void Town::skip(Seconds span)
{
    m_clock.advance(span);
    reportPositions();
    m_engine->advance();
}

void Town::reportPositions()
{
    std::vector<Fix> fixes;
    fixes.reserve(m_phones.size());
    for (const auto& [courier, point] : m_phones)
        fixes.push_back({courier, locationOf(point), now(), 0});
    m_engine->report(fixes);
}

RestaurantId Town::addRestaurant(const QString& name, geo::Point at)
{
    const auto dishOf = [&](const char* dish, const char* category, const char* station, const char* price) {
        return NewDish{dish, category, station, money(price), 5_percent};
    };
    return must(Actor::administrator(),
                AddRestaurant{.name = name,
                              .location = locationOf(at),
                              .address = "12 Laxmi Road",
                              .cuisine = "Indian",
                              .menu = {dishOf("Paneer tikka", "Grills", "Tandoor", "260.00"),
                                       dishOf("Seekh kebab", "Grills", "Tandoor", "240.00"),
                                       dishOf("Tandoori roti", "Breads", "Tandoor", "55.00"),
                                       dishOf("Mango lassi", "Drinks", "Drinks", "90.00")}})
        .id;
}

DishId Town::dish(const QString& name, RestaurantId restaurant) const
{
    for (const auto& known : view().dishes()) {
        if (known.name == name && known.restaurantId == (restaurant ? restaurant : m_restaurant))
            return known.id;
    }
    throw std::runtime_error("no such dish: " + name.toStdString());
}

Money Town::money(const QString& decimal) const
{
    return Money::parse(decimal, view().city().currency).value();
}

CourierId Town::addCourier(Metres east, const QString& name)
{
    return addCourier({east.value, 0}, {name});
}

CourierId Town::addCourier(geo::Point at, AddCourier courier)
{
    constexpr std::array names{"Ravi", "Meera", "Imran", "Divya", "Kiran", "Sunil", "Farah", "Arjun"};
    if (courier.name.isEmpty())
        courier.name = names.at(view().couriers().size() % names.size());
    const auto id = must(Actor::administrator(), std::move(courier)).id;
    must(Actor::courier(id), StartShift{id});
    moveCourier(id, at);
    return id;
}

void Town::moveCourier(CourierId courier, geo::Point to)
{
    m_phones[courier] = to;
    // A fix counts only if it is newer than the last.
    const auto* last = feed().positions.find(courier);
    const Fix fix{courier, locationOf(to), last ? std::max(now(), last->takenAt + 1ms) : now(), 0};
    m_engine->report({&fix, 1});
}

PlaceOrder Town::draftOrder(geo::Point dropoff, RestaurantId restaurant) const
{
    const auto door = locationOf(dropoff);
    return {.restaurantId = restaurant ? restaurant : m_restaurant,
            .customer = {"Asha Rao", "+91 98765 43210"},
            .dropoff = PlaceOrder::Dropoff{door.lat, door.lon, "4 Tilak Road"},
            .lines = {{dish("Paneer tikka", restaurant)}}};
}

OrderId Town::placeOrder(const PlaceOrder& order)
{
    return must(Actor::customer(), order).id;
}

OrderId Town::addAcceptedOrder(const PlaceOrder& order)
{
    const auto id = placeOrder(order);
    orThrow(move(Actor::restaurant(order.restaurantId), id, Status::Accepted));
    return id;
}

OrderId Town::addReadyOrder(const PlaceOrder& order)
{
    const auto id = addAcceptedOrder(order);
    orThrow(move(Actor::restaurant(order.restaurantId), id, Status::Preparing));
    orThrow(move(Actor::restaurant(order.restaurantId), id, Status::Ready));
    return id;
}

Result<Order> Town::move(const Actor& actor, OrderId id, Status to)
{
    const auto reason = needsReason(to) ? std::optional(EndReason::Other) : std::nullopt;
    return send(actor, MoveOrder{id, order(id).status, to, reason});
}

AssignTrip Town::draftTrip(const std::vector<OrderId>& orders, CourierId courier)
{
    AssignTrip trip{courier, view().routes().at(courier).version};
    for (const auto id : orders)
        trip.orders.push_back({id, order(id).version});
    return trip;
}

UndoOverride Town::assign(const std::vector<OrderId>& orders, CourierId courier)
{
    return must(Actor::dispatcher(), draftTrip(orders, courier));
}

Result<Done> Town::answer(CourierId courier, bool accept)
{
    for (const auto& offer : view().offers()) {
        if (offer.courierId == courier)
            return send(Actor::courier(courier), AnswerOffer{offer.id, accept});
    }
    return Error{ErrorCode::NotFound, "This courier has no open offer."};
}

OrderRecord Town::record(OrderId order)
{
    return must(Actor::administrator(), GetOrder{order});
}

CourierId Town::offeredTo(OrderId order) const
{
    const auto* live = view().orders().find(order);
    return live && live->assignment == Assignment::Offered ? *live->courierId : CourierId();
}

std::vector<Ticket> Town::ticketsOf(OrderId order) const
{
    std::vector<Ticket> tickets;
    std::ranges::copy_if(view().tickets(), std::back_inserter(tickets),
                         [&](const Ticket& ticket) { return ticket.orderId == order; });
    return tickets;
}

} // namespace tiffin::test
