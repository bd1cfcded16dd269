#include "reports/recording.h"

#include "reports/archive.h"

namespace tiffin::reports {
namespace {

void follow(store::Transaction& tx, const Order& order)
{
    if (order.pooled) {
        tx.post("INSERT INTO order_marks (city_id, order_id, pooled) VALUES (:city, ?, 1) "
                "ON CONFLICT (city_id, order_id) DO UPDATE SET pooled = 1",
                order.id);
    }
    if (!order.isLive())
        markUnfiled(tx, order.id);
}

/// A courier waits for an order from when they are at its restaurant and have it to fetch.
void follow(store::Transaction& tx, const Route& route)
{
    if (!route.arrival || !route.arrival->restaurantId)
        return;
    for (const auto& stop : route.stops) {
        if (stop.kind != StopKind::Pickup || stop.offered)
            continue;
        tx.post("INSERT INTO order_marks AS m (city_id, order_id, waiting_courier, waiting_since) "
                "SELECT city_id, id, CAST(? AS BIGINT), CAST(? AS BIGINT) FROM orders "
                "WHERE city_id = :city AND id = ? AND restaurant_id = ? ON CONFLICT (city_id, order_id) DO "
                "UPDATE "
                "SET waiting_courier = excluded.waiting_courier, waiting_since = excluded.waiting_since "
                "WHERE m.waiting_courier IS NULL OR m.waiting_courier <> excluded.waiting_courier",
                route.id, tx.now(), stop.orderId, route.arrival->restaurantId);
    }
}

void follow(store::Transaction& tx, const Restaurant& restaurant)
{
    tx.post(
        "INSERT INTO restaurant_terms (city_id, restaurant_id, since, opening_hours, holidays, paused_until, "
        "gone) SELECT r.city_id, r.id, CAST(? AS BIGINT), r.opening_hours, r.holidays, "
        "COALESCE(r.paused_until, 0), r.gone FROM restaurants r WHERE r.city_id = :city AND r.id = ? "
        "AND NOT EXISTS (SELECT 1 FROM (SELECT * FROM restaurant_terms WHERE city_id = :city "
        "AND restaurant_id = ? ORDER BY since DESC LIMIT 1) t WHERE t.opening_hours = r.opening_hours "
        "AND t.holidays = r.holidays AND t.paused_until = COALESCE(r.paused_until, 0) AND t.gone = r.gone) "
        "ON CONFLICT (city_id, restaurant_id, since) DO UPDATE SET opening_hours = excluded.opening_hours, "
        "holidays = excluded.holidays, paused_until = excluded.paused_until, gone = excluded.gone",
        tx.now(), restaurant.id, restaurant.id);
}

/// The first of that instant, about any of its orders, that has no outlooks yet.
std::optional<InterventionId> interventionOf(store::Transaction& tx, const GivenOverride& given)
{
    std::optional<InterventionId> first;
    for (const auto& arrival : given.arrivals) {
        const auto id = tx.value<InterventionId>(
            "SELECT i.id FROM intervened_orders o CROSS JOIN interventions i WHERE o.city_id = :city "
            "AND o.order_id = ? AND i.city_id = o.city_id AND i.id = o.intervention_id AND i.at = ? "
            "AND i.kind IN ('assign', 'batch', 'split', 'unassign', 'hold', 'reorder', 'undo') "
            "AND NOT EXISTS (SELECT 1 FROM override_outlooks v WHERE v.city_id = o.city_id "
            "AND v.order_id = o.order_id AND v.intervention_id = o.intervention_id) "
            "ORDER BY o.intervention_id LIMIT 1",
            arrival.orderId, given.at);
        if (id && (!first || *id < *first))
            first = id;
    }
    return first;
}

} // namespace

void followChanges(store::Transaction& tx)
{
    for (const auto& change : tx.changes()) {
        if (change.removed)
            continue;
        if (const auto* order = std::get_if<Order>(&change.row))
            follow(tx, *order);
        else if (const auto* route = std::get_if<Route>(&change.row))
            follow(tx, *route);
        else if (const auto* restaurant = std::get_if<Restaurant>(&change.row))
            follow(tx, *restaurant);
    }
}

void noteRefusal(store::Transaction& tx, const Request& command, const Error& refusal)
{
    const auto* order = std::any_cast<PlaceOrder>(&command.body);
    if (!order || refusal.code != ErrorCode::SoldOut)
        return;
    tx.post("INSERT INTO stock_refusals AS s (city_id, at, restaurant_id, refusals) VALUES (:city, ?, ?, 1) "
            "ON CONFLICT (city_id, at, restaurant_id) DO UPDATE SET refusals = s.refusals + 1",
            tx.now(), order->restaurantId);
}

void keepEstimate(store::Transaction& tx, const GivenEstimate& estimate)
{
    tx.post("INSERT INTO order_marks AS m (city_id, order_id, ready_estimate, arrival_estimate, "
            "arrival_estimate_at_pickup) VALUES (:city, ?, ?, ?, ?) ON CONFLICT (city_id, order_id) DO "
            "UPDATE SET "
            "ready_estimate = COALESCE(m.ready_estimate, excluded.ready_estimate), "
            "arrival_estimate = COALESCE(m.arrival_estimate, excluded.arrival_estimate), "
            "arrival_estimate_at_pickup = COALESCE(m.arrival_estimate_at_pickup, "
            "excluded.arrival_estimate_at_pickup)",
            estimate.orderId, estimate.readyAt, estimate.arrivalAt, estimate.arrivalAtPickup);
    markUnfiled(tx, estimate.orderId);
}

void keepOverride(store::Transaction& tx, const GivenOverride& given)
{
    const auto intervention = interventionOf(tx, given);
    if (!intervention)
        return;
    for (const auto& arrival : given.arrivals) {
        tx.post("INSERT INTO override_outlooks (city_id, order_id, intervention_id, predicted, expected) "
                "VALUES (:city, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                arrival.orderId, intervention, arrival.before, arrival.after);
        markUnfiled(tx, arrival.orderId);
    }
}

} // namespace tiffin::reports
