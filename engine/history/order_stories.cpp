#include "history/order_stories.h"

#include "history/legs.h"
#include "store/event_log.h"
#include "store/mapping.h"

#include <QCoreApplication>

namespace tiffin::history {
namespace {

struct StoryText {
    Q_DECLARE_TR_FUNCTIONS(OrderStories)
};

/// When an order stopped being waited for, in SQL. Its one value is the present time.
constexpr std::string_view endOfWait =
    "COALESCE(CASE WHEN kind = 'collection' THEN ready_at END, closed_at, ?)";

/// Reads an order's waypoints from the tables, and from the log where only it has them.
class Retracing {
public:
    Retracing(store::Transaction& tx, OrderStory& story) : m_tx(tx), m_story(story), m_order(story.order) {}

    Waypoints retrace()
    {
        m_found.promisedReadyAt = m_order.promisedReadyAt;
        if (const auto accepted = rowAt<Order>(firstSequence("status <> 'placed'"), m_order.id))
            m_found.promisedReadyAt = accepted->promisedReadyAt;
        const auto pickup = firstSequence("status = 'picked_up'");
        if (const auto* spell = fetchingSpellOf(m_story))
            retraceFetching(*spell, pickup);
        if (const auto* spell = lastingSpellOf(m_story); spell && m_order.pickedUpAt)
            retraceRide(*spell, pickup.value_or(lastSequence));
        return m_found;
    }

private:
    static constexpr auto lastSequence = std::numeric_limits<std::int64_t>::max();

    /// The first event that left the order so.
    template <class... Arguments>
    std::optional<std::int64_t> firstSequence(const std::string& condition, const Arguments&... arguments)
    {
        return m_tx.value<std::int64_t>(
            "SELECT sequence FROM order_trail WHERE city_id = :city AND order_id = ? "
            "AND " +
                condition + " ORDER BY sequence LIMIT 1",
            m_order.id, arguments...);
    }

    template <class Row>
    std::optional<Row> rowAt(std::optional<std::int64_t> sequence, decltype(Row::id) id)
    {
        std::optional<Row> found;
        for (const auto& event : sequence ? store::readEvents(m_tx, *sequence - 1, 1) : std::vector<Event>())
            event.forEachPut<Row>([&](const Row& row) { found = row.id == id ? row : found; });
        return found;
    }

    /// The courier's last arrival between two events.
    std::optional<Arrival> lastArrival(CourierId courier, std::int64_t after, std::int64_t before)
    {
        const auto route = rowAt<Route>(
            m_tx.value<std::int64_t>(
                "SELECT sequence FROM events WHERE city_id = :city AND sequence > ? AND sequence < ? "
                "AND kind = 'report_arrival' AND changes LIKE ? ORDER BY sequence DESC LIMIT 1",
                after, before, "%\"routes\",\"row\":{\"id\":" + QByteArray::number(courier.value) + ",%"),
            courier);
        return route ? route->arrival : std::nullopt;
    }

    void retraceFetching(const AssignmentSpell& spell, std::optional<std::int64_t> pickup)
    {
        // The last time that it became theirs.
        const auto lost = m_tx.value<std::int64_t>(
            "SELECT sequence FROM order_trail WHERE city_id = :city AND order_id = ? AND sequence < ? "
            "AND status <> 'cancelled' AND (assignment <> 'assigned' OR courier_id <> ?) "
            "ORDER BY sequence DESC LIMIT 1",
            m_order.id, pickup.value_or(lastSequence), spell.courierId);
        const auto taken = firstSequence("sequence > ?", lost.value_or(0));
        const auto route = rowAt<Route>(taken, spell.courierId);
        if (!taken || !route)
            return;
        const auto end = pickup ? pickup : firstSequence("status = 'cancelled'");
        auto arrival = lastArrival(spell.courierId, *taken, end.value_or(lastSequence));
        arrival = arrival ? arrival : route->arrival;
        if (arrival && arrival->restaurantId == m_order.restaurantId)
            m_story.courierArrivedAt = arrival->at;

        const auto until = m_story.courierArrivedAt.value_or(m_order.pickedUpAt.value_or(m_story.endedAt));
        for (const auto& stop : route->stops) {
            if (stop.orderId == m_order.id)
                break;
            const auto other = m_tx.get<Order>(stop.orderId);
            const bool sameVisit =
                stop.kind == StopKind::Pickup && other.restaurantId == m_order.restaurantId;
            const auto made = stop.kind == StopKind::Pickup ? other.pickedUpAt : other.closedAt;
            if (!sameVisit && other.courierId == spell.courierId && made.value_or(m_story.endedAt) <= until)
                m_found.freeAt = std::max(m_found.freeAt, std::optional(made.value_or(until)));
        }
    }

    void retraceRide(const AssignmentSpell& spell, std::int64_t pickup)
    {
        const auto end = firstSequence("status IN ('delivered', 'failed')");
        if (const auto arrival = lastArrival(spell.courierId, pickup, end.value_or(lastSequence));
            arrival && arrival->orderId == m_order.id)
            m_found.atDoorAt = arrival->at;

        const auto until = m_found.atDoorAt.value_or(m_story.endedAt);
        for (const auto& other : m_tx.select<Order>("trip_id = ? AND id <> ?", m_order.tripId, m_order.id)) {
            const bool elsewhere = other.restaurantId != m_order.restaurantId;
            for (const auto made : {elsewhere ? other.pickedUpAt : std::nullopt, other.closedAt}) {
                if (made > m_order.pickedUpAt && made < until)
                    m_found.lastOtherStopAt = std::max(m_found.lastOtherStopAt, made);
            }
        }

        const auto* fetching = fetchingSpellOf(m_story);
        if (!fetching || !fetching->decisionId)
            return;
        for (const auto& planned : m_tx.get<Decision>(*fetching->decisionId).reasons.arrivals) {
            if (planned.orderId == m_order.id)
                m_found.plannedRide = std::chrono::ceil<Seconds>(planned.arrivalAt - planned.pickupAt);
        }
    }

    store::Transaction& m_tx;
    OrderStory& m_story;
    const Order& m_order;
    Waypoints m_found;
};

OrderStory storyOf(store::Transaction& tx, const Order& order)
{
    const auto ended = !order.isDelivery() && order.readyAt ? order.readyAt : order.closedAt;
    OrderStory story{order, tx.get<Restaurant>(order.restaurantId).name, ended.value_or(tx.now())};
    story.assignments = tx.select<AssignmentSpell>("order_id = ? ORDER BY version", order.id);
    story.interventions = tx.select<Intervention>(
        "id IN (SELECT intervention_id FROM intervened_orders WHERE city_id = :city AND order_id = ?) "
        "AND kind <> 'message' ORDER BY id",
        order.id);
    story.conditions = tx.select<Condition>(
        "set_at < ? AND COALESCE(ended_at, until) > ? AND (zone_id IS NULL OR zone_id = ?) ORDER BY id",
        story.endedAt, order.startAt, order.zoneId.value_or(ZoneId()));
    for (auto& condition : story.conditions)
        condition.roads.clear();
    for (const auto& spell : story.assignments) {
        if (std::ranges::count(story.couriers, spell.courierId, &NamedCourier::id) == 0)
            story.couriers.push_back({spell.courierId, tx.get<Courier>(spell.courierId).name});
    }
    const auto waypoints = Retracing(tx, story).retrace();
    splitIntoLegs(story, waypoints, tx.settings().dispatch);
    return story;
}

/// An order's place in the list: how late it is in milliseconds, and its id.
using LateKey = std::pair<std::int64_t, std::int64_t>;

std::optional<LateKey> lateKeyIn(const QString& cursor)
{
    bool hasLateness = false;
    bool hasId = false;
    const LateKey key{cursor.section(u'-', 0, 0).toLongLong(&hasLateness),
                      cursor.section(u'-', 1).toLongLong(&hasId)};
    return hasLateness && hasId ? std::optional(key) : std::nullopt;
}

} // namespace

Result<OrderStory> getOrderStory(store::Transaction& tx, const GetOrderStory& query)
{
    const auto order = tx.find<Order>(query.orderId);
    if (!order)
        return Error{ErrorCode::NotFound, StoryText::tr("There is no such order.")};
    return storyOf(tx, *order);
}

Result<LateOrders> listLateOrders(store::Transaction& tx, const ListLateOrders& query)
{
    if (query.limit < 1 || query.limit > ListLateOrders::mostAtOnce)
        return Error{ErrorCode::Invalid,
                     StoryText::tr("The limit must be from 1 to %1.").arg(ListLateOrders::mostAtOnce)};
    if (query.until <= query.from || query.until - query.from > 48h)
        return Error{ErrorCode::Invalid,
                     StoryText::tr("The span must end after it begins, within two days.")};
    const auto below = query.cursor ? lateKeyIn(*query.cursor) : std::nullopt;
    if (query.cursor && !below)
        return Error{ErrorCode::Invalid, StoryText::tr("That cursor is not one of this list's.")};

    LateOrders list;
    std::vector<LateKey> keys;
    tx.forEach(
        "SELECT " + std::string(endOfWait) +
            " - target_at, id FROM orders WHERE city_id = :city AND placed_at >= ? AND placed_at < ?",
        [&](const store::Cursor& row) {
            const LateKey key{row.integer(0), row.integer(1)};
            ++list.placed;
            list.late += key.first > 0 ? 1 : 0;
            if (key.first > 0 && (!below || key < *below))
                keys.push_back(key);
        },
        tx.now(), query.from, query.until);
    std::ranges::sort(keys, std::greater());
    if (std::ssize(keys) > query.limit) {
        keys.resize(static_cast<std::size_t>(query.limit));
        list.next = QString::number(keys.back().first) + u'-' + QString::number(keys.back().second);
    }
    for (const auto& [lateness, id] : keys)
        list.items.push_back(storyOf(tx, tx.get<Order>({id})));
    return list;
}

} // namespace tiffin::history
