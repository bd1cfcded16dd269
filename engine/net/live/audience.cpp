#include "net/live/audience.h"

#include "geo/globe.h"

namespace tiffin::net {
namespace {

/// The rows that are a courier's by naming them.
template <class Row>
constexpr bool namesCourier = std::is_same_v<Row, Order> || std::is_same_v<Row, Offer> ||
                              std::is_same_v<Row, CourierMessage> || std::is_same_v<Row, SideTrip>;

template <class Row, std::size_t index = 0>
constexpr std::size_t tableOf()
{
    if constexpr (std::is_same_v<Row, std::variant_alternative_t<index, LiveRow>>)
        return index;
    else
        return tableOf<Row, index + 1>();
}

template <std::size_t index = 0>
LiveRow bareRow(RowKey key)
{
    if constexpr (index + 1 < std::variant_size_v<LiveRow>) {
        if (key.table != index)
            return bareRow<index + 1>(key);
    }
    return std::variant_alternative_t<index, LiveRow>{{key.id}};
}

std::optional<LiveRow> findRow(const LiveView& view, RowKey key)
{
    return std::visit(
        [&]<class Row>(const Row& bare) {
            const auto* row = view.rows<Row>().find(bare.id);
            return row ? std::optional<LiveRow>(*row) : std::nullopt;
        },
        bareRow(key));
}

template <class Row>
bool belongsTo(const Row& row, RestaurantId restaurant, const LiveView& view)
{
    if constexpr (std::is_same_v<Row, Restaurant> || std::is_same_v<Row, Scorecard>) {
        return row.id == restaurant;
    } else if constexpr (std::is_same_v<Row, Timer>) {
        const auto* order = view.orders().find(OrderId{row.subject});
        return row.kind == TimerKind::AcceptTimeout && order && order->restaurantId == restaurant;
    } else if constexpr (requires { row.restaurantId.value; }) {
        return row.restaurantId == restaurant;
    } else {
        return std::is_same_v<Row, City>;
    }
}

template <class Row>
bool belongsTo(const Row& row, CourierId courier)
{
    if constexpr (std::is_same_v<Row, Courier> || std::is_same_v<Row, Route>)
        return row.id == courier;
    else if constexpr (namesCourier<Row>)
        return row.courierId == courier;
    else
        return std::is_same_v<Row, City>;
}

template <class Row>
bool owns(const Caller& caller, const Row& row, const LiveView& view)
{
    if (caller.kind == AccountKind::Courier)
        return caller.courierId && belongsTo(row, *caller.courierId);
    constexpr bool frontOfHouse =
        std::is_same_v<Row, Booking> || std::is_same_v<Row, BookingDetails> || std::is_same_v<Row, Bill>;
    if (frontOfHouse && caller.kind == AccountKind::KitchenScreen)
        return false;
    return caller.restaurantId && belongsTo(row, *caller.restaurantId, view);
}

OrderDetails detailsFor(AccountKind kind, const Order& order, OrderDetails details)
{
    if (kind == AccountKind::KitchenScreen)
        return {.id = details.id, .notes = details.notes, .lineNotes = details.lineNotes};
    if (kind != AccountKind::Courier)
        return details;
    // Enough to judge an offer by. The customer is theirs to call once they have accepted.
    if (order.assignment != Assignment::Assigned)
        return {.id = details.id, .address = details.address, .dropoff = details.dropoff};
    details.paymentReference.clear();
    return details;
}

/// A courier's route with nothing in it of other restaurants.
Route routeFor(RestaurantId restaurant, const Route& route, const LiveView& view)
{
    Route part{.id = route.id, .version = route.version};
    std::ranges::copy_if(route.stops, std::back_inserter(part.stops), [&](const Stop& stop) {
        const auto* order = view.orders().find(stop.orderId);
        return order && order->restaurantId == restaurant;
    });
    if (route.arrival && route.arrival->restaurantId == restaurant)
        part.arrival = route.arrival;
    return part;
}

/// Whom or what a courier rides to on a side trip.
void addGoalOf(const SideTrip& trip, const LiveView& view, std::vector<LiveRow>& rows)
{
    if (const auto* restaurant = view.restaurants().find(trip.toRestaurant))
        rows.emplace_back(*restaurant);
    if (const auto* stranded = view.couriers().find(trip.fromCourier))
        rows.emplace_back(Courier{.id = stranded->id, .name = stranded->name, .phone = stranded->phone});
}

} // namespace

RowKey keyOf(const LiveRow& row)
{
    return {row.index(), std::visit([](const auto& value) { return value.id.value; }, row)};
}

std::set<RowKey> subjectsOf(const Event& event)
{
    std::set<RowKey> subjects;
    const auto addOwners = [&]<class Row>(const Row& row) {
        if constexpr (requires { row.restaurantId.value; })
            subjects.insert({tableOf<Restaurant>(), row.restaurantId.value});
        if constexpr (std::is_same_v<Row, Scorecard>)
            subjects.insert({tableOf<Restaurant>(), row.id.value});
        if constexpr (namesCourier<Row>)
            subjects.insert(
                {tableOf<Courier>(), std::optional<CourierId>(row.courierId).value_or(CourierId()).value});
    };
    for (const auto& change : event.changes) {
        subjects.insert(keyOf(change.row));
        std::visit(addOwners, change.row);
    }
    return subjects;
}

bool Audience::confines(const Caller& caller)
{
    if (caller.kind == AccountKind::Integration)
        return caller.restaurantId.has_value();
    return caller.kind != AccountKind::Administrator && caller.kind != AccountKind::Dispatcher;
}

std::vector<LiveRow> Audience::open(const Present& present)
{
    forEachRowType([&]<class Row>(const Row&) {
        for (const auto& row : present.view.rows<Row>()) {
            if (owns(m_caller, row, present.view))
                m_own.insert({tableOf<Row>(), row.id.value});
        }
    });
    std::vector<LiveRow> rows;
    for (auto& change : follow({}, present))
        rows.push_back(std::move(change.row));
    return rows;
}

std::vector<Change> Audience::follow(const Event& event, const Present& present)
{
    std::vector<Change> changes;
    std::set<RowKey> touched;
    for (const auto& [row, removed] : event.changes) {
        const auto key = keyOf(row);
        const bool own =
            !removed &&
            std::visit([&](const auto& value) { return owns(m_caller, value, present.view); }, row);
        touched.insert(key);
        if (own)
            m_own.insert(key);
        else
            m_own.erase(key);
        // A row that ends comes as its last value and then its removal.
        if (own && !findRow(present.view, key)) {
            changes.push_back({row});
            m_sent.emplace(key, 0);
        }
    }

    std::map<RowKey, std::size_t> sent;
    for (auto& row : visibleRows(present)) {
        const auto key = keyOf(row);
        const auto before = m_sent.find(key);
        const bool asBefore = before != m_sent.end() && m_own.contains(key) && !touched.contains(key);
        const auto hash = asBefore ? before->second : qHash(wire::encode(row));
        if (sent.emplace(key, hash).second && (before == m_sent.end() || before->second != hash))
            changes.push_back({std::move(row)});
    }
    for (const auto& [key, hash] : m_sent) {
        if (!sent.contains(key))
            changes.push_back({bareRow(key), true});
    }
    m_sent = std::move(sent);
    return changes;
}

wire::FeedNews Audience::feedOf(const Feed& feed) const
{
    wire::FeedNews news{.at = feed.at, .obstacle = feed.obstacle};
    if (const auto* fix = feed.positions.find(m_caller.courierId))
        news.positions.push_back(*fix);
    for (const auto& [key, hash] : m_sent) {
        const auto* estimate = key.table == tableOf<Order>() ? feed.estimates.find(OrderId{key.id}) : nullptr;
        if (estimate)
            news.estimates.push_back(*estimate);
    }
    return news;
}

std::vector<RowKey> Audience::keys() const
{
    std::vector<RowKey> keys;
    keys.reserve(m_sent.size());
    for (const auto& [key, hash] : m_sent)
        keys.push_back(key);
    return keys;
}

std::vector<LiveRow> Audience::visibleRows(const Present& present) const
{
    std::vector<LiveRow> rows;
    for (const auto key : m_own) {
        auto row = findRow(present.view, key);
        if (!row)
            continue;
        if (const auto* order = std::get_if<Order>(&*row))
            addAround(*order, present.view, rows);
        if (const auto* trip = std::get_if<SideTrip>(&*row))
            addGoalOf(*trip, present.view, rows);
        const auto* route = std::get_if<Route>(&*row);
        if (const auto* waitAt = route ? present.view.restaurants().find(route->waitAt) : nullptr)
            rows.emplace_back(*waitAt);
        rows.push_back(std::move(*row));
    }
    addPool(present, rows);
    return rows;
}

void Audience::addAround(const Order& order, const LiveView& view, std::vector<LiveRow>& rows) const
{
    if (const auto* details = view.details().find(order.id))
        rows.emplace_back(detailsFor(m_caller.kind, order, *details));
    if (m_caller.kind == AccountKind::Courier) {
        if (const auto* restaurant = view.restaurants().find(order.restaurantId))
            rows.emplace_back(*restaurant);
        return;
    }
    if (const auto* courier = view.couriers().find(order.courierId)) {
        const auto phone = m_caller.kind == AccountKind::KitchenScreen ? QString() : courier->phone;
        rows.emplace_back(Courier{.id = courier->id,
                                  .name = courier->name,
                                  .phone = phone,
                                  .vehicle = courier->vehicle,
                                  .onShift = courier->onShift,
                                  .byVoice = courier->byVoice});
    }
    if (const auto* route = view.routes().find(order.courierId))
        rows.emplace_back(routeFor(order.restaurantId, *route, view));
}

void Audience::addPool(const Present& present, std::vector<LiveRow>& rows) const
{
    const auto& view = present.view;
    const auto* courier = view.couriers().find(m_caller.courierId);
    const auto* fix = present.feed.positions.find(m_caller.courierId);
    if (!courier || !courier->onShift || !fix)
        return;
    for (const auto id : present.pool) {
        const auto* order = view.orders().find(id);
        const auto* restaurant = order ? view.restaurants().find(order->restaurantId) : nullptr;
        if (restaurant && courier->dedicatedTo.value_or(restaurant->id) == restaurant->id &&
            geo::distanceBetween(restaurant->location, fix->location) <= view.city().settings.poolRadius) {
            rows.emplace_back(*order);
            rows.emplace_back(*restaurant);
        }
    }
}

} // namespace tiffin::net
