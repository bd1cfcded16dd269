import { minutesUntil, secondsUntil } from "../shared/clock.js";
import { banner, button, chip, element, emptyState, icon, iconButton } from "../shared/dom.js";
import { callLink, countdown, money, number, orderNumber, timeOfDay } from "../shared/format.js";
import { linesOf } from "../shared/frame.js";
import { askReason } from "../shared/sheet.js";
import { common, partner as words } from "../shared/strings.js";
import { busyDelay, pushBackButton } from "./pace.js";

/** @typedef {import("../shared/session.js").Session} Session */

/** @type {Record<string, Status[] | undefined>} The moves of the accounts that may not make them all. */
const movesOfKind = { waiter: ["accepted", "ready", "delivered"], kitchen_screen: ["ready"] };

/** @type {Map<number, number>} The minutes chosen for new orders, where they are not the usual. */
const chosenMinutes = new Map();

/**
 * The orders still in the restaurant, as they will be once its taps have arrived.
 * @param {Session} session
 * @returns {Order[]}
 */
export function ordersOf({ view, outbox }) {
    /** @type {Status[]} */
    const onward = ["placed", "accepted", "preparing", "ready", "picked_up", "delivered", "rejected", "cancelled"];
    return view.all("orders").flatMap(order => {
        const status = onward.filter(step => step === order.status || outbox.has(`${step}:${order.id}`)).pop();
        return status && onward.indexOf(status) <= onward.indexOf("ready") ? { ...order, status } : [];
    });
}

/**
 * @param {Session} session
 * @param {Order} order
 * @param {Status} to
 */
function mayMove({ view }, order, to) {
    const limited = movesOfKind[view.caller.kind];
    // Marking food ready also writes the step before, if nobody did.
    const judged = to === "ready" && order.status === "accepted" ? "preparing" : order.status;
    return (!limited || limited.includes(to)) && view.allows("restaurant", { ...order, status: judged }, to);
}

/**
 * @param {Order} order
 * @param {Status} to
 * @param {string} verb
 * @param {object} more
 */
function move(order, to, verb, more = {}) {
    return {
        label: words.tapped(verb, orderNumber(order.number)),
        path: `/v1/orders/${order.id}/transitions`,
        body: { from: order.status, to, ...more },
        effect: `${to}:${order.id}`,
    };
}

/**
 * @param {Session} session
 * @param {Order} order
 * @param {"rejected" | "cancelled"} to
 */
function refusalButton(session, order, to) {
    const [verb, question] = to === "rejected" ? [words.reject, words.whyReject] : [words.cancel, words.whyCancel];
    const ask = () =>
        askReason(question(orderNumber(order.number)), ["too_busy", "out_of_stock", "closing", "other"], verb,
        why => session.tap(move(order, to, verb, why)));
    return mayMove(session, order, to) && button(to === "rejected" ? "danger" : "quiet danger", ask, verb);
}

/**
 * @param {Session} session
 * @param {Order} order
 */
function acceptance(session, order) {
    const restaurant = session.view.find("restaurants", order.restaurant_id);
    const usual = restaurant ? restaurant.prep_time + (order.due_at ? 0 : busyDelay(restaurant)) : 900;
    const minutes = chosenMinutes.get(order.id) || Math.round(usual / 60);
    /** @param {number} step */
    const stepping = step => minutes + step <= 0 ? null : () => {
        chosenMinutes.set(order.id, minutes + step);
        session.draw();
    };
    return [
        element("div", "row stepper", iconButton("minus", words.sooner, stepping(-5)),
            element("strong", { class: "grow", "aria-live": "polite" }, words.readyIn(minutes)),
            iconButton("plus", words.later, stepping(5))),
        element("div", "halves answers", refusalButton(session, order, "rejected"),
            button("solid accent", session.tapping(move(order, "accepted", words.accept, { ready_in: minutes * 60 })),
                words.accept)),
    ];
}

/**
 * @param {Session} session
 * @param {Order} order
 */
function actionsOf(session, order) {
    if (mayMove(session, order, "accepted"))
        return acceptance(session, order);
    return [
        mayMove(session, order, "ready") &&
            button("solid good", session.tapping(move(order, "ready", words.markReady)), icon("check"),
                words.markReady),
        mayMove(session, order, "delivered") &&
            button("solid good", session.tapping(move(order, "delivered", words.handOver)), icon("bag"),
                words.handOver),
        (order.status === "accepted" || order.status === "preparing") && pushBackButton(session, order),
        refusalButton(session, order, "cancelled"),
    ];
}

/**
 * @param {Session} session
 * @param {Order} order
 */
function timingOf({ view }, order) {
    if (order.due_at && secondsUntil(order.start_at) > 0)
        return chip("accent", "calendar", words.wantedAt(timeOfDay(order.due_at, view.city.time_zone)));
    if (order.status === "placed") {
        const timer = view.all("timers").find(({ kind, subject }) => kind === "accept_timeout" && subject === order.id);
        const left = timer ? secondsUntil(timer.due_at) : 0;
        return timer && chip(left < 60 ? "danger" : "warning", "clock", words.answerWithin(countdown(left)));
    }
    if (order.status === "ready" || !order.promised_ready_at)
        return null;
    const minutes = minutesUntil(order.promised_ready_at);
    return minutes < 0
        ? chip("danger", "clock", words.lateBy(-minutes)) : chip("neutral", "clock", words.dueIn(Math.abs(minutes)));
}

/**
 * @param {Session} session
 * @param {Order} order
 */
function takerOf({ view }, order) {
    if (order.kind === "collection")
        return chip("accent", "bag", words.collection);
    const courier = order.assignment === "assigned" && view.find("couriers", order.courier_id);
    if (!courier)
        return chip("neutral", "courier", order.status === "placed" ? words.delivery : words.noCourier);
    const route = view.find("routes", courier.id);
    const estimate = view.estimates.get(order.id);
    if (route && route.arrival)
        return chip("good", courier.vehicle, words.courierHere(courier.name));
    const minutes = estimate && estimate.courier_at ? minutesUntil(estimate.courier_at) : 0;
    return chip("neutral", courier.vehicle,
        minutes > 0 ? words.courierIn(minutes, courier.name) : words.courierComing(courier.name));
}

/**
 * @param {Session} session
 * @param {Order} order
 */
function cardOf(session, order) {
    const details = session.view.find("order_details", order.id);
    const total = money(order.total, session.view.city.currency);
    const cash = order.payment === "cash_due";
    const name = orderNumber(order.number);
    return element("article",
        { class: `card stack order ${order.status}`, "aria-label": name, "data-key": `order:${order.id}` },
        element("div", "row", element("h3", "number figure grow", name), timingOf(session, order)),
        details && details.customer_name &&
            element("div", "row customer", element("span", "grow clipped", details.customer_name),
            details.phone && element("a",
                { class: "button square quiet accent", href: callLink(details.phone), "aria-label": common.call },
                icon("phone"))),
        element("div", "rule", linesOf(session, order)),
        details && details.notes && banner("warning", "note", details.notes),
        element("div", "wrap", takerOf(session, order),
            chip(cash ? "warning" : "neutral", cash ? "cash" : "receipt", (cash ? words.cashDue : words.paid)(total))),
        actionsOf(session, order));
}

/**
 * @param {Session} session
 * @param {Order[]} orders
 */
export function orderBoard(session, orders) {
    if (orders.length === 0)
        return emptyState("bell", words.noOrders, words.noOrdersHint);
    /** @type {[{title: string, empty: string}, Status[]][]} */
    const columns = [
        [words.columns.placed, ["placed"]],
        [words.columns.cooking, ["accepted", "preparing"]],
        [words.columns.ready, ["ready"]],
    ];
    return element("div", { class: "board", "data-key": "board" }, columns.map(([{ title, empty }, statuses]) => {
        const shown = orders.filter(order => statuses.includes(order.status))
            .sort((first, second) => Date.parse(first.start_at) - Date.parse(second.start_at));
        return element("section", { class: "stack", "aria-label": title },
            element("h2", "row heading", title, element("span", "count", number(shown.length))),
            shown.map(order => cardOf(session, order)),
            shown.length === 0 && element("p", "vacant muted small", empty));
    }));
}
