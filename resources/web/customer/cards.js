import { isZero } from "../shared/amounts.js";
import { minutesUntil } from "../shared/clock.js";
import { banner, element, icon } from "../shared/dom.js";
import { callLink, listed, money, number, orderNumber, timeOfDay } from "../shared/format.js";
import { common, customer as words } from "../shared/strings.js";

/** @param {CustomerOrder} order */
function headlineOf({ kind, progress: { status, courier } }) {
    if (kind === "collection" && (status === "ready" || status === "delivered"))
        return status === "ready" ? words.readyToCollect : words.collected;
    return courier && courier.at_door ? words.atDoor : words.headlines[status];
}

/**
 * When it is expected, while that is worth saying.
 * @param {CustomerOrder} order
 */
function arrivalOf({ kind, progress: { status, courier, arrival_at: arrivalAt } }) {
    const waitsForCustomer = (kind === "collection" && status === "ready") || (courier && courier.at_door);
    return waitsForCustomer || status === "placed" ? null : arrivalAt;
}

/** @param {CustomerOrder} order */
function detailOf(order) {
    const arrivalAt = arrivalOf(order);
    if (order.end_reason === "customer_request")
        return words.youCancelled;
    if (order.end_reason)
        return order.end_reason !== "other" && common.reasons[order.end_reason];
    if (order.closed_at)
        return words.closedAt(timeOfDay(order.closed_at, order.time_zone));
    if (arrivalAt)
        return (order.kind === "collection" ? words.readyAt : words.arrivesAt)(timeOfDay(arrivalAt, order.time_zone));
    if (order.progress.status === "placed")
        return order.due_at ? words.wantedAt(timeOfDay(order.due_at, order.time_zone)) : words.notConfirmed;
    return order.kind === "collection" && words.quoteNumber(orderNumber(order.number));
}

/** @param {CustomerOrder} order */
function stepsOf({ kind, progress: { status } }) {
    const collection = kind === "collection";
    /** @type {Partial<Record<Status, number>>} */
    const reached = { placed: 0, accepted: 1, preparing: 2, ready: collection ? 3 : 2, picked_up: 3, delivered: 4 };
    const done = reached[status];
    return done !== undefined && element("ol", `track ${done === 4 ? "good" : "accent"}`,
        (collection ? words.collectionSteps : words.deliverySteps).map((step, index) =>
            element("li", { class: index < done && "done", "aria-current": index === done - 1 && "step" }, step)));
}

/**
 * @param {NonNullable<Progress["courier"]>} courier
 * @param {Status} status
 */
function courierRow(courier, status) {
    const silence = courier.seen_at ? -minutesUntil(courier.seen_at) : 0;
    const usual = silence >= 2 ? words.lastSeen(silence) : words.vehicles[courier.vehicle];
    return element("div", "row rule", element("div", "medallion", icon(courier.vehicle)), element("div", "grow",
        element("h3", "", (status === "picked_up" ? words.courierComing : words.courierAssigned)(courier.first_name)),
        element("p", "muted small", courier.another_stop_first ? words.anotherStop : usual)));
}

/** @param {CustomerOrder} order */
export function statusCard(order) {
    const { status, courier } = order.progress;
    const arrivalAt = arrivalOf(order);
    const minutes = arrivalAt ? Math.max(1, minutesUntil(arrivalAt)) : Infinity;
    const [tone, sign] = status === "delivered" ? ["good", "check"] : ["danger", "close"];
    return element("section", { class: "card stack status", "data-key": "status" },
        element("div", "row",
            order.closed_at && element("div", `medallion ${tone}`, icon(sign)),
            element("div", "grow", element("h2", { "data-news": true }, headlineOf(order)),
                element("p", "muted", detailOf(order))),
            minutes < 100 && element("div", "minutes", element("span", "figure", number(minutes)), words.minutes)),
        stepsOf(order),
        courier && courierRow(courier, status));
}

/** @param {CustomerOrder} order */
export function pinCard({ pin, progress }) {
    return pin && progress.status !== "placed" && element("section", { class: "card row", "data-key": "pin" },
        element("div", "grow", element("h3", "", words.pin), element("p", "muted small", words.pinHint)),
        element("div", { class: "pin figure", dir: "ltr" }, [...pin].map(digit => element("span", "", digit))));
}

/**
 * @param {CustomerOrder["changes"][number]} change
 * @param {string} currency
 */
function changeInWords({ kind, name, quantity, substitute, amount }, currency) {
    const portions = words.portions(quantity, name);
    if (kind === "refund")
        return words.refunded(money(amount, currency));
    return kind === "void" ? words.voided(portions) : words.substituted(portions, substitute);
}

/** @param {CustomerOrder} order */
export function receiptCard({ lines, sums, changes, payment, currency, address, restaurant, end_reason: ended }) {
    const extras = /** @type {(keyof typeof words.sums)[]} */ (Object.keys(words.sums))
        .filter(name => !isZero(sums[name]));
    return element("section", { class: "card stack receipt", "data-key": "receipt" },
        element("h3", "", words.yourOrder),
        changes.map(change => banner("warning", "swap", changeInWords(change, currency))),
        lines.length > 0 && element("ul", "lines", lines.map(line => element("li", "",
            element("span", "quantity", common.quantity(line.quantity)),
            element("div", "grow", line.name,
                line.options.length > 0 && element("p", "muted small", listed(line.options))),
            element("span", "amount", money(line.amount, currency))))),
        element("ul", "lines rule",
            extras.map(name => element("li", "muted small", element("span", "grow", words.sums[name]),
                element("span", "amount", money((name === "discount" ? "-" : "") + sums[name], currency)))),
            element("li", "",
                element("strong", "grow", ended && payment !== "refunded" ? words.total : words.totals[payment]),
                element("strong", "amount", money(sums.total, currency)))),
        address && element("div", "rule", element("p", "eyebrow", words.deliverTo), address),
        restaurant.address && element("div", "rule", element("p", "eyebrow", words.from),
            `${restaurant.name}, ${restaurant.address}`),
        restaurant.phone && element("a", { class: "button", href: callLink(restaurant.phone) }, icon("phone"),
            words.callRestaurant));
}
