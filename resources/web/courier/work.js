// The courier's work as it will be once their taps have arrived.

/** @typedef {import("../shared/session.js").Session} Session */

/**
 * A restaurant with the orders to take from it, or a door with its one order.
 * @typedef {object} Visit
 * @property {"pickup" | "dropoff"} kind
 * @property {Order[]} orders
 * @property {Restaurant | undefined} restaurant
 * @property {OrderDetails | undefined} details Of its first order.
 */

/** @param {Session} session */
export function isOnShift({ view, outbox }) {
    const tapped = outbox.kept.taps.filter(tap => tap.effect.startsWith("shift:")).pop();
    const courier = view.find("couriers", view.caller.courier_id);
    return tapped ? tapped.effect === "shift:on" : Boolean(courier && courier.on_shift);
}

/**
 * @param {Session} session
 * @param {Order} order
 */
export function isInBag({ outbox }, order) {
    return order.status === "picked_up" || outbox.has(`picked_up:${order.id}`);
}

/**
 * @param {Session} session
 * @param {boolean} offered Those of the open offer, or the accepted ones.
 */
export function visitsOf(session, offered) {
    const { view, outbox } = session;
    const route = view.find("routes", view.caller.courier_id);
    /** @type {Visit[]} */
    const visits = [];
    for (const stop of route ? route.stops : []) {
        const order = view.find("orders", stop.order_id);
        if (!order || stop.offered !== offered || outbox.has(`closed:${order.id}`) ||
            (stop.kind === "pickup" && isInBag(session, order)))
            continue;
        const last = visits[visits.length - 1];
        if (last && stop.kind === "pickup" && keyOf(last) === `pickup:${order.restaurant_id}`) {
            last.orders.push(order);
        } else {
            visits.push({
                kind: stop.kind,
                orders: [order],
                restaurant: view.find("restaurants", order.restaurant_id),
                details: view.find("order_details", order.id),
            });
        }
    }
    return visits;
}

/** @param {Visit} visit */
export function keyOf({ kind, orders }) {
    return `${kind}:${kind === "pickup" ? orders[0].restaurant_id : orders[0].id}`;
}

/** @param {Visit} visit */
export function placeOf({ kind, restaurant, details }) {
    return (kind === "pickup" ? restaurant && restaurant.location : details && details.dropoff) || null;
}

/**
 * @param {Session} session
 * @param {Visit} visit
 */
export function hasArrived({ view, outbox }, visit) {
    const route = view.find("routes", view.caller.courier_id);
    const arrival = route && route.arrival;
    const reported = arrival && (arrival.order_id ? `dropoff:${arrival.order_id}` : `pickup:${arrival.restaurant_id}`);
    return reported === keyOf(visit) || outbox.has(`arrived:${keyOf(visit)}`);
}

/** @param {Session} session */
export function poolOf({ view, outbox }) {
    return view.all("orders").filter(order => order.pooled && order.assignment !== "assigned" &&
        order.courier_id !== view.caller.courier_id && !outbox.has(`grabbed:${order.id}`));
}
