import { isZero } from "../shared/amounts.js";
import { secondsUntil } from "../shared/clock.js";
import { button, chip, element } from "../shared/dom.js";
import { distance, dotted, money, orderNumber } from "../shared/format.js";
import { common, courier as words } from "../shared/strings.js";
import { position } from "./position.js";
import { bonusOn } from "./rest.js";
import { medallionOf, readinessOf, titleOf } from "./visits.js";
import { placeOf, poolOf, visitsOf } from "./work.js";

/** @typedef {import("../shared/session.js").Session} Session */

/**
 * The offer that can still be answered.
 * @param {Session} session
 */
export function openOffer({ view, outbox }) {
    return view.all("offers").find(offer => secondsUntil(offer.deadline) > 0 && !outbox.has(`answered:${offer.id}`));
}

/** @param {Session} session */
function legsOf(session) {
    const { country } = session.view.city;
    return visitsOf(session, true).map((visit, index, visits) => {
        const from = index > 0 ? placeOf(visits[index - 1]) : position.latest;
        const to = placeOf(visit);
        const far = from && to && (index > 0 ? words.further : words.away)(distance(from, to, country));
        return element("div", "row", medallionOf(visit), element("div", "grow",
            element("p", "eyebrow", dotted(words[visit.kind], far)), element("h3", "", titleOf(visit))));
    });
}

/**
 * @param {Session} session
 * @param {Offer} offer
 */
export function offerCard(session, offer) {
    const { view } = session;
    const left = Math.ceil(secondsUntil(offer.deadline));
    const orders = offer.order_ids.flatMap(id => view.find("orders", id) || []);
    /** @param {boolean} accept */
    const answering = accept => session.tapping({
        label: accept ? words.acceptedOffer : words.declinedOffer,
        path: `/v1/offers/${offer.id}/answer`,
        body: { accept },
        effect: `answered:${offer.id}`,
    });
    return element("section",
        { class: `card stack offer ${left <= 10 ? "danger" : "accent"}`, "data-key": `offer:${offer.id}` },
        element("div", "row", element("div", { class: "grow", role: "alert" }, element("h2", "", words.offer)),
            element("span", { class: "countdown figure", role: "timer" }, words.secondsLeft(left))),
        element("progress", { max: (Date.parse(offer.deadline) - Date.parse(offer.made_at)) / 1000, value: left,
            "aria-hidden": "true" }),
        element("div", "stack", legsOf(session)),
        element("div", "wrap",
            !isZero(offer.bonus) && chip("good", "bolt", words.bonus(money(offer.bonus, view.city.currency))),
            chip("neutral", "bag", common.items(orders.reduce((sum, order) => sum + Math.max(1, order.item_count), 0))),
            orders.length > 0 && readinessOf(session, orders[0])),
        element("div", "halves answers", button("", answering(false), words.decline),
            button("solid good", answering(true), words.accept)));
}

/** @param {Session} session */
export function poolCard(session) {
    const rows = poolOf(session).map(order => {
        const restaurant = session.view.find("restaurants", order.restaurant_id);
        const away = position.awayFrom(restaurant && restaurant.location, session.view.city);
        const grab = session.tapping({
            label: words.grabbed(orderNumber(order.number)),
            path: `/v1/orders/${order.id}/grab`,
            body: {},
            effect: `grabbed:${order.id}`,
        });
        return element("div", { class: "row rule", "data-key": `pooled:${order.id}` },
            element("div", "grow", element("h3", "", restaurant && restaurant.name),
                element("p", "muted small", dotted(orderNumber(order.number), away, bonusOn(session, order)))),
            button("solid small accent", session.connected ? grab : null, words.grab));
    });
    return rows.length > 0 &&
        element("section", { class: "card stack", "data-key": "pool" }, element("h2", "eyebrow", words.pool), rows);
}
