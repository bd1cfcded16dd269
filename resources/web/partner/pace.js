import { now, secondsUntil } from "../shared/clock.js";
import { banner, button, icon } from "../shared/dom.js";
import { orderNumber, timeOfDay } from "../shared/format.js";
import { closeSheet, openSheet } from "../shared/sheet.js";
import { partner as words } from "../shared/strings.js";

/** @typedef {import("../shared/session.js").Session} Session */

/**
 * How many seconds longer than usual its new orders take just now.
 * @param {Restaurant} restaurant
 */
export function busyDelay({ busy_until: until, busy_extra: extra }) {
    return until && secondsUntil(until) > 0 ? extra : 0;
}

/**
 * @param {Session} session
 * @param {number} minutes Zero returns to the usual pace.
 */
function setBusy(session, minutes) {
    closeSheet();
    session.tap({
        label: words.tapped(words.busy, minutes > 0 ? words.longerBy(minutes) : words.usualPace),
        path: `/v1/restaurants/${session.view.caller.restaurant_id}/busy`,
        body: { extra: minutes * 60, until: minutes > 0 ? new Date(now() + 3600000).toISOString() : null },
        effect: "busy",
    });
}

/** @param {Session} session */
export function busyButton(session) {
    const ask = () => openSheet(words.busyQuestion,
        [10, 20, 30, 45].map(minutes => button("", () => setBusy(session, minutes), words.longerBy(minutes))));
    return button("quiet", ask, icon("hourglass"), words.busyInstead);
}

/**
 * @param {Session} session
 * @param {Restaurant} restaurant
 * @param {boolean} mayEnd
 */
export function busyBanner(session, restaurant, mayEnd) {
    const minutes = Math.round(busyDelay(restaurant) / 60);
    return minutes > 0 && banner("warning", "hourglass",
        words.busyUntil(minutes, timeOfDay(restaurant.busy_until || "", session.view.city.time_zone)),
        mayEnd && button("small", () => setBusy(session, 0), words.usualPace));
}

/**
 * @param {Session} session
 * @param {Order} order
 */
export function pushBackButton(session, order) {
    /** @param {number} minutes */
    const pushBack = minutes => {
        closeSheet();
        session.tap({
            label: words.tapped(words.laterBy(minutes), orderNumber(order.number)),
            path: `/v1/orders/${order.id}/delay`,
            body: { by: minutes * 60 },
            effect: `delay:${order.id}`,
        });
    };
    const ask = () => openSheet(words.pushBackQuestion(orderNumber(order.number)),
        [5, 10, 15, 20, 30].map(minutes => button("", () => pushBack(minutes), words.laterBy(minutes))));
    return button("quiet", ask, icon("hourglass"), words.pushBack);
}
