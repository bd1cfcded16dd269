import { minutesUntil } from "../shared/clock.js";
import { banner, button, chip, element, icon } from "../shared/dom.js";
import { callLink, dotted, listed, money, orderNumber, timeOfDay } from "../shared/format.js";
import { linesOf } from "../shared/frame.js";
import { common, courier as words } from "../shared/strings.js";
import { deliver, reportFailure } from "./door.js";
import { position } from "./position.js";
import { hasArrived, isInBag, keyOf, placeOf } from "./work.js";

/** @typedef {import("../shared/session.js").Session} Session */
/** @typedef {import("./work.js").Visit} Visit */

/** The visit that the courier chose to see in place of the next. */
let chosen = "";

/** @param {Visit} visit */
export function titleOf({ kind, restaurant, details }) {
    if (kind === "pickup")
        return restaurant ? restaurant.name : "";
    return (details && details.address) || words.pinOnMap;
}

/** @param {Visit} visit */
export function medallionOf({ kind }) {
    return element("div", `medallion ${kind === "pickup" ? "warning" : "good"}`,
        icon(kind === "pickup" ? "restaurant" : "door"));
}

/** @param {Visit} visit */
function summaryOf({ kind, orders }) {
    return `${words[kind]} ${listed(orders.map(order => orderNumber(order.number)))}`;
}

/**
 * Opens the phone's own maps app.
 * @param {GeoPoint} place
 */
function navigationLink({ lat, lon }) {
    const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent);
    return apple ? `maps://?daddr=${lat},${lon}` : `geo:${lat},${lon}?q=${lat},${lon}`;
}

/**
 * @param {GeoPoint | null} place
 * @param {string} phone
 */
export function linksTo(place, phone) {
    return element("div", "halves",
        place && element("a", { class: "button", href: navigationLink(place) }, icon("route"), words.navigate),
        phone && element("a", { class: "button", href: callLink(phone) }, icon("phone"), common.call));
}

/**
 * @param {Session} session
 * @param {Order} order
 */
export function readinessOf({ view }, order) {
    const estimate = view.estimates.get(order.id);
    const readyAt = estimate ? estimate.ready_at : order.promised_ready_at;
    if (order.recalled)
        return chip("warning", "undo", words.redoing);
    if (order.status === "ready")
        return chip("good", "check", words.ready);
    const minutes = readyAt ? minutesUntil(readyAt) : 0;
    return readyAt && chip("neutral", "pot", minutes > 0 ? words.readyIn(minutes) : words.nearlyReady);
}

/**
 * @param {Session} session
 * @param {Visit} visit
 */
function arrivalButton(session, visit) {
    const [order] = visit.orders;
    const pickup = visit.kind === "pickup";
    return button("solid accent", session.tapping({
        label: pickup ? words.arrivedAt(titleOf(visit)) : words.arrivedFor(orderNumber(order.number)),
        path: `/v1/couriers/${session.view.caller.courier_id}/arrival`,
        body: pickup ? { restaurant_id: order.restaurant_id } : { order_id: order.id },
        effect: `arrived:${keyOf(visit)}`,
    }), words.arrive);
}

/**
 * @param {Session} session
 * @param {Visit} visit
 */
function atRestaurant(session, visit) {
    const arrived = hasArrived(session, visit);
    const orders = visit.orders.map(order => element("div", { class: "stack rule", "data-key": `order:${order.id}` },
        element("div", "row", element("span", "number figure grow", orderNumber(order.number)),
            readinessOf(session, order)),
        linesOf(session, order),
        order.recalled && banner("warning", "undo", words.recalled),
        arrived && button("solid accent", session.tapping({
            label: words.pickedUpOrder(orderNumber(order.number)),
            path: `/v1/orders/${order.id}/transitions`,
            body: { from: order.status, to: "picked_up" },
            effect: `picked_up:${order.id}`,
        }), icon("bag"), words.pickedUp)));
    return [...orders, !arrived && arrivalButton(session, visit)];
}

/**
 * @param {Session} session
 * @param {Order} order
 */
export function paymentOf({ view }, order) {
    return order.payment === "cash_due" &&
        banner("warning", "cash", element("strong", "", words.collect(money(order.total, view.city.currency))));
}

/**
 * @param {Session} session
 * @param {Visit} visit
 */
function atDoor(session, visit) {
    const [order] = visit.orders;
    const steps = () => [
        hasArrived(session, visit)
            ? button("solid good", session.isSteady ? () => deliver(session, order, paymentOf(session, order)) : null,
                icon("check"), words.delivered)
            : arrivalButton(session, visit),
        button("quiet danger", () => reportFailure(session, order), words.cannotDeliver),
    ];
    return [
        visit.details && visit.details.notes && banner("accent", "note", visit.details.notes),
        element("div", "stack rule",
            element("div", "row", element("span", "number figure grow", orderNumber(order.number)),
                order.due_at &&
                    chip("accent", "clock", words.dueAt(timeOfDay(order.due_at, session.view.city.time_zone))),
                order.payment === "paid" && chip("good", "check", common.paid)),
            linesOf(session, order)),
        paymentOf(session, order),
        ...(isInBag(session, order) ? steps() : [element("p", "muted", words.pickUpFirst)]),
    ];
}

/**
 * @param {Session} session
 * @param {Visit} visit
 */
function openCard(session, visit) {
    const { kind, restaurant, details } = visit;
    const party = kind === "pickup" ? restaurant : details;
    const place = placeOf(visit);
    const away = position.awayFrom(place, session.view.city);
    const subtitle = kind === "pickup" ? restaurant && restaurant.address : details && details.customer_name;
    return element("section",
        { class: "card stack visit", "data-key": keyOf(visit), "data-news": dotted(summaryOf(visit), titleOf(visit)) },
        element("div", "row", medallionOf(visit), element("div", "grow",
            element("p", "eyebrow", dotted(words[kind], away)),
            element("h2", "", titleOf(visit)), subtitle && element("p", "muted", subtitle))),
        linksTo(place, party ? party.phone : ""),
        kind === "pickup" ? atRestaurant(session, visit) : atDoor(session, visit));
}

/**
 * The next visit in full, and a line for each of the others.
 * @param {Session} session
 * @param {Visit[]} visits
 * @param {boolean} waits A side trip comes first, so none is next.
 */
export function visitCards(session, visits, waits) {
    if (!visits.some(visit => keyOf(visit) === chosen))
        chosen = "";
    const open = visits.find(visit => keyOf(visit) === chosen) || (waits ? null : visits[0]);
    return visits.map(visit => {
        // Fetched now, while there is signal.
        visit.orders.forEach(order => session.packingList(order.id));
        const onclick = () => {
            chosen = visit === visits[0] && !waits ? "" : keyOf(visit);
            session.draw();
        };
        return visit === open ? openCard(session, visit) : element("button", { class: "card row folded", onclick },
            medallionOf(visit),
            element("div", "grow", element("p", "eyebrow", summaryOf(visit)), element("h3", "clipped", titleOf(visit))),
            icon("chevron_down"));
    });
}
