#include "service/public_log.h"

#include "protocol/counter.h"
#include "store/event_log.h"

namespace tiffin::service {
namespace {

constexpr int loggedEventsPerRead = 200;
/// A command that changes more dishes, as an import does, gives one event for each menu.
constexpr int mostDishEvents = 100;

struct TrailMark {
    Status status = Status::Placed;
    Assignment assignment = Assignment::Unassigned;
    std::optional<CourierId> courierId;
};

/// The leap of the ids from each restore's sequence on. The first is that of a city that was never restored.
std::map<std::int64_t, std::int64_t> leapsOf(store::Transaction& tx)
{
    std::map<std::int64_t, std::int64_t> leaps{{0, 0}};
    tx.forEach("SELECT sequence, leap FROM restores WHERE city_id = :city",
               [&](const store::Cursor& row) { leaps[row.integer(0)] = row.integer(1); });
    return leaps;
}

/// The public events of one event of the log.
class Announcement {
public:
    Announcement(store::Transaction& tx, const Event& event, std::int64_t leap)
        : m_tx(tx), m_event(event), m_leap(leap)
    {
        if (event.kind == PublicEvent::restoreKind)
            add("city.restored");
        event.forEachPut<Order>([this](const Order& order) { addOrder(order); });
        event.forEachPut<Restaurant>([this](const Restaurant& restaurant) { addRestaurant(restaurant); });
        addDishes();
        event.forEachPut<Courier>([this](const Courier& courier) { addCourier(courier); });
    }

    std::vector<PublicEvent> take() { return std::move(m_items); }

private:
    PublicEvent& add(const QString& type)
    {
        const auto place = m_event.sequence * PublicEvent::idsPerSequence + std::ssize(m_items);
        const auto id = place + m_leap * PublicEvent::idsPerSequence;
        auto& item = m_items.emplace_back(PublicEvent{id, type, m_event.at, m_event.cityId, m_event.actor});
        item.place = place;
        return item;
    }

    PublicEvent& addAbout(const Order& order, const std::string& what, std::optional<CourierId> courier)
    {
        auto& item = add("order." + QString::fromStdString(what));
        item.orderId = order.id;
        item.restaurantId = order.restaurantId;
        item.courierId = courier;
        item.order = {order.id,         order.number,  order.kind, order.status,
                      order.assignment, order.version, order.total};
        return item;
    }

    std::optional<TrailMark> markBefore(OrderId order)
    {
        std::optional<TrailMark> mark;
        m_tx.forEach(
            "SELECT status, assignment, courier_id FROM order_trail WHERE city_id = :city AND order_id = ? "
            "AND sequence < ? ORDER BY sequence DESC LIMIT 1",
            [&](const store::Cursor& row) {
                mark = {store::fromColumn<Status>(row, 0), store::fromColumn<Assignment>(row, 1),
                        store::fromColumn<std::optional<CourierId>>(row, 2)};
            },
            order, m_event.sequence);
        return mark;
    }

    void addOrder(const Order& order)
    {
        const auto mark = markBefore(order.id);
        const auto before = mark.value_or(TrailMark());
        // A courier who loses an order because it ends is told that it ended.
        const auto courier = order.isLive() || order.courierId ? order.courierId : before.courierId;
        if (!mark || before.status != order.status) {
            auto moves = m_tx.select<OrderMove>("order_id = ?", order.id);
            std::ranges::sort(moves, {}, &OrderMove::status);
            for (const auto& move : moves) {
                if (move.status <= order.status && (!mark || move.status > before.status))
                    addMove(order, move, courier);
            }
        }
        if (m_event.kind == AdjustLine::info.name)
            addAbout(order, "adjusted", courier);
        else if (m_event.kind == RefundOrder::info.name)
            addAbout(order, "refunded", courier);
        else if (m_event.kind == PushBackOrder::info.name)
            addAbout(order, "delayed", courier);
        if (!order.isLive() || (before.assignment == order.assignment && before.courierId == order.courierId))
            return;
        if (before.courierId && before.courierId != order.courierId)
            addAbout(order, nameOf(Assignment::Unassigned), before.courierId).order->assignment =
                Assignment::Unassigned;
        if (order.courierId)
            addAbout(order, nameOf(order.assignment), order.courierId);
    }

    void addMove(const Order& order, const OrderMove& move, std::optional<CourierId> courier)
    {
        auto& item = addAbout(order, nameOf(move.status), courier);
        item.actor = move.actor;
        item.order->status = move.status;
        item.order->reason = move.reason;
        item.order->inferred = move.inferred;
    }

    void addRestaurant(const Restaurant& restaurant)
    {
        auto& item = add(restaurant.gone ? "restaurant.removed" : "restaurant.updated");
        item.restaurantId = restaurant.id;
        item.restaurant = {restaurant.name, restaurant.pausedUntil, restaurant.openingHours};
    }

    void addDishes()
    {
        std::vector<const Dish*> dishes;
        m_event.forEachPut<Dish>([&](const Dish& dish) { dishes.push_back(&dish); });
        std::set<RestaurantId> menus;
        for (const auto* dish : dishes) {
            if (std::ssize(dishes) <= mostDishEvents) {
                auto& item = add(dish->removed ? "dish.removed" : "dish.updated");
                item.restaurantId = dish->restaurantId;
                item.dish = {dish->id, dish->name, dish->price, dish->isAvailable(), dish->stock};
            } else if (menus.insert(dish->restaurantId).second) {
                add("menu.updated").restaurantId = dish->restaurantId;
            }
        }
    }

    void addCourier(const Courier& courier)
    {
        auto& item = add(courier.removed ? "courier.removed" : "courier.updated");
        item.courierId = courier.id;
        item.courier = {courier.name, courier.onShift};
    }

    store::Transaction& m_tx;
    const Event& m_event;
    std::int64_t m_leap;
    std::vector<PublicEvent> m_items;
};

} // namespace

void extendTrail(store::Transaction& tx, std::span<const Event> events)
{
    for (const auto& event : events) {
        event.forEachPut<Order>([&](const Order& order) {
            tx.post("INSERT INTO order_trail (city_id, order_id, sequence, status, assignment, courier_id) "
                    "VALUES (:city, ?, ?, ?, ?, ?)",
                    order.id, event.sequence, order.status, order.assignment, order.courierId);
        });
    }
}

Result<PublicEvents> readPublicEvents(store::Transaction& tx, const ReadPublicEvents& query)
{
    const auto after = std::clamp<std::int64_t>(query.after, 0, std::numeric_limits<std::int64_t>::max() - 1);
    const auto firstSequence = (after + 1) / PublicEvent::idsPerSequence;
    const auto leaps = leapsOf(tx);
    PublicEvents page{.cursor = after};
    for (const auto& event : store::readEvents(tx, firstSequence - 1, loggedEventsPerRead)) {
        const auto leap = std::prev(leaps.upper_bound(event.sequence))->second;
        for (auto& item : Announcement(tx, event, leap).take()) {
            if (item.place > after)
                page.items.push_back(std::move(item));
        }
        page.cursor = PublicEvent::endOf(event.sequence);
    }
    return page;
}

Result<std::optional<std::int64_t>> findPublicEvent(store::Transaction& tx, const FindPublicEvent& query)
{
    const auto numbered = query.lastHeard / PublicEvent::idsPerSequence;
    std::int64_t leap = 0;
    for (const auto& [restoredAt, next] : leapsOf(tx)) {
        if (numbered < restoredAt + next)
            return std::min(query.lastHeard - leap * PublicEvent::idsPerSequence,
                            PublicEvent::endOf(restoredAt - 1));
        leap = next;
    }
    // The database is asked, since another server may have sent an event that this one has yet to follow.
    const auto last =
        tx.value<std::int64_t>("SELECT value FROM counters WHERE city_id = :city AND name = 'events'");
    if (numbered - leap > last.value_or(0))
        return std::nullopt;
    return query.lastHeard - leap * PublicEvent::idsPerSequence;
}

} // namespace tiffin::service
